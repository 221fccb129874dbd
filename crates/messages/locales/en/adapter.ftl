### Programs that were written for the Qt lab, for Topcoder or for a driver.

adapter-qt-lacking = gridlab has only the usual parts of Qt, and not this one. If its name is spelled right, do without it.
adapter-qt-lacking-excuse = { $file } uses a part of Qt that gridlab lacks, or misspells one.
adapter-qt-second-window = The program makes a second window, but gridlab gives a program one world. Put each exercise in a file of its own.
adapter-qt-second-window-excuse = { $file } makes several windows, and gridlab gives a program one world.
adapter-qt-asks-application = The robot is in the window. Call this on your MainGameWindow, not on the QApplication.
adapter-qt-bad-size = { $line } asks for a world of { $rows } rows and { $columns } columns
adapter-qt-bad-size-help = a side is from 1 to { $side }, and a world has at most { $rooms } rooms
adapter-qt-maze = the maze made at { $line }
adapter-qt-overrides-mode = The program asks for Mode::{ $mode }, which the exercise { $exercise } overrides.
adapter-qt-overrides-size = The program asks for a fixed world of { $rows } rows and { $columns } columns, which the exercise { $exercise } overrides.
adapter-qt-overrides-maze = The program asks for a fixed maze, which the exercise { $exercise } overrides.

adapter-driver-misfit = The exercise calls your function. Keep its name, its parameters and the type of its result as the task gives them.
adapter-driver-missing = { $exercise } has no driver for { $language }
adapter-driver-missing-help = write the function in { $languages }

adapter-topcoder-misfit = howMany must be public, take the pieces as strings, and return a whole number.
