### The cases of exercises that read and print, and what is wrong with an answer to one.
### `$wanted` is one of the messages whose ids end in `-wanted`.

puzzle-size = n = { $n }
puzzle-silent = The program printed nothing.
puzzle-silent-help = Print { $wanted }.
puzzle-unreadable = The program printed "{ $got }", which is not { $wanted }.
puzzle-unreadable-help = Print the answer alone, with no prompt or label. Anything else can go to standard error.

## Magic squares

puzzle-magic-wanted = n rows of n whole numbers
puzzle-magic-order-two = there is no magic square of order 2
puzzle-magic-order-two-help = leave it out
puzzle-magic-run-together = The program's numbers run together.
puzzle-magic-spaces-help = Print n rows, with spaces between the numbers.
puzzle-magic-count = The program printed { GROUPED($given) } { $given ->
        [one] number
       *[other] numbers
    }, but a { $n }x{ $n } square has { $needed }.
puzzle-magic-range = A number is far outside 1 to { $most }.
puzzle-magic-flaw = The square is not magic: { $flaw }.
puzzle-magic-other-flaw = Also, { $flaw }.
puzzle-magic-flaw-help = A magic square holds each of 1 to { $most } once, and its rows, columns and two long diagonals each sum to { $sum }.
puzzle-magic-picture = { $is_marked ->
        [true] The program's square: ! is a wrong number, or in a wrong sum
       *[false] The program's square
    }

## Queens

puzzle-queens-wanted = the row of each column's queen, or `none`
puzzle-queens-none = The program answered none, but n = { $n } has a solution.
puzzle-queens-none-help = Only 2 and 3 have none.
puzzle-queens-impossible = n = { $n } has no solution, but the program printed one.
puzzle-queens-count = The program printed { GROUPED($given) } { $given ->
        [one] number
       *[other] numbers
    }, but the board has { GROUPED($n) } { $n ->
        [one] column
       *[other] columns
    }.
puzzle-queens-count-help = Print one solution: a row for each column.
puzzle-queens-row = Row { $row } is off the board.
puzzle-queens-row-help = Rows count from 0, so the last is { $last }.
puzzle-queens-conflict = Two queens attack each other: { $conflict }.
puzzle-queens-drawn-column = On the board that the program drew, column { $column } from the left has { $count } queens, not 1.
puzzle-queens-picture = { $has_conflict ->
        [true] The program's queens, and the line of attack
       *[false] The program's queens
    }
puzzle-queens-picture-fitting = The queens that fit

## Tic-tac-toe

puzzle-tictactoe-wanted = one move, such as b2
puzzle-tictactoe-over = this game is over
puzzle-tictactoe-over-help = give a position with a move to make
puzzle-tictactoe-summary = { $side } to move in { $position }
puzzle-tictactoe-illegal = { $me } cannot play { $got }: { $why }.
puzzle-tictactoe-loses = { $me } played { $got }, which loses: after { $line }, { $other } has won.
puzzle-tictactoe-draws = { $me } played { $got }, which only draws: { $line } saves the game.
puzzle-tictactoe-better = { $wins ->
        [true] { $me } wins with { $right }.
       *[false] { $me } holds the draw with { $right }.
    }
puzzle-tictactoe-help-win = When one mark completes a line of yours, play it, before any block.
puzzle-tictactoe-help-block = When the opponent lacks one mark of a line, take that square.
puzzle-tictactoe-help-search = Look ahead: try each move, then each reply, to the end of the game.
puzzle-tictactoe-picture = { $has_played ->
        [true] { $side } to move: + its move
       *[false] { $side } to move
    }
puzzle-tictactoe-picture-mistake = ! played, + right
puzzle-tictactoe-picture-move = { $wins ->
        [true] { $side } wins { $square }
       *[false] { $side } plays { $square }
    }

## Squares under control

puzzle-control-wanted = one whole number
puzzle-control-pieces = a case is one or more rooks and bishops, of one colour
puzzle-control-pieces-help = write a piece a line, such as: 2 5 Bishop
puzzle-control-count = the count is { $count }, but it lists { GROUPED($found) } { $found ->
        [one] piece
       *[other] pieces
    }
puzzle-control-summary = { GROUPED($count) } { $count ->
        [one] piece
       *[other] pieces
    }
