### Magic squares: the reader, the check and the command.

magic-sum = Every row, column and diagonal sums to { GROUPED($sum) }.
magic-left-out = Left out { $what }.
magic-common-sum = Every line does sum to { $sum }, but a magic square of order { $order } uses each of 1 to { $last } once.
magic-repair = Put { $number } in { $cell }, and it is magic.
magic-is-magic = Magic:
magic-why-magic = order { $order }, the numbers 1 to { $last } once each, and every line sums to { GROUPED($sum) }.
magic-not-magic = Not magic:
magic-more-flaws = and { GROUPED($flaws) } { $flaws ->
        [one] more flaw
       *[other] more flaws
    }

magic-impossible =
    There is no magic square of order 2: the top row and the left column share a
    corner, so their sums could be equal only if the other two numbers were.
magic-bad-order = give a whole number from 1 to { $max }, or --check FILE
magic-rows = { $count } rows

magic-no-order-two = there is no magic square of order 2
magic-order-out-of-range = the order must be from 1 to { $max }, not { $order }

magic-row = row { $row }
magic-column = column { $column }
magic-diagonal = the diagonal from the top left
magic-antidiagonal = the diagonal from the top right
magic-wrong-sum = { $line } sums to { $sum }, not { $expected }
magic-out-of-range = { $number }, in { $at }, is not from 1 to { $max }
magic-repeated = { $number } is in { $first } and again in { $at }
magic-missing = { $number } is missing

magic-cell = row { $row }, column { $column }

magic-picture = A square of numbers, { $side } by { $side }

magic-shape = a square has as many rows as each row has numbers, such as 8 1 6/3 5 7/4 9 2
magic-fraction = { $text } is not a whole number
magic-fraction-help = write whole numbers, with no dot for thousands
magic-large-number = { $text } is too large
magic-large-number-help = a number may have up to 15 digits
magic-not-a-number = { $text } is not a number
magic-not-a-number-help = put only whole numbers in the grid
magic-no-rows = there is no row of numbers
magic-both-labels = the row and column numbers
magic-row-labels = the row numbers
magic-column-labels = the column numbers
magic-order-line = the order on the first line
magic-totals = the totals
magic-too-large-help = the limit is { $max } rows of { $max } numbers
magic-uneven = row { $place } has { $found } { $found ->
        [one] number
       *[other] numbers
    }, but others have { $usual }
magic-not-square = the grid has { $height } { $height ->
        [one] row
       *[other] rows
    } of { $width } { $width ->
        [one] number
       *[other] numbers
    }
magic-spaces-help = a space separates numbers, so write 1024, not 1 024
