### Tic-tac-toe on any board: the reader, the commands and the page.

tictactoe-win-letter = W
tictactoe-draw-letter = D
tictactoe-loss-letter = L
tictactoe-marked-game = { $game }; + marks the move to play
tictactoe-wins-in = { $player } wins in { $moves }
tictactoe-wins = { $player } wins
tictactoe-loses = { $player } loses
tictactoe-over-won = The game is over: { $winner } has won.
tictactoe-over-drawn = The game is over: it is a draw.
tictactoe-best-is-draw = a draw with best play
tictactoe-loses-as = { $loses }, as { $wins }
tictactoe-value-unknown = unknown
tictactoe-longest-defence = Longest defence: { $square }.
tictactoe-all-lose = Every move loses; try: { $square }.
tictactoe-best-move = Best move: { $square }.
tictactoe-verdict = { $mover } to move: { $value }.
tictactoe-out-of-time = { $unknown }, as time ran out before a proof
tictactoe-value-in = { $value } in { $moves }
tictactoe-value-column = for { $player }
tictactoe-moves-column = moves
tictactoe-none = none
tictactoe-completes = { $square } completes { $line }
tictactoe-number-wins = { $number } wins, as 15 - { $number } = { $rest } = { $pair }
tictactoe-no-threats = No threats: no line lacks just one mark, and no free m has 15 - m among the pair sums.
tictactoe-holds-column = holds
tictactoe-sums-column = pair sums
tictactoe-threat-column = threat
tictactoe-board-column = on the board
tictactoe-numbers-column = in numbers
tictactoe-census-positions = positions
tictactoe-census-unfinished = unfinished
tictactoe-census-classes = up to symmetry
tictactoe-census-games = games
tictactoe-census-won = won by { $player }
tictactoe-census-drawn = drawn
tictactoe-count-column = count

tictactoe-census-too-large = a board of { $size } has too many positions to count
tictactoe-census-too-large-help = the limit is { $max } squares, such as 4x4

tictactoe-explain-classic-only = --explain is for { $classic }, not { $game }
tictactoe-explain-classic-only-help = only there are the lines exactly the triples that sum to 15; leave out --explain

tictactoe-opening = You are { $human }. Get { $game } to win.
tictactoe-drawn = It is a draw.
tictactoe-you-win = You win!
tictactoe-gridlab-wins = gridlab wins.
tictactoe-stopped = Stopped at { $position }
tictactoe-prompt = Your move, { $player }:
tictactoe-not-a-square = `{ $typed }` is not a square. { $help }
tictactoe-taken = { $illegal }. Choose an empty square.
tictactoe-play-help = Type a square such as a1{ $takes_numbers ->
        [true] {" "}or its number
       *[false] {""}
    }, or hint, undo, moves, board or quit.

tictactoe-searching = Searching, until the time limit
tictactoe-time-limit = The limit was { $limit }; --time SECONDS allows longer.

lecture-rule-duplicate = Rule 2 · Keep a duplicate representation
tictactoe-page-title = Tic-tac-toe is fifteen
tictactoe-page-intro = Take turns to pick numbers from 1 to 9. Whoever first holds three that sum to 15 wins. It is one game: play on either side.
tictactoe-page-play-x = Play X
tictactoe-page-play-o = Play O
tictactoe-page-values = Each move's value
tictactoe-page-show-values = Show values
tictactoe-page-hide-values = Hide values
tictactoe-page-lines = Three in a row
tictactoe-page-sums = Three that sum to 15
tictactoe-page-numbers = Numbers to pick
tictactoe-value = { $value ->
        [win] win
        [draw] draw
        [loss] loss
       *[unknown] unknown
    }
tictactoe-page-holds = { $player } holds { $numbers }
tictactoe-page-holds-nothing = { $player } holds nothing
tictactoe-page-pair-sums = Pair sums: { $sums }
tictactoe-page-threat = { $last } would win: 15 − { $last } = { $a } + { $b }
tictactoe-page-why = The lines of a magic square are exactly the triples that sum to 15. A free number m wins if 15 − m is among your pair sums.

tictactoe-page-won = { $winner } has won.
tictactoe-page-drawn = The game is drawn.
tictactoe-page-wins = { $mover } to move, and wins with best play.
tictactoe-page-loses = { $mover } to move, and loses against best play.
tictactoe-page-draws = { $mover } to move. Best play draws.
tictactoe-page-to-move = { $mover } to move.
tictactoe-page-magic = The magic square 8 1 6, 3 5 7, 4 9 2, holding { $position }

tictactoe-too-large = a board of { $size } is too large
tictactoe-too-large-help = the largest is { $max }x{ $max }
tictactoe-bad-k = there is no game of { $k } in a row
tictactoe-bad-k-help = k is from 1 to { $max }
tictactoe-game = { $k } in a row on { $size }

tictactoe-picture = { $game }, top row first: { $position }

tictactoe-not-a-player = `{ $text }` is not a player
tictactoe-not-a-player-help = write X or O

tictactoe-game-over = the game is over
tictactoe-off-board = { $square } is not on the board
tictactoe-square-taken = { $square } is already taken
tictactoe-unreachable = no game reaches this position: { $why }
tictactoe-wrong-counts-help = X moves first, so X has as many marks as O, or one more
tictactoe-wrong-counts = it has { $x } of X and { $o } of O
tictactoe-two-winners = both X and O have { $k } in a row
tictactoe-moved-after-win = { $last } has moved after { $next } made { $k } in a row
tictactoe-no-last-move = no single last move completes all of { $last }'s lines
tictactoe-after-win-help = a game stops as soon as one line is complete

tictactoe-position-example = write X, O or . for each square, top row first, such as X.O/.../...
tictactoe-bad-mark = { $mark } is not X, O or an empty square
tictactoe-no-squares = the position has no squares
tictactoe-other-size = the position is { $found }, not { $size }
tictactoe-other-size-help = a size is the width, then the height; leave it out to use the position's
tictactoe-doubtful-size-help = write . for each empty square, or give the size if it is meant
tictactoe-too-many-squares = the position has too many squares
tictactoe-has-gaps = the position is { $found }, as spaces are not squares
tictactoe-too-small = the position is { $found }, too small for { $k } in a row
tictactoe-too-many-squares-help = the largest board is { $max }x{ $max }
