### Exercises in which the robot must end in a given room, the goal.

goal-unmoved = The robot did not move, so it is not at the goal.
goal-unmoved-help = Give it an order for each move, with its brackets and a direction. If your code is in a function, make sure that it is called.
goal-unmoved-help-printed = Printing or displaying a direction does not move the robot. Give it an order for each move, as the task shows.
goal-passed = The robot reached the goal, but then walked away from it.
goal-passed-help = The program must end while the robot is at the goal. Remove the moves that come after that.
goal-short = The program ended after { GROUPED($moves) } { $moves ->
        [one] move
       *[other] moves
    }, before the robot reached the goal.
goal-in-row = From where the robot stopped, the goal is { $columns } { $columns ->
        [one] room
       *[other] rooms
    } to the { $is_east ->
        [true] east
       *[false] west
    }.
goal-in-column = From where the robot stopped, the goal is { $rows } { $rows ->
        [one] room
       *[other] rooms
    } to the { $is_north ->
        [true] north
       *[false] south
    }.
goal-aslant = From where the robot stopped, the goal is { $columns } { $columns ->
        [one] room
       *[other] rooms
    } to the { $is_east ->
        [true] east
       *[false] west
    } and { $rows } { $rows ->
        [one] room
       *[other] rooms
    } to the { $is_north ->
        [true] north
       *[false] south
    }.
goal-reached = At the goal after { GROUPED($moves) } { $moves ->
        [one] move
       *[other] moves
    }.
# In the key under a drawing. G is the letter in the drawing, in every language.
goal-key = G the goal
goal-with-shape = a `goal` does not go with a `[shape]`
