use gridlab_engine::Watch;

use super::*;
use crate::Error;
use crate::host::Excess;

/// Three groups of squares, of three sizes each.
fn squares() -> Exercise {
    let group = |name: &str, smallest: u32| {
        format!(
            "[[group]]\nname = '{name}'\npoints = 10\nsizes = [{{ h = [{smallest}, {}] }}]\n",
            smallest + 2
        )
    };
    let groups = [group("small", 1), group("middle", 4), group("large", 7)].concat();
    let spec = format!("format = 1\ntitle = 'T'\nkind = 'robot'\nfamily = 'square'\n{groups}");
    exercise(&[("exercise.toml", &spec)])
}

/// How many cases of each group are run, if the square of this `side` ends so.
fn cases_run(side: usize, ending: Ending) -> Vec<usize> {
    let host = Scripted::running(move |stage| match 1 + stage.go_to_wall('E') {
        found if found == side => ending.clone(),
        found => stage.display(found * found),
    });
    let report = judge(&squares(), "", host).report;
    report.groups.iter().map(|group| group.cases.run).collect()
}

#[test]
fn a_limit_ends_its_group_and_in_the_first_group_ends_all() {
    assert_eq!(cases_run(2, Ending::Finished), [3, 3, 3]);
    assert_eq!(cases_run(5, Ending::Over(Excess::Cpu)), [3, 2, 3]);
    assert_eq!(cases_run(2, Ending::Over(Excess::Cpu)), [2, 0, 0]);
}

#[test]
fn the_report_is_the_same_on_any_number_of_runners() {
    let anywhere = built_in("robot-anywhere");
    let report = |threads| {
        let request = Request { threads, ..Request::new(Some(&anywhere)) };
        let pipeline = Pipeline::new(Scripted::running(along_one_side));
        pipeline.run(&source(""), request, &()).unwrap().report
    };
    assert_eq!(report(0), report(5));
}

#[test]
fn a_cancelled_run_gives_no_report() {
    struct Stop;
    impl Watch for Stop {
        fn cancelled(&self) -> bool {
            true
        }
    }
    let pipeline = Pipeline::new(Scripted::running(along_one_side));
    let result = pipeline.run(&source(""), Request::new(Some(&squares())), &Stop);
    assert!(matches!(result, Err(Error::Cancelled(_))));
}
