### What grading tells the teacher of a student's programs.

grader-exercise-twice = the exercise { $name } is given twice
grader-exercise-twice-help = name each exercise once
grader-exposed = { $path } lies among the tools for { $language }, which students' programs can read
grader-exposed-help = keep the submissions and the grades in another folder
grader-fault = gridlab could not do its part: { $cause }.
grader-fault-with-help = gridlab could not do its part: { $cause }; { $help }.
grader-refused = Refused. { $why }

## Which program is for which exercise

grader-no-program = No program for { $exercise }.
grader-not-graded = Not graded: { $names }.
grader-which-exercise = No telling which exercise goes with { $names }; a comment `gridlab: NAME` would say.
grader-which-program = No telling which of { $names } is for { $exercise }.
grader-rivals-differ = No telling which of { $names } is for { $exercise }; they earn { $scores }.
grader-rivals-agree = No telling which of { $names } is for { $exercise }, but they earn the same.
grader-imported-is-better = { $names } is graded, since it does better than { $other }, which is of the same project.
grader-for-other = { $file } fails { $exercise }, and says that it is for { $other }.
grader-named-for-other = { $file } fails { $exercise }, and is named after another exercise.
grader-for-robot = { $file } fails { $exercise }, and seems to be for another exercise: it drives the robot.
grader-cannot-judge = { $file }: { $cause }.
grader-needs = { $file } needs { $other }, which gridlab could not make a part of it.
grader-guessed = { $file } looks like a program, but does not compile as it stands.

## Second looks

grader-near-limit = { $file } is near the time limit: one case took { $percent }% of it.
grader-passed-alone = { $file } is near the time limit. It ran out once, and earned this score when it ran again alone.
grader-slow-alone = { $file } is near the time limit. It ran out again alone, but passes that case with half as much time again.
grader-sampled = { $file } is too slow for all the cases: in { $seconds } s it ran { GROUPED($run) } of the { GROUPED($total) } in { $group }, and the others may be wrong. Set its score, or raise group_seconds in the exercise.
grader-carries-state = { $file } does something else in a fresh process, so it may carry answers from case to case.
grader-carries-state-in = { $file } does something else in case { $case } in a fresh process, so it may carry answers from case to case.
grader-too-few-moves = { $file } takes { $moves } moves at h = { $h }, w = { $w }, which is fewer than the proved least, { $least }.
grader-holds-answers = { $count ->
        [one] { $file } holds the answer to case { $case } as a literal, in line { $line }, so it may not compute it.
       *[other] { $file } holds the answers to { $count } cases as literals, so it may not compute them: a change in line { $line } makes case { $case } fail.
    }
