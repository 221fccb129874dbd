### How an answer was found in an output, and why gridlab may leave it to the teacher.

answer-way-text = The marked text was read as the answer "{ $answer }".
answer-way-drawn = The marked board was read as the answer "{ $answer }".
answer-way-squares = The marked squares were read as the answer "{ $answer }".
answer-way-list-from-one = The marked rows count from 1, and were read as the answer "{ $answer }".
answer-way-pair = The marked numbers were read as { $column_first ->
        [true] a column and a row
       *[false] a row and a column
    }, counted from { $first } at the { $from_bottom ->
        [true] bottom
       *[false] top
    } left: { $answer }.
answer-way-cell = The marked number was read as a square, counted from { $first } at the { $from_bottom ->
        [true] bottom
       *[false] top
    } left: { $answer }.

answer-evidence-always = That place is right in every case.
answer-evidence-most = No other place is right more often.
answer-evidence-several = It is the first of { GROUPED($count) } right ones.
answer-evidence-rival = But what else is marked may be a second answer.

answer-rival = The program gives more than one answer: "{ $right }", and "{ $rival }".
answer-rival-help = Give one answer. If the other is not meant as one, leave it out. 

answer-doubt-rival = The program gives the right answer, but also another that gridlab cannot explain.
answer-doubt-scattered = Every output holds the right answer, but gridlab finds no one place that has it in every case.
answer-doubt-unread = The program's output changes with the case, but gridlab cannot read an answer in it.
answer-doubt-slow = The program is right in the smaller cases, and runs out of time in a larger one.
answer-for-teacher = { $file } needs a look. { $doubt }

answer-note-doubt = { $doubt } If you hand it in like this, your teacher decides.
answer-note-run-together = The columns run together, so the numbers were read by their width. Print a space between them.
answer-note-status = The program ends with status { $status } after its answer. That usually means that a program failed: end with status 0.
answer-note-asks-again = The program asks for more input after its answer, so it was judged on what it had printed by then.
answer-note-unfinished = The program could not finish printing every solution in a large case, so it was judged on the first ones.
answer-note-key = The program waits for a key, so gridlab pressed one for it.
answer-note-leak = A case went otherwise after other cases than it did alone. So each case ran in a process of its own, which takes longer.
answer-note-cleared = In { GROUPED($count) } { $count ->
        [one] case
       *[other] cases
    } the program failed at first, but was right when it ran alone. That run counts. If it uses chance, it may not always be right.

answer-heading = The answer, in case { $case }
answer-mark-answer = the answer
answer-mark-rival = a second answer?
