### A computer's tools, runners and sandbox.

## Finding tools. $tool is one of these four.

native-tool-cpp = a C++ compiler (g++ 8 or later, clang++ or Visual Studio)
native-tool-python = a Python of version 3.8 or later
native-tool-java = a Java compiler (javac) of version 11 or later
native-tool-rust = a Rust compiler of version 1.63 or later

native-no-tool = cannot find { $tool }
native-wrong-tool = { $variable } is `{ $value }`, which is not { $tool }
native-install = to install one, run `{ $command }`; or set { $variable } to it
native-install-or-visit = to install one, run `{ $command }`, or see { $site }; or set { $variable } to it
native-install-package = to install one, get the package that Debian calls `{ $package }`; or set { $variable } to it

## Compiling

native-runner-not-built =
    { $tools } cannot build gridlab's runner:
    { $log }
native-tool-not-run = cannot run { $tool }: { $cause }
native-tool-cut-short =
    cannot run { $tool }: it was cut short
    { $log }
native-too-busy-to-compile = this machine is too busy to compile
native-compiling-memory = compiling it needs over { $megabytes } MB of memory
native-compiling-time = the compiler did not finish in { $seconds } s, so the program was not judged
native-compiling-time-help = Try again on a faster computer, or look for a huge array with initial values, or a macro or template that multiplies.
native-compiling-waits = compiling it waits for input that never comes
native-compiling-file = compiling it makes a file of over { $megabytes } MB

## Running

native-not-started =
    cannot run the program: it did not start
    { $printed }
native-too-busy-to-run = this machine is too busy to run the program
native-killed = something outside gridlab killed the program
native-killed-help = the machine may be out of memory; try again, with --threads 1
native-not-resumed = it cannot be resumed (status { $status })

## The sandbox

native-landlock-stopped = Landlock stopped working
native-sandbox-silent = the sandbox did not report back
native-grade-elsewhere = grade a class under WSL 2, on Linux 5.13 or later, or on Gradescope
native-already-supervised = something else already supervises system calls here; under WSL 2, put `networkingMode=nat` in .wslconfig and run `wsl --shutdown`, or grade on Gradescope
