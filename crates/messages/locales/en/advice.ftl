## The steps in which a report gives help.

advice-case-withheld = The program fails a case. In this exercise, your teacher has chosen not to show which.
advice-looking = Looking for the mistake…
# In a terminal, before the command that shows the step.
advice-offer-cause = Try to find the mistake from this case. To see where it is:
advice-offer-observations = Try to find the mistake from this case. To see what else the runs show:
advice-offer-repair = Try to correct it yourself. To see a change that works:
# On a page: what the student presses to open a step.
advice-step-cause = Show where the mistake is
advice-step-observations = Show what else the runs tell
advice-step-repair = Show a change that works
advice-withheld = { $help ->
    [case] In this exercise, your teacher has chosen to show the case, and to leave finding the mistake to you.
   *[cause] In this exercise, your teacher has chosen to leave the correction to you.
}
advice-bad-variable = { $variable }: { $cause }

## A class, by its mistakes.

advice-class-diagnosing = The grades are written. gridlab now looks for each failing program's mistake, which changes no grade. You can stop it, and the same command goes on later.
# Before a progress bar.
advice-class-progress = Looking for mistakes
advice-class-causes = The commonest mistakes, which the overview and the reports now show:
advice-class-cause = { $exercise }: { $mistake } ({ class-students })
advice-class-near-heading = One edit from right:
advice-class-near = { $exercise }: { class-students }
# A heading, and a tag beside a student's verdict: a change in one place makes the program right.
advice-near = One edit from right
advice-near-count = { $count } one edit from right
advice-near-hint = With this change, each of these programs passes.
advice-shared-with = { $is_cause ->
    [true] { $count } students have this mistake: { $names }.
   *[false] { $count } students fail in this way: { $names }.
}
