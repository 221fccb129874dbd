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
