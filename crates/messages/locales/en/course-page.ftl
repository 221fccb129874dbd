### A course on the site, as a student sees it.

course-page-quiz-title = Quiz on “{ $exercise }”
course-page-hand-in-title = Hand in: { $part }
# The title of the lecture's page on which two searches for queens race.
course-page-search = Searching for queens

## The kind of each step, above its title

course-page-kind-page = Lecture
course-page-kind-quiz = Quiz
course-page-kind-exercise = Program
course-page-kind-ask = Your answer

# A button.
course-page-hand-in = Hand in
course-page-withdrawn = No longer in this course
course-page-withdrawn-help = Your teacher has changed the course since you worked on these. You can still download your work.
course-page-unopened = This course cannot be opened
course-page-try-again = Try again
course-page-back = Back to the course
course-page-privacy = Your work stays in this browser, and is sent nowhere until you hand it in.
course-page-keep-offline = Keep this course for use offline

## Handing in

course-page-unsaved-html = <strong>Your answers are not being saved.</strong> This browser's storage is full, or refuses them. Download the file before you close the tab.
course-page-which-language = The language to hand in for { $exercise }
course-page-show-program = Show the program
course-page-choose-picture = Choose a picture
course-page-choose-pdf = Choose a PDF
course-page-remove-answer = Remove it
course-page-use-other = Use that one instead
course-page-make-file = 1. Make one file of all this
course-page-own-name = Your name
course-page-partner-name = Your partner's name, if you have one
course-page-names-help = Write each name as your course site shows it. A pair hands in once, and both get the grade.
course-page-download = Download the file
course-page-upload = 2. Give it to your teacher
course-page-upload-help = Your work is not handed in until you upload that file to your course site. Do not open or change it first.
course-page-open-site = Open the course site's page

## Taking work to another computer

course-page-save-work = Save all my work as a file
course-page-bring-work = Bring in my work from a file
course-page-work-help = To go on at another computer, save your work here and bring it in there.

## In scripts

script-course-elsewhere = The course { $address } is on another site. Its teacher should put it beside this page.
script-course-unreachable = Cannot download the course { $address }. Check your connection.
script-course-missing = Cannot download the course { $address }. Check the link that you were given.
script-course-needs-login = Cannot download the course { $address }. Log in to your course site again.
script-course-not-in-it = { $name } is not part of this course. If you worked on it here, the course's page still has your work.
script-course-start = Begin here: { $title }
script-course-next = Next: { $title }
script-course-progress = You have done { $done } of { $count }.
script-course-all-done = ✓ You have done everything in this course.
script-course-hand-in = Hand in
script-course-due = Due { $date } ({ $distance })
script-course-was-due = Was due { $date } ({ $distance })
script-course-page-standing = { $done ->
        [true] ✓ Opened
       *[false] Not opened
    }
script-course-quiz-standing = { $done ->
        [true] ✓ Answered
       *[false] Not answered
    }
script-course-ask-standing = { $done ->
        [true] ✓ Saved in this browser
       *[false] No answer yet
    }
script-course-file-chosen = ✓ Saved in this browser: { $name }
script-course-other-answer = You brought in work that had another answer: { $answer }
script-course-file-made = You made the file on { $date }. Upload it, if you have not yet.
script-course-file-stale = Your work has changed since you made the file on { $date }. Make it again.
script-course-downloaded = Downloaded { $name }. Now upload it.
script-course-program-none = Not started, so it is left out.
script-course-program-run = { $language }: { $summary }
script-course-program-unrun = { $language }: not run since you last changed it.
script-course-program-was-right = An earlier version was right. You can find it under Earlier versions.
script-course-missing-work = The file will have nothing for: { $titles }.
script-course-nothing = There is nothing to hand in yet.
script-course-download-old = Download { $name }
script-course-offline-kept = ✓ This course now works without a connection.

# The name of a file. $date is such as 2027-02-12.
script-work-file-name = my-gridlab-work-{ $date }.json
script-work-saved = Saved as { $name }.
script-work-not-work = { $name } is not a file of saved work, or it is damaged. Choose the file that "Save all my work as a file" gave you. Nothing has changed.
script-work-too-large = { $name } has more than { $megabytes } MB, so it is not a file of saved work. Nothing has changed.
script-work-later-format = { $name } was saved by a newer gridlab than this site has. Nothing has changed.
script-work-brought = { $count ->
        [0] The file has nothing newer than your work here.
        [one] Brought in 1 program or answer.
       *[other] Brought in { $count } programs and answers.
    }
script-work-kept-newer = { $count ->
        [one] For 1, your work here is newer, and stays. The file's is kept as an earlier version.
       *[other] For { $count }, your work here is newer, and stays. The file's are kept as earlier versions.
    }
script-work-not-stored = This browser would not store it all. Keep the file.
script-work-version = Before work was brought in from a file
script-work-version-brought = From a file of saved work
