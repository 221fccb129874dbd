### adjustments.csv, the teacher's changes to grades.

adjustments-unreadable = cannot read { $file }: { $error }
adjustments-too-large = cannot read { $file }: it is larger than { $megabytes } MB
adjustments-unreadable-help = save it again, as CSV
adjustments-no-header = no row has the titles of the columns
adjustments-header-help = begin the file with the line { $header }
adjustments-bad-points = cannot take `{ $cell }` as the points in `{ $column }`
adjustments-bad-points-help = write a number such as 5 or 2.5, with up to two decimals; only `add` may be below 0
adjustments-split-number = `{ $whole },{ $decimals }` may be one number or two cells
adjustments-split-number-help = write { $whole }.{ $decimals } for one number; for two, use two rows
adjustments-nobody = this row has no id and no name
adjustments-no-such-name = no student is called `{ $name }`
adjustments-no-such-id = no student has the id `{ $id }`
adjustments-different-students = the id `{ $id }` and the name `{ $name }` are those of different students
adjustments-several-students = this row fits several students
adjustments-whom-help = take the id and the name from grades.csv, or remove the row
adjustments-no-such-exercise = `{ $exercise }` is not an exercise of this class
adjustments-no-such-exercise-help = leave the cell empty for the total; there are also { $names }
adjustments-set-twice = line { $line } sets the same score differently
adjustments-set-twice-help = remove one of the two
adjustments-add-days = nothing can be added to { $name }
adjustments-add-days-help = give the days in the column `set`
adjustments-total-too-high = { $set } is more than the highest total, { $most }
adjustments-exercise-too-high = { $set } is more than the judge can give for { $name }, which is { $most }
adjustments-part-too-high = { $set } is more than { $name } is worth, which is { $most }
adjustments-too-high-help = check the number; for a bonus, `add` points to the exercise or the total
adjustments-files-changed = The files have changed since line { $line } of { $file } was written. It still applies.
adjustments-restored = An older copy of { $file } was saved over changes made in gridlab review. { $count ->
        [one] One change is made again.
       *[other] { $count } changes are made again.
    } Open the file anew before you edit it.

## Changes made in gridlab review.

adjustments-conflict = someone else has just changed this student's points. Look at the changes, and save again if yours still holds
adjustments-excepted = Another score was set before for { $names }, and stays.
adjustments-on-line = { $file }, line { $line }: { $comment }
