### Opening an exercise. A `-help` says what would work instead.

exercise-unknown = there is no exercise `{ $name }`
exercise-unknown-help = give --exercise an exercise's folder, or name one of { $names }
exercise-did-you-mean = did you mean { $near }?
exercise-no-spec = { $folder } has no exercise.toml
exercise-no-spec-help = name an exercise's folder, or a built-in exercise
exercise-too-large = an exercise may hold at most { $files } files and { $megabytes } MB
exercise-cannot-run = cannot run the program: { $cause }
exercise-cannot-work = cannot work in { $folder }: { $cause }

## Its zip

exercise-zip-help = get it again, or make it with `gridlab exercise pack`
exercise-zip-damaged = it cannot be read as a zip: { $cause }
exercise-zip-too-large = an exercise's zip has at most { $megabytes } MB
exercise-zip-no-spec = it holds no exercise.toml
exercise-zip-two-specs = it holds both { $one }exercise.toml and { $other }exercise.toml
exercise-zip-cannot-make = cannot make the zip: { $cause }

## exercise.toml

exercise-no-format = it has no `format`
exercise-no-format-help = begin it with: format = { $format }
exercise-other-format = this gridlab reads format { $known }, not { $found }
exercise-update = update gridlab
exercise-leave-out = leave it out
exercise-unknown-kind = unknown kind `{ $name }`, expected one of { $kinds }
exercise-unknown-key = unknown key `{ $key }`, expected { $known }
exercise-unknown-value = unknown value `{ $value }`, expected { $known }
exercise-not-whole = { $cause }, expected a whole number from 0 to { $most }
exercise-missing-key = missing key `{ $key }`
exercise-key-not-of-kind = an exercise of kind `{ $kind }` has no `{ $key }`
exercise-key-not-of-kind-help = leave it out, or change the kind
exercise-key-needs-plain = leave it out, or write kind = "plain"
exercise-out-of-range = { $value } is out of range: it must be from { $low } to { $high }
exercise-input-type = an input is a string or a whole number
exercise-no-groups = it has no cases
exercise-no-groups-help = add a [[group]]
exercise-first-bonus = the first group cannot be a bonus
exercise-first-bonus-help = no points come without it, so it is always required
exercise-group-name-taken = another part of the score has this name
exercise-group-name-twice = two groups have this name

## Cases

exercise-no-such-case = no case's file has this name
exercise-no-such-case-help = name a file or a folder under cases/, worlds/ or hidden/
exercise-same-id = it has the same id as { $other }: { $id }
exercise-same-id-help = rename one of them
exercise-no-expected = this case has no expected output
exercise-no-expected-help = write it in { $stem }.out; or put a solution in solutions/, which answers each input whose name ends in .in

## The teacher's programs

exercise-not-a-program = this is not the name of a program
exercise-not-a-program-help = name one file that ends in .{ $endings }
exercise-no-such-file = the exercise has no such file
exercise-no-such-file-help = put it beside exercise.toml, or in { $folders }/
exercise-no-such-solution = there is no such solution
exercise-no-such-solution-help = name a file in solutions/
exercise-yardstick-unused = only an exercise of mazes or of a shape takes a yardstick
exercise-tolerance-with-checker = the checker decides what is near enough
exercise-tolerance-with-checker-help = leave out `tolerance`, or `checker`
exercise-no-generator = the exercise has no generator
exercise-no-generator-help = name one above the groups, as in generator = "generate.py"
exercise-generator-unused = no group uses the generator
exercise-generator-unused-help = give a group generate = [{"{"} count = 10 {"}"}]
exercise-answers-unused = only an exercise of the kind "plain" takes `answers`
exercise-answers-unused-help = leave this out
exercise-no-answers = nothing gives the answers to the generated cases
exercise-no-answers-help = put a solution in solutions/; give students the copy that `gridlab exercise pack` makes
exercise-second-driver = this is a second driver in { $language }
exercise-second-driver-help = keep one for each language

## Shapes

exercise-shape-unquoted = an expression is written in quotes, as in "2*n - 1"
exercise-shape-with-family = an exercise has a `family` or a [shape], not both
exercise-shape-with-family-help = leave `family` out
exercise-shape-with-files = a shape's worlds are not read from files
exercise-shape-with-files-help = give the group `sizes` or `samples`
exercise-shape-too-many = these are too many cases
exercise-shape-too-many-help = up to { $sizes } sizes count for cost, of { $squares } squares in all; put large ones under `samples`
exercise-range-help = write a range such as {"{"} { $ranges } {"}"}
exercise-range-backwards = this range is not one of sizes
exercise-range-backwards-help = write [smallest, largest], from 1 on
exercise-range-past-largest = this goes past `largest`, { $largest }
exercise-range-past-largest-help = raise that, or lower this

## The students' copy

exercise-pack-again = gridlab writes this file: pack the exercise again
exercise-all-hidden = every required case of { $name } is hidden
exercise-all-hidden-help = give students a group of cases that are not
exercise-copy-lacks-cases = Your teacher will also try cases that are not in this copy of the exercise.
exercise-copy-fixed-cases = The generated cases of this copy never change. Your teacher will try others.
exercise-copy-one-seed = This copy has the teacher's moves for the mazes of seed { $seed } only, so those mazes count for cost.
exercise-copy-lacks-yardstick = The yardstick, { $name }, is not in this copy of the exercise, so depth-first search takes its place. A copy made by `gridlab exercise pack` keeps it.

## quiz.toml

exercise-quiz-size = a quiz has from 1 to { $most } questions
exercise-quiz-size-help = begin each with [[question]]
exercise-quiz-empty = this question asks nothing
exercise-quiz-no-program = there is no program to run
exercise-quiz-no-program-help = give the question a `program`
exercise-quiz-no-world = the robot has no world
exercise-quiz-no-world-help = give the question a `world`
exercise-quiz-robot-output = a robot's answer is not its output
exercise-quiz-robot-output-help = write "display" or "moves"
exercise-quiz-world = { $line ->
        [0] this world is wrong: { $cause }
       *[other] this world is wrong, in its line { $line }: { $cause }
    }
exercise-quiz-world-help = draw each room as an x
exercise-quiz-unknown-language = gridlab has no such language
exercise-quiz-unclear-language = cannot tell which language this is
exercise-quiz-unclear-language-help = name it, as in language = "python"
exercise-quiz-not-a-number = this answer is not a number
exercise-quiz-not-a-number-help = give the question `choices`
exercise-quiz-tolerance = a tolerance is a number from 0 up
exercise-quiz-tolerance-with-choices = a question with choices has no tolerance
exercise-quiz-choices = a question has from 2 to { $most } choices
exercise-quiz-choice-twice = choice { $number } is empty, or the same as another
exercise-quiz-not-a-choice = this answer is none of the choices
exercise-quiz-not-a-choice-help = copy the text of the right one
exercise-quiz-translation-questions = the number of its questions is { $found }, but quiz.toml has { $wanted }
exercise-quiz-translation-choices = question { $number } has another number of choices than in quiz.toml
exercise-quiz-translation-help = a translation has the same questions and choices, in the same order
# These two end a sentence that asks for an answer.
exercise-quiz-wants-letter = a letter from a to { $last }
exercise-quiz-wants-number = a number

exercise-checker-cannot-run = the exercise's checker, { $file }, cannot run here
