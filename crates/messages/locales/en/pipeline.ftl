### What the judge says of a whole run.

pipeline-unnamed = cannot tell which exercise { $file } is for
pipeline-unnamed-help = give --exercise NAME, or put a comment `{ $marker } gridlab: NAME` in it; the names are { $names }
pipeline-no-robot = { $exercise } has no robot to put in a world
pipeline-no-robot-help = to run one case, give --case
pipeline-fixed-world = The program makes one fixed world, so it ran only there, unscored. To try it on every world, give --exercise NAME.

pipeline-does-not-compile = The program does not compile: { $cause }
pipeline-compiler-failed = The program does not compile: the compiler failed

pipeline-hidden = The program fails a hidden case.
pipeline-hidden-help = Read the statement again, and look for a case that it allows and you have not tried.
pipeline-slow-bonus = This only loses the bonus. A quicker method would earn it.

## A program that is too slow for all the cases.

pipeline-sampled = The program is too slow for all the cases of a group in { $seconds } s. It was judged on a sample, from the smallest to the largest: { $shares }.
pipeline-sampled-share = { $run } of the { GROUPED($total) } { $total ->
        [one] case
       *[other] cases
    } in { $group }
pipeline-slept = It slept for { $seconds } s in each. Remove its pauses.
pipeline-mean-time = A case took { $seconds } s on average.
pipeline-even-time = A case took { $seconds } s on average, and the easiest nearly as long as the hardest.
pipeline-busiest-line = More time went on { $line } than on any other: { $code }

## A teacher's checker, generator and solution.

pipeline-checker = the exercise's checker, { $file }
pipeline-generator = the exercise's generator, { $file }
pipeline-solution = the exercise's solution, { $file }
pipeline-helper-unbuilt = { $helper }, does not compile
pipeline-helper-rejected = { $helper }: { $what }
pipeline-helper-rejected-on-line = { $helper }, { $line }: { $what }
pipeline-helper-failed = { $helper }, failed in case { $case }: { $why }
pipeline-helper-help = the teacher must fix the exercise; `gridlab exercise check` tries it
pipeline-count = this count is out of range
pipeline-count-help = an exercise may generate from 1 to { $most } cases in all
pipeline-generated-too-much = the exercise's generated cases have more than { $megabytes } MB
pipeline-yardstick-fails = { $file }, the yardstick of { $exercise }, fails
pipeline-yardstick-fails-help = fix it: `gridlab exercise check` says how it fails
pipeline-yardstick-stale = the { $file } of { $exercise } is for other worlds than { $case }
pipeline-yardstick-stale-help = pack the exercise again, from the teacher's folder
