### The n queens: the readers, the commands and the page.

queens-valid = Valid:
queens-why-valid = { GROUPED($n) } { $n ->
        [one] queen
       *[other] queens
    }, and none attacks another
queens-not-valid = Not valid:
queens-merge-next = Save each shard with --json, and add them up with `gridlab queens merge`.
queens-found = found a solution
queens-exhausted = there is none
queens-cut-off = cut off
queens-squares = Any n squares
queens-squares-idea = columns, rows and diagonals can all clash.
queens-columns = One queen a column
queens-columns-idea = store a row for each column, and columns cannot clash.
queens-permutations = Permutations
queens-permutations-idea =
    use each row once, and only diagonals can clash. Two arrays,
      indexed by row + column and by column - row + n - 1, check those.
queens-backtracking = Backtracking
queens-backtracking-idea =
    test each start of a permutation, a queen at a time. One clash
      rules out every permutation that starts that way.
queens-too-large-to-draw = The board is too large to draw here; --svg FILE draws it.
queens-solutions = { $unique ->
        [true] { GROUPED($count) } { $count ->
            [one] unique solution
           *[other] unique solutions
        }
       *[false] { GROUPED($count) } { $count ->
            [one] solution
           *[other] solutions
        }
    }
queens-count = { $solutions } for { GROUPED($n) } { $n ->
        [one] queen
       *[other] queens
    }
queens-shard-count = Shard { $shard }: { $found }
queens-completions = { GROUPED($count) } { $count ->
        [one] completion
       *[other] completions
    }
queens-representation = Representation
queens-candidates = Candidates
queens-tried = Tried
queens-result = Result
queens-comparison = Searching in order for the first solution for { GROUPED($n) } { $n ->
        [one] queen
       *[other] queens
    }:
queens-raise-limit = A larger --limit lets a search that was cut off go further.

queens-no-solution = No solution exists for { $n } queens.
queens-no-completion = No completion exists: every possibility is ruled out.
queens-timed-out = no answer after { $seconds } s: a solution may or may not exist
queens-timed-out-help = give a longer --time, or none
queens-first-is-slow = without --first, any solution will do, which is far quicker to find
queens-no-completion-by-conflict = No completion exists: { $conflict }.

queens-shard-help = make each file with `gridlab queens count N --shard I/K --json > FILE`
queens-mismatched = mismatched: { $file } is { $job }, but { $model } is { $model_job }
queens-other-method = mismatched: { $backtracked } has format 1 and { $joined } has format 2, which share out the work differently. Count every shard of format 2 again with --backtrack, or every shard of format 1 again without it
queens-joined-checkpoint = { $name } was begun without --backtrack
queens-repeated = repeated: shard { $shard } is in both { $first } and { $file }
queens-unfinished = unfinished: shard { $shard } in { $file } has more to count
queens-merge-help = give every shard of one count once, each counted to its end
queens-more-faults = and { $more } more like that
queens-a-shard = a shard's result
queens-missing-shards = missing: { $count ->
        [one] shard
       *[other] shards
    } { $shards } of { $of }

queens-bad-number = give the number of queens, such as 8; --help shows the limit
queens-command-range = { $command } takes from 1 to { $max } queens, not { $n }
queens-count-queens = { $count } queens
queens-count-pieces = { GROUPED($count) } { $count ->
        [one] piece
       *[other] pieces
    }

queens-empty-file = it is empty
queens-wrong-file = { $name } is not { $what }: { $cause }
queens-checkpoint-help = name another file for this count, or delete this one to start again
queens-bad-checkpoint = { $file } cannot hold a checkpoint
queens-bad-checkpoint-help = name an ordinary file, such as count.json
queens-a-checkpoint = a checkpoint
queens-other-job = { $name } belongs to another job: it counts { $theirs }, not { $job }

lecture-rule-limit = Rule 3 · Limit the search
queens-page-title = { $n } { $n ->
        [one] queen
       *[other] queens
    }
queens-page-place = Place
queens-page-search = Search
queens-page-size = Size
queens-page-diagonals = The diagonals that are taken
queens-page-falling-index = row + column
queens-page-rising-index = column − row + n − 1
queens-page-intro = Place the queens so that none attacks another. Give each diagonal an index, and a clash is one look into an array.
queens-page-complete = Complete it
queens-page-slope = { $slope ->
        [falling] falling
       *[rising] rising
    }
