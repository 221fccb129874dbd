### The autograder for Gradescope.

gradescope-unreadable-binary = cannot read { $file }: { $error }
gradescope-not-linux = { $file } is not a Linux program
gradescope-other-processor = { $file } is built for another processor than Gradescope's
gradescope-binary-help = give --binary a gridlab that was built for x86-64 Linux
gradescope-glibc = This gridlab asks for glibc 2.{ $needed }, and Gradescope's default image, Ubuntu 22.04, has 2.{ $present }. Choose a newer image there, or give --binary a gridlab built on Ubuntu 22.04.
gradescope-not-root = without root, gridlab cannot keep a submission from the results here

## What a student reads.

gradescope-moves = Moves
gradescope-unfinished = gridlab stopped before it had a result.
gradescope-not-graded =
    Not graded. { $reason }
    Hand in just one program, or ask your teacher.
gradescope-fault =
    THIS IS NOT YOUR GRADE. The autograder failed, through no fault of your program. Submit again, and tell your teacher if this stays.

    { $cause }
