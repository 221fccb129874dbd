### What `exercise check` and `exercise pack` tell a teacher. Those of `check` follow a file's name.

authoring-summary = cases: { $total }, hidden: { $hidden }, points: { $points }{ $has_worlds ->
        [true] ; every world is connected
       *[false] {""}
    }
authoring-not-tried = not tried: { $cause }
authoring-unused-file = no group's `files` names it
authoring-no-statement = there is no statement
authoring-no-hints = there are no hints
authoring-no-starter = there is no starter
authoring-no-solution = add one, to prove that it can be solved
authoring-starter-passes = it passes, which leaves the student nothing to do
authoring-starter-fails = runs, and fails as it should ({ $verdict })
authoring-solution-passes = { $count ->
        [0] passes, with { $score } of { $most }
       *[other] passes, with { $score } of { $most }; it loses points for { $lost }
    }

authoring-generator-makes = makes { GROUPED($count) } { $count ->
        [one] case
       *[other] cases
    }
authoring-generator-unsteady = makes other cases each time: it must use only the seed that it reads
authoring-driver-unproved = no solution in { $language } proves it
authoring-checker-accepts = accepts the output { $output } in case { $case }
authoring-checker-fails = a student who prints { $output } would get no grade, because { $cause }
authoring-checker-rejects = rejects an empty output, and one that makes no sense

authoring-question = question { $number }: { $what }
authoring-question-disagrees = the answer is { $answer }, but the program gives "{ $result }"
authoring-quiz-summary = { $count } { $count ->
        [one] question
       *[other] questions
    }; answers proved by running a program: { $proved }

authoring-shape-gap = { $cause }; no group uses that size, so it is left out
authoring-least-attained = one strategy takes the least moves in every size
authoring-least-unattainable = no strategy meets every bound, so the yardstick is the best known
authoring-least-out-of-budget = the search ran out of its budget, so the yardstick is the best known
authoring-least-stale = it is out of date, and is not used; run `gridlab exercise least`
authoring-least-missing = the least moves are not stored yet; run `gridlab exercise least`

## The students' copy

authoring-checker-left-out = The checker, { $name }, is left out. The copy accepts only your own answers, and says so.
authoring-checker-packed = It holds the checker, { $name }, which students can read. If that gives away a solution, write secret_checker = true.
authoring-checker-not-on-site = The site runs only checkers in Python. Students need gridlab and { $language } on their computer.
authoring-generator-packed = In place of the generator, it holds { GROUPED($count) } { $count ->
        [one] case
       *[other] cases
    } of seed { $seed }, with the answers.
authoring-drivers-packed = It holds the drivers, which students can read.

## Expected outputs, pictures, and programs that should not pass

authoring-answers-given = gives the expected output of { GROUPED($count) } { $count ->
        [one] case
       *[other] cases
    }
authoring-no-answer = gives no expected output for { $case }: { $failure }
authoring-answers-have-label = every output begins with `{ $words }`, so students must print that too; if it is a prompt or a label, make the solution print only the answer
authoring-leftover-task = it still has the template's sentence about the task; write your own in its place
authoring-picture-missing = the picture `{ $address }` is not among the exercise's files
authoring-picture-elsewhere = the picture `{ $address }` is on another site, so students will not see it; add it to the exercise's files
authoring-constant-passes = a program that always gives `{ $answer }` would pass; add a case with another answer
authoring-constant-passes-copy = a program that always gives `{ $answer }` would be accepted on the students' copy, and fail only when you grade; show a case with another answer
authoring-constant-in-shape = a program that always displays `{ $answer }` would be right in every size that counts for cost
authoring-table-passes = students can see every case, so a table of { GROUPED($count) } { $count ->
        [one] answer
       *[other] answers
    } would pass; add hidden cases
authoring-table-and-constant-pass = a table of the { GROUPED($count) } visible { $count ->
        [one] answer
       *[other] answers
    } would pass, with `{ $answer }` for any other input; add a hidden case with another answer
authoring-obvious-cost = visiting every room and walking back takes { GROUPED($obvious) } moves at { $label }, where { $is_proved ->
        [true] the least possible is { GROUPED($best) }
       *[false] the best known strategy takes { GROUPED($best) }
    }; that earns { $percent }% of the points for efficiency{ $rewards_thought ->
        [true] {""}
       *[false] , which leaves students little to find
    }

## Small changes to the solution

authoring-variants = small changes tried: { $tried }; caught by the cases: { $caught }; wrong and not caught: { $missed }{ $alike ->
        [0] {""}
       *[other] ; no different on any input that was tried: { $alike }
    }
authoring-uncaught = with `{ $after }` for `{ $before }` on line { $line }, it is wrong and still passes; { $remedy }
authoring-catching-size = add the size { $label } to a group's `sizes`
authoring-catching-input = { $is_usual ->
        [true] add a case with this input:
       *[false] if your statement allows this input, which is unlike yours, add it as a case:
    }
    {"        "}{ $input }

## Changing an exercise or a course. A `-help` says what would work instead.

authoring-inputs-no-solution = new inputs are made only for an exercise that reads and prints, and has a solution
authoring-inputs-no-solution-help = put a solution in solutions/
authoring-inputs-unbuilt = { $file } cannot be run: { $failure }
authoring-inputs-unbuilt-help = fix the solution first
authoring-bad-toml = line { $line } cannot be read: { $cause }
authoring-not-size = `{ $text }` is not a size
authoring-not-size-help = write a whole number from 1 to { GROUPED($most) }
authoring-not-number = `{ $text }` is not a number
authoring-not-number-help = write one such as 15, or leave it empty
authoring-gone-help = it may have been removed in another tab
# The titles that a new course and its parts start with.
authoring-course-title = My course
authoring-part-title = Part { $number }