queens-page-on-diagonals = { $slope ->
        [falling] Queens on each falling diagonal
       *[rising] Queens on each rising diagonal
    }
queens-page-row = row
queens-page-rows = The row of each column's queen

queens-page-search-title = Two searches for { $n } queens
lecture-pause = Pause
lecture-play = Play
queens-page-finish = To a solution
queens-page-permutations = Every permutation
queens-page-backtracking = Backtracking
queens-page-search-intro = In a permutation only diagonals can clash. Backtracking tests each start of one, and so rules out many at a time.
queens-page-candidate = Candidate
queens-page-candidate-of = Candidate { GROUPED($tried) } of { GROUPED($total) }.

queens-page-no-completion = No solution keeps these queens: every way was tried.
queens-page-move-a-queen = There is no completion until a queen moves.
queens-page-falling-picture = Each square's row + column
queens-page-rising-picture = Each square's column - row + n - 1
queens-page-solved = Solved: { GROUPED($queens) } { $queens ->
        [one] queen
       *[other] queens
    }, and none attacks another.
queens-page-empty = Choose a square to place a queen.
queens-page-placed = { $placed } of { $n } placed, and none attacks another.
queens-square = column { $x }, row { $y } ({ $name })
queens-page-conflict = The queens at { $one } and { $other } share { $line }.

queens-page-searches = Permutations: { $permutations }. Backtracking: { $backtracking }.
queens-page-solved-after = solved after { GROUPED($candidates) } { $candidates ->
        [one] candidate
       *[other] candidates
    }
queens-page-at-candidate = at candidate { GROUPED($tried) }
queens-page-rejected = Rejected: two queens share { $line }.
queens-page-solution = A solution.
queens-page-no-clash = No clash so far: add a queen.

queens-column = column { $index }
queens-row = row { $index }
queens-falling = the diagonal where row + column = { $index }
queens-rising = the diagonal where column - row + n - 1 = { $index }
queens-conflict = the queens at { $one } and { $other } share { $line }
queens-empty-column = no queen attacks another, but column { $column } has none

queens-not-a-shard = `{ $text }` is not a shard
queens-not-a-shard-help = write I/K, such as 2/8, with I from 1 to K and K up to { $max }
queens-job = { $unique ->
        [true] the unique
       *[false] all
    } solutions for n = { $n }
queens-job-shard = shard { $shard } of { $whole }

queens-not-one-count = the shards do not make one whole count

queens-other-format = it has format { $format }, and this version reads formats up to { $own }
queens-changed-record = its numbers were changed after it was written

queens-out-of-range = n must be from 1 to { $max }, and { $n } is not

queens-picture = { $queens } { $queens ->
        [one] queen
       *[other] queens
    } on a board of { $size }

queens-placement-size = a placement has from 1 to { $max } queens
queens-row-off-board = row { $row } is off the { $n }x{ $n } board
queens-row-off-board-help = rows count from 0, so the top row is { $top }

queens-drawing-help = write a line a row, top row first, with Q for a queen, . for a free square and # for a blocked one
queens-too-few-rows = the board is { $n } wide, but ends here, at a height of { $height }
queens-too-many-rows = the board is { $n } wide, so this row is one too many
queens-not-square-help = a board is square; write . in each free square, not blank cells or spaces

queens-list-and-board-differ = the list of rows and the board under it differ
queens-list-and-board-differ-help = keep the one that you want checked, and delete the other

queens-rows-example = write the row of each column's queen, counting from 0, such as `1 3 0 2`
queens-not-a-row = { $text } is not a row
queens-no-placement = it holds no placement
queens-second-placement = this looks like a second placement
queens-second-placement-help = give one placement, on one line; or draw the board with Q and .
queens-blank-cell = this cell is blank
queens-bad-pairs = these look like columns and rows, but not of one queen in each column from 0

queens-too-many = there are more than { $max } queens
queens-bad-field-help = give each queen a column and a row, both counted from 0
queens-no-field = this queen has no { $field ->
        [column] column
       *[row] row
    }
queens-bad-field = { $text } is not a { $field ->
        [column] column
       *[row] row
    }
