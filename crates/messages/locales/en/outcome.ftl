### Verdicts, and a failure in a line.

outcome-verdict = { $verdict ->
        [accepted] Accepted
        [wrong-answer] Wrong answer
        [no-answer] No answer
        [illegal-move] Illegal move
        [crash] Crash
        [move-limit] Move limit
        [time-limit] Time limit
        [memory-limit] Memory limit
        [output-limit] Output limit
       *[compile-error] Compile error
    }

# A group of cases, or another part of the score. Another locale words the built-in exercises' by a selector.
outcome-part = { $name }

outcome-failure = { $verdict }: { $what }
outcome-failure-in-case = { $verdict } in case { $case }: { $what }
outcome-failure-on-line = { $verdict }, { $line }: { $what }
outcome-failure-in-case-on-line = { $verdict } in case { $case }, { $line }: { $what }
