### Links that hold a program, and clearing a shared computer.

share = Share
share-title = Ask for help with a link
share-help = The link holds your program, this case and this step. Nothing is uploaded, and anyone who has the link can read the program.
share-link = The link
share-copy = Copy the link
share-guest-html = <strong>This program came in a link.</strong> Your own work is not changed.
share-keep = Keep it as my program
share-leave = Go to my own program
script-share-step = Press "Step through" to see step { GROUPED($step) }, where it was shared.
script-share-copied = The link is copied.
script-share-copy-by-hand = The link is selected. Copy it with Ctrl+C, or ⌘+C on a Mac.
script-share-long = The link has { GROUPED($count) } characters. Some chats cut a link that long, so email is safer.
script-share-too-large = The program and its input are too large for a link. Use Download, and send the file.
script-share-link-too-large = This link holds more than gridlab opens. Ask for the program as a file. Your own program is shown instead.
script-share-cut = This link is cut short or damaged, so its program cannot be read. Ask for the whole link again. Your own program is shown instead.
script-share-newer = This link was made by a newer gridlab. Reload the page, or ask for the program as a file. Your own program is shown instead.
script-share-language = This link's program is in a language that this exercise does not offer. Your own program is shown instead.
script-share-not-saved = You can change and run this program. It is not saved.
script-share-kept = It is now your program. The one that you had is in Earlier versions.

clear-work = Clear my work
clear-title = Clear your work from this browser?
clear-help = This deletes your programs, their earlier versions, your answers and your results, for every exercise and in every open tab. It cannot be undone, so first download what you want to keep.
clear-confirm = Clear everything
clear-failed = This browser would not delete it. Try again, or clear this site's data in the browser's settings.
