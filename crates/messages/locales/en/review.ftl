### The page of `gridlab review`.

review-title = Review: { $student }
review-position = Review, { $number } of { $count }
review-students = Students
review-student = Student
review-listed = { $label }: { $score }{ $needs_look ->
        [true] {" "}(look)
       *[false] {""}
    }
review-listed-ungraded = { $label }: no grade (look)
review-find = Find
review-previous = Previous
review-next = Next
review-next-look = Next to look at

review-your-word = Your word
review-comment = Comment
review-add = Add
review-set = Set to
review-for = For
review-the-total = the total
review-the-days-late = the days late
review-drop-line = Leave the line out
review-save = Save
review-save-for-team = Save for the team
review-save-for-all = { $is_cause ->
    [true] Save for all { $count } with this mistake
   *[false] Save for all { $count } with this failure
}
review-save-for-all-in = { $is_cause ->
    [true] Save for all { $count } with this mistake in { $exercise }
   *[false] Save for all { $count } with this failure in { $exercise }
}
review-part = { $part }, out of { $points }
review-give = Give
review-remove = Remove

review-source-of = The source of { $file }
review-comment-on-line = Comment on line { $line }
review-line-hint = To comment on a line, press its number.
review-more-lines = { $count ->
        [one] One more line is
       *[other] { GROUPED($count) } more lines are
    } not shown.
review-result = { $verdict }, { feedback-points }
review-count = Count { $file }
review-hidden-case = This case is hidden, so the student is told only the verdict.
review-not-counted = This program does not count.
review-accept-claim = Accept the claim
review-claim-settled = You have marked the claim "{ $claim }".
review-nothing-judged = No program was judged.
review-folder-holds = The folder { $folder } holds { $files }.
review-unjudged = Files that were not judged

review-needs-token = Open the address that gridlab review printed: it holds the token.
review-bad-change = cannot read the change: { $error }
review-not-published = But the grades are not written again yet: { $error }

script-review-spot = { $file }, line { $line } ✕
script-review-saving = Saving…
script-review-saved = Saved.
script-review-refused = Not saved for { $student }: { $reason }
script-review-draft = You have typed something for { $student } and not saved it.
script-review-stopped = gridlab review is no longer running.
script-review-not-found = No student has that name.
script-review-none-to-look-at = Nobody needs a look.
