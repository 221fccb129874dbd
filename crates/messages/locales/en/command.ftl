### What all commands say: about files, progress and failures.

command-cannot-write = cannot write { $file }: { $error }
command-no-folder = cannot write { $file }: its folder does not exist
label-error = error:
command-cannot-print = cannot write the output: { $error }
command-error-in-line = { $file }, line { $line }: { $cause }

command-file-too-large = { $name } is larger than the limit of { $limit }
command-not-text = { $name } is not a text file
command-not-text-help = save it as plain text, and try again
command-standard-input = standard input
command-no-file = there is no file { $name }
command-no-file-help = check the spelling, and the folder that you are in
command-is-folder = { $name } is a folder
command-is-folder-help = name a file inside it
command-cannot-read = cannot read { $name }: { $error }
command-line-too-long = { $name }: line { $line } is longer than the limit of { $limit }

command-progress = { $percent }%, { $time } left
command-bad-seconds = give a number of seconds above 0 and up to 10000000, such as 2.5

command-opening = Opening { $target }
command-no-browser = No browser was found. Open { $target }

command-writing-input = `-` is standard input, and cannot be written
command-writing-input-help = name a file
command-would-destroy = writing { $file } would destroy the input
command-would-destroy-help = choose another name for the output
command-undrawable = a picture holds at most { $limit }
command-undrawable-help = leave out --svg

command-folder-is-file = cannot write { $file }: its folder is a file
command-folder-is-file-help = choose another folder

command-no-threads = cannot start threads: { $error }

command-judging = Judging
command-watch-needs-file = --watch needs a file, not standard input
command-watching = Watching { $file } for the next save. Ctrl-C stops.
command-no-picture = There is no picture to write to { $path }.

command-exercise-column = exercise
command-task-column = task
command-begin-exercise = To begin one: { $command }

command-everywhere = Everywhere

command-error-in-file = { $name }: { $cause }

command-locale-unread = cannot read the locale in { $path }: { $error }
command-not-a-locale = { $path } is not a locale, which is a folder with Fluent (.ftl) files, and at most { GROUPED($most) } files in all
command-locale-not-fluent = { $path }:{ $line }: this entry is not Fluent
