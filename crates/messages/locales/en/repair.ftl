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
tutor-varied-still-wrong = gridlab also made up { $varied } inputs like those of the cases. With the change that it found, the program still fails { $wrong } of them. The task may not allow such inputs, or there may be a second mistake.
tutor-repaired-lines = gridlab found a repair that changes lines { $lines }.
tutor-only-in-failures =
    { $count ->
        [one] Line { $lines } runs
       *[other] Lines { $lines } run
    } in { $failing ->
        [one] the failing case that was
       *[other] all { $failing } failing cases that were
    } followed line by line, and in none of { $passing } passing ones.

## Where a run parts from that of a variant which is no repair. $line is such as "line 7".

tutor-first-wrong-value =
    A small change puts { $gained } failing cases right, but does not make the program right. In the case { $case }, the first variable that it changes is { $name }: on { $visit ->
        [one] first coming
       *[other] visit { $visit }
    } to { $line }, it is { $own }, and with the change { $other }.
tutor-first-wrong-way =
    A small change puts { $gained } failing cases right, but does not make the program right. In the case { $case }, the program first goes another way with it after { $visit ->
        [one] its first visit
       *[other] visit { $visit }
    } to { $line }.
