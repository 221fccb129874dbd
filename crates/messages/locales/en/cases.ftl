### Why an exercise's cases cannot be made, or one of them cannot be found.

cases-none = this group has no cases
cases-none-help = give it `files`, or another key that makes cases
cases-unknown = { $exercise } has no case `{ $id }`
cases-unknown-help = give an id from a report
cases-unknown-help-examples = give an id from a report, such as { $one } or { $other }
cases-unknown-help-area = a world has at most { $squares } squares
cases-too-many = these are too many cases
cases-too-many-help = a group holds up to { $cases } cases

## The robot's

cases-start = { $start } is not a room
cases-start-help = start the robot in one
cases-no-family = a robot exercise needs a family, or a [shape]
cases-no-family-help = add one of: family = "square", "rectangle", "anywhere", "pyramid", "diamond" or "maze"
cases-too-many-sizes-help = a group holds up to { $cases } cases, in worlds of { $squares } squares in all; put large sizes under `samples`
cases-too-many-starts = this world makes too many cases
cases-too-many-starts-help = a group holds up to { $cases } cases, in worlds of { $squares } squares in all; try `starts = "marked"`
cases-too-many-members = this group has too many cases
cases-too-many-members-help = a group holds up to { $cases }; put large sizes under `samples`
cases-other-family = the exercise's family has no such world or start
cases-other-family-help = for any world and any start, write: family = "maze"
cases-needless-w = in this family, h decides w
cases-needless-w-help = leave w out
cases-no-such-size = no world can have this size
cases-no-such-size-help = a side is from 1 to { $side }, and a world has at most { $squares } squares
cases-no-world = the family has no world in this range
cases-no-world-help = write [smallest, largest]; a diamond's h is odd
cases-drawn-world = { $exercise } has no answer for this world
cases-drawn-world-help = it does not ask for the rooms; give --case for one of its own

## A topic's

cases-input-help = write it as the program will read it
cases-not-n = a case is one whole number, from 1 to { $max }
cases-empty-range = this range is empty
cases-empty-range-help = write [smallest, largest]
cases-draw-help = draw only values of n that are cases
cases-no-such-set = { $kind } has no such set
cases-no-sets-help = list its cases under `inputs` or `files`
cases-sets-help = its sets are { $sets }

## A teacher's own

cases-compare-and-checker = the checker decides what is right
cases-compare-and-checker-help = leave out `compare`, or `checker`
