### What a student is told of the final grade.

feedback-heading = From your teacher
feedback-letter = Your report from gridlab:
feedback-below = Below is what the automatic judge found, before this.
feedback-final-score = Final score: { $earned } of { $possible }.
feedback-final-score-html = Final score <strong>{ $earned }</strong> of { $possible }
feedback-no-program = no program was found.
feedback-cost = { $verdict }; { $cost }
feedback-points = { $points } { $points ->
        [one] point
       *[other] points
    }
feedback-not-marked = Not marked yet: { $part }, of { feedback-points }
feedback-late = { $days } { $days ->
        [one] day
       *[other] days
    } late: { feedback-points } taken
feedback-set = Your teacher gives { feedback-points }.
feedback-set-for = Your teacher gives { feedback-points } for { $target }.
feedback-claim = Your teacher has read your claim, and gives { feedback-points } for it.
feedback-added = { feedback-points } added.
feedback-added-for = { feedback-points } added for { $target }.
feedback-taken = { feedback-points } taken.
feedback-taken-for = { feedback-points } taken for { $target }.
