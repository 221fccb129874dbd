### A graded class: the command, the terminal's summary and the overview.

class-grading = Grading
class-cannot-confine = this system cannot confine students' programs, so they could read or change your files
class-cannot-confine-help = { $remedy } (gridlab exercise gradescope); or, if you trust every program, give --no-sandbox
class-faults = gridlab could not grade { class-students }, through no fault of theirs
class-faults-help = fix the cause given for each, and run the same command again; finished work is kept
class-needs-worksheet = --column and --max-grade are for a worksheet, and there is none
class-needs-worksheet-help = give --worksheet CSV
class-worksheet-gone = the last run's worksheet, { $path }, is no longer there
class-worksheet-gone-help = give --worksheet CSV, or --no-worksheet to go on without one
class-bad-column = write it as in grade=Note
class-bad-maximum = give a number above 0, such as 20, or auto
class-bad-percentage = give a percentage from 0 to 100, such as 10

class-students = { GROUPED($count) } { $count ->
        [one] student
       *[other] students
    }
class-graded = Graded { GROUPED($graded) } of { class-students }, with seed { $seed }.
class-averages = Median { $median }, mean { $mean }, out of { $most }.
class-failures = The commonest failures:
class-failure = { $exercise }: { $verdict }, { class-students }
class-failure-in-case = { $exercise }: { $verdict } in case { $case }, { class-students }
class-undecided = Without a grade, for you to decide:
class-worth-a-look = Worth a look:
class-copies = Possible copies, side by side in the overview:
class-about = { $whom }: { $what }
class-more = and { GROUPED($count) } more, in the overview
class-no-grade = No grade
class-judged = judged { $score }
class-out-of-html = <strong>{ $earned }</strong> of { $possible }

## The overview.

class-title = Grades for { $exercises }
class-exercises = { $count } exercises
class-seed = Seed { $seed }. This page is for the teacher: it shows every student.
class-figure-graded = Graded
class-figure-right = Right in every required case
class-figure-median = Median
class-figure-mean = Mean
class-distribution = Distribution of scores
class-band = From { $from } to { $to }: { $count }
class-attention = For you to look at
class-check = Check
class-others = { $count } more
class-copies-heading = Possible copies
class-copies-caution = These share what few others in the class have. That proves nothing, and changes no grade.
class-side-by-side = Side by side
class-teach-again = What to teach again
class-teach-again-hint = Students by their mistake. Where none was found, by the smallest case that their program fails. In the review, one comment goes to a whole group.
class-verdict-in-case-html = <span class="tag bad">{ $verdict }</span> in case <code>{ $case }</code>
class-ranking = Ranking by moves
class-ranking-hint = Right programs only. Moves are from the worst start, summed over the sizes.
class-least = least possible
class-search = Find a name or a word
class-column-rank = Place
class-column-moves = Moves
class-column-worst-case = Worst case
class-column-students = Students
class-column-name = Name
class-column-score = Score
class-column-verdict = Verdict
class-column-comments = Comments
class-column-files = Files
class-late = late
class-draft = draft
class-unreadable-claim = unreadable claim
class-whole-folder = the whole folder
