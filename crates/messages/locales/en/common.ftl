### Lists and counts that every part of gridlab uses.

list-all = { $others } and { $last }
list-one = { $others } or { $last }

count-moves = { GROUPED($count) } { $count ->
        [one] move
       *[other] moves
    }

# What stands between the thousands of a number.
script-thousands = ,

# This locale's name for itself, in the switch on every page.
locale-name = English
locale-switch = Language of the page
