### What went wrong in one of the robot's cases.

robot-case-wall = The robot walked { $direction ->
        [N] north
        [S] south
        [E] east
       *[W] west
    } into a wall, on move { $number }.
robot-case-wall-help = Ask whether there is a door to the { $direction ->
        [N] north
        [S] south
        [E] east
       *[W] west
    } just before each move that way.
robot-case-endless = The program kept the robot walking: { $moves } moves in a world of { $rooms } rooms, and no end.
robot-case-endless-help = Follow its path, and find the loop whose condition never becomes false.
robot-case-direction = '{ $text }' is not a direction.
robot-case-direction-help = The directions are 'N', 'S', 'E' and 'W'.
robot-case-direction-help-capital = Write '{ $letter }', one capital letter.
robot-case-direction-help-west = West is 'W'.
robot-case-must-end = It had displayed the right answer, but a program must also end.

## The answer

robot-case-wrong-rooms = { $right ->
        [one] There is 1 room
       *[other] There are { $right } rooms
    }, but the program answered { $got }, in the message "{ $said }".
robot-case-wrong-answer = The answer is { $right }, but the program answered { $got }, in the message "{ $said }".
robot-case-no-number = No message holds { $counts_rooms ->
        [true] a number of rooms
       *[false] a number
    }. The last was "{ $said }".
robot-case-no-number-help = Display the { $counts_rooms ->
        [true] number of rooms
       *[false] answer
    } last, as in "Total: 36".
robot-case-character-help = The number has become one character. Turn it into text first, with QString::number or std::to_string.
robot-case-silent = The program ended without displaying anything.
robot-case-silent-help = Give the { $counts_rooms ->
        [true] number of rooms
       *[false] answer
    } to display().
robot-case-silent-help-printed = Give the { $counts_rooms ->
        [true] number of rooms
       *[false] answer
    } to display(). What a program prints is not its answer.
robot-case-silent-help-unmoved = Give the { $counts_rooms ->
        [true] number of rooms
       *[false] answer
    } to display(). If your code is in a function, make sure that it is called.
