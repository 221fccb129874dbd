### The static site: its list of exercises, its editor and its quizzes.

site-heading = Write it, run it, and see how good it is.
site-introduction = Choose an exercise, and solve it here in C, C++ or Python. gridlab tries your program on every small case, and shows you the smallest one that fails. There is nothing to install.
site-for-teachers-html = If you teach, you can <a href="author.html">write a course</a> and <a href="teach.html">grade a class</a> here too.
site-needs-javascript = These pages need JavaScript.
site-from-teacher = From your teacher
site-robot-exercises = Count the rooms with a robot
site-board-exercises = Boards and games
site-privacy = Your programs stay in this browser, and are sent nowhere. Download a program to hand it in.
site-licences = Licences
site-keep-offline = Keep C, C++ and Python for use offline
site-offline-progress = Download
site-unopened = This exercise cannot be opened
site-all-exercises = See all the exercises
site-editor = Editor
site-run = Run
site-stop = Stop
site-language = Language
site-open = Open
site-new-file = New file
site-download = Download
site-versions = Earlier versions
site-storage-refused-html = <strong>Your work is not being saved.</strong> This browser refuses to store it. Download your program before you close the tab.
site-storage-full-html = <strong>Your work is not being saved.</strong> This browser's storage is full. Download your program, or remove some of its earlier versions.
site-files = The program's files
site-remove-file = Remove this file
site-keys-html = <kbd>Ctrl</kbd>+<kbd>Enter</kbd> runs (on a Mac, <kbd>⌘</kbd>+<kbd>Enter</kbd>). <kbd>Esc</kbd>, then <kbd>Tab</kbd>, leaves the editor.
site-unjudged = Press Run, and gridlab tries your program on every small case.
site-panes = Parts of the screen
# The four tabs on a phone. Keep them short.
site-pane-task = Task
site-pane-code = Code
site-pane-watch = Watch
site-pane-result = Result
site-report = The report
site-fold-task = Show or hide the task
site-fold-result = Show or hide the result
# The keys of the keyboard.
site-keys = Keys
site-keys-run-html = <kbd>Ctrl</kbd>+<kbd>Enter</kbd> runs your program. On a Mac, use <kbd>⌘</kbd> for <kbd>Ctrl</kbd>.
site-keys-record-html = <kbd>Ctrl</kbd>+<kbd>Shift</kbd>+<kbd>Enter</kbd> steps through the case that is shown.
site-keys-indent-html = <kbd>Tab</kbd> indents or completes a name, and <kbd>Shift</kbd>+<kbd>Tab</kbd> takes indentation away.
site-keys-leave-html = <kbd>Esc</kbd>, then <kbd>Tab</kbd> or <kbd>Shift</kbd>+<kbd>Tab</kbd>, leaves the editor.
site-keys-marks-html = <kbd>F8</kbd> goes to the next underlined place.
site-keys-stepping = On the buttons that step
site-keys-step-html = <kbd>→</kbd> and <kbd>←</kbd> go one line forwards and back.
site-keys-over-html = <kbd>↓</kbd> and <kbd>↑</kbd> do the same, without going into a function.
site-keys-move-html = <kbd>Page Down</kbd> and <kbd>Page Up</kbd> go to the robot's next and previous move.
site-keys-ends-html = <kbd>Home</kbd> and <kbd>End</kbd> go to the start and the end.
site-keys-line-html = Click a line's number to go to the next time that it runs. With <kbd>Shift</kbd>, that and the buttons go backwards.
site-versions-help = If you go back, your program as it is now is kept here too.
site-version = Version
site-version-text = Its text
site-version-restore = Go back to this version
site-close = Close
site-version-remove = Remove this version
site-version-unremove = Undo removing
site-new-file-title = Add a file to your program
site-new-file-name = Its name
site-new-file-add = Add
site-cancel = Cancel
site-install-html = <strong>{ $language } cannot be compiled in a browser.</strong> You can write it here, and download it. To run it, install gridlab on your computer: with <code>pip install</code> and the file that your teacher gives you, or with <code>cargo install --path crates/gridlab</code> in gridlab's source. Then type <code>gridlab run { $file }</code>
site-quiz-input = Its input:
site-quiz-drawing = The robot @ is at the start S, and north is up:
site-quiz = { $count ->
        [one] Quiz: { $count } question before you code
       *[other] Quiz: { $count } questions before you code
    }
