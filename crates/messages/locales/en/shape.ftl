### A teacher's family of worlds: its expressions, its least moves and its statement.

shape-least-is = The least is { $formulas }.
shape-attained = One strategy meets every bound, and no program can do better.
shape-bounds-are = The bounds are { $formulas }.
shape-unattainable = No one strategy meets every bound, so points are set against the best known.
shape-out-of-budget = The search ran out of its budget. The bounds are proved, but may be too low to meet, so points are set against the best known.
shape-world-column = world
shape-bound-column = bound
shape-best-column = best found
shape-bound = { $exact ->
        [true] { GROUPED($bound) }
       *[false] at least { GROUPED($bound) }
    }
shape-title-measure = Measure the world
shape-task-value = the value of `{ $answer }`{ $uses_rooms ->
        [true] , where `rooms` is the number of rooms
       *[false] {""}
    }
shape-title-count = Count the rooms
shape-task-rooms = the number of rooms
shape-start-where = any room where `{ $condition }`
shape-start-anywhere = any room
shape-largest = none is above { $largest }
shape-no-largest = there is no largest one
shape-statement =
    The world is `{ $width }` squares wide and `{ $height }` high, for { $names } from 1 on. Count x and y from 0
    at the lower left: a square is a room where `{ $room }`. The robot may start in { $start }.

    The robot sees only the doors of the room that it is in. It can ask about a door, which is free,
    and go through one, which costs a move. Your program must display { $task }, in as few
    moves as it can. It is not told the size, and { $largest }.
shape-statement-claim =
    State your worst case in a comment at the top of the file, as a formula in { $names }, such as
    `moves: 3*{ $first } + 1`. Sizes below 3 need not fit it. If no formula is exact, write
    `moves: at most 3*{ $first } + 1`. A true claim earns points.
shape-example-heading = Example
shape-example = The robot is `@`, `###` is no room, and north is up. Here { $sizes }, and the program displays `{ $answer }`.

shape-page-withheld = Your exercise keeps its formula back, so no least moves are shown.
shape-page-change-it = change it

shape-page-for-teachers = For teachers
shape-page-parameters = Parameters
shape-page-parameters-example = n, or a, b
shape-page-width = Width
shape-page-height = Height
shape-page-room = A room where
shape-page-start = A start where
shape-page-start-default = every room
shape-page-answer = Answer
shape-page-sizes = Sizes up to
shape-page-worlds = The first worlds
shape-page-wrong = What is wrong
shape-page-moves = Moves from the worst start
shape-page-intro-html = Four lines make a new exercise for the robot, and gridlab finds its least moves. x and y count from 0 at the lower left. Use whole numbers, <code>+ - * / % ^</code>, comparisons, <code>and or not</code> and <code>abs min max</code>.
shape-page-table = The moves of each size
shape-page-size = Size
shape-page-bound = Proved bound
shape-page-best = Best found
shape-page-at-least = at least { $bound }
shape-page-download = Download the exercise
shape-page-next-html = It has a statement and starters, and students can open it as it is. To change it, unpack it and run <code>gridlab exercise check { $name }</code>

shape-parameter-count = a shape has one parameter or two, not { $count }
shape-parameter-count-help = name one such as n, or two such as a and b
shape-bad-name = a parameter's name is a word of up to { $max } letters
shape-bad-name-help = use a name such as n or arm
shape-taken-name = `{ $name }` has a meaning already
shape-taken-name-help = choose another name
shape-same-names = both parameters are called `{ $name }`
shape-same-names-help = rename one of them

shape-error = { $part }: { $cause }; { $help }


shape-wanted-operator = an operator
shape-ends-early = it ends where { $wanted } is needed
shape-ends-early-help = complete it
shape-write-instead = write `{ $other }`
shape-whole-numbers-help = there are only whole numbers, and `/` rounds down
shape-multiply-help = to multiply, write `*`, as in 2*{ $name }
shape-operators-help = use whole numbers, + - * / % ^, comparisons, and, or, not, abs, min and max
shape-unexpected = `{ $token }` stands where { $wanted } is needed
shape-too-deep = this is nested more than { $max } deep
shape-too-deep-help = write it with fewer brackets
shape-overflow = this overflows
shape-overflow-help = keep every number below 2^63
shape-wanted-value = a number or a name
shape-unknown-name-help = { $part } may use { $names }
shape-unknown-name = the name `{ $token }` is unknown here
shape-open-bracket = this bracket is never closed
shape-open-bracket-help = add a `)`
shape-wanted-bracket = an operator or `)`
shape-argument-count = `{ $name }` cannot take { $values } { $values ->
        [one] value
       *[other] values
    }
shape-argument-count-help = write abs(a), min(a, b) or max(a, b)

shape-no-such-world = the shape has no world with { $values }
shape-no-such-world-help = each parameter has a value, from 1 up to `largest`
shape-bad-size = with { $label } the world would be { $width } wide and { $height } high
shape-bad-size-help = a side is from 1 to { $side }, and a world has at most { $area } squares
shape-no-start = with { $label } the robot can start in no room
shape-no-start-help = make `start` true in a room; x and y count from 0 at the lower left
shape-large-answer = with { $label } the answer is { $answer }
shape-large-answer-help = an answer has at most 15 digits
shape-empty = with { $label } the world is empty
shape-empty-help = make `room` true on a square; x and y count from 0 at the lower left
shape-not-connected = with { $label } the world is not connected: no walk leads from { $first } to { $room }
shape-not-connected-help = join the parts; rooms that touch only at a corner have no door

shape-unanswerable = it is unanswerable: no walk tells { $one } from { $other }, but their answers are { $answer } and { $other_answer }
shape-unanswerable-help = ask for something that the rooms decide, make the worlds differ, or set `largest`

shape-needs-condition = this is a number, where a condition is needed
shape-needs-condition-help = compare it with something, as in x + y < 5
shape-needs-number = this is a condition, where a number is needed
shape-needs-number-help = write one such as 2*{ $name }
shape-divides-by-zero = this divides by zero
shape-divides-by-zero-help = keep the divisor from 0
shape-negative-power = this power is below 0
shape-negative-power-help = use a power of 0 or more
shape-error-when = { $cause } when { $values }

shape-too-long = an expression has at most { $max } characters
shape-too-long-help = write a shorter one
shape-stray-bracket = this bracket closes nothing
shape-stray-bracket-help = remove it, or open one before it
