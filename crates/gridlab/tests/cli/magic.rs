use serde_json::json;

use crate::common::Lab;

#[test]
fn a_square_is_built_for_every_order_but_two() {
    let lab = Lab::new();
    let three = lab.run(&["magic", "3", "--json"]).json(0);
    assert_eq!(three, json!({"rows": [[8, 1, 6], [3, 5, 7], [4, 9, 2]], "sum": 15}));
    assert_eq!(lab.run(&["magic", "2", "--json"]).json(1)["rows"], json!(null));
    for order in ["0", "-3", "2001", "three"] {
        lab.run(&["magic", order]).says(2, &["from 1 to 2000"]);
    }
}

#[test]
fn what_is_printed_reads_back_as_magic() {
    let lab = Lab::new();
    for order in ["1", "3", "4", "6", "50"] {
        for args in [&["magic", order][..], &["magic", order, "--json"]] {
            let checked =
                lab.run_with_input(&["magic", "--check", "-", "--json"], lab.run(args).out);
            assert_eq!(checked.json(0)["magic"], true);
        }
    }
}

#[test]
fn check_names_what_is_wrong() {
    let lab = Lab::new();
    lab.write("slip.csv", "\u{feff}A;B;C\r\n8;1;6\r\n3;5;8\r\n4;9;2\r\n");
    let phrases = ["row 2 sums to 16, not 15", "7 is missing", "Put 7 in row 2, column 3"];
    lab.run(&["magic", "--check", "slip.csv", "--svg", "slip.svg"]).says(1, &phrases);
    assert!(lab.read("slip.svg").contains("mark bad"));
    assert_eq!(lab.run(&["magic", "--check", "slip.csv", "--json"]).json(1)["magic"], false);

    lab.write("typo.txt", "8 1 6\n3 S 7\n4 9 2\n");
    lab.run(&["magic", "--check", "typo.txt"]).says(2, &["typo.txt:2:3", "`S` is not a number"]);
}

#[test]
fn a_picture_too_large_to_read_is_refused() {
    let lab = Lab::new();
    lab.run(&["magic", "201", "--svg", "big.svg"]).says(2, &["at most 200 rows"]);
    assert!(!lab.path("big.svg").exists());
}
