### The lecture's front page.

front-heading = Choose the representation, and the algorithm follows.
front-introduction = Six problems on boards and grids. Each is awkward as it first looks, and easy once it is written down another way. Four rules of thumb find that way.
front-begin = Begin with the first
front-do-exercises = Do the exercises
front-watch-program = Watch my program
front-rule-transform = Transform the problem
front-rule-transform-advice = Before you solve it, look for a simpler problem with the same answer.
front-rule-duplicate = Keep a duplicate representation
front-rule-duplicate-advice = One form may suit the eye and another the algorithm. Keep both.
front-rule-limit = Limit the search
front-rule-limit-advice = Choose a form in which most wrong answers cannot even be written.
front-rule-uniform = Make the algorithm uniform
front-rule-uniform-advice = Special cases in the code are often a fault of the data's shape.
front-ricochet = A bullet in a box
front-ricochet-idea = Mirror the box instead of bouncing the bullet, and the path is a straight line.
front-robot = Count the rooms
front-robot-idea = Measure what decides the answer instead of visiting every room.
front-tictactoe = Tic-tac-toe is fifteen
front-tictactoe-idea = Number the squares as a magic square. A line is then any three numbers that sum to 15, and a winning move is a subtraction.
front-queens = Eight queens
front-queens-idea = In a permutation no two queens can share a row or a column. Only the diagonals are left, and each of them has an index.
front-checkers = Checkers by shifts
front-checkers-idea = Pad the board with three unused bits, and every step is the same shift.
front-control = Under control
front-control-idea = Work on whole sets of squares instead of walking each ray.
front-rule-number = Rule { $number }
