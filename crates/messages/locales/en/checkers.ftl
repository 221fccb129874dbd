### Checkers: its reader, its commands and its page.

checkers-no-move = { $side } has no move, and has lost.
checkers-has-moves = { $must_capture ->
        [true] { $side } must capture, and has { $count }:
       *[false] { $side } has { $count }:
    }
checkers-steps = steps of { $steps }
checkers-numberings =
    The array wastes half its cells, and a step can wrap round an edge. The 32 squares
    waste none, but the step depends on the row. With bits 8, 17 and 26 left unused,
    every step is 4 or 5, and one that leaves the board lands on no square.
checkers-bit = bit
checkers-enemies = enemies
checkers-empty = empty
checkers-first-jumps = These are the first jumps. The same shifts carry each one on, until it must stop.
checkers-fell-off = (1) fell off the edge
checkers-kings = kings
checkers-pieces = pieces
checkers-plies = { GROUPED($count) } { $count ->
        [one] ply
       *[other] plies
    }
checkers-wins-in = { $exact ->
        [true] { $side } wins in { $plies } (proved).
       *[false] { $side } wins in at most { $plies } (proved).
    }
checkers-proved-draw = It is a draw with best play (proved).
checkers-looks-even = The game looks even (score { $score }; a man is 100).
checkers-looks-better = { $leader } looks better (score { $score } for { $side }; a man is 100).
checkers-from-tables = From the endgame tables.
checkers-searched = Searched { $plies } deep, { GROUPED($positions) } { $positions ->
        [one] position
       *[other] positions
    }.
checkers-plays = { $side } plays { $best }.
checkers-players = { $black } v { $white }
checkers-a-position = a position
checkers-legal = legal, { $plies }
checkers-illegal = illegal
checkers-ambiguous = ambiguous
checkers-other-game = not English checkers
checkers-unreadable = unreadable
checkers-game-verdict = Game { $number }: { $verdict }
checkers-after-plies = After { $plies } ({ $last }), { $side } to move:
checkers-at-start = At the start, { $side } to move:

command-searching = Searching

command-counting = Counting
checkers-smaller-depth = try a smaller depth
checkers-move-column = move
checkers-lines-column = lines
checkers-lines = { GROUPED($nodes) } { $nodes ->
        [one] line
       *[other] lines
    }
checkers-perft = { $lines } to depth { $depth }, in { $seconds } s

checkers-fault-in-game = game { $number }, { $fault }

checkers-no-level = no such level
checkers-save-would-replace = { $file } holds more than one game, and --save would replace it
checkers-save-would-replace-help = save to a new file
checkers-resume-takes-one = { $file } has { $games } games, and --resume takes one
checkers-resume-takes-one-help = `gridlab checkers replay FILE --game N --pdn NEW` takes a game out of a collection

checkers-play-help =
    Type a move as the numbers of its squares: 11-15, or 10x19x26 for a capture.
    Men (b, w) go diagonally forwards, and kings (B, W) either way. If you can
    capture, you must. On the board, * is where the last move came from, and x is
    a piece that it took.

      hint        ask for a good move       undo        take back your last move
      moves       list your legal moves     board       show the board again
      level NAME  change gridlab's level    save FILE   save the game as PDN
      time S      let the expert think for S seconds a move
      resign      give the game up          quit        leave
checkers-play-opening = You play { $person } against the { $level } level. Type help for the commands.
game-nothing-to-undo = You have no move to take back.
checkers-level-set = gridlab now plays at the { $level } level.
checkers-levels = The levels are { $levels }.
checkers-time-set = The expert and the hints now take { $seconds } s.
checkers-bad-time = After time, { $help }.
checkers-game-over = The game is over. You can undo, save FILE or quit.
checkers-no-command = There is no such command. Did you mean { $meant }?
game-reply = gridlab plays { $reply }.
checkers-resigned = { $winner } wins: you resigned
checkers-ended = { $ending }. You can undo, save FILE or quit.
checkers-hint = Try { $best }. { $outlook }
checkers-name-the-file = Name the file, as in: save game.pdn
checkers-file-exists = { $name } exists. To replace it, type: save! { $name }
checkers-saved = Saved { $name }.
checkers-prompt = Your move>
checkers-as-pdn = The game, as PDN:

checkers-two-outputs = --pdn - and --json both want standard output
checkers-two-outputs-help = give --pdn a file
checkers-pdn-replaces-input = --pdn would replace the file that is being read
checkers-pdn-replaces-input-help = name another file, because games that are not legal are left out
checkers-too-many-refused = { $name }: over { $limit } games cannot be read
checkers-too-many-refused-help = check that this is a PDN file of English checkers
checkers-no-games = { $name } has no games
checkers-no-games-help = a PDN file has moves such as `1. 11-15 22-18`, or a [FEN "..."] tag
checkers-too-few-games = { $name } has only { GROUPED($games) } { $games ->
        [one] game
       *[other] games
    }
