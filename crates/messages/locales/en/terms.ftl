### Grading by a course: its dates, students.csv, hand-in files and pairs. All is for the teacher.

terms-nothing-to-grade = there is nothing to hand in for this
terms-nothing-to-grade-help = name a part of the course that has exercises, or that asks for something
terms-several-dates = The course's parts have different dates, and lateness is counted from the last. Grade one part at a time to use each part's own.
terms-language = { $file } is in { $language }, which the course does not allow.

## students.csv

terms-no-header = it has no header with a column `id` or `name`, and one of `section`, `extension` and `handed_in`
terms-unknown-column = there is no column `{ $title }` to fill in
terms-which-part = this row has a date, but does not say for which part
terms-which-part-help = write the part's title in a column `part`
terms-bad-time = `{ $cell }`: { $cause }
terms-extension-help = write a number of days, a day such as 2027-02-14, or a time such as 2027-02-14T12:00:00-04:00
terms-rows-lost = The extension or the time for { $names } is not used: no student here has that name or id.
terms-rows-unclear = What students.csv says of { $names } is not used: several students fit. Give each one's mail address as the id.
terms-extension-without-date = An extension of some days is not used, since the part has no date.

## Lateness

terms-extension = Has an extension until { $time }.
terms-made-late = By the student's own clock, the file was made at { $made }, after it was due.
terms-no-times = The course has a date, but nothing says when the work came, so nobody is marked late. Moodle's worksheet would say, or a column `handed_in` in students.csv.
terms-site-disagrees = The worksheet's status and the course's date differ on whether the work of { $names } is late. The course's date counts: check that it is the course site's, in the same time zone.

## Sections

terms-no-section = No section has { $names }, so no assistant sees their work.
terms-unknown-section = no student is in the section `{ $name }`
terms-unknown-section-help = name { $names }
terms-no-sections-help = give each student a `section` in the course's students.csv, and grade again
terms-other-section = this student is in another section

## Hand-in files

hand-in-damaged = { $file } cannot be read, so its names and answers are not used: { $cause }
hand-in-several = There are several hand-in files for `{ $part }`. The newest counts: { $file }.
hand-in-other-part = The hand-in file is for { $parts }, and has no program for these exercises.

## Pairs. $name is a partner's.

pair-nobody = Names { $name } as a partner, who fits no student. Only the sender has this grade.
pair-several = Names { $name } as a partner, who may be { $names }. Only the sender has this grade.
pair-sender-not-named = The hand-in file has the names of { $names }, and not the sender's. Only the sender has this grade.
pair-other-work = Names { $name } as a partner, who handed in something else. Each has the grade of their own work.
pair-named-twice = Names { $name } as a partner, and so does another student. Only the senders have their grades.
pair-named-by = { $sender } names this student as a partner, but they do not share a grade.
pair-unlisted = Known only as a partner in a hand-in file, with no worksheet to check the name against.
pair-both-same = This student and their partner { $name } both handed in, and the work is the same.
pair-both-differ = This student and their partner { $name } both handed in, and the work differs. Each has the grade of their own; the partner's programs earn { $score }.
pair-both-differ-ungraded = This student and their partner { $name } both handed in, and the work differs. The partner's has no grade yet.

## Answers that are not programs, in review

review-section = Section { $name }
review-no-answer = Nothing was handed in for this.
review-answer-not-shown = { $file } cannot be shown here. It is in the folder { $folder }.
review-other-documents = Other pictures and documents
review-save-file = Save { $file }
