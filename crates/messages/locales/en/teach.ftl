## The teacher's page of the site, teach.html

teach-title = Grade a class
teach-introduction = Your students' programs are graded in this tab, on your computer. Their work is sent nowhere.
teach-to-author = Write an exercise or a course
teach-new = What to grade
teach-again = Grade this class again
teach-again-help = Only work that has changed is graded again, and your comments and points stay. For another class, first save this one and remove it.
teach-drop = Drop here the zip of all submissions from Moodle or Canvas, and the grading worksheet if you have one.
teach-drop-more = You can also drop your own exercise or course, a folder with each student's work, or a class that you saved.
teach-choose-files = Choose files
teach-choose-folder = Choose a folder
# A button that takes a dropped file off the list
teach-take-out = Take out
teach-busy = One moment…
teach-exercises = Exercises that are built in
teach-part = Part of the course to grade:
teach-whole-course = The whole course
teach-options = Lateness, partial credit and other options
teach-late-penalty = Percentage of the score to take for each day late:
teach-partial = Give partial credit for a group of cases that is partly right
teach-seed = Seed of the large worlds and mazes (at first it is random):
teach-columns = The worksheet
teach-max-grade = Highest grade, if not the worksheet's own:
teach-columns-help = Columns in English, Spanish and German are known. Type the title of any that gridlab cannot find.
teach-column = { $column ->
    [grade] Column of the grade:
    [id] Column of the identifier:
    [name] Column of the name:
    [group] Column of the team:
    [maximum] Column of the highest grade:
    [feedback] Column of the feedback:
    [status] Column of the status:
   *[date] Column of the grade's date:
  }
# The button that starts the grading
teach-grade = Grade
teach-languages = C, C++ and Python are graded here. Java and Rust need gridlab on Linux.

teach-running = Grading the class
teach-running-help = You can work in other tabs meanwhile: how fast this computer is changes no score. If you close this one, grading goes on when you open it again.
teach-diagnosing = Looking for each program's mistake
teach-diagnosing-help = The grades below are ready, and this changes none. It adds to the reports, and groups the class by mistake. It waits while you are on another page of the class.
teach-stop = Stop
teach-stopped = Grading has stopped
teach-stopped-help = The students who were finished are kept, and are not graded again.
teach-continue = Continue
teach-elsewhere = Another tab is grading this class
teach-elsewhere-help = The grades will show here when it is done. If you close that tab, this one goes on.

teach-overview = See the overview
teach-review = Review each student
teach-sections = Review one section:
teach-undecided = These students have no grade until you decide
teach-return = Download the grades and the feedback
teach-purpose-adjustments = your comments and points; you may edit it, and drop it here again
teach-back = Back to the class
teach-download-file = Download this file

teach-kept = Where this class is kept
teach-kept-help = The submissions, the grades and your comments are kept only in this browser, on this computer. Whoever uses this browser can see them, and so can other pages of this web host. They are lost if you clear the browser's data or close a private window, so save the class. The zip opens here, and with gridlab on a computer.
teach-save = Save the class as a zip
teach-remove = Remove this class
teach-remove-question = Remove this class from the browser?
teach-remove-text = Its submissions, its grades and your comments will be gone, unless you have saved the class as a zip.
teach-replace = Replace
teach-replace-question = Replace the class that is kept here?
teach-replace-text = This browser keeps one class. The grades and your comments of the present one will be gone, unless you have saved it as a zip.
teach-adjustments-question = Replace your comments and points?
teach-adjustments-text = Those in the file that you gave will take the place of all that this class has now.

## What its script says

script-teach-given = { $kind ->
    [submissions] { $count ->
        [one] the work of { $count } student or team
       *[other] the work of { GROUPED($count) } students or teams
      }
    [worksheet] the grading worksheet
    [students] the sections and extensions of a course's students
    [course] the course “{ $title }”
   *[exercise] the exercise “{ $title }”
  }
script-teach-take-out = Take out { $file }
script-teach-no-submissions = There are no submissions yet. Drop the zip of all submissions, choose it, or give the assignment's address in Moodle.
script-teach-needs-course = { $file } is for a course, and none is given. If it is the grading worksheet, give it another name.
script-teach-progress = { $stage ->
    [starting] Starting…
    [downloading] Downloading the tools that run the programs…
    [writing] Looking for copies, and writing the grades…
   *[judging] Finished { GROUPED($done) } of { GROUPED($total) }.
  }
script-teach-no-grade = no grade
script-teach-no-file = This class has no file { $path }.
script-teach-not-kept = this browser could not keep the class: { $cause }
script-teach-not-kept-help = make room on the disk, allow this site to store data, or leave the private window; what was kept before is still there
script-teach-changed-elsewhere = another tab has changed this class
script-teach-too-slow = this browser ran the program too slowly to tell whether it keeps to its time

## What cannot be graded

teach-unreadable = cannot read { $name }: { $cause }
teach-unreadable-help = check that it is the right file, and download it again
teach-too-large = { $name } has more than { GROUPED($megabytes) } MB
teach-unfinished-help = give the zip that this page saved, or the whole output folder of a finished `gridlab grade`
teach-no-exercise = no exercise is chosen
teach-no-exercise-help = tick one that is built in, or give your own exercise or course
teach-bad-value = `{ $value }` cannot be used here
teach-bad-seed = a seed is a whole number, such as 7
teach-bad-maximum = the highest grade is a number above 0, such as 20
teach-no-compiler-help = set this student's score in the review; or grade the class with `gridlab grade` on Linux, whose output folder opens here
teach-gave-up-help = close other programs and grade again, or set this student's score in the review
teach-refused-call = the program asks the system for something that a browser does not give it (`{ $call }`)
teach-compiler-memory = the compiler ran out of memory in this browser, as it does for very large global arrays
