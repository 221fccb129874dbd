### Reading a course site's download, and unpacking a submission.

download-unreadable = cannot read { $path }: { $cause }
download-unreadable-help = name the zip that the course site gave you, or a folder of submissions
download-not-a-zip = it is not a zip, or was not downloaded to its end
download-too-full = it holds over { $most } files
download-empty = { $path } holds no submissions
download-empty-help = name the course site's zip, or a folder with a file or folder for each student
download-strays = Not graded, as no student's: { $files }.

## Why a submission is refused

download-damaged = { $file } cannot be read ({ $cause }).
download-broken-link = it is a link to something that is not there
download-special-file = it is not an ordinary file
download-long-list = { $file } is damaged, or lists too many files.
download-too-large = It unpacks to more than the limit of { $megabytes } MB.
download-too-many = It holds more than the limit of { GROUPED($most) } files.
download-too-deep = It nests archives more than { $most } deep.
download-link-leaves = { $path } is a link to { $target }, outside its folder.
download-path-leaves = The path { $path } leaves its folder.
download-path-too-long = The path { $path } is longer than { $most } bytes.
