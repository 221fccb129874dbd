### The diagnosis. Each rule's own sentences are in its file, in crates/tutor/rules.

tutor-first-error = Fix the first error first: the later ones often follow from it.
tutor-on-line = Line { $line }: { $text }
tutor-in-file = Line { $line } of { $file }: { $text }
tutor-values-at-crash = On { $line }, { $values }.
tutor-bad-address = Look for an index outside its array, a pointer that was never set, or a function that calls itself without end.
tutor-abort = Look for an assertion that failed, or a write past the end of an array.
tutor-trap = Look for a function that ends without returning its value.

## What a program that reads and prints did, over all cases.

tutor-same-output =
    { $silent ->
        [true] It prints nothing for every input.
       *[false] It prints the same for every input.
    }
tutor-too-large = In every case, its answer is { $amount } too large.
tutor-too-small = In every case, its answer is { $amount } too small.
tutor-multiple = In every case, its answer is { $factor } times the right one.
tutor-ends-on-floor = Its answer is always the distance to a place where the bullet meets the floor, but not always to the place where it leaves. Check where it takes the bullet to be each time, and how it tests that against the opening.
tutor-same-rows = In every square, all the rows are the same.
tutor-empty-cells = In every square, several cells are still 0: some numbers were written over others, or never written. Follow the step that it takes when the next cell is full.
tutor-only-places = Every square holds each number once, so only their places are wrong.
tutor-always-none = It answers none for every n from 4 on: its search never ends with a full board.
tutor-gives-up = Every placement that it prints is right, but it sometimes gives up too soon. When a column has no safe row, the search must go back, take the queen before it away, and try her next row.
tutor-square-not-free = In every failure, the square that it names is not free.

## Lines of attack, and their tests, for the rule queens-attack.

tutor-attack-row = a row
tutor-attack-row-test = their rows are equal
tutor-attack-rising = a diagonal that rises to the right
tutor-attack-rising-test = row - column is the same for both
tutor-attack-falling = a diagonal that falls to the right
tutor-attack-falling-test = row + column is the same for both

## These follow "every win or block that it misses is on".

tutor-line-of = the line { $squares }
tutor-any-row = a row
tutor-any-column = a column
tutor-any-diagonal = a diagonal

## What a robot did.

tutor-never-moved =
    { $cases ->
        [one] The robot never moved.
       *[other] The robot never moved, in any case.
    }
tutor-circle = It repeats the same moves again and again: { $moves }.
tutor-move-at = { $way } ({ $line })
tutor-direction =
    { $way ->
        [N] north
        [S] south
        [E] east
       *[W] west
    }
tutor-idle-move = The move on { $line } never ran, in any case.
tutor-stopped-short = In this case the robot stopped before the { $way } wall, after its move on { $line }.
tutor-formula =
    { $always ->
        [true] In every case, its answer is { $formula }.
       *[false] Where it gives one, its answer is { $formula }.
    }
# $rest is empty, or such as " + 1".
tutor-formula-rooms = the number of rooms{ $rest }
tutor-formula-moves = the number of its moves{ $rest }
tutor-formula-twice = twice the number of rooms
tutor-formula-sides =
    { $h ->
        [true]
            { $w ->
                [true] { $words }, for h rows and w columns
               *[false] { $words }, for h rows
            }
       *[false]
            { $w ->
                [true] { $words }, for w columns
               *[false] { $words }
            }
    }
tutor-depends-on-start = It depends on where the robot starts: with h = { $h } and w = { $w }, it is right from { $right } of { $starts } starts.
tutor-right-only-when = It is right only when { $condition }.
tutor-fails-only-when = It fails only when { $condition }.
tutor-fails-only-from = It fails only when the robot starts { $start }.

## These follow "only when".

tutor-when-one-room = the world is one room
tutor-when-one-row = the world has one row
tutor-when-one-column = the world has one column
tutor-when-one-line = the world has one row or one column
tutor-when-square = the world has as many rows as columns
tutor-when-odd-rows = the number of rows is odd
tutor-when-odd-columns = the number of columns is odd
tutor-when-few-rows = the world has at most { $rows ->
        [one] 1 row
       *[other] { $rows } rows
    }
tutor-when-few-columns = the world has at most { $columns ->
        [one] 1 column
       *[other] { $columns } columns
    }

## These follow "the robot starts".

tutor-start-north = with a wall to its north
tutor-start-south = with a wall to its south
tutor-start-west = with a wall to its west
tutor-start-east = with a wall to its east
tutor-start-top-left = in a top left corner, with walls to its north and west
tutor-start-top-right = in a top right corner, with walls to its north and east
tutor-start-bottom-left = in a bottom left corner, with walls to its south and west
tutor-start-bottom-right = in a bottom right corner, with walls to its south and east
tutor-start-top = in the top room
