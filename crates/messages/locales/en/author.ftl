### author.html, on which a teacher writes exercises and makes a course of them.

author-page-title = Write a course
author-heading = Write a course
# A link from the site's first page.
author-open = Open a zip
author-drafts = My courses
author-undo = Undo the last change
author-saved = Saved in this browser
author-unsaved = This browser is not saving your work. Download the teacher's zip under "Course and downloads" before you leave.
author-tabs = The course's exercises
author-tab-new = + New exercise
author-tab-course = Course and downloads
author-editor-keys = To leave the editor, press Esc and then Tab.
author-remove = Remove

author-drafts-title = Courses in this browser
author-drafts-help = A browser forgets them if you clear its data. The teacher's zip is your lasting copy.
author-draft-delete = Delete
author-draft-new = Start another course

## A new exercise

author-step-write = Start each exercise from a template. Write its statement and a solution, and type some inputs.
author-step-order = Under "Course and downloads", put the exercises in order, with their dates.
author-step-share = Download the site there, and put it in Moodle or on any web host. Students need only its link.
author-privacy = Nothing that you write here leaves this computer.
author-to-grade = Grade what students hand in
author-new = New exercise
author-title = Title
author-title-example = Such as: Leap years
author-solution-language = Language of your solution
author-template-plain = Input and output
author-template-plain-about = A program reads an input and prints an answer. Its prompts and labels do not matter.
author-template-function = A function
author-template-function-about = Students write only a function. You give its first line, and gridlab does the calling.
author-template-shape = A robot's shape
author-template-shape-about = A robot counts the rooms of a shape that you describe, in as few moves as it can.
author-template-copy = A copy
author-template-copy-about = Start from any exercise, and change it. For one in a zip, use "Open a zip".
author-copy-source = The exercise to copy

## An exercise

author-remove-exercise = Delete this exercise
author-students-copy = This is the students' copy, without the solutions and the hidden cases. To change the exercise, open the teacher's zip.
author-signature = The function's first line
author-signature-help-html = Write it as in Python or as in C++, such as <code>total(numbers: list[int]) -> int</code>. The types are <code>int</code>, <code>long</code>, <code>float</code>, <code>bool</code>, <code>str</code>, <code>list[int]</code>, <code>list[float]</code>, <code>list[str]</code> and <code>list[list[int]]</code>.

author-shape = Shape
author-shape-help-html = x and y count from 0 at the lower left. Use whole numbers, <code>+ - * / % ^</code>, comparisons, <code>and or not</code> and <code>abs min max</code>. The statement follows what you change here.
author-shape-examples = Examples:
author-shape-stairs = Stairs
author-shape-ell = Letter L
author-shape-pyramid = Pyramid
author-shape-ring = Ring
# The row of a table: the moves of the obvious strategy.
author-cost-obvious = Visiting every room
author-cost-least = Least possible
author-cost-share = A student who visits every room and walks back earns { $percent }% of the points for efficiency.
author-search-longer = Search for a few minutes more

