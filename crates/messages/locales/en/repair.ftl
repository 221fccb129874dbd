### What the runs of a search for a repair show. Each edit's own sentence is in its rule's file.

tutor-rounds =
    In the case { $case }, the loop of line { $line } makes { $wrong ->
        [one] 1 round
       *[other] { $wrong } rounds
    } in all, but must make { $right }.
tutor-times-true =
    In the case { $case }, the condition of line { $line } is true { $wrong ->
        [one] once
       *[other] { $wrong } times
    }, but must be true { $right ->
        [one] once
       *[other] { $right } times
    }.
tutor-only-in-failures =
    { $count ->
        [one] Line { $lines } runs
       *[other] Lines { $lines } run
    } in { $failing ->
        [one] the failing case that was
       *[other] all { $failing } failing cases that were
    } followed line by line, and in none of { $passing } passing ones.
