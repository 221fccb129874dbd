### `gridlab hint`.

hint-none = { $name } has no hints
hint-no-such = { $name } has no hint { $number }
hint-no-such-help = its last is hint { $total }
hint-last = That is the last hint.
hint-next = Try again first. The same command gives the next hint.
hint-next-by-number = Try again first. --number { $number } gives the next hint.
hint-heading = Hint { $number } of { $total } for { $name }
hint-unknown-exercise = cannot tell which exercise { $what } is for
hint-unknown-exercise-help = name it, as in `gridlab hint queens`; `gridlab list` shows the names
hint-this-folder = this folder
