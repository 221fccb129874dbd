use super::*;

const INFO: &str = "core_webservice_get_site_info";

fn exception(code: &str) -> Value {
    json!({ "exception": "moodle_exception", "errorcode": code, "message": format!("No {TOKEN}") })
}

#[test]
fn each_failure_is_named_and_leaves_the_class_as_it_was() {
    let site = Site::of_two(json!({}));
    site.grade(&[]).json(0);
    let grades = site.lab.read("out/grades.json");
    let denied =
        json!({ "assignments": [], "warnings": [{ "warningcode": "1", "message": "No access" }] });
    let expired = json!({
        "body": exception("accessexception"),
        "merge": { "faults": { INFO: { "body": exception("invalidtoken") } } },
    });
    let submissions = "mod_assign_get_submissions";
    for (call, fault, status, words) in [
        (INFO, json!({ "body": exception("invalidtoken") }), 2, "it has expired"),
        (submissions, expired, 2, "it has expired"),
        (INFO, json!({ "body": exception("accessexception") }), 3, "the service is switched off"),
        (INFO, json!({ "status": 403, "body": "" }), 3, "web services are switched off"),
        (INFO, json!({ "body": exception("sitemaintenance") }), 3, "closed for maintenance"),
        (INFO, json!({ "body": "<html>Log in</html>" }), 3, "not one of Moodle's web services"),
        (submissions, json!({ "body": exception("accessexception") }), 2, "lacks a function"),
        (submissions, json!({ "body": denied }), 2, "you lack the right"),
        (submissions, json!({ "body": exception("dmlreadexception") }), 2, "Moodle refused: No …"),
        (submissions, json!({ "body": { "assignments": 7 } }), 3, "not one of Moodle's"),
        (submissions, json!({ "body": "[".repeat(100_000) }), 3, "not one of Moodle's"),
        (submissions, json!({ "status": 502, "body": "" }), 3, "the status 502"),
        (submissions, json!({ "drop": "before" }), 3, "connection to"),
    ] {
        site.change(json!({ "faults": { INFO: null, submissions: null } }));
        site.change(json!({ "faults": { call: fault } }));
        site.grade(&[]).says(status, &[words]);
        assert_eq!(site.lab.read("out/grades.json"), grades);
    }
    assert_eq!(site.publish(&[]), "4 sent, 5 sent");
}

#[test]
fn a_file_that_does_not_arrive_whole_is_never_graded() {
    let site = Site::of_two(json!({}));
    site.change(json!({ "faults": { "pluginfile.php": { "skip": 1, "drop": "before" } } }));
    site.grade(&[]).says(3, &["connection to"]);
    for (body, reason) in [
        (json!("print("), "another length"),
        (json!("x".repeat(2 << 20)), "an answer of over"),
        (exception("filenotfound"), "filenotfound"),
    ] {
        site.change(json!({ "faults": { "pluginfile.php": { "drop": null, "body": body } } }));
        let grades = site.grade(&[]).json(0);
        assert_eq!(student(&grades, "Student One")["score"], 100.0);
        super::super::assert_ungraded(&grades, "Student Two", reason);
    }
    site.change(json!({ "faults": { "pluginfile.php": null } }));
    assert_eq!(student(&site.grade(&[]).json(0), "Student Two")["score"], 0.0);
}

#[test]
fn a_save_that_moodle_does_not_take_is_told() {
    let site = Site::of_two(json!({}));
    site.grade(&[]).json(0);
    let warning =
        json!([{ "warningcode": "couldnotsavegrade", "message": "Form validation failed." }]);
    let too_large = json!([{ "errortype": "fileoversized", "error": "Too large" }]);
    for (call, body, words) in [
        (SAVE, warning, "Form validation failed"),
        (SAVE, json!("null"), "did not take the grade"),
        ("upload.php", too_large, "Too large"),
    ] {
        site.change(json!({ "faults": { call: { "body": body, "once": true } } }));
        site.run(&["publish", "out"]).says(3, &["1 student could not be sent", words]);
    }
    assert_eq!(site.publish(&[]), "4 sent, 5 unchanged");
}

#[test]
fn bad_usage_is_refused_before_anything_is_asked() {
    let site = Site::of_two(json!({}));
    site.grade(&["--worksheet", "a.csv"]).says(2, &["has no worksheet"]);
    let start = ["grade", &site.address(), "-e", "robot-square", "-o", "out"];
    Ran::of(site.lab.command(&start).env_remove("MOODLE_TOKEN"), b"")
        .says(2, &["MOODLE_TOKEN is not set", "/lms/admin/tool/mobile/launch.php"]);
    site.lab.write("class/one.py", RIGHT);
    super::super::grade(&site.lab, &[]).says(0, &[]);
    site.run(&["publish", "out"]).says(2, &["was not graded from a Moodle"]);
    assert_eq!(site.calls(INFO), 0);
}