checkers-too-few-games-help = give --game a number from 1 to { $number }
checkers-no-ply-help = give --ply a number from 0 to { $last }
checkers-endless-game-help = check that this is a PDN file
checkers-not-text-help = export the games as PDN, and try again
checkers-refused = { $name }: { GROUPED($games) } { $games ->
        [one] game
       *[other] games
    } could not be read as English checkers
checkers-no-ply-after-fault = game { $number } has no ply { $ply } ({ $fault })
checkers-no-ply = game { $number } has no ply { $ply }
checkers-endless-game = no game has ended in the last { GROUPED($max) } lines

checkers-tally = { GROUPED($games) } { $games ->
        [one] game
       *[other] games
    }: { GROUPED($legal) } legal, with { GROUPED($plies) } plies.
checkers-see-faulty = See game { $numbers }{ $has_more ->
        [true] {" "}and more
       *[false] {""}
    } above.
checkers-none-written = No game is legal, so { $path } was not written.
checkers-written = Wrote { GROUPED($games) } { $games ->
        [one] legal game
       *[other] legal games
    } to { $path }.

checkers-solving-large = Solving every ending of five pieces, once
checkers-solving-endgames = Solving endgames

lecture-rule-uniform = Rule 4 · Make the algorithm uniform
checkers-page-title = Checkers by shifts
checkers-page-intro = Drag a piece, or choose it and then its square. With three bits left unused, every step on the board is a shift by 4 or by 5.
lecture-you-play = You play
checkers-page-play-black = Play Black
checkers-page-play-white = Play White
lecture-play-both = Play both
lecture-back = Back
lecture-step = Step
lecture-new-game = New game
checkers-page-open = Open PDN
lecture-board = The board
checkers-page-bits = The padded bits
checkers-page-shift = Shift
checkers-page-game = The game
checkers-page-changed = You have changed its moves. Undo brings them back.
checkers-page-level = Level
checkers-level = { $level ->
        [beginner] beginner
        [easy] easy
        [medium] medium
        [hard] hard
       *[expert] expert
    }
checkers-page-save = Save PDN
checkers-page-all-at-once = Every piece at once
checkers-page-finds = finds { $moves }
checkers-page-finds-none = finds no move
checkers-page-bit-rows = The shift as rows of 35 bits, of which 8, 17 and 26 are unused
checkers-page-game-number = Game
checkers-page-game-count = of { GROUPED($games) }
checkers-page-moves = Moves
checkers-page-start = Start
lecture-set-up = Set up

checkers-page-bits-shifted = The padded board's bits, shifted { $shift }
checkers-page-bits-picture = The padded board's bits

checkers-page-no-game = { $name } holds no game
checkers-page-no-game-help = open a file of PDN

checkers-page-has-fault = This game has a fault, which is told below.
checkers-page-played = { $side } played { $played }.
checkers-page-ended = { $ending }.
checkers-page-choose-square = Choose where the piece goes from { $square }.
checkers-page-thinking = gridlab is thinking.
checkers-page-must-capture = { $side } must capture.
checkers-page-to-move = { $side } to move.

board-not-a-square = `{ $text }` is not a square
checkers-page-legal-moves = the legal moves are { $moves }
checkers-page-that-move = that move
checkers-page-cannot-move = the piece on { $square } cannot move: { $must_capture ->
        [true] a capture is due
       *[false] it is blocked
    }

checkers-numbering-array = 8x8 array
checkers-numbering-squares = 32 squares
checkers-numbering-bits = padded bits

checkers-fen-shape = a FEN is the side to move, then each side's squares, with K before a king, such as B:W18,24,K10:B1-12
checkers-fen-no-side = the FEN does not start with the side to move
checkers-fen-of-chess = this is a chess FEN
checkers-fen-bad-side = { $text } is not a side to move: W, B or ?
checkers-fen-bad-list = { $text } starts with neither W nor B
checkers-fen-listed-twice = { $owner }'s pieces are listed twice
checkers-fen-square-twice = square { $square } has two pieces
checkers-fen-square-twice-help = name each square once
checkers-fen-no-pieces = the FEN lists no pieces
checkers-fen-international-help = squares 33 to 50 belong to international draughts; English checkers has 1 to 32
checkers-fen-square-help = the squares are numbered from 1 to 32, with commas between them
board-unknown-square = { $text } is not a square
checkers-fen-backwards-help = write { $last }-{ $first }
checkers-fen-backwards = the range { $range } runs backwards

checkers-not-legal-in = { $played } is not legal in { $position }
checkers-won = { $winner } wins: { $loser } has no move
checkers-repetition = Drawn: the same position has come three times
checkers-forty-moves = Drawn: 40 moves each with no capture and no man moved

