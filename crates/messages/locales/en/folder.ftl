### The output folder of `gridlab grade`.

folder-and-more = { $names } and { $count } more
folder-cannot-write = cannot write { $path }: { $error }
folder-cannot-write-help = fix that and run the same command again; finished work is kept
folder-is-a-file = { $path } is a file
folder-is-a-file-help = give --out a folder
folder-among-submissions = writing to { $path } would change the submissions
folder-among-submissions-help = give --out a new folder
folder-busy = another gridlab is grading into { $path }
folder-busy-help = wait for it, or give --out another folder
folder-not-ours = grading into { $path } would replace { $names }, which gridlab did not write
folder-not-ours-help = give --out a new folder, or move what is named out of this one
folder-unfinished = { $path } holds no finished grading by this gridlab
folder-unfinished-help = run gridlab grade with it as --out, and then try again
folder-kept = { $name } may have been edited, and is now { $kept }. Changes to grades belong in { $adjustments }.
folder-seed-repaired = { $file } was damaged. It is repaired with the last run's seed, { $seed }.
folder-seed-lost = { $file } is damaged, so the last run's seed is not known
folder-seed-lost-help = give --seed N; another seed than the last may change some grades
folder-options = This run uses { $flags }. { $count ->
        [one] The output folder keeps this option until you give { $undoing }.
       *[other] The output folder keeps each of these options until you give { $undoing }.
    }
folder-attach-by-hand = Canvas takes a report from a zip only as a comment on a program file or a zip. So attach the reports of { $names } in SpeedGrader; the overview links them.

## What each file is for.

folder-purpose-overview = the overview, with each student's report: start here
folder-purpose-worksheet = the grades, for your first upload to the course site
folder-purpose-changes = only the grades that have changed since, for later uploads
folder-purpose-table = the grades, for a spreadsheet
folder-purpose-json = the same in full, for scripts
folder-purpose-adjustments = yours: changes to grades, and comments; gridlab review edits it
folder-purpose-feedback = the reports, to upload to the course site as feedback
