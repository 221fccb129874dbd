### Grading from Moodle directly, and publishing to it

## The address and the token

moodle-bad-address = this is not the address of an assignment in Moodle
moodle-bad-address-help = open the assignment and copy its address, which ends like /mod/assign/view.php?id=7
moodle-not-https = { $site } does not use HTTPS, so others could read your token on its way
moodle-not-https-help = give the address with https:// at its start
moodle-no-variable = MOODLE_TOKEN is not set
moodle-no-variable-help = open { $page } while you are logged out of Moodle, log in, and copy the address of the link that opens the app into MOODLE_TOKEN
moodle-no-token = no token is given
moodle-not-a-token = what is given as the token is not one
moodle-token-help = for a new token, open { $page } while you are logged out of Moodle, log in, and copy the address of the link that opens the app
moodle-bad-token = { $site } does not accept the token: it has expired, was reset, or is for another site
moodle-bad-login = { $site } does not accept this username and password. With single sign-on, it accepts none

## What goes wrong with Moodle
## $words are Moodle's own, and $cause is the system's or another of these messages.

moodle-off = web services are switched off at { $site }
moodle-off-help = ask its administrator to enable web services for mobile devices; until then, grade the download of all submissions
moodle-no-access = { $site } keeps its web service from this token: the service is switched off, or is not open to you
moodle-no-access-help = ask its administrator to enable web services for mobile devices, and to allow you the REST protocol
moodle-not-in-service = the token's web service lacks a function that gridlab needs
moodle-maintenance = { $site } is closed for maintenance
moodle-no-right = Moodle says that you lack the right to do this: { $words }
moodle-refused = Moodle refused: { $words } ({ $code })
moodle-refused-help = use the token of a teacher who may grade this assignment
moodle-warning = Moodle warns: { $words }.
moodle-redirected = { $site } sends gridlab on to another address, where your token may not go
moodle-status = { $site } answered with the status { $status }
moodle-too-large = { $site } sent an answer of over { $megabytes } MB
moodle-too-slow = { $site } did not answer within { $seconds } seconds
moodle-lost = the connection to { $site } failed: { $cause }
moodle-again-help = try again later; what is finished is kept, and nothing is sent twice
moodle-not-understood = the answer from { $site } is not one of Moodle's web services
moodle-not-understood-help = check that the address is exactly the one that your browser shows for the assignment, and that no login page or firewall stands before the site
moodle-no-assignment = cannot open { $address }: { $cause }
moodle-no-assignment-help = check the address, and that the token is that of a teacher in this course
moodle-other-activity = it is not an assignment that you can see
moodle-too-many = the assignment has over { $most } participants
moodle-too-many-help = use the token of a teacher who sees only some of its groups
moodle-file-elsewhere = its address is not in this Moodle, and your token may go nowhere else
moodle-file-cut = Moodle sent another length than it announced
moodle-too-much = the files come to over { $megabytes } MB
moodle-gone = this student is no longer in the assignment

## Grading

moodle-fetching = Reading from Moodle
moodle-no-work = nobody has handed in anything for { $title }
moodle-no-work-help = check that this is the right assignment
moodle-strays = { $count ->
        [one] 1 submission is from someone who is not among your participants in Moodle, and is not graded.
       *[other] { $count } submissions are from people who are not among your participants in Moodle, and are not graded.
    }
moodle-other-date = The assignment is due at { $site } in Moodle, and at { $course } in the course. Moodle's date counts.
moodle-due-unknown = Moodle would not say whether { $names } may hand in later than the class. Clear the filters of the assignment's table of submissions in Moodle, and grade again.
moodle-no-zone = The date for { $names } has no time zone, so it cannot be compared with Moodle's times. Set it in Moodle, or write it with its offset, as in 2027-02-12T23:59:00-04:00.
moodle-other-assignment = { $path } holds the grades of another assignment, { $other }
moodle-other-assignment-help = give each assignment a folder of its own
moodle-no-worksheet = a class that comes from Moodle's address has no worksheet
moodle-no-worksheet-help = leave out --worksheet, --column and --max-grade; gridlab publish returns the grades
moodle-not-fetched = this assignment's submissions are no longer in this browser
moodle-not-fetched-help = press Grade to read them from Moodle again
moodle-next = Nothing has gone to Moodle yet. To see what would: gridlab publish { $folder } --dry-run

## Publishing

moodle-not-from-moodle = the class in { $path } was not graded from a Moodle assignment's address
moodle-not-from-moodle-help = upload its worksheet and feedback yourself, or grade again with the assignment's address in place of the download
moodle-no-such-student = no student has the id { $id }
moodle-no-such-student-help = give the number that gridlab publish --dry-run shows with the student's name
moodle-rubric = { $title } is graded with a rubric or a marking guide, which a grade from gridlab would erase
moodle-maybe-rubric = Moodle did not take the grade of { $name }, so the assignment may be graded with a rubric or a marking guide
moodle-rubric-help = set the assignment's grading method to simple direct grading, or enter the grades from grades.csv yourself
moodle-comparing = Comparing with Moodle
moodle-sending = Sending to Moodle
moodle-plan-title = { $title }, at { $site }
moodle-plan-send = { $count ->
        [one] 1 student is to be sent:
       *[other] { $count } students are to be sent:
    }
moodle-plan-sent = { $count ->
        [one] 1 student was sent.
       *[other] { $count } students were sent.
    }