puzzle-control-returned = howMany returned { $value }, which is not a whole number.
puzzle-control-returned-help = Return the number. What howMany prints is not its answer.
puzzle-control-wrong = The pieces control { GROUPED($right) } { $right ->
        [one] square
       *[other] squares
    }, but the program answered { $got }.
puzzle-control-picture = { $count ->
        [0] 0 squares under control
        [one] 1 square under control (*)
       *[other] { $count } squares under control (*)
    }

## Ricochets

puzzle-ricochet-wanted = one number, the distance
puzzle-ricochet-input = a case is the opening's width, then the angle in degrees
puzzle-ricochet-input-help = write two numbers with decimal points, such as: 0.2 50
puzzle-ricochet-far = this bullet flies too far for a loop in doubles
puzzle-ricochet-far-help = widen the opening, or choose a steeper angle
puzzle-ricochet-edge = this bullet meets the opening's very edge
puzzle-ricochet-edge-help = rounding would decide the answer; change the angle a little
puzzle-ricochet-summary = an opening of { $opening }, at { $degrees } degrees
puzzle-ricochet-wrong = The bullet travels { $right }, with { GROUPED($bounces) } { $bounces ->
        [one] bounce
       *[other] bounces
    }, but the program answered { $got }.
puzzle-ricochet-wrong-help = Unfolded, its path goes { $rise } up and { $run } across.
puzzle-ricochet-close-help = That is close, but may be off by only one part in 100,000.
puzzle-ricochet-picture-cross = { $title }; the answer stops at the cross
puzzle-ricochet-picture-short = { $title }; the answer is too short
puzzle-ricochet-picture-long = { $title }; the answer is too long

## Checkers

puzzle-checkers-wanted = a list of moves such as 11-15 or 10x19x26
puzzle-checkers-summary = { GROUPED($count) } { $count ->
        [one] piece
       *[other] pieces
    }, { $is_white ->
        [true] White
       *[false] Black
    } to move
puzzle-checkers-missing = Missing: { $moves }.
puzzle-checkers-illegal = Illegal: { $moves }.
puzzle-checkers-repeated = Printed again: { $moves }.
puzzle-checkers-more = { $moves } and { $more } more
puzzle-checkers-spelling-help = `{ $text }` is written { $meant }: every landing square, with x for a jump.
puzzle-checkers-illegal-help = { $cause }.
puzzle-checkers-rule-circle = A king may jump back to the square that it left.
puzzle-checkers-rule-routes = A capture goes on while the piece can jump. Each route is a move of its own.
puzzle-checkers-rule-jump = A piece jumps an enemy beside it to the empty square beyond. Any capture may be chosen.
puzzle-checkers-rule-king = A king steps to an empty square in any of the four diagonal directions.
puzzle-checkers-rule-man = A man steps diagonally forwards: Black to higher numbers, White to lower.
puzzle-checkers-picture = The legal moves
puzzle-checkers-key-missing = + ends a missing move
puzzle-checkers-key-illegal = ! ends an illegal move

## A teacher's own

puzzle-plain-wanted = the answer
puzzle-plain-wrong = The answer is "{ $right }", but the program gave "{ $got }".
puzzle-plain-other-word = Line { $line } of the output has "{ $given }" in place of "{ $right }".
puzzle-plain-too-long = The output should end before "{ $given }", on its line { $line }.
puzzle-plain-too-short = The output ends too soon: "{ $right }" comes next.
puzzle-plain-spacing = The words are right, but the spacing differs on line { $line } of the output.
puzzle-plain-spacing-help = This exercise compares spacing too. Here · is a space, → a tab, and ↵ the end of a line.
puzzle-plain-may-be-right = Your output may still be right. This copy of the exercise knows only one right answer, and your teacher accepts others too.
# In these two, both lines must begin at the same column.
puzzle-plain-expected =
    expected: { $line }
    {"          "}{ $carets }
puzzle-plain-printed =
    {" "}printed: { $line }
    {"          "}{ $carets }
puzzle-checker-rejects = The exercise's checker says that the output is wrong.
puzzle-checker-fault = the exercise's checker, { $name }, failed on the output "{ $output }" in case { $case }: { $fault }
puzzle-checker-fault-hidden = the exercise's checker, { $name }, failed in a hidden case
puzzle-checker-fault-help = the teacher must fix it: whatever the output is, it must exit with { $right } (right) or { $wrong } (wrong)
