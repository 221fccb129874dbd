### What the teacher is told of a student's final score.

score-above-maximum = The score is above the maximum, at which a worksheet stops.
score-not-marked = You have not yet marked { $part } for { $names }. It counts as 0 until you do, with gridlab review or in { $adjustments }.
score-total-is-final = The total is set, so the points that you added or took do not count.
score-nothing-to-add-to = There is no score to add points to; `set` gives one.
score-lateness-unknown = { $is_late ->
        [true] Late, but it is not known by how much.
       *[false] It cannot be read whether this work is late.
    } Set `{ $target }` in gridlab review or adjustments.csv, to 0 for no penalty.
score-no-status = A late penalty needs the column Status of Moodle's worksheet. Give --worksheet, and --column status=TITLE if gridlab does not find it; or give --late-penalty 0.
score-draft = This is a draft, which the student did not submit.
score-late = { $days } { $days ->
        [one] day
       *[other] days
    } late.
score-late-penalty = { $days } { $days ->
        [one] day
       *[other] days
    } late, which takes { $points } { $points ->
        [one] point
       *[other] points
    }.
score-claim-unreadable = The claim "{ $claim }" is unreadable, and earned nothing.
score-claim-unclear = The claim "{ $claim }" is true in only one of these readings, and earned nothing.
score-note = { $file }: { $note }