moodle-plan-unchanged = { $count ->
        [one] 1 student is up to date in Moodle.
       *[other] { $count } students are up to date in Moodle.
    }
moodle-plan-absent = { $count ->
        [one] 1 student handed in nothing, and gets no grade.
       *[other] { $count } students handed in nothing, and get no grade.
    }
moodle-plan-held = { $count ->
        [one] 1 student is held back:
       *[other] { $count } students are held back:
    }
moodle-plan-failed = { $count ->
        [one] 1 student could not be sent:
       *[other] { $count } students could not be sent:
    }
moodle-nothing-sent = { $is_dry_run ->
        [true] Nothing was sent. Run this without --dry-run to send it.
       *[false] There is nothing to send.
    }
moodle-anyway-hint = To send a student whom you have looked at, add --anyway and their number. That replaces what was changed for them in Moodle.
moodle-failures = { $count ->
        [one] 1 student could not be sent
       *[other] { $count } students could not be sent
    }
moodle-failures-help = put right what is said beside each name, and publish again; nobody is sent twice
moodle-failed = Not saved: { $cause }.
moodle-grade-not-taken = Moodle did not take the grade, which may be locked or overridden in the gradebook
moodle-feedback-not-taken = Moodle has the grade, but not the comment or the report that gridlab sent

moodle-change-grade = Grade { $grade }.
moodle-change-regrade = Grade { $grade }, in place of { $old }.
moodle-change-both = New comment and report.
moodle-change-comment = New comment.
moodle-change-report = New report.

# $what is one or more whole sentences.
moodle-hold-look = Needs a look. { $what }
moodle-unmarked = { $part } is not marked yet.
moodle-hold-grade = The grade was changed in Moodle to { $grade } after gridlab read it.
moodle-hold-cleared = The grade was removed in Moodle after gridlab read it.
moodle-hold-comment = The comment was changed in Moodle after gridlab read it.
moodle-hold-hidden = Someone may have changed the grade or the comment in Moodle, which hides them from gridlab for now. Sending would replace them.
moodle-hold-maybe-rubric = Moodle has a grade already, and does not tell you whether it comes from a rubric. Publish again once another student's grade is sent.
moodle-hold-locked = The grade is locked or overridden in Moodle's gradebook.
moodle-hold-workflow = { $state ->
        [inreview] The grade is in review in Moodle's marking workflow.
        [readyforrelease] The grade is ready for release in Moodle's marking workflow.
        [released] The grade is released in Moodle's marking workflow.
       *[other] The grade is past marking in Moodle's marking workflow.
    }
moodle-hold-resubmitted = The submission has changed in Moodle since it was graded. Grade again first.
moodle-hold-attempt = Moodle has opened a newer attempt, which is still empty.
moodle-hold-unavailable = Cannot be compared with Moodle: { $cause }.
moodle-hold-overtaken = Something changed, here or in Moodle, after the list was shown. Publish again.

moodle-note-no-points = The assignment is not graded in points, so only comments and reports are sent. Choose any grade in Moodle.
moodle-note-no-comments = Feedback comments are switched off in the assignment's settings, so none are sent.
moodle-note-no-files = Feedback files are switched off in the assignment's settings, so no reports are sent.
moodle-note-workflow = The assignment has a marking workflow. Students see nothing until you release their grades in Moodle.
moodle-note-blind = The submissions are anonymous. Grades reach the gradebook when you reveal the students' identities in Moodle.
moodle-note-locks-unseen = Moodle does not show you which grades are locked in the gradebook. It keeps such a grade, but takes the comment and the report.

## The teacher's page

moodle-page-address = Or take them straight from Moodle, by the assignment's address
moodle-page-address-help = Grade then asks for your token, and reads the submissions, teams and dates. It changes nothing in Moodle.
moodle-page-key = Connect to Moodle
moodle-page-token = Your token, or the link that holds it
moodle-page-how = How to get a token
moodle-page-how-out = Log out of Moodle.
moodle-page-how-open = Open Moodle's page for its mobile app.
moodle-page-how-in = Log in as you always do. If the page shows an error instead, press Log in on it.
moodle-page-how-copy = Decline to open the app. Right-click the link “Click here if the app does not open automatically”, copy its address, and paste that above.
moodle-page-sign-in = Or use your Moodle password
moodle-page-sign-in-help = It goes to Moodle once, to get the token. This does not work with single sign-on.
moodle-page-user = Username
moodle-page-password = Password
moodle-page-connect = Connect
moodle-page-publish = Return the grades to Moodle
moodle-page-not-yet = You can do this once the search for mistakes has ended or is stopped, since it still changes the reports.
moodle-page-compare = Show what would change
moodle-page-compare-help = Nothing is sent until you say so.
# A button beside a student who is held back.
moodle-page-anyway = Send anyway
script-moodle-anyway = Send anyway: { $name }
script-moodle-token-for = What you give here goes only to { $site }. It is not saved, so this page asks again after a reload.
script-moodle-waiting = { $task ->
        [sign-in] Logging in to Moodle
        [plan] Comparing with Moodle
        [send] Sending to Moodle
       *[fetch] Reading from Moodle
    }
script-moodle-send = { $count ->
        [one] Send 1 student to Moodle
       *[other] Send { $count } students to Moodle
    }
script-moodle-stopped = Sending is stopped. Press “Show what would change” to see who is left; nobody is sent twice.
