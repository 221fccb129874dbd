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
