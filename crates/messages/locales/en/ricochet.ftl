### The laser in the mirrored triangle: the readers, the command and the page.

ricochet-unfolded = { $rise } up and { $run } to the { $is_left ->
        [true] left
       *[false] right
    }
ricochet-bounces-with-corners = { $bounces } ({ $corners } in a corner)
ricochet-exit-left = x = { $x }, the opening's left edge
ricochet-exit-right = x = { $x }, the opening's right edge
ricochet-exit-across = x = { $x }, { $share } of the way across the opening
ricochet-distance-label = Distance
ricochet-bounces-label = Bounces
ricochet-exit-label = Exit
ricochet-unfolded-label = Unfolded

lecture-rule-transform = Rule 1 · Transform the problem
ricochet-page-title = A bullet in a box
ricochet-page-intro = How far does it go before it leaves by the opening? Mirror the box at each bounce, and the path is straight.
ricochet-page-angle = Angle
ricochet-page-exact-angle = Exact angle, in degrees
ricochet-page-opening = Opening
ricochet-page-exact-opening = Exact opening
ricochet-page-unfold = Unfold
ricochet-page-handles = Drag the round handles to aim, and to widen the opening. The box is 1 by 1.
ricochet-page-too-many-bounces = This path has too many bounces to unfold one by one.
ricochet-page-folded = Folded
ricochet-page-folding = Folded to straight
ricochet-page-straight = Straight

ricochet-page-status = The bullet travels { $distance } and leaves after { GROUPED($bounces) } { $bounces ->
        [one] bounce
       *[other] bounces
    }.

ricochet-picture = { $folded }. { $unfolded }.
ricochet-partial-panel = { $name }: the first and last { $legs } legs
ricochet-box-panel = In the box
ricochet-unfolded-panel = Unfolded
ricochet-unfolding = Unfolded at { $done } of { $last } bounces

ricochet-too-fine = the number has too many digits
ricochet-too-fine-help = the limit is { $max } digits, and sizes from 1e-{ $max } to 1e{ $max }
ricochet-divides-by-zero = `{ $text }` divides by zero
ricochet-comma-help = use a point, not a comma: 0.25
ricochet-number-help = write it like 0.25, 1e-9 or 1/3
ricochet-not-a-number = `{ $text }` is not a number

ricochet-bad-opening = an opening cannot be { $text } wide
ricochet-bad-opening-help = the floor is 1 wide, so give a width above 0 and at most 1, such as 0.1
ricochet-bad-gun = a gun at { $text } is outside the opening
ricochet-bad-angle = an angle of { $text } does not point into the box
ricochet-bad-angle-help = give more than 0 and less than 180 degrees, or pi radians
ricochet-bad-slope = a slope of { $text } does not point into the box
ricochet-bad-slope-help = the rise must be above 0; to shoot to the left, make the run negative: 2/-3
ricochet-bad-gun-help = give a share of the opening from 0 to 1, or left, middle or right
