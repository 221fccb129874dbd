### A judgement for its student, in the terminal and on a page.

report-out-of = { $earned } of { $possible }
report-tally = right in { GROUPED($passed) } of { GROUPED($total) } { $total ->
        [one] case
       *[other] cases
    }
report-tally-all = right in all { GROUPED($total) } { $total ->
        [one] case
       *[other] cases
    }
report-tally-out-of-time = { $tally }; { GROUPED($left_out) } not run, for lack of time
report-tally-stopped = { $tally }; { GROUPED($left_out) } not run after that
report-formula-moves = { $formula } moves
report-piece = { $amount } { $when }
report-pieces = { $others }, and { $last }
report-best-total = { GROUPED($best) } over all sizes
report-cost-least = { $own }, the least possible
report-cost-above-least = { $own }; the least possible is { $best }
report-cost-best-known = { $own }; no better strategy is known
report-cost-above-best-known = { $own }; the best known is { $best }
report-yardstick-least = least possible
report-yardstick-teacher = the teacher's solution
report-yardstick-best-known = best known
report-yardstick-depth-first = depth-first search
report-cost-total = { GROUPED($taken) } { $taken ->
        [one] move
       *[other] moves
    } over all sizes
report-cost-least-unknown = { $totals }; { $yardstick } takes { GROUPED($best) }. The least possible is not known
report-cost-least-when-large = { $own }, the least possible from size 3 on; smaller worlds can take fewer
report-cost-improvable = { $own }; { $least } is possible
report-cost-no-formula = no exact formula fits its moves; { $least } is possible
report-claim-missing = The comments make no claim. State the worst case in one, as in `moves: { $example }`.
report-claim-loose = The claim "{ $text }" holds, as a bound: { $why }.
report-claim-too-loose = The claim "{ $text }" is too loose to earn points: { $why }. A bound must have the same leading term as the moves, as 2h has for 2h - 2.
report-claim-holds = The claim "{ $text }" holds.
report-claim-false = The claim "{ $text }" is false: { $why }.
report-claim-unclear = The claim is unclear, { $text }: { $why }.
report-claim-unreadable = The claim "{ $text }" is unreadable: { $why }.
report-case-hidden = a hidden case
report-case-shrunk = { $case }, cut down from a larger case
report-case-world = { $sizes }, { GROUPED($rooms) } { $rooms ->
        [one] room
       *[other] rooms
    }, starting at { $start }
report-repair-tried = gridlab tried this change on { GROUPED($cases) } { $cases ->
        [one] case
       *[other] cases
    }, and with it the program is right in all:
report-part-accepted = being accepted

label-note = note:
report-watch-case = Watch it in a browser:
report-see-case = See it in a browser:
report-repeat-case = Repeat this case, with its printing:
report-file-on-exercise = { $file } on { $exercise }
report-case = The case: { $case }
report-bonus-case = The bonus group { $name } is not earned. It fails first at: { $case }
report-smallest-group-case = The smallest { $name } case that fails: { $case }
report-small-group-case = A small { $name } case that fails: { $case }
report-right-with-answer = Right after { GROUPED($moves) } { $moves ->
        [one] move
       *[other] moves
    }: "{ $message }"
report-too-large-to-draw = It is too large to draw here; --open and --svg show it.
report-key-start = S start
report-key-robot = @ robot
report-key-way = arrows its way
report-key-both-ways = { $glyph } both ways
report-key-hit = X the wall it hit
report-key-no-room = ### no room
report-on-standard-error = On standard error:
report-displayed = It displayed:
report-printed = It printed:
report-group-fails = The { $bonus ->
        [true] bonus group
       *[false] group
    } { $name } fails. { $failure }
report-worst-start = your worst start
report-worst-case = Worst case: { $cost }.
report-worst-start-case = A worst start, { GROUPED($moves) } { $moves ->
        [one] move
       *[other] moves
    }: { $case }
report-no-points-yet = no points come until every { $group } case is right
report-score = Score: { $score }

report-steps-line = line
report-steps-step = step
report-steps-all = Its variables, just before each step:
report-steps-first = Its variables, just before each of the first steps:
report-step-move = moves { $direction }
report-step-hit = hits the { $direction } wall
report-step-say = displays

report-scene-right = Right in { GROUPED($moves) } { $moves ->
        [one] move
       *[other] moves
    }
report-scene-label = { $outcome }: { $trial }
report-frame-start = The robot starts at { $start }.
report-frame-move = Moves { $direction }.
report-frame-hit = Hits the { $direction } wall.
report-frame-say = Displays "{ $text }"
report-frames-unseen = { GROUPED($unseen) } { $unseen ->
        [one] move
       *[other] moves
    } more are not shown.
report-frame-end = The program is over.
report-frame-right = Right, after { GROUPED($moves) } { $moves ->
        [one] move
       *[other] moves
    }.

label-help = help:


report-input = Input
report-output = Output
report-empty-stream = (nothing)
report-more-lines = and { GROUPED($more) } { $more ->
        [one] more line
       *[other] more lines
    }

report-chart-side = side of a square world
report-chart-rows = h, the number of rows
report-chart-rooms = rooms
report-chart-label = Moves against size: { $cost }
report-chart-moves = moves




report-all-exercises = All { $count } exercises
report-score-html = <strong>{ $earned }</strong> of { $possible }
report-no-program = No program was found for this exercise. If you handed one in, tell your teacher.

report-bonus-missed = The bonus group { $name } is not earned.
report-smallest-case = The smallest case that fails: { $case }
report-small-case = A small case that fails: { $case }
report-at-line = Line { $line }.
report-at-line-of-file = Line { $line } of { $file }.
report-cause-line = Line { $line }:
report-replay-case = Case to replay
script-play = Play
report-replay-speed = Speed
report-replay-slow = slow
report-replay-normal = normal
report-replay-fast = fast
report-replay-fastest = fastest
report-source = The source of { $file }
report-chart-heading = Moves against size
report-own-moves = yours
report-points = Points
report-partial-credit = A group earns a share of its points by the cases passed, and the first group scales the others.
report-all-or-nothing = A group is all or nothing, and no points come without the first.

script-pause = Pause
script-moves = { $moves } { $moves ->
        [one] move
       *[other] moves
    }
