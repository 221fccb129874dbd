//! What C and C++ leave undefined has one verdict, and is named.

use serde_json::Value;

use crate::common::Lab;

const SPEC: &str = "format = 1\ntitle = \"Sum\"\nkind = \"plain\"\n";
const GROUP: &str = "[[group]]\nname = \"all\"\npoints = 70\nfiles = [\"cases\"]\n";

/// The report of one case, so that no repair is looked for. The program should print 6.
fn report(name: &str, text: &str, driver: Option<&str>) -> Value {
    let lab = Lab::new();
    let drivers = driver.map(|driver| {
        lab.write(&format!("sum/drivers/{name}"), driver);
        format!("drivers = [\"drivers/{name}\"]\n")
    });
    lab.write("sum/exercise.toml", format!("{SPEC}{}{GROUP}", drivers.unwrap_or_default()));
    lab.write("sum/statement.md", "Add.")
        .write("sum/cases/1.in", "3\n")
        .write("sum/cases/1.out", "6\n");
    let ran = lab.write(name, text).run(&["run", name, "-e", "sum", "--case", "1", "--json"]);
    serde_json::from_str(&ran.out).unwrap()
}

fn in_main(lines: &str) -> String {
    let before = "#include <stdio.h>\n#include <stdlib.h>\nint main() { int n; scanf(\"%d\", &n);";
    format!("{before}\n{lines}\n}}\n")
}

#[track_caller]
fn assert_cause(report: &Value, rule: &str, line: u32, words: &str) {
    let cause = &report["diagnosis"]["causes"][0];
    assert_eq!((cause["rule"].as_str(), &cause["line"]), (Some(rule), &line.into()), "{report}");
    assert!(cause["message"].as_str().unwrap().contains(words), "{report}");
}

#[test]
fn a_variable_without_a_value_is_named_with_the_line_that_reads_it() {
    let lines = "int sum;\nif (n > 3) sum = 0;\nwhile (n) sum += n--;\nprintf(\"%d\", sum);";
    let report = report("a.c", &in_main(lines), None);
    assert_eq!(report["failure"]["got"].to_string().trim_matches('"'), "21851");
    assert_cause(&report, "uninitialized-variable", 4, "sum is uninitialized: line 6");
}

#[test]
fn so_is_a_member_of_a_struct_and_a_number_of_a_type_with_another_name() {
    let types = "typedef struct { int count, sum; } Tally; typedef long long Big;";
    for (lines, words) in [
        (
            "Tally all[2]; all[1].count = n;\nprintf(\"%d\", all[1].sum + 6);",
            "`all[1].sum` is unin",
        ),
        ("Tally own; own.count = n;\nprintf(\"%d\", own.sum + 6);", "`own.sum` is uninitialized"),
        (
            "Big sum; if (n > 3) sum = 0;\nprintf(\"%lld\", sum + 6);",
            "sum is uninitialized: line 5",
        ),
    ] {
        let text = in_main(lines).replace("int main", &format!("{types} int main"));
        for name in ["a.c", "a.cpp"] {
            assert_cause(&report(name, &text, None), "uninitialized-variable", 4, words);
        }
    }
}

#[test]
fn a_value_that_makes_no_difference_is_no_cause() {
    let lines = "int c;\nwhile (c != EOF) c = getchar();\nprintf(\"%d\", n);";
    let report = report("a.c", &in_main(lines), None);
    assert_eq!(report["diagnosis"]["causes"], serde_json::json!([]));
    assert!(report["notes"].to_string().contains("c is uninitialized"), "{report}");
}

#[test]
fn the_checks_name_what_a_failing_run_did() {
    for (lines, rule, words) in [
        ("int v[4];\nv[n]++; printf(\"%d\", v[n]);", "uninitialized-array", "line 5"),
        (
            "int *v = calloc(n, sizeof *v); printf(\"%d\", v[n]);",
            "index-out-of-range",
            "is 3 here, but `v` has 3",
        ),
        (
            "int *p = malloc(4); *p = 1; free(p); printf(\"%d\", *p);",
            "undefined-behaviour",
            "given back",
        ),
        ("printf(\"%d\", n * 1000000000);", "number-out-of-range", "3 * 1000000000"),
        ("char s[4]; sprintf(s, \"%d000\", n); puts(s);", "index-out-of-range", "outside an array"),
    ] {
        assert_cause(&report("a.c", &in_main(lines), None), rule, 4, words);
    }
}

#[test]
fn a_bad_index_keeps_its_value_and_size_under_a_driver() {
    let python = "def last(rows):\n    return rows[len(rows)]\n";
    let report_in_python = report("a.py", python, Some("print(last([4, 5, 6]))\n"));
    assert_cause(&report_in_python, "index-out-of-range", 2, "is 3 here, but `rows` has 3");
    let cpp = "int last(int rows[], int n) {\n    return rows[n] * 0;\n}\n";
    let driver =
        "#include <cstdio>\nint main() { int v[] = {4, 5, 6}; printf(\"%d\", last(v, 3)); }\n";
    assert_cause(
        &report("a.cpp", cpp, Some(driver)),
        "index-out-of-range",
        2,
        "is 3 here, but `rows` has 3",
    );
}

#[test]
fn containers_of_every_kind_are_still_indexed_when_checked() {
    let text =
        "#include <map>\n#include <string>\n#include <vector>\nenum Side { LEFT };\nint main() {
        std::map<std::pair<int, int>, int> seen; std::map<std::string, int> named; std::string s;
        std::vector<std::vector<bool>> grid(2, std::vector<bool>(3)); int n = 2, row[n], *p = row;
        seen[{1, 2}] = named[\"a\"] = named[s] = p[LEFT] = s[0];
        return grid[row[0]][n + 1] && false;\n}\n";
    assert_cause(
        &report("a.cpp", text, None),
        "index-out-of-range",
        9,
        "is 3 here, but `grid[row[0]]` has 3",
    );
}
