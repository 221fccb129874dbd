### How a run ended, whatever its answer.

ending-stack = The program crashed: its stack overflowed.
ending-address = The program crashed: it used memory that is not its own (a segmentation fault).
ending-division = The program crashed: it divided by zero.
ending-abort = The program crashed: it aborted.
ending-trap = The program crashed: it reached a place that it cannot go on from.
ending-signal = The program was ended by signal { $signal }.
ending-raised = The program crashed: { $error }
ending-status = The program ended with status { $status }, which means that it failed.
ending-status-help = End with status 0: return 0 from main, or exit(0).
ending-no-robot = The program called the robot, but this exercise has none.
ending-no-robot-help = Read standard input, and print the answer.
ending-garbled = The program disturbed the robot's connection to gridlab.
ending-garbled-help = Use only the robot's own functions, and leave other open files alone.

## Limits

ending-output = The program kept printing, past its { $megabytes } MB or its time.
ending-output-help = Look for a loop that prints or displays, and never ends.
ending-memory = The program needed more than { $megabytes } MB of memory.
ending-memory-help = Look for a list that grows for ever, or an array far larger than it needs to be.
ending-input = The program is waiting for input that never comes.
ending-input-help = Nobody types here. Remove what reads the keyboard; the robot learns its world by asking about doors.
ending-sleep = The program did nothing for { $seconds } s, and did not end.
ending-sleep-help = It is asleep or waiting for input. Remove any pause, and any read from the keyboard.
ending-time = The program was still running after { $seconds } s of processor time.
ending-time-help = Either its method is too slow for this case, or nothing in some loop changes that loop's condition.
ending-slow-help = It is right in the smaller cases, and takes longer as they grow. Look for a method that does less work.

## How one of the teacher's own programs ended. These follow a colon.

ending-helper-status = it ended with status { $status }
ending-helper-signal = it crashed, with signal { $signal }
ending-helper-memory = it needed too much memory
ending-helper-time = it took too long
ending-helper-output = it printed too much
ending-helper-robot = it called the robot
ending-helper-line = { $what } (line { $line })
