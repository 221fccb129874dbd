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
