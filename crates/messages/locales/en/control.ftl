### Controlled squares: the reader, the command and the page.

control-empty-board = The board is empty. Add pieces as arguments, such as "0 0 Rook".
control-key = * marks a controlled square.
control-heat-key = A number says how many pieces attack its square.
control-attacked-piece-key = The lines lead from the attackers to the piece in question.
control-attacked-square-key = ? marks the square in question, and the lines lead to it from the attackers.
control-too-large-to-draw = A board with a side over { $max } is not drawn here: try --svg FILE.
control-most-attackers = The most attackers of one square: { $count }
control-pieces = { $side ->
        [white] { GROUPED($count) } { $count ->
            [one] white piece
           *[other] white pieces
        }
        [black] { GROUPED($count) } { $count ->
            [one] black piece
           *[other] black pieces
        }
       *[both] { GROUPED($count) } { $count ->
            [one] piece
           *[other] pieces
        }
    }
control-attack = { $pieces } { $count ->
        [one] attacks
       *[other] attack
    } { $square }
control-attacker = { $side ->
        [white] white { $piece }
        [black] black { $piece }
       *[both] { $piece }
    } on { $square }
control-squares = { GROUPED($count) } { $count ->
        [one] square
       *[other] squares
    }
control-headline = { $squares } under { $side ->
        [white] White's control
        [black] Black's control
       *[both] control
    } on the { $size } board
control-with-x-rays = { $headline }, with x-rays through the other side's king
list-more = { $items } and { GROUPED($more) } more
control-occupied-included = The count includes { GROUPED($count) } { $count ->
        [one] occupied square
       *[other] occupied squares
    }: { $names }

control-no-thread = cannot start a thread: { $error }
control-maybe-title = { $help } (if this line is a title, begin it with #)

control-arguments = arguments
control-meant-file = to read the file, write --file { $first }
control-fen-size = the FEN is { $found }, not { $size }
control-fen-size-help = leave --size out: a FEN has its own
control-target-off-board = --attackers: { $target } ({ $x } { $y }) is off the { $size } board
control-target-off-board-help = its squares run from 0 0 to { $right } { $top }
control-undrawable-help = leave out --svg; --json lists every square
control-too-many-pieces = { GROUPED($limit) } pieces, not { GROUPED($pieces) }
control-too-many-squares = { GROUPED($limit) } controlled squares, not { GROUPED($marks) }

control-page-title = Under control
control-page-intro = Choose an empty square to put a piece on it. Drag a piece to move it, or choose it twice to remove it.
control-page-tool = Piece to put
control-page-side = Whose attacks count
control-page-both = Both
control-page-white = White
control-page-black = Black
control-page-kings = Lines that meet the other king
control-page-stop = Stop at the king
control-page-x-ray = X-ray
lecture-clear = Clear
control-page-controlled-squares = The controlled squares
control-page-heat = Attackers of each
control-page-sets = The same board as sets of squares
control-page-rooks = Rooks
control-page-bishops = Bishops
control-page-others = Others
control-page-occupied = Occupied
control-page-controlled = Controlled
control-page-about-x-ray = With X-ray, a side's lines go on through the other side's king. That king may step to no square that they reach.
control-page-about-sets = A set is one bit a square. A union counts no square twice, so the answer is the number of ones, with no special case for lines that cross.
control-page-position = Position
control-page-position-example = A FEN, or a list such as: 0 0 Rook, e4 black Bishop

control-page-too-large = the page draws up to { GROUPED($pieces) } { $pieces ->
        [one] piece
       *[other] pieces
    } and { GROUPED($squares) } { $squares ->
        [one] square
       *[other] squares
    }
control-page-too-large-help = the command gridlab control takes any number
control-page-bad-letter = `{ $letter }` is not a piece
control-page-bad-letter-help = write a letter as in FEN
control-page-set = A set of { GROUPED($squares) } { $squares ->
        [one] square
       *[other] squares
    }
control-page-status = { GROUPED($squares) } { $squares ->
        [one] square
       *[other] squares
    } under control.
control-page-in-hand = Choose where { $square } goes, or choose it again to remove it.
