### Moodle's grading worksheet and Canvas's gradebook.

worksheet-too-many-rows = a table has at most { $most } rows
worksheet-too-many-rows-help = export one course at a time
worksheet-too-many-cells = this row has more cells than the header's { $count }
worksheet-too-many-cells-help = put quotes around a cell that holds a separator
worksheet-open-quote = this quote is never closed
worksheet-open-quote-help = end the cell with a quote, or remove this one
worksheet-unknown-column = `{ $name }` is not one of { $names }
worksheet-no-header = no row has the column `{ $title }`, so this is not a worksheet that gridlab knows
worksheet-no-header-help = give Moodle's grading worksheet or Canvas's gradebook, as CSV; in another language than English, Spanish or German, name its columns: --column id=TITLE --column grade=TITLE --column maximum=TITLE --column feedback=TITLE
worksheet-no-ids = no row under this header has a student's id
worksheet-no-column = there is no column `{ $title }`
worksheet-no-column-help = name it with --column { $column }=TITLE
worksheet-no-maximum-help = name it with --column maximum=TITLE, or give --max-grade N
worksheet-no-such-assignment = no single assignment is called `{ $title }`
worksheet-which-assignment = cannot tell which assignment the grades are for
worksheet-which-assignment-help = name it with --column grade=TITLE; there are { $titles }
worksheet-no-assignment-help = make the assignment in Canvas, and export the gradebook again
worksheet-bad-maximum = cannot take `{ $cell }` as the highest grade
worksheet-bad-maximum-help = give it with --max-grade N

## Notes on its rows.

worksheet-not-scaled = The gradebook has no row Points Possible, so its grades are not scaled; --max-grade N scales them.
worksheet-no-date = The worksheet seems to lack the column of the grade's date, without which Moodle refuses it.
worksheet-no-submission = No submission was found.
worksheet-row-shared = Not in the worksheet: another submission fits the same row.
worksheet-no-row = Not in the worksheet: no single row fits both its id and its name.
worksheet-lost = The worksheet has no grade for { $names }, whose rows were not found.
worksheet-lost-all = { worksheet-lost } No submission has a row: is this the worksheet of this class?
worksheet-lost-teams = { worksheet-lost } If they are teams, the worksheet needs its group column (--column group=TITLE).
worksheet-team-feedback = For teams, recent Moodles take feedback-teams.zip and older ones feedback.zip. Before you confirm the upload, check the names that Moodle lists.
worksheet-grade-replaced = The worksheet's earlier grade is replaced for { $names }.
worksheet-grade-overruled = You have changed the grade on the course site, so it stays as it is there for { $names }. To replace it, change the score in gridlab review.
worksheet-feedback-kept = The worksheet's earlier feedback is kept, beside gridlab's, for { $names }.
worksheet-locked = The grade is locked in Moodle, so the worksheet is unchanged for { $names }.
worksheet-scale = The assignment is graded on a scale of words, so you must choose the grade for { $names }.
worksheet-word = The worksheet's grade is a word, such as EX for excused, and is kept for { $names }.
