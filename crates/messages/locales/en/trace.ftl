## An input of the student's own

# Stands where a case's name does.
input-own = your own input
input-for-robot = the exercise { $exercise } has a robot, and reads no input
input-for-robot-help = Give it a world of your own instead, with --world FILE.
input-no-exercise = The right answer is not known, because no exercise is named.
input-unknown = The right answer for this input is not known.
input-solution-fails = The right answer is not known. The teacher's solution fails on this input, which may not be valid for the exercise.
input-invalid = This input is not valid for the exercise: { $why }
input-other-form =
    This input is not valid for the exercise as it is written. A program would get it like this:
    { $form }
input-other-answers = Other answers may be right too.
input-twice = standard input cannot give both the program and its input
# In place of a verdict, such as "Accepted".
input-not-checked = Not checked
# A heading, beside "Input" and "Output".
input-right-answer = Right answer

## Tracing

trace-hidden = this case cannot be stepped through, because the exercise does not show it
trace-hidden-help = Step through a case that the exercise shows, or use an input or a world of your own.
trace-impossible = gridlab could not record the steps of { $file }
trace-impossible-help = The program itself is judged as usual. Macros that hide its brackets or statements can cause this.
# The value of a variable, as in "n = (no value yet)".
trace-no-value = (no value yet)

trace-note-gap =
    This run is long, so only its start and its end are kept. { $skipped ->
        [one] One step between them is left out.
       *[other] { $skipped } steps between them are left out.
    }
trace-note-hidden = The case cannot be stepped through, because the exercise does not show it.
trace-note-stopped = The program was stopped before it came to its end.
trace-note-simple = Some variables of this program cannot be shown in full.
trace-note-lines = The variables of this program cannot be shown, only its lines.
trace-note-zeroes = This program seems to use a variable before giving it a value. Here such variables start as 0, but nothing promises that.
trace-note-differs = This run did not go quite like the one that was judged. That happens when a program uses random numbers, the clock, or memory to which it has given no value.

trace-wrong-crash = The program crashes on this line.
trace-wrong-limit = The program is here when it is stopped.
trace-wrong-bump = The robot hits a wall right after this step.
trace-wrong-display = The wrong answer is displayed right after this step.
trace-wrong-output = The wrong answer is printed right after this step.
trace-wrong-repair = Up to this step, a corrected program does the same. After it, they differ.

## A trace in a terminal

# Before a command.
trace-offer = Go through it line by line:
trace-heading = The steps of { $case }, each with what its line did
# The headings of a table's columns.
trace-column-step = Step
trace-column-line = Line
trace-column-code = Code
trace-column-effect = What it did
# These stand in the column "What it did".
trace-prints = prints { $text }
trace-reads = reads { $text }
trace-moves = moves { $direction }
trace-hits = hits a wall going { $direction }
trace-displays = displays { $text }
trace-calls = calls { $call }
trace-returns = returns { $value }
trace-left-out =
    { $count ->
        [one] one step is not shown
       *[other] { $count } steps are not shown
    }
trace-see-all = To go through every step, add --open or --json.
