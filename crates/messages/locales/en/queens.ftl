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
queens-page-stop = Stop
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
