### Quizzes.

quiz-heading = Question { $number } of { $total }
quiz-input = Its input:
quiz-robot-key = The robot @ is at the start S, and north is up:
quiz-right = Right.
quiz-wrong = No.
quiz-answer = The answer is { $answer }

quiz-moodle-name = { $name }, question { $number }

quiz-result = { $right } of { $total } right.
quiz-result-unfinished = { $right } of { $total } right, and { $skipped } not answered.
quiz-none = { $name } has no quiz
quiz-none-help = its teacher can write one in quiz.toml, beside exercise.toml
quiz-prompt = Your answer ({ $wanted }):
quiz-retry = Type { $wanted }, or quit to stop.

quiz-exported =
    Wrote { $file }, with { GROUPED($questions) } { $questions ->
        [one] question
       *[other] questions
    }.
    In Moodle, open the question bank, choose Import, then Moodle XML format.

## A question's program, in several languages

quiz-program-in = In { $language }:
quiz-program-in-other = This program is in { $language }. The quiz has no version of it in { $wanted }.
quiz-choose-language = The programs are in { $language }. For another language, add --lang and one of: { $names }.
quiz-language-twice = this question has two versions of its program in { $language }
quiz-question-version = question { $number }, in { $language }: { $what }
quiz-lacks-languages = students are shown its program in another language, because `programs` has no version in: { $languages }
