### Opening a course. A `-help` says what would work instead.

course-no-spec = { $folder } has no course.toml
course-no-spec-help = name a course's folder or zip, or start one with `gridlab course new`
course-too-large = it may hold at most { GROUPED($files) } files and { $megabytes } MB
course-zip-help = get it again, or make it with `gridlab course pack`
course-zip-no-spec = it holds no course.toml
course-zip-two-specs = it holds both { $one }course.toml and { $other }course.toml
course-unknown-part = the course has no part called `{ $title }`
course-unknown-part-help = name { $titles }

## course.toml

course-spec-too-large = it may have at most { $megabytes } MB
course-too-many = `{ $key }` may have at most { $most } items
course-not-table = each `{ $key }` is a table of keys, under a heading such as [[part]] or [[part.ask]]
course-not-text = `{ $key }` takes text in quotes
course-not-number = `{ $key }` takes a number from 0 to { GROUPED($most) }, without quotes
course-not-whole = `{ $key }` takes a whole number from 0 to { GROUPED($most) }, without quotes
course-empty = `{ $key }` is empty
course-not-locale = `{ $tag }` is not the code of a language
course-not-locale-help = write one such as en, es or es-PR
course-not-word = `{ $word }` will not do as a name: write up to 100 letters, digits and hyphens, without spaces
course-not-name = `{ $name }` is not a plain name
course-not-name-help = name a built-in exercise, or a folder that lies directly beside course.toml
course-not-address = this is not the address of a page
course-not-address-help = copy it from the browser: it begins with https://
course-time-form = this is not a date
course-time-impossible = there is no such day or time
course-time-help = write a day such as 2027-02-12, or a time such as 2027-02-12T23:59:00-04:00
course-unknown-language = gridlab has no programming language `{ $name }`
course-no-parts = it has no parts
course-no-parts-help = add a [[part]] with a title and its exercises
course-part-empty = this part has nothing in it
course-part-empty-help = list its exercises, as in exercises = ["robot-square"]
course-title-twice = two parts have this title
course-name-twice = `{ $name }` is listed twice
course-key-misplaced = `{ $key }` belongs to the whole course, not to a part
course-key-misplaced-help = move this line above the first [[part]]
course-ask-name-taken = something else in the course is already called `{ $id }`
course-ask-other-exercise = `{ $name }` is not among this part's exercises
course-unknown-exercise-help = name a built-in exercise, or a folder beside course.toml that holds an exercise.toml
course-unknown-page = the lecture has no page `{ $name }`
course-unknown-page-help = name one of { $names }
course-no-quiz = `{ $name }` has no quiz that students may see
course-no-quiz-help = take it out of `quizzes`, or give the exercise a quiz.toml that is not hidden

## What `course check` remarks on

course-note-locale = gridlab does not speak `{ $tag }`, so its own words stay in each reader's language.
course-note-no-starter = { $name } has no starter in any of the course's languages, so students begin with an empty file.
course-note-no-hand-in = `{ $title }` has a date but no `hand_in`, so students get no link to where it is handed in.
course-note-no-points = { $id } has no `points`, so `review` shows it without a mark.

## The file that a student hands in

course-names = it takes the name of one student, or the names of two
course-names-help = write your name as your course site shows it
course-answer-too-large = this file has more than { $megabytes } MB
course-answer-too-large-help = choose a smaller one, such as a screenshot in place of a photograph
course-not-picture = this file is not a picture that gridlab can show
course-not-picture-help = save it as PNG or JPEG, and choose it again
course-not-pdf = this file is not a PDF
course-not-pdf-help = export or print it as a PDF, and choose it again

## gridlab course

course-command-exists = { $file } is already there
course-command-written = Started a course in { $folder }.
course-command-edit-next = Write its parts in { $file }, then check it: { $command }
course-command-built-in = It comes with gridlab.
course-command-no-faults = { $title } has no faults.
course-command-faults = { $title } has { $faults ->
        [one] 1 fault
       *[other] { $faults } faults
    }.
course-command-packed = Wrote { $zip }, the students' copy of { $title }.
course-command-packed-whole = Wrote { $zip }, your own copy of { $title }. It holds the solutions and the hidden cases: keep it from students.
course-command-pack-next = Put it beside the site's index.html, and give students the link { $link }. Keep this folder: you grade with it.

# The course.toml that `gridlab course new` writes: the titles of its parts, and its comments.
course-new-warm-up = Warm-up
course-new-first-part = Counting squares
course-new-id = Students' browsers keep their work under this id. Keep it when you change the course; change it in a copy.
course-new-optional = To use a line that begins with #, take the # away.
course-new-exercises = An exercise is built in (see `gridlab list`), or is a folder beside this file (see `gridlab exercise new`).
course-new-question = Explain why your program is right.
