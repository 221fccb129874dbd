### The code on the lecture's pages. Names in the code are the same in every language.

code-title = Python
code-which = Which code
code-listing = The code
# Buttons that step through the code. They share a narrow row, so keep them short.
code-back = Previous
code-step = Next line
code-play = Run
code-pause = Pause
code-slider = Step of the code
code-step-of = Step { $step } of { $last }.
code-returns-html = It returns <code translate="no"><b>{ $result }</b></code>
code-call = How it is called here
code-no-steps = The code cannot be stepped in this position. Try a smaller or a simpler one.
code-practise = Write it yourself: { $exercise }
code-practise-command-html = Write it yourself: <code>gridlab new { $exercise } --lang python</code>

## What each page's code does, and the names of its two versions

code-ricochet-about = It finds how far the bullet flies. In the mirror images nothing bounces, and there is a floor at every even height.
code-ricochet-bounces = Bounce by bounce
code-ricochet-mirrors = Unfolded
code-robot-about = It counts the rooms. Until you guess, it runs in a sample world, so that it does not give yours away.
code-robot-visit = Visit every room
code-robot-measure = Measure
code-robot-walk = The code's robot
code-robot-sample = The code's robot, in a sample
code-tictactoe-about = It finds a move that wins at once, for the player whose turn it is. Make a few moves, and then step through it.
code-tictactoe-lines = By lines
code-tictactoe-sums = By sums
code-queens-about = It tells whether the queens are at peace. With an array for each kind of line, a queen takes one test. Place a few, and then step through it.
code-queens-pairs = Pair by pair
code-queens-lines = By diagonals
code-checkers-about = It finds the steps and the first jumps in one direction: that of the shift chosen below. Where any jump exists, no step is legal.
code-checkers-squares = Piece by piece
code-checkers-bits = All at once
code-control-about = It counts the empty squares that rooks and bishops attack. A queen is both, and other pieces only block. An unused bit ends each row, so no ray wraps round.
code-control-rays = Ray by ray
code-control-shifts = All at once
code-control-bits = The padded bits
