### Judging in a browser.

browser-no-compiler = { $language } cannot be compiled in a browser
browser-no-compiler-help = write it in { $languages } here; or install gridlab on your computer, as its README says, and run `gridlab run main.{ $extension }`
browser-no-checker = this exercise's checker is in { $language }, and a browser runs only checkers in Python
browser-no-checker-help = download your program, install gridlab on your computer, and use `gridlab run`
browser-source-too-large = { $file } has more than { $megabytes } MB
browser-source-too-large-help = give the program's source code, which is far smaller
browser-compiler-memory = compiling it needs more memory than a browser gives, as very large global arrays do
browser-own-world = the world
browser-bad-request = the request is not as gridlab expects: { $cause }

## Where a browser differs from a computer

browser-note-time = A browser can only estimate processor time. A program that is near the limit may get another verdict on a computer.
browser-note-memory = In a browser, memory counts as soon as a program asks for it. On a computer it counts only when it is used.
browser-note-depth = A browser lets calls go only some thousands deep, and some hundreds through Python's functools.cache. If the recursion does end, it may work on a computer; a loop works on both.
browser-note-long = In this browser run, `long` has 32 bits; on Linux and macOS it has 64. Write `long long` for large numbers, and %lld to print them.

## The workers

script-browser-failed = gridlab itself failed: { $cause }
script-browser-no-case = gridlab itself failed: no case was run
script-browser-try-again = try again
script-browser-no-worker = this browser would not start gridlab's worker
script-browser-no-worker-help = use a recent Chrome, Edge, Firefox or Safari
script-browser-stalled = the browser stopped answering while it ran the program
script-browser-stalled-help = close other tabs, and try again
script-browser-too-much-output = over all its cases the program prints more than { $megabytes } MB, which a browser cannot hold
script-browser-too-much-output-help = remove the printing that you added to find a mistake
script-browser-not-loaded = Python could not load the program

## Downloads

script-browser-not-downloaded = cannot download { $file }: { $cause }
script-browser-not-downloaded-help = check the connection, load the page again, and try once more
script-browser-offline = there is no connection to this site, and gridlab has not yet downloaded the tools that it needs for this
script-browser-offline-help = your work is not lost. Connect to the internet and try again. The tools are downloaded only once
script-browser-download-status = the server answered { $status }
script-browser-download-part = it is not whole
script-browser-no-exercise = cannot download the exercise { $address }
script-browser-no-exercise-help = check its address
