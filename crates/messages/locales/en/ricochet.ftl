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
