### Finding the program among a student's files.

find-more = { $count } more
find-version = { $main } (with { $parts })

find-no-files = No files were handed in.
find-none = No program among { $files }.
find-sealed = { $archive } is an archive that gridlab cannot open; it opens zip and tar.gz.
find-too-many = No telling which of { $count } source files is the program.
find-flawed = No program: { $flaws }.
find-empty = { $file } is empty
find-not-text = { $file } is not plain text
find-unreadable = { $file } cannot be read ({ $cause })
find-too-large = { $file } is larger than the limit of { $megabytes } MB

find-folder = cannot judge { $folder }. { $cause }
find-folder-help = name a program's file, or a folder that holds just one program
find-folder-unreadable = It cannot be read ({ $cause }).
find-folder-too-full = It holds over { $most } files.
find-several = It holds several programs: { $names }.
