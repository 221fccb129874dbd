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
