### The `gridlab exercise` commands.

authoring-command-checking = Checking
authoring-command-no-faults = No fault was found in { $name }.
authoring-command-faults = { $name } has { GROUPED($faults) } { $faults ->
        [one] fault
       *[other] faults
    }.
authoring-command-ok = ok
authoring-command-fault = fault
authoring-command-note = note

authoring-command-no-binary = cannot find this program: { $error }
authoring-command-no-binary-help = give --binary FILE
authoring-command-autograder-written =
    Wrote { $zip }, an autograder for { $name }, with seed { $seed }.
    In Gradescope, make a programming assignment of { $points } points, enable its leaderboard if you like, and upload the zip.

authoring-command-budget = The budget was { $budget } million steps. Raise it with --budget, or put the larger sizes under `samples`.
authoring-command-stored = Stored in { $file }.

authoring-command-packing = Packing
authoring-command-packed = Wrote { $zip }, the students' copy of { $name }.
authoring-command-pack-has-yardstick = It holds the number of moves that your solution takes, but not the solution.
authoring-command-pack-lacks = It lacks { GROUPED($cases) } { $cases ->
        [one] hidden case
       *[other] hidden cases
    }, and gives { $theirs } of your { $yours } points.
command-and-more = and { $more } more
authoring-command-left-out = Left out:
authoring-command-pack-next =
    Put it beside the site and link to index.html?exercise={ $file }, or hand it out for
    `gridlab new` and `gridlab run --exercise`.

authoring-command-choose-folder = choose another folder
authoring-command-exists = { $file } exists already, so nothing was { $is_copy ->
        [true] copied
       *[false] written
    }
authoring-command-written = { $is_copy ->
        [true] Copied
       *[false] Wrote
    } { GROUPED($files) } { $files ->
        [one] file
       *[other] files
    } into { $folder }:
authoring-command-edit-next = Edit them, put a solution of yours in solutions/, then: { $command }
authoring-command-inputs-written = Wrote { GROUPED($count) } new { $count ->
        [one] input
       *[other] inputs
    }. Look them over: only your statement says which inputs are valid.
authoring-command-no-inputs = No new input was found among those that the exercise has. Type two or three that differ more.
authoring-command-not-folder = { $path } is not an exercise's folder
authoring-command-not-folder-help = make one with `gridlab exercise copy`
