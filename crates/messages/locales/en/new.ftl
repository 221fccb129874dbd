### `gridlab new`.

new-exists = { $file } exists already, and is left as it is
new-exists-help = to begin afresh, give --dir another folder
new-read = Read
new-edit = Edit
new-judge = Judge
new-stuck = Stuck?
new-no-starters = begin with an empty file, and give it to `gridlab run`
new-other-starters = it has one for --lang { $others }
new-no-starter = { $name } has no starter in { $language }
