### A robot program's moves, and the least possible.

cost-too-good = At { $size } it takes { $worst } moves, where a program that is right on every size needs { $best }. It assumes something about the size.
cost-unsearched = The least moves of this shape are not stored, or are out of date, so the yardstick is only the best that was found quickly. Its author can run `gridlab exercise least`.
cost-no-least = { $exercise } has no least number of moves
cost-no-least-help = name a robot's exercise that has a [shape]
cost-no-sizes = no size of { $exercise } counts for cost
cost-no-sizes-help = give a group `sizes`
cost-from-size = from { $names } = { $from } on
cost-for-odd = for odd { $name }
cost-for-even = for even { $name }