checkers-not-legal = { $text } is not legal: { $why }
checkers-only-move = the only legal move is { $legal }
checkers-can-play = { $side } can play { $moves }
checkers-ambiguous-move = { $text } is ambiguous: it could be { $meanings }
checkers-ambiguous-move-help = name every square on which the piece lands
checkers-rule-dark-squares = pieces stay on the dark squares, which are numbered from 1 to 32
checkers-rule-game-over = the game is over, because { $side } cannot move
checkers-rule-no-piece = there is no piece on { $from }
checkers-rule-turn = it is { $side }'s turn, and the piece on { $from } is { $owner }'s
checkers-rule-unfinished = a capture must go on for as long as the piece can jump
checkers-rule-crowned = the man is crowned on { $square }, which ends the move
checkers-rule-ended = the move ends on { $square }
checkers-rule-stays = a piece cannot stay where it is
checkers-rule-backwards = only a king may go backwards
checkers-rule-occupied = square { $next } is not empty
checkers-rule-must-capture = { $side } can capture, and so must
checkers-rule-no-capture = no capture goes that way
checkers-rule-step = a piece steps one square diagonally, or jumps over an enemy
checkers-not-a-move = { $text } is not a move
checkers-not-a-move-help = write the squares' numbers, such as 11-15 or 10x19x26

checkers-pdn-too-much-text = the game's tags and notes are over the limit of { $max } bytes
checkers-pdn-too-much-text-help = shorten its comments
checkers-pdn-too-many-tags = the game is over the limit of { $max } tags
checkers-pdn-too-many-tags-help = remove some
checkers-pdn-too-deep = variations nest deeper than the limit of { $max }
checkers-pdn-too-deep-help = flatten them
checkers-pdn-stray-bracket = this `)` closes no variation
checkers-pdn-stray-bracket-help = remove it, or add the `(`
checkers-pdn-in-fen = in the FEN tag, { $cause }
checkers-pdn-open-variation = this `(` is never closed
checkers-pdn-open-variation-help = end the variation with `)`
checkers-sign-fen = its FEN has squares above 32

checkers-other-game-name = { $game ->
        [international] international draughts
        [italian] Italian draughts
        [pool] pool checkers
        [spanish] Spanish draughts
        [russian] Russian draughts
        [brazilian] Brazilian draughts
        [canadian] Canadian draughts
        [portuguese] Portuguese draughts
        [czech] Czech draughts
        [turkish] Turkish draughts
        [thai] Thai draughts
        [frisian] Frisian draughts
        [spantsiretti] Spantsiretti draughts
        [othello] Othello
        [xiangqi] Chinese chess
        [chess] chess
        [frysk] Frysk!
        [antidraughts] antidraughts
        [giveaway] giveaway checkers
        [suicide] giveaway checkers
        [breakthrough] breakthrough draughts
        [jamaican] Jamaican draughts
        [dameo] Dameo
       *[unknown] another game
    }
checkers-looks-like = this looks like { $game }: { $sign }
checkers-only-english = gridlab reads only English checkers, GameType 21
checkers-declared-game = this is { $name } ({ $tag } { $value })
checkers-like-the-others = this looks like the same kind of draughts as the { $others } games before it
checkers-sign-ten-by-ten = it opens as on the 10x10 board
checkers-sign-twelve-by-twelve = it opens as on the 12x12 board
checkers-sign-squares = it uses squares 33 to 50
checkers-sign-colons = it writes captures with `:`
checkers-white-first-games = Italian, Spanish or Brazilian draughts
checkers-sign-white-first = White moves first
checkers-flying-games = Russian or Brazilian draughts
checkers-sign-flying = a man captures backwards or a king flies

checkers-pdn-open-comment = this `{"{"}` is never closed
checkers-pdn-open-comment-help = end the comment with `{"}"}`
checkers-pdn-late-setup = a new position is set up in the middle of the game
checkers-pdn-late-setup-help = start a new game there, with a FEN tag
checkers-pdn-broken-help = put remarks between one `{"{"}` and one `{"}"}`
checkers-pdn-not-a-move-help = write a checkers move as 11-15 or 10x19x26, and remarks between `{"{"}` and `{"}"}`

checkers-pdn-numbered-move = { $text } ({ $from } to { $to })
checkers-pdn-in-move = { $side }'s move { $number }, { $cause }
checkers-pdn-too-long = the game is over the limit of { $max } plies

checkers-pdn-stray-brace = this `{"}"}` closes no comment, and comments cannot nest
checkers-pdn-open-tag = this `[` is never closed
checkers-pdn-bad-tag = this is neither a tag nor a remark

checkers-pdn-in-variation = in a variation, { $cause }

checkers-perft-too-deep = the depth is over the limit of { $max }
checkers-perft-too-many = there are more than { $max } lines, the most that can be counted

checkers-picture = Checkers, { $side } to move: { $fen }