site-quiz-question = Question { $number }
site-quiz-answer = Your answer
site-quiz-check = Check
site-quiz-choose = Choose an answer first.
site-quiz-type-number = Type a number, and nothing else.
site-quiz-right = Right.
site-quiz-wrong = No.
site-quiz-key-html = The answer is { $answer }
site-quiz-no-such-question = the quiz has no such question
site-report-gone = this report is gone
site-report-gone-help = run the program again

## Opening files

site-open-too-large = { $name } has more than { $megabytes } MB
site-open-not-text = { $name } is not a program's text
site-open-help = open the file that you typed your program in
site-open-several-programs = these are several programs: { $names }
site-open-several-programs-help = open the files of one of them
site-open-bad-zip = { $name } cannot be read as a zip: { $cause }
site-open-zip-too-large = { $name } holds more than { $count } files or { $megabytes } MB
site-open-zip-help = unpack it, and open the program's files
site-open-left-out = { $count ->
        [0] The program does not use { $name }, so that is left out.
       *[other] The program does not use { $name } and { $count } more, so those are left out.
    }
site-opened = { $count ->
        [0] Opened { $name }.
        [one] Opened { $name } and { $count } other file.
       *[other] Opened { $name } and { $count } other files.
    }

## In scripts

script-site-standing-unjudged = { $started ->
        [true] Started
       *[false] Not started
    }
script-site-standing-judged = { $accepted ->
        [true] ✓ Solved, { $score } of { $max }
       *[false] Not right yet, { $score } of { $max }
    }
script-site-solved = You have solved { $solved } of { $count }.
script-site-offline-downloading = Downloading…
script-site-offline-kept = ✓ C, C++ and Python now work without a connection.
script-site-offline-refused = This browser would not keep them.
script-site-exercise-elsewhere = The exercise { $address } is on another site. Its teacher should put it beside this page.
script-site-exercise-unreachable = Cannot download the exercise { $address }. Check your connection.
script-site-exercise-missing = Cannot download the exercise { $address }. Check the link that you were given.
script-site-exercise-needs-login = Cannot download the exercise { $address }. Log in to your course again.
script-site-login-needed = the course site asks you to log in again
script-site-no-such-language = The address asks for the language { $language }, which gridlab does not have.
script-site-quiz-tally = { $right } of { $count } right at the first try.
script-site-saving = Your program is saved in this browser as you type.
script-site-saved = Saved in this browser. Download gives you a file.
script-site-not-saved = Not saved. Use Download.
script-site-work-elsewhere = You have a program in { $language }. Choose that language to see it.
script-site-download-as = Download as { $name }
script-site-drop = Drop your program to open it
script-site-unreadable = That cannot be read. Choose the program's files.
script-site-too-many-files = That is more than { $count } files or { $megabytes } MB. Choose only the program's files.
script-site-which-exercise = { $name } does not say which exercise it is for. Choose the exercise, and drop it there.
script-site-opened-for-another = Opened { $name }, which says that it is for { $exercise }.
script-site-file-name-bad = Give a name with an ending and no spaces, such as { $example }.
script-site-file-name-taken = Your program has a file { $name } already.
script-site-cannot-run = { $language } cannot run in a browser.
script-site-stopped = Stopped.
script-site-stale = The program has changed. Run it again.
script-site-stage-downloading = Downloading { $language }, for the first run only…
script-site-stage-starting = Starting { $language }…
script-site-stage-compiling = Compiling…
script-site-stage-running = Running…
script-site-cases-done = { GROUPED($done) } of { GROUPED($total) } cases
script-site-megabytes-done = { $done } of { $total } MB
script-site-compiling-too-long = gridlab could not finish compiling in { $seconds } s on this device, so your program was not judged. Close other tabs, and run it again.
script-site-version-starter = The starter
script-site-version-run = Run
script-site-version-result = Run: { $summary }
script-site-version-typing = While typing
script-site-version-large-change = Before a large change
script-site-version-other-tab = From another tab
script-site-version-going-back = Before going back
script-site-version-opening = Before opening { $name }
script-site-version-removing = Before removing { $name }
script-site-version-shared = Before keeping a shared program