author-statement = Statement
author-statement-preview = The statement as students see it
author-add-picture = Add a picture
author-markdown-help-html = A blank line starts a paragraph. Write <code>**bold**</code>, <code>`code`</code>, and mathematics as <code>$n \le 10^6$</code>. Put an example between two lines of <code>```</code>.
author-translations = Some students read a translation instead. Change it too, under "Starters and other files": { $files }

author-solution = Solution
author-add-solution = Add a solution in…
author-solution-plain = It gives the expected outputs, so make it print only the answer, with no prompts. Students never get it.
author-solution-function = What it returns is the expected output. Students never get it.
author-solution-optional = You need none here, but one proves that the exercise can be solved. Students never get it.

author-cases = Cases
author-cases-help = Type the inputs. Students see a visible case when they fail it. Hidden cases count when you grade, and never reach students.
author-cases-function-html = Type one argument on each line: a list as <code>3 1 2</code>, a grid as <code>1 2; 3 4</code>, a text without quotes. Hidden cases count when you grade, and never reach students.
author-case-input = Input { $number }
author-case-output = Expected output, from your solution
author-case-output-of = Expected output { $number }
author-case-fixed = Expected output, as typed
author-case-unfix = Take it from the solution
author-case-hidden = Hidden
author-case-remove-of = Remove case { $number }
author-more-cases = { GROUPED($count) } more { $count ->
        [one] case is
       *[other] cases are
    } kept, and not listed.
author-add-case = Add a case
author-generate = Generate 5 more like these
author-generator = Also make inputs with a program
author-generator-help = This program makes more cases, and other ones when you grade. Your solution answers them.

author-hints = Hints
author-hints-help = Write one hint in each paragraph, the smallest first. Students open them one at a time.
author-hints-preview = The hints as students see them
author-help = What a report tells a student who fails
author-help-verdict = Only the verdict
author-help-case = Also the case that fails
author-help-cause = Also the line and the cause
author-help-repair = Also a change that fixes it
author-compare = A right output has
author-compare-answer = The answer, among any prompts and labels
author-compare-words = The same words, and no others
author-compare-lines = The same words and the same spacing

author-files = Starters and other files
author-files-help = A starter is the program that students begin with. The limits and the points are in exercise.toml.
author-file = File
author-remove-file = Remove this file
author-add-file = Add a file

## What the checks find

author-checks = Checks
author-faults = { $count ->
        [0] No fault was found.
        [one] One fault must be fixed.
       *[other] { $count } faults must be fixed.
    }
author-proved = { $count ->
        [one] One check passed
       *[other] { $count } checks passed
    }
author-variants = Would a wrong program pass?
author-variants-counts = { $tried ->
        [0] gridlab found no small change to try in your solution.
       *[other] Of { $tried } small { $tried ->
            [one] change
           *[other] changes
        } to your solution, your cases catch { $caught }. { $missed ->
            [0] None that passes was found to be wrong.
            [one] One is wrong and still passes.
           *[other] { $missed } are wrong and still pass.
        }
    }
author-variants-alike = { $count ->
        [one] One made
       *[other] { $count } made
    } no difference on any input that was tried.
author-variant-line = It still passes with this change on line { $line }:
author-variant-input = This input would catch it:
author-variant-unusual = This input would catch it. It is unlike yours, so add it only if your statement allows it:
author-variant-size = The size { $label } would catch it.
author-variant-add = Add as a hidden case
author-variant-add-size = Add this size

## The course

author-course = Course
author-course-title = Title of the course
author-about = A sentence under the title (optional)
author-languages = Languages that students may use (tick none to allow all)
author-language-installed = { $language } (not in a browser)
author-course-help = The most that any report tells
author-locale = Language of the pages
author-locale-own = Each student's own
author-grace = Minutes of grace
author-penalty = % off for each day late
author-part-title = Title of part { $number }
author-part-earlier = Move this part up
author-part-remove = Remove this part
author-part-add = Add a part
author-part-empty = This part is empty. Move an exercise here with its arrows, or add one below.
author-part-others = { $count ->
        [one] It also has one quiz, page or question, which is
       *[other] It also has { $count } quizzes, pages or questions, which are
    } in course.toml, below.
author-up = Move up: { $title }
author-down = Move down: { $title }
author-unlist = Take out
author-unlist-of = Take out: { $title }
author-list-which = An exercise to add
author-list = Add to this part
author-due = Due on (optional)
author-due-time = At, on your clock
author-hand-in = Link to the page where students hand in (optional)
author-course-file = All the settings: course.toml
author-course-file-help-html = To ask for a written explanation, a picture or a PDF, add <code>{"[["}part.ask]]</code> under a part, with a <code>name</code>, a <code>title</code>, <code>points</code>, and a <code>kind</code>: <code>"text"</code>, <code>"picture"</code> or <code>"pdf"</code>.

## Downloads

author-downloads = Downloads
author-unlisted = "{ $title }" is in no part, so students do not get it.
author-preview = See it as a student
author-preview-title = This is what a student sees
author-preview-close = Back to writing
author-teachers-zip = Download the teacher's zip
author-teachers-zip-help = It has everything, with your solutions and hidden cases. Keep it private. With it you can go on writing, or grade, on any computer.
author-grade = Grade a class with it
author-students-zip = Download the students' zip
author-students-zip-help-html = This is <code>course.zip</code>, with no solutions and nothing hidden. The site below has it already.
author-packed-faults = { $count ->
        [one] Fix this fault first.
       *[other] Fix these { $count } faults first.
    }
author-unopened = { $file } cannot be opened: { $cause }
author-unopened-help = choose the teacher's zip of a course, or the zip of one exercise
author-zip-has-neither = it holds neither one course nor one exercise

## Hosting

author-hosting = Put it online
author-hosting-help = Download a whole site with your course and the tools for its languages. It is much smaller without C and C++.
author-limit = Largest file that your host takes
author-megabytes = { $megabytes } MB
author-make-site = Make the site
author-file-too-large = { $file } alone is too large for a limit of { $megabytes } MB
author-file-too-large-help = choose a larger limit, or use smaller pictures and cases
# The words in bold are Moodle's own.
author-moodle = In Moodle
author-moodle-add-html = In your course, turn on <b>Edit mode</b>. Choose <b>Add an activity or resource</b>, then <b>File</b>, and give it a name.
author-moodle-upload-html = Drag every part into <b>Select files</b>.
author-moodle-unzip-html = Click each part, and choose <b>Unzip</b>. Then click it again, and choose <b>Delete</b>.
author-moodle-main-html = Click <code>index.html</code>, and choose <b>Set main file</b>.
author-moodle-save-html = Choose <b>Save and display</b>. That page is your students' link. To give them the whole window, choose <b>Open</b> under <b>Appearance</b>, <b>Display</b>.
author-moodle-update-html = To change the course later, download the students' zip, and put it in the place of <code>course.zip</code> there. Students keep their work. To allow another language, make the site again.
author-other-hosts-html = On any other web host, unpack all the parts into one folder, and link to its <code>index.html</code>.

## The page's script

script-author-checking = Checking…
script-author-checked = The checks are up to date.
script-author-compiling = Compiling…
script-author-downloading = Downloading the language's tools: { $done } of { $total } MB
script-author-generating = Generating…
script-author-generated = { $count ->
        [0] No new input was found. Type two or three that differ more.
        [one] One hidden case was added. Look it over: gridlab cannot read your statement.
       *[other] { $count } hidden cases were added. Look them over: gridlab cannot read your statement.
    }
script-author-not-text = This file is not text.
# Stands in the statement, where the teacher types over it.
script-author-describe-picture = Describe the picture here
script-author-too-large = { $file } has more than { $megabytes } MB.
script-author-unsaved = This browser has no room to keep that course.
script-author-overwritten = Another tab changed the same file at the same moment. Its text is kept as { $path }.
script-author-untitled = A course with no title
script-author-delete = Delete "{ $title }" from this browser? This cannot be undone.
script-author-packing = Checking and packing the course…
script-author-refused = Something that you typed is not in force yet, so fix it first. { $cause }
script-author-has-faults = The course has faults, which are listed under "Downloads".
script-author-site-fetching = Fetching the site's files: { $done } of { $total }
script-author-site-packing = Packing part { $number } of { $count }…
script-author-site-part = Download part { $number } of { $count } ({ $megabytes } MB)
