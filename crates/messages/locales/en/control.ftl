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

control-square-off-board = square { $x } { $y } is off the { $size } board
control-square-taken = square { $x } { $y } ({ $at }) already holds a { $piece }

control-heat-picture = How many pieces attack each square
control-picture = Squares under control: { $count }
control-attackers-picture = The pieces that attack { $target }

control-kind = { $kind ->
        [Rook] Rook
        [Bishop] Bishop
        [Queen] Queen
        [Knight] Knight
        [King] King
        [Pawn] Pawn
       *[Blocker] Blocker
    }
control-black-piece = black { $kind }
control-white-piece = white { $kind }

control-fen-rows = in a FEN a letter is one square, a number is that many empty ones, and / ends a row
control-no-fen = there is no FEN here
control-too-many-rows = a board has at most { $max } rows
control-after-fen = only the side to move, w or b, can follow the rows of a FEN
control-after-fen-help = write the rows with no spaces between them
control-run-from-zero = a run of empty squares cannot begin with 0
control-row-too-long = a row has at most { $max } squares

control-json-shape = write a piece as {"{"}"x": 0, "y": 0, "piece": "Rook"{"}"}, or as "0 0 Rook"
control-bad-json = this is not valid JSON: { $cause }
control-json-not-a-piece = `{ $value }` is not a piece
control-json-incomplete = this object does not give a square and a piece

control-list-example = write a square and a name, such as `0 0 Rook` or `c2 black Knight`
control-wrong-count = this is not the number of pieces that follow, { $found }
control-wrong-count-help = correct the number, or leave it out
control-open-list = this `{ $open }` is never closed
control-open-list-help = end the list with `{ $close }`, and check that it is all there
control-lone-number = a square is two numbers, but `{ $first }` stands alone
control-other-columns = { $advice } (a table with other columns needs a header: x,y,piece,note)
control-not-a-number = `{ $word }` is not a whole number
control-second-board = a second board starts here
control-second-board-help = keep one board to a file, or read a board a line as a batch (--batch)
control-no-square = `{ $part }` has no square
control-no-piece = `{ $part }` has no piece

control-no-board-help = write a piece a line, such as `0 0 Rook`, or `{"{"}{"}"}` for an empty board
control-other-size = this board is { $size }, but the size given is { $wanted }
control-other-size-help = leave the size out: this board has its own
control-square-taken-help = a square holds one piece
control-off-board = `{ $part }` is off the { $size } board
control-off-board-help = its squares run from 0 0 to { $x } { $y }, or from a1 to { $last }
control-no-board-at-start = it holds no board in its first { $max } lines
control-no-board-at-start-help = write a piece a line, such as `0 0 Rook`
control-needs-serde = JSON with named fields is read only with the `serde` feature
control-uneven = row { $row } from the top has { $width } { $width ->
        [one] square
       *[other] squares
    }, not { $usual }

control-not-a-letter = { $letter } is not a piece's letter
control-not-a-letter-help = White's are K Q R B N P, Black's are k q r b n p, and # is a blocker
control-pawn-colour = a pawn needs a colour, which says the way that it faces
control-pawn-colour-help = write `white Pawn`, which attacks upwards, or `black Pawn`
control-both-colours = this piece is given both colours
control-did-you-mean = did you mean { $name }?
control-piece-names = the pieces are King, Queen, Rook, Bishop, Knight, Pawn and Blocker
control-not-a-piece = { $word } is not a piece

control-missing-field = this entry has no { $field ->
        [x] x
        [y] y
        [square] square
       *[piece] piece
    }
control-not-a-colour = `{ $text }` is not a colour
control-not-a-colour-help = write white or black
control-ranks-from-one = ranks count from 1, so it is unclear where these columns count from
control-ranks-from-one-help = write the file as a letter, or call the fields x and y and count from 0
control-not-a-square-help = write c2, or `2 1`
control-open-quote = a quote on this line is never closed

control-set-too-large = the board has more squares than the integer has bits
