### What `--help` shows. The ids are formed from a command's path:
###
###   help-queens-count           what `gridlab queens count` does
###   help-queens-count--shard    its argument or option, by the name of the field
###   help-queens-count---notes   the notes and examples at the end
###
### An option that several commands share is described once, at a command above them all.
### Of several paragraphs, `-h` shows only the first.

help-gridlab = A lab for board and grid algorithms: write a solution, watch it run, and learn how good it is
help-gridlab--svg = Also write the picture to FILE, as SVG
help-gridlab--port = The port to listen on, or 0 for any. If it is busy, another is taken
help-gridlab--no-open = Only print the page's address
help-gridlab--json = Print one JSON document instead of text
help-gridlab--threads = Use at most N threads [default: all cores]
help-gridlab--locale = The language to speak, such as en or es [default: GRIDLAB_LOCALE, or the system's]
help-gridlab---notes =
    Examples:
      gridlab list
      gridlab new robot-square --lang python
      gridlab run main.cpp
      gridlab queens count 12

help-checkers = English checkers: moves, perft, the best move, game files, and a game to play
help-checkers--fen = The position, such as B:W18,24,K10:B1-12 (- is standard input) [default: the start]
help-checkers--after = Play these moves first, such as "11-15 24-20"
help-checkers---notes =
    Examples:
      gridlab checkers play
      gridlab checkers moves --explain
      gridlab checkers best --fen W:W19,27,31:B5,12,17
      gridlab checkers replay games.pdn
      gridlab checkers perft 12

help-checkers-best = Search for the best move
help-checkers-best--time = Search for this long [default: 1]
help-checkers-best--depth = Search this many plies deep, however long it takes
help-checkers-best---notes =
    With five pieces or fewer the result is exact. The first ending of five takes
    half a minute and 200 MB of cache, unless --depth or a short --time asks for a search.

    Examples:
      gridlab checkers best --after "11-15 24-20" --time 2
      gridlab checkers best --fen W:W19,27,31:B5,12,17 --depth 15
      gridlab checkers best --fen B:W29,30:B2,15

help-checkers-moves = List the legal moves, and show how the padded board finds them
help-checkers-moves--explain = Compare three numberings of the board, and show the shifts that give the moves
help-checkers-moves---notes =
    On the board, b and w are Black's and White's men, and B and W their kings.

    Examples:
      gridlab checkers moves --explain
      gridlab checkers moves --fen B:W14,15,22,23:BK10 --svg circle.svg

help-checkers-perft = Count the lines of play to a depth
help-checkers-perft--depth = The length of the lines, in plies: moves by either side
help-checkers-perft--divide = Give the count under each first move
help-checkers-perft--no-hash = Use no hash table
help-checkers-perft--hash-size = The most memory for the hash table, in MiB
help-checkers-perft---notes =
    Examples:
      gridlab checkers perft 12 --no-hash --threads 1
      gridlab checkers perft 6 --divide --fen B:W14,15,22,23,30:BK10

help-checkers-play = Play against gridlab
help-checkers-play--level = How well gridlab plays
help-checkers-play--side = Your colour [default: the side to move, which at the start is Black]
help-checkers-play--resume = Go on with the game in a PDN file
help-checkers-play--save = Save the game as PDN after every move
help-checkers-play--time = How long the expert thinks about a move, and gridlab about a hint
help-checkers-play--seed = Make the levels below expert play the same game again
help-checkers-play---notes =
    In the game, type a move such as 11-15, or hint, undo, save FILE, help or quit.

    Examples:
      gridlab checkers play --level beginner
      gridlab checkers play --level expert --side white --save game.pdn
      gridlab checkers play --resume game.pdn

help-checkers-replay = Check the games of a PDN file, show a position, or write a clean copy
help-checkers-replay--file = A PDN file (- is standard input)
help-checkers-replay--game = Only this game, counted from 1
help-checkers-replay--ply = Show the position after this many plies, 0 for the start [default: the end of the game]
help-checkers-replay--pdn = Write the legal games to FILE as clean PDN 3.0; - prints them instead of the report
help-checkers-replay---notes =
    The exit status is 1 if a game is illegal, and 2 if one cannot be read or is another kind of draughts.

    Examples:
      gridlab checkers replay games.pdn
      gridlab checkers replay games.pdn --game 3 --ply 20 --svg position.svg
      gridlab checkers replay games.pdn --pdn clean.pdn

help-completions = Print the script that lets a shell complete gridlab's commands
help-completions--shell = The shell
help-completions---notes =
    Examples:
      gridlab completions bash >> ~/.bashrc
      gridlab completions fish > ~/.config/fish/completions/gridlab.fish

help-control = Find the squares that chess pieces control, on any board
help-control--pieces =
    Pieces such as "0 0 Rook" or "c2 black Knight"; they are added to any --file or --fen

    A piece is a King, Queen, Rook, Bishop, Knight, Pawn or Blocker. It is white unless it says otherwise, but a pawn must give its colour. Squares count from 0 0, or a1, at the lower left.
help-control--file = Read the board from a list of pieces, CSV, JSON, a diagram or a FEN (- is standard input)
help-control--fen = Read the board from a FEN of any size (- is standard input)
help-control--size = The board for a list of pieces, up to 4096x4096 [default: 11x11]
help-control--side = Whose attacks count; every piece stops rays
help-control--defended = Also count the occupied squares that are hit, as chess libraries do
help-control--x-ray = Let each side's lines go on through the other side's king, to find where he may not step
help-control--heat = Show how many pieces attack each square
help-control--attackers = Show which pieces attack SQUARE, written as c2 or "2 1"
help-control--batch = Read a board a line, as a list of pieces or a FEN, and print a count a line
help-control---notes =
    Examples:
      gridlab control "2 5 Bishop" "2 8 Rook"
      gridlab control --size 8x8 "e4 white Pawn" "d5 black Queen" "d2 Blocker" --heat
      gridlab control --fen "4k3/8/8/8/8/8/4P3/R3K3" --side white --defended
      gridlab control --fen "4k3/8/8/8/8/8/8/K3R3" --side white --defended --x-ray
      gridlab control --file pieces.csv --attackers c3 --svg c3.svg
      gridlab control --batch boards.txt

help-course = Set exercises in order, with dates, and pack them for one link
help-course---notes =
    Examples:
      gridlab course new loops
      gridlab course check loops
      gridlab course pack loops --out course.zip

help-course-check = Check a course: its course.toml, its students.csv, and each of its own exercises
help-course-check--dir = The course's folder or zip
help-course-check--seed = What the random cases are made from
help-course-check---notes =
    Examples:
      gridlab course check loops

help-course-new = Start a course: write a course.toml to edit
help-course-new--dir = The course's folder. No file is ever overwritten
help-course-new---notes =
    Examples:
      gridlab course new loops

help-course-pack = Write the students' copy of a course: no solutions and nothing hidden
help-course-pack--dir = The course's folder, or your own zip of it
help-course-pack--out = The zip to write. The site opens one called course.zip by itself
help-course-pack--teacher = Write your own copy instead, with every file, for the site's pages for teachers
help-course-pack--seed = What generated cases are made from, and the mazes in which your solution is the yardstick
help-course-pack---notes =
    Examples:
      gridlab course pack loops --out course.zip
      gridlab course pack loops --out loops-teacher.zip --teacher

help-doctor = Say which languages and how much confinement this machine has, and how to get the rest
help-doctor---notes =
    Examples:
      gridlab doctor
      gridlab doctor --json

help-exercise = Make and check an exercise of your own, and pack it for students or for Gradescope
help-exercise---notes =
    Examples:
      gridlab exercise new stairs
      gridlab exercise least stairs
      gridlab exercise copy robot-maze week5
      gridlab exercise check week5
      gridlab exercise pack week5 --out week5.zip
      gridlab exercise gradescope week5 --out autograder.zip

help-exercise-autograde = Grade the submission in Gradescope's folder, as an autograder's script does
help-exercise-autograde--root = The folder that holds source/, submission/ and results/
help-exercise-autograde--seed = What the large worlds and the mazes are made from
help-exercise-autograde---notes =
    Examples:
      gridlab exercise autograde /autograder --seed 1

help-exercise-check = Check an exercise: its keys and cases are sound, its solutions pass, and its starters fail
help-exercise-check--dir = The exercise's folder
help-exercise-check--seed = What the random cases are made from
help-exercise-check--quick = Do not look for wrong variants of the solution that the cases fail to catch
help-exercise-check---notes =
    Examples:
      gridlab exercise check week5
      gridlab exercise check week5 --seed 7

help-exercise-copy = Copy an exercise into a folder, to make it your own
help-exercise-copy--name = The exercise's name, as `gridlab list` shows it, or its folder
help-exercise-copy--dir = The folder to make, whose name becomes the exercise's. No file is ever overwritten
help-exercise-copy---notes =
    Examples:
      gridlab exercise copy robot-maze week5
      gridlab exercise copy queens my-queens

help-exercise-gradescope = Write a complete autograder for Gradescope
help-exercise-gradescope--exercise = The exercise's name or folder
help-exercise-gradescope--out = The zip to write
help-exercise-gradescope--binary = The gridlab to put inside, built for Linux [default: this one]
help-exercise-gradescope--lang = The languages to install tools for: c, cpp, python, java or rust [default: all]
help-exercise-gradescope--seed = What the large worlds and the mazes are made from [default: random]
help-exercise-gradescope---notes =
    Examples:
      gridlab exercise gradescope robot-pyramid --out autograder.zip
      gridlab exercise gradescope robot-maze --out autograder.zip --lang cpp --binary gridlab-linux

help-exercise-inputs = Add inputs like those that an exercise has. Your solution gives their expected outputs
help-exercise-inputs--dir = The exercise's folder
help-exercise-inputs--count = How many to add
help-exercise-inputs--visible = Let students see them [default: they are hidden]
help-exercise-inputs--seed = What they are made from
help-exercise-inputs---notes =
    Examples:
      gridlab exercise inputs sums --count 10

help-exercise-least = Prove the least moves for each size of a shape, and store them with the exercise
help-exercise-least--exercise = The exercise's name or folder
help-exercise-least--budget = How many million steps the search may take
help-exercise-least---notes =
    Examples:
      gridlab exercise least stairs
      gridlab exercise least robot-pyramid

help-exercise-new = Start an exercise from a template: a robot's shape, which is a staircase unless you describe another; input and output; a function; or a copy
help-exercise-new--dir = The folder to make, whose name becomes the exercise's. No file is ever overwritten
help-exercise-new--plain = Start an exercise that reads and prints
help-exercise-new--function = Start one in which students write a function, such as "total(numbers: list[int]) -> int". gridlab writes the drivers [default: an example]
help-exercise-new--copy = Start from a copy of this exercise: a name, a folder or a zip
help-exercise-new--title = The exercise's title [default: the template's]
help-exercise-new--lang = The language of your solution, which gives the expected outputs: c, cpp, python, java or rust [default: python for a function, and no solution otherwise]
help-exercise-new--parameters = One name or two
help-exercise-new--width = The columns, in the parameters
help-exercise-new--height = The rows, in the parameters
help-exercise-new--room = Whether there is a room at x, y, counted from 0 at the lower left
help-exercise-new--start = Whether the robot may start in that room [default: in every room]
help-exercise-new--answer = What the robot must find, in the parameters and `rooms` [default: rooms]
help-exercise-new--largest = The greatest value of a parameter [default: none]
help-exercise-new--up-to = The sizes from 1 to this count for cost
help-exercise-new---notes =
    Examples:
      gridlab exercise new stairs
      gridlab exercise new sums --plain --lang python
      gridlab exercise new total --function "total(numbers: list[int]) -> int"
      gridlab exercise new ell --width 2*n --height 2*n --room "x < n or y < n"

