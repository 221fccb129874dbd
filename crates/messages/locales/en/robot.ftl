picture-cropped = { $title }. Only the part round the robot is shown

robot-page-square = A square, from its corner
robot-page-square-formula = rooms = h²
robot-page-square-idea = One side tells all.
robot-page-rectangle = A rectangle, from its corner
robot-page-rectangle-formula = rooms = h × w
robot-page-rectangle-idea = Two sides tell all.
robot-page-anywhere = A rectangle, from anywhere
robot-page-anywhere-idea = Measure each way from wall to wall.
robot-page-pyramid = A pyramid
robot-page-pyramid-idea = The rows hold 1, 3, 5… rooms, so the height alone decides the count.
robot-page-diamond = A diamond
robot-page-diamond-formula = rooms = (h² + 1) / 2
robot-page-diamond-idea = Any edge tells the height, and the height decides the count.
robot-page-maze = A maze
robot-page-maze-formula = no formula
robot-page-maze-idea = Its size does not decide the count, so it must be explored. Count your steps to know where you are.
robot-page-title = Count the rooms
robot-page-drive = Drive
robot-page-draw = Draw a world
robot-page-describe = Describe a shape
robot-page-next = Another world
robot-page-again = Start again
robot-page-your-way = Your way
robot-page-seen = What the robot has seen
robot-page-samples = What decides the answer
robot-page-intro = You see only what the robot has seen. Drive it with the arrow keys, as little as you can, and guess the number of rooms.
robot-page-world = World
robot-page-go = { $way ->
        [north] Go north
        [south] Go south
        [east] Go east
       *[west] Go west
    }
robot-page-rooms = Rooms
robot-page-guess = Guess
robot-page-reference = The reference strategy: { GROUPED($moves) } { $moves ->
        [one] move
       *[other] moves
    }
robot-page-sample-rooms = { $rooms } rooms
robot-page-withheld = Your exercise leaves the formula and the best strategy for you to find.
robot-page-sides-html = Here h&nbsp;=&nbsp;{ $h } and w&nbsp;=&nbsp;{ $w }.
robot-page-least = From the worst start, no strategy takes fewer than { GROUPED($least) } { $least ->
        [one] move
       *[other] moves
    }.

robot-page-tool = Tool
robot-page-tool-room = Room
robot-page-tool-above = Wall above
robot-page-tool-right = Wall on the right
robot-page-tool-start = Start
robot-page-fill = Fill with rooms
robot-page-drawn-world = The world
robot-page-file = Its world file
robot-page-open = Open file
robot-page-draw-intro = Choose a tool, then choose a square or drag over several. Doing it again takes it back.
robot-page-run = Run my program here
robot-page-save = Save file
robot-page-needs-program-html = Start with <code>gridlab serve FILE</code> to run a program here.
robot-page-command-html = In a terminal: <code>gridlab run FILE --world world.txt</code>

robot-page-bad-moves = the robot cannot make these moves in this world
robot-page-bad-moves-help = give up to { $max } of N, S, E and W, through doors
robot-page-visited = The robot has been in { GROUPED($rooms) } { $rooms ->
        [one] room
       *[other] rooms
    }
robot-page-right = Right: { $rooms } rooms, after { $taken }.
robot-page-wrong = Not { $guess }: there are { $rooms } rooms. You took { $taken }.
robot-page-wall = There is a wall to the { $way }. Doors: { $doors }.
robot-page-so-far = { $taken } so far. Doors: { $doors }.

robot-page-too-large = the page edits up to { $max } rooms a side
robot-page-too-large-help = the command gridlab run --world takes larger worlds
robot-world = A { $size } world of { $rooms } { $rooms ->
        [one] room
       *[other] rooms
    }

robot-page-drawn = { GROUPED($rooms) } { $rooms ->
        [one] room
       *[other] rooms
    }, starting at { $start }.
robot-page-cut-off = The robot cannot reach { $room }. Join it to the others, or remove it.
robot-page-no-rooms = This world has no rooms yet.

### The robot's worlds: their reader, their pictures and their pages.

robot-path = { $world }, with the robot's path from { $start } to { $end }

robot-cut-off = the robot cannot reach this room
robot-cut-off-help = join it to the others, side to side, or remove it
robot-no-rooms = this world has no rooms
robot-no-rooms-help = write an x for each room, a line a row
robot-too-large = a world of { $columns }x{ $rows } is too large
robot-too-large-help = the limits are { $side } squares a side and { $area } in all
robot-stray-help = write x for a room and a space for none, a line a row
robot-stray-tab = a tab is neither a room nor a gap
robot-stray = `{ $stray }` is neither a room nor a gap

robot-second-start = this is a second start
robot-second-start-help = mark one room with S
robot-no-edge-help = add a line such as +---+---+
robot-misfit-help = each room is three characters wide, between corners drawn as +
robot-no-edge = this row of rooms has no { $edge ->
        [top] top
       *[bottom] bottom
    } wall
robot-misfit = the picture should have { $wanted ->
        [corner] a corner, +,
        [end] the end of the line
        [floor] a wall, ---, or a door of spaces
        [side] a wall, |, or a space for a door
       *[room] a room of spaces, S or ###
    } here
