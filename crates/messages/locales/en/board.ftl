### Squares, sizes and drawn boards, which every topic reads.

board-error-in-line = line { $line }: { $cause }

board-too-many-lines = it has more lines than the limit of 20,000,000
board-too-many-lines-help = check that this is the right file

board-cancelled = stopped before it had an answer

board-north = north
board-south = south
board-east = east
board-west = west

board-white = White
board-black = Black

board-impossible-size = a board cannot be { $width }x{ $height }
board-impossible-size-help = each side is from 1 to { $max }
board-not-a-size = `{ $text }` is not a size
board-not-a-size-help = write the width and the height, such as 8x6

board-not-a-square-help = write a name such as c2, or `x y` counted from 0 such as `2 1`

board-column-labels-differ = the labels below the board differ from those above it
board-column-labels-differ-help = correct one of the two lines, or delete it
board-interrupted = this line is in the middle of the board, but is not a row
board-interrupted-help = keep one board to a file, with any titles above it or below it

board-label-count = there are { $labels } labels here, but the board has { $width } { $width ->
        [one] column
       *[other] columns
    }
board-label-count-help = give each column one label, or delete this line

board-out-of-turn = { $is_row ->
        [true] a row is missing or repeated beside row { $label }
       *[false] a column is missing or repeated beside column { $label }
    }
board-out-of-turn-help = the { $is_row ->
        [true] rows'
       *[false] columns'
    } labels run in order, and the lowest is 0, 1 or a

board-row-labels-differ = this row is labelled both { $left } and { $right }
board-row-labels-differ-help = give a row the same label on both sides

board-not-found = it holds no board
board-not-found-help = write a line a row, with . for an empty square

board-too-large-help = the limit is { $side } rows and { $side } columns, in { $lines } lines
board-too-large = the grid is too large

board-uneven = this row is { $width } wide, but others are { $usual } wide
board-uneven-help = check row { $row } from the top, and write . for an empty square

board-blank-row = this row of blank cells may or may not be on the board
board-blank-row-help = write a dot for each empty square, or delete the rows that are not on it
