### Stepping through a case, and running on one's own input.

stepper-controls = Stepping
# A button. It runs the case once more, so that it can be followed line by line.
stepper-record = Step through
stepper-start = To the start
# These five are small buttons in one row. Keep them short.
stepper-back = Back
stepper-step = Step
stepper-over = Over
stepper-out = Out
stepper-move = Next move
stepper-back-title = Go one step back
stepper-step-title = Run one line, and go into any function that it calls
stepper-over-title = Run one line with all the functions that it calls. With Shift: backwards
stepper-out-title = Run until this function has ended. With Shift: back to its call
stepper-move-title = Run until the robot has moved. With Shift: its previous move
stepper-slider = Position in the run
# Before a field for a line's number.
stepper-to-line = To line
stepper-to-line-title = Type a line's number and press Enter, or click that number in the program
stepper-wrong = Where it goes wrong
stepper-case = The case
stepper-example = Example: { $case }
stepper-right = Right
stepper-output-right = The answer is right.
stepper-cropped = The part round the robot
stepper-expected = Expected
# Over what the program displayed or printed.
stepper-came = Your program gave
stepper-state = Variables and calls
stepper-variables = Variables
# The call stack.
stepper-calls = Calls

script-stepper-not-recorded = To step through this case by line, run the command again with --case { $id }
script-stepper-counter = Step { GROUPED($step) } of { GROUPED($count) }
script-stepper-invitation = Follow this case line by line, and watch the variables.
script-stepper-end = There are no more steps.
script-stepper-next-line = Line { $line } runs next.
script-stepper-returns = { $name } returns { $value }.
script-stepper-call-ends = { $name } ends.
script-stepper-gap = The run is very long, so { GROUPED($count) } { $count ->
        [one] step before this one is
       *[other] steps before this one are
    } left out.
script-stepper-never-runs = { $whole ->
        [true] Line { $line } does not run in this case.
       *[false] Line { $line } does not run in the steps that were kept.
    }
script-stepper-outdated = You have changed the program since this run.
script-stepper-not-known = No single right answer is known
script-stepper-nothing = { $over ->
        [true] nothing
       *[false] nothing yet
    }
script-stepper-printed = { $errors ->
        [true] It printed on standard error
       *[false] It printed
    }
script-stepper-unset = no value yet
script-stepper-name-unset = { $name } has no value yet
# After a variable's new value.
script-stepper-was = was { $value }
# A screen reader says this after a variable.
script-stepper-changed = (just changed)
script-stepper-more-items = and { GROUPED($count) } more
script-stepper-outside = { $name } is { $index }, which is outside it
script-stepper-no-variables = There are no variables here yet.
script-stepper-locals = In { $name }
script-stepper-held-by = In { $name }, which is waiting for this call
script-stepper-globals = { $inside ->
        [true] Outside all functions
       *[false] Variables
    }
# In the list of calls: the code that is in no function.
script-stepper-top-level = program
script-stepper-call-line = line { $line }
script-stepper-more-calls = { GROUPED($count) } more { $count ->
        [one] call
       *[other] calls
    }

own-input = Own input
own-input-label = Your input
own-input-placeholder = Or type while it runs
own-input-run = Run on it
own-prompt = Type a line, then Enter
own-waiting = The program waits for you to type a line.
own-end-of-input = No more input
own-world = Draw a world
own-world-run = Run here
script-own-entry = { $robot ->
        [true] Your own world
       *[false] Your own input
    }
script-own-world-unfinished = The robot must be able to reach every room. Change the world, and run again.