help-exercise-pack = Write the students' copy: no solutions and nothing hidden, but the same yardstick
help-exercise-pack--exercise = The exercise's name or folder
help-exercise-pack--out = The zip to write
help-exercise-pack--seed = What generated cases are made from, and the mazes in which your solution is the yardstick
help-exercise-pack---notes =
    Examples:
      gridlab exercise pack week5 --out week5.zip
      gridlab run main.py --exercise week5.zip

help-exercise-quiz = Write an exercise's quiz as Moodle XML
help-exercise-quiz--exercise = The exercise's name or folder
help-exercise-quiz--lang = The language of its programs. Without this, each question offers every version
help-exercise-quiz--out = The file to write
help-exercise-quiz---notes =
    Examples:
      gridlab exercise quiz robot-square --out quiz.xml

help-explain = Explain a kind of mistake that a report names, or list them all
help-explain--rule = The rule's id, as the report gives it
help-explain---notes =
    Examples:
      gridlab explain
      gridlab explain assignment-in-condition

help-grade = Grade a class: from a Moodle or Canvas download to grades, reports and an overview
help-grade--submissions = The course site's zip; a folder with a file or folder for each student; or a Moodle assignment's address, with your token in MOODLE_TOKEN
help-grade--exercise = The exercises' names or folders
help-grade--course = A course's folder, or your own zip of it, which gives the exercises and the dates
help-grade--part = The title of the course's part to grade [default: all its parts]
help-grade--quick = Stop once the grades are written, and do not search for each program's mistake
help-grade--out = The folder to write to. Run again, grading goes on from what is finished there, with the options that it had
help-grade--worksheet = Moodle's grading worksheet or Canvas's gradebook, to be filled in as DIR/worksheet.csv
help-grade--no-worksheet = Forget the last run's worksheet, with its --column and --max-grade
help-grade--column = Name a column of the worksheet: id, name, group, grade, maximum, feedback, status or date. With no title, forget its name
help-grade--max-grade = Scale the worksheet's grades to N [default: auto, its own maximum]
help-grade--late-penalty = Take this percentage of a score for each day begun after the deadline, by Moodle's worksheet. 0 takes nothing
help-grade--partial = Give a group of cases that fails a share of its points, by the cases passed
help-grade--no-partial = Make each group all or nothing again
help-grade--seed = What the large worlds and the mazes are made from [default: DIR's last seed, else random]
help-grade--no-sandbox = Grade without confinement: each program can do all that you can
help-grade---notes =
    Examples:
      gridlab grade submissions.zip --exercise robot-pyramid --out grades
      gridlab grade submissions.zip --exercise robot-square robot-rectangle --out grades --worksheet Grades.csv
      gridlab grade 'https://moodle.example.edu/mod/assign/view.php?id=7' --exercise robot-square --out grades
      gridlab grade submissions.zip --course loops --part 'Counting squares' --out grades --worksheet Grades.csv
      gridlab grade canvas.zip --exercise robot-maze --out grades --worksheet book.csv --column 'grade=Lab 3'

help-hint = Give the next hint for an exercise
help-hint--exercise = The exercise's name or folder, or your program [default: that of the program in this folder]
help-hint--number = Give hint N, and go on from there next time
help-hint--all = Give all the hints
help-hint---notes =
    Examples:
      gridlab hint queens
      gridlab hint queens --number 1
      gridlab hint main.py

help-list = List the exercises
help-list---notes =
    Examples:
      gridlab list
      gridlab list --json

help-magic = Build a magic square, or check one
help-magic--order = The number of rows, from 1 to 2000
help-magic--check = Say whether the grid in FILE is magic, and what is wrong if not (- is standard input)
help-magic---notes =
    Examples:
      gridlab magic 5
      gridlab magic 6 --svg six.svg
      gridlab magic --check square.csv

help-new = Begin an exercise: write its statement and a starter program
help-new--exercise = The exercise's name, as `gridlab list` shows it, or a teacher's folder or zip
help-new--lang = c, cpp, python, java or rust
help-new--dir = Where to write. No file is ever overwritten [default: a folder named after the exercise]
help-new---notes =
    Examples:
      gridlab new robot-square --lang python
      gridlab new queens --lang cpp --dir week3

help-queens = Place n queens so that none attacks another: find, list, check and count the ways
help-queens---notes =
    Examples:
      gridlab queens find 8
      gridlab queens compare 8
      gridlab queens count 16

help-queens-check = Check a solution, and show two queens that attack each other
help-queens-check--file = The row of each column's queen, from 0; or a board of Q, . and #; - is standard input
help-queens-check---notes =
    Examples:
      echo 1 3 0 2 | gridlab queens check -
      gridlab queens check mine.txt --svg mine.svg

help-queens-compare = See how the representation decides the size of the search
help-queens-compare--n = The number of queens, up to 20
help-queens-compare--limit = Cut a search off after K candidates
help-queens-compare---notes =
    Examples:
      gridlab queens compare 8
      gridlab queens compare 8 --limit 1000000000

help-queens-count = Count the solutions, or the completions of a position
help-queens-count--n = The number of queens, up to 32
help-queens-count--board = Count the completions of the position in FILE: Q a queen, . free and # blocked
help-queens-count--unique = Count solutions that are turns or reflections of each other as one
help-queens-count--shard = Count only share I of K, from 1; `merge` adds up the shares' JSON
help-queens-count--checkpoint = Keep the progress in FILE, and go on from there if it exists
help-queens-count--backtrack = Count more slowly in little memory, as the shards of format 1 were counted
help-queens-count---notes =
    Examples:
      gridlab queens count 16
      gridlab queens count 8 --unique
      gridlab queens count --board position.txt
      gridlab queens count 20 --checkpoint twenty.json
      gridlab queens count 18 --shard 1/4 --json > shard-1.json

help-queens-find = Find one solution, or complete a position
help-queens-find--n = The number of queens, up to 10,000,000
help-queens-find--board = Complete the position in FILE: a line a row, with Q a queen, . free and # blocked
help-queens-find--first = Find the first solution in order, for up to 37 queens
help-queens-find--seed = Find a varied solution by local search; the same seed gives the same one
help-queens-find--time = Give up after this long [default: never]
help-queens-find---notes =
    A solution is the row of each column's queen, from 0 at the bottom.

    Examples:
      gridlab queens find 8 --svg eight.svg
      gridlab queens find 8 --first
      gridlab queens find 1000000 --seed 7
      gridlab queens find --board position.txt --time 60

help-queens-list = Print every solution in order, one a line
help-queens-list--n = The number of queens, up to 37
help-queens-list--unique = Give one solution of each set that are turns or reflections of each other
help-queens-list--limit = Stop after K solutions
help-queens-list---notes =
    Each line is the row of each column's queen, from 0 at the bottom.

    Examples:
      gridlab queens list 6
      gridlab queens list 8 --unique
      gridlab queens list 20 --limit 3

help-queens-merge = Add up the shards of a count
help-queens-merge--files = Each shard's JSON, or its finished checkpoint
help-queens-merge---notes =
    Examples:
      gridlab queens count 12 --shard 1/2 --json > shard-1.json
      gridlab queens count 12 --shard 2/2 --json > shard-2.json
      gridlab queens merge shard-1.json shard-2.json

help-quiz = Take an exercise's quiz, before you write the program
help-quiz--exercise = The exercise's name, folder or zip
help-quiz--lang = The language of its programs. Without this, that of the program that you saved last
help-quiz---notes =
    Type each answer and press Enter. Type quit to stop.

    Examples:
      gridlab quiz robot-square
      gridlab quiz week5.zip

help-publish = Send a class's grades, comments and reports to the Moodle assignment that it was graded from
help-publish--folder = The folder that gridlab grade wrote. Your token is in MOODLE_TOKEN
help-publish--dry-run = Show what would change, and send nothing
help-publish--anyway = Send these students although they are held back. It replaces what was changed for them in Moodle
help-publish---notes =
    Examples:
      gridlab publish grades --dry-run
      gridlab publish grades
      gridlab publish grades --anyway 17,23

help-review = Go through a graded class on a local page: read, comment, and change grades
help-review--folder = The folder that gridlab grade wrote
help-review--section = Show only the students of this section, and change no others
help-review---notes =
    Examples:
      gridlab review grades
      gridlab review grades --section A

help-ricochet =
    Find how far a bullet travels in a box before it leaves by the opening it came through

    The box is 1 by 1, and the opening is in the middle of its floor. The opening's edges count as open, and a corner sends the bullet straight back. Numbers are read exactly: 0.1 is one tenth.
help-ricochet--opening = The opening's width, above 0 and at most 1
help-ricochet--angle = The angle to the floor, between 0 (right) and 180 (left); or radians, as 0.5rad or pi/3
help-ricochet--slope = An exact slope instead of an angle; a negative run shoots to the left
help-ricochet--gun = The gun's place as a share of the opening, from 0 to 1; or left, middle or right
help-ricochet---notes =
    Examples:
      gridlab ricochet --opening 0.2 --angle 50
      gridlab ricochet --opening 1e-15 --angle 0.5rad
      gridlab ricochet --opening 1/10 --slope 3/-2 --gun middle --svg path.svg

help-run = Run a program on an exercise, and say whether it is right and how good it is
help-run--file = The program: a file of C, C++, Python, Java or Rust, or a folder with several
help-run--exercise = The exercise's name, folder or zip [default: the file's comment `gridlab: NAME`, or its Mode]
help-run--case = Run only this case, and show what the program prints
help-run--world = Run only in the world of FILE: rows of x and spaces, or a picture as gridlab prints it
help-run--input = Run only on the input in FILE (- is standard input), beside the right answer if that is known
help-run--trace = Go through one case line by line, with the variables: the chosen case, or else the one that is shown
help-run--seed = What the large worlds, the mazes and the random cases are made from
help-run--lang = The program's language, if its file's name does not tell: c, cpp, python, java or rust
help-run--html = Also write the report to FILE, as a page with a replay
help-run--open = Show that page in the browser
help-run--reveal = Show hidden cases as any other: for the teacher
help-run--quick = After a failure, do not try small changes to the program, or list a robot's variables
help-run--show = Show the help up to this step: case (the default), cause or repair. GRIDLAB_SHOW sets it too
help-run--watch = Judge again on every save, until Ctrl-C
help-run---notes =
    Examples:
      gridlab run main.cpp
      gridlab run count.py --exercise robot-pyramid --open
      gridlab run count.py --exercise robot-pyramid --case 5x3-c2 --trace

