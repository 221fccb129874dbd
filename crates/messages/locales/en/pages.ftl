### What the served pages and the site share: the frame, the task, the race and the grid of worlds.

pages-topic-ricochet = Ricochet
pages-topic-robot = Robot
pages-topic-tictactoe = Tic-tac-toe
pages-topic-queens = Queens
pages-topic-checkers = Checkers
pages-topic-control = Control
pages-title-front = A lab for board and grid algorithms
pages-title-program = My program
pages-title-exercises = Exercises
pages-title-lost = Not found
pages-skip = Skip to the content
pages-topics = Topics
pages-four-rules = The four rules
pages-loading = Loading…
pages-on-disk = A browser cannot run these pages from a disk. Put their folder on a web server.
pages-lecture = The lecture
pages-board-keys = Arrow keys move over the squares, and Enter chooses one.
pages-server-stopped-html = <strong>The server has stopped.</strong> Run <code>gridlab serve</code> again, and this page goes on.
pages-next = Next: { $page }
pages-not-judged-title = It cannot be judged
pages-next-save = The next save tries again.
pages-race-title = Race the reference strategy
pages-race = Race
pages-race-own = Your robot
pages-race-reference = The reference
pages-every-world = Every world
pages-every-case = Every case
pages-colour-by = Colour by
pages-colour-result = Result
pages-colour-waste = Moves wasted
pages-rooms-key = Each room stands for the run that starts there: ✓ right, ✗ wrong. Choose one to replay it.
pages-cases-key = Each square is a case: ✓ right, ✗ wrong. Choose one to see it.
pages-cases = Cases. The arrow keys move among them.
pages-tile-right = ✓ right
pages-waste-key = Each room shows how many moves its run wasted. The yardstick is the chart's: { $yardstick }. Choose one to replay it.
pages-group-right = { GROUPED($passed) } of { GROUPED($total) } right
pages-tile-wrong = ✗ { $count } wrong
pages-lost = This address leads nowhere
pages-start-afresh = Start this page afresh
pages-to-front = Go to the front page
pages-save-svg-of = Save SVG: { $title }
pages-board = board
pages-save-svg = Save SVG
pages-width = Width
pages-height = Height
pages-this-topic = This topic
pages-program-eyebrow = Judged on every save
pages-judging = Judging…
pages-needs-token = This page needs its token
pages-needs-token-html = Open the address that <code>gridlab serve</code> printed. It holds a token, new at every start, which keeps your program from others.
pages-program-start = Start the server with your program's file, and keep this page beside your editor:
pages-program-shows = It shows the task, tries every small world, replays the one that fails with your source line lit, and says how many moves you could save.
pages-task = The task: { $title }
pages-hint = Hint { $number } of { $count }
pages-undo = Undo
pages-redo = Redo
pages-copy-address = Copy address
pages-shape-largest = Largest size, if any
pages-not-judged = Not judged
pages-result = { $verdict }, { $score }
pages-result-of = { $file }: { $result }
pages-race-failed = The reference wins, as your run fails: { $verdict }.
pages-race-tied = A dead heat, at { count-moves } each.
pages-race-won = You win here, by { count-moves }.
pages-race-lost = The reference wins by { count-moves }.
pages-cases-title = { $count ->
        [one] { $count } case, smallest first
       *[other] { GROUPED($count) } cases, smallest first
    }

## What a screen reader hears of a square

pages-square-hole = no room
pages-square-wall = { $direction ->
        [N] north wall
        [S] south wall
        [E] east wall
       *[W] west wall
    }
pages-square-mark = { $mark ->
        [focus] chosen
        [good] good
        [bad] bad
        [reached] reached
       *[other] shaded
    }
pages-square-white = { $figure ->
        [king] White king
        [queen] White queen
        [rook] White rook
        [bishop] White bishop
        [knight] White knight
        [pawn] White pawn
       *[man] White man
    }
pages-square-black = { $figure ->
        [king] Black king
        [queen] Black queen
        [rook] Black rook
        [bishop] Black bishop
        [knight] Black knight
        [pawn] Black pawn
       *[man] Black man
    }
pages-square-figure = { $figure ->
        [cross] X
        [nought] O
        [robot] robot
       *[blocker] blocker
    }

## Problems

pages-no-such-page = there is no such page
pages-bad-value = the value of { $name } cannot be `{ $text }`
pages-give-number = give a number from { $least } to { $most }
pages-choose-one = choose one of { $options }
pages-in-place = { $place }: { $cause }
pages-in-line = { $file }, line { $line }: { $cause }
pages-took-too-long = the search took too long, and was stopped
pages-took-too-long-help = the command has no limit

## In scripts

script-pages-address = The address of this position
script-pages-address-copied = The address is copied.
script-pages-open-again = Open { $name } again, to see its other games.
script-pages-stale = This result may be out of date. { $why }
script-pages-world-needs-robot = Only a robot's program that builds can run in the drawn world.
script-pages-case-hidden = The exercise keeps this case hidden.
script-pages-judging = Judging…
script-pages-not-watching = Not watching
script-pages-server-stopped = The server has stopped, so no save is judged.
script-pages-server-restarted = The server was started again. Open the address that it printed.
script-pages-server-refused = The server refused: { $status }.
script-pages-file-gone = The file is gone
script-pages-file-gone-help = There is no file { $name } any more. Put it back, or run gridlab serve with its new name.
