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