help-serve = Open a local page: watch your program as you save it, and play with every board
help-serve--file = A program's file or folder, to judge on every save
help-serve--exercise = The exercise's name or folder [default: the file's comment `gridlab: NAME`, or its Mode]
help-serve--seed = What the large worlds and the mazes are made from
help-serve--lang = The program's language, if its file's name does not tell: c, cpp, python, java or rust
help-serve---notes =
    Examples:
      gridlab serve
      gridlab serve count.py
      gridlab serve count.py --exercise robot-pyramid --no-open

help-tictactoe = Solve, count or play tic-tac-toe, and k in a row on boards up to 8x8
help-tictactoe--size = The board's width and height, up to 8x8 [default: 3x3]
help-tictactoe--k = How many in a row win
help-tictactoe--position = The marks so far, top row first, such as X.O/.X./... (sets the size; - is standard input)
help-tictactoe---notes =
    Examples:
      gridlab tictactoe play
      gridlab tictactoe solve --position X.O/.X./... --explain
      gridlab tictactoe solve --size 6x5 --k 4
      gridlab tictactoe census

help-tictactoe-census = Count the positions and the games, on a board of up to 16 squares
help-tictactoe-census---notes =
    Examples:
      gridlab tictactoe census
      gridlab tictactoe census --size 4x3

help-tictactoe-play = Play against gridlab, which never loses on 3x3
help-tictactoe-play--human = Your side; X moves first
help-tictactoe-play--explain = Also show the game as picking numbers that sum to 15, and take numbers as moves (3x3 only)
help-tictactoe-play--time = The longest that gridlab thinks; without a proof by then, it plays a promising move
help-tictactoe-play---notes =
    Examples:
      gridlab tictactoe play
      gridlab tictactoe play --as O --explain
      gridlab tictactoe play --size 6x5 --k 4

help-tictactoe-solve = Prove who wins with perfect play, and find a best move
help-tictactoe-solve--all = Give every move's value
help-tictactoe-solve--explain = Show the threats both as lines and as numbers that sum to 15 (3x3 only)
help-tictactoe-solve--time = Answer "unknown" if there is no proof after this long
help-tictactoe-solve---notes =
    Examples:
      gridlab tictactoe solve --position X../.../... --all
      gridlab tictactoe solve --position X.O/.X./... --explain
      gridlab tictactoe solve --size 5x5 --k 4
