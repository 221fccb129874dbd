//! Whose a file is, by the names that Moodle, Canvas and teachers give.

use std::collections::BTreeSet;

use gridlab_judge::Language;
use serde::{Deserialize, Serialize};

use super::archive::Format;
use crate::text::{base_name, sounds_like_team};

/// Where a submission's name comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Site {
    Moodle,
    Canvas,
    #[default]
    Plain,
}

/// A student or a team. Moodle's names do not say which.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Owner {
    pub name: String,
    /// Empty for Moodle's default group.
    pub id: String,
    pub site: Site,
}

impl Owner {
    pub fn plain(name: &str) -> Self {
        Self { name: name.into(), id: name.into(), site: Site::Plain }
    }
}

/// Whose an entry of the download is, and what else its name tells.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Attribution {
    pub owner: Owner,
    pub late: bool,
    /// Within the submission.
    pub path: String,
    /// Canvas's id of the file.
    pub attachment: Option<String>,
}

impl Attribution {
    fn new(owner: Owner, path: &str) -> Self {
        Self { owner, late: false, path: path.into(), attachment: None }
    }
}

/// The attribution of each of `paths`, or none where it is nobody's. A folder's path ends in `/`.
pub(super) fn sort_out(paths: &[&str], is_zip: bool) -> Vec<Option<Attribution>> {
    let wrapper = wrapper(paths, is_zip);
    let paths: Vec<&str> =
        paths.iter().map(|path| path.strip_prefix(wrapper).unwrap_or_default()).collect();
    let tops = tops(&paths, "");
    let is_canvas = is_canvas(&tops);
    let is_site = is_canvas || tops.iter().any(|top| moodle(top).is_some());
    let attribution = |path: &&str| {
        let (top, rest) = path.split_once('/').map_or((*path, None), |(a, b)| (a, Some(b)));
        if top.is_empty() || top.starts_with('.') {
            return None;
        }
        let named = moodle(top).or_else(|| canvas(top).filter(|_| is_canvas));
        // Work that came by mail is often added to the site's download.
        let is_work = Language::of_name(top).is_some() || Format::of(top).is_some();
        let mut attribution = match (named, rest) {
            (Some(attribution), _) => attribution,
            (None, Some(_)) => Attribution::new(Owner::plain(top), ""),
            (None, None) if is_site && !is_work => return None,
            (None, None) => Attribution::new(Owner::plain(stem(top)), top),
        };
        if let Some(rest) = rest {
            attribution.path +=
                &format!("{}{rest}", if attribution.path.is_empty() { "" } else { "/" });
        }
        Some(attribution)
    };
    paths.iter().map(attribution).collect()
}

/// The same where all is the work of the student `name`.
pub(super) fn all_to(name: &str, paths: &[&str]) -> Vec<Option<Attribution>> {
    paths.iter().map(|path| Some(Attribution::new(Owner::plain(name), path))).collect()
}

/// The folders that hold the whole class, as when a teacher zips an unpacked download again.
fn wrapper<'a>(paths: &[&'a str], is_zip: bool) -> &'a str {
    let (mut found, mut tried) = ("", "");
    let longest = paths.iter().max_by_key(|path| path.len()).copied().unwrap_or_default();
    for (slash, _) in longest.match_indices('/').take(8) {
        let name = base_name(&longest[..slash]);
        if tops(paths, tried).len() != 1 || moodle(name).is_some() || canvas(name).is_some() {
            break;
        }
        tried = &longest[..=slash];
        let inside = tops(paths, tried);
        let is_site = is_canvas(&inside) || inside.iter().any(|top| moodle(top).is_some());
        // One student's project has several files too, but one of them is `main`.
        let is_class =
            inside.len() > 1 && !inside.iter().any(|top| stem(top).eq_ignore_ascii_case("main"));
        if is_site || (is_zip && is_class) || tried == "./" {
            found = tried;
        }
    }
    found
}

/// The names of the files and folders directly in `folder`.
fn tops<'a>(paths: &[&'a str], folder: &str) -> BTreeSet<&'a str> {
    let inside = paths.iter().filter_map(|path| path.strip_prefix(folder)?.split('/').next());
    inside.filter(|name| !name.is_empty()).collect()
}

/// `ana` of `ana.cpp`, `ana (1).cpp.txt` or `ana.tar.gz`.
fn stem(name: &str) -> &str {
    let parts =
        pattern!(r"(?is)^(.+?)( ?\(\d+\))?(\.tar\.\w+|\.(c|cc|cpp|py|java|rs)\.txt|\.[^.]*)?$");
    parts.captures(name).and_then(|found| found.get(1)).map_or(name, |stem| stem.as_str())
}

fn moodle(name: &str) -> Option<Attribution> {
    let found =
        pattern!(r"(?s)^(.*?)(?:_(\d+))?_assignsubmission_[a-z0-9]+(?:_(.*))?$").captures(name)?;
    let part = |index| found.get(index).map_or("", |part| part.as_str()).to_owned();
    let owner = Owner { name: part(1), id: part(2), site: Site::Moodle };
    Some(Attribution::new(owner, &part(3)))
}

fn canvas(name: &str) -> Option<Attribution> {
    let found = pattern!(
        r"(?s)^(?:(.*?)_)??((?i:late)_)?(anon_[A-Za-z0-9]+|\d+)_(?:(\d+)_(.+)|((?:text|link)\.html))$"
    )
    .captures(name)?;
    let part = |index| found.get(index).map(|part| part.as_str());
    let id = part(3).filter(|id| part(1).is_some() || id.starts_with("anon_"))?;
    let owner = Owner { name: part(1).unwrap_or(id).into(), id: id.into(), site: Site::Canvas };
    let path = part(5).or(part(6))?.into();
    let attribution =
        Attribution { owner, late: part(2).is_some(), path, attachment: part(4).map(String::from) };
    Some(past_group_number(attribution))
}

/// A person's name has no digits, but a group's may: `team_2_9_92_main.py` is user 9 of team 2.
fn past_group_number(attribution: Attribution) -> Attribution {
    let Attribution { owner, path, attachment: Some(attachment), late: false } = &attribution
    else {
        return attribution;
    };
    let (next, rest) = match path.split_once('_') {
        Some((next, rest)) if !rest.is_empty() => (next.parse::<u64>().ok(), rest),
        _ => (None, &**path),
    };
    let (Ok(first), Ok(second)) = (owner.id.parse::<u64>(), attachment.parse::<u64>()) else {
        return attribution;
    };
    let is_group = sounds_like_team(&owner.name.to_lowercase());
    // A site has more files than users, and far more users than a class has groups.
    let is_shifted = match next {
        Some(third) if is_group => third > second,
        Some(third) => {
            first < 100 && first < second && second < third && !(1990..2100).contains(&third)
        }
        None => is_group && ["text.html", "link.html"].contains(&rest),
    };
    if !is_shifted {
        return attribution;
    }
    let owner = Owner {
        name: format!("{}_{first}", owner.name),
        id: attachment.clone(),
        site: Site::Canvas,
    };
    let shifted = Attribution::new(owner, if next.is_some() { rest } else { path });
    past_group_number(Attribution { attachment: next.map(|id| id.to_string()), ..shifted })
}

/// Whether most names are Canvas's. In `lab_1_2_ana.py` and `lab_1_2_bo.py` the numbers are no ids.
fn is_canvas(names: &BTreeSet<&str>) -> bool {
    let found: Vec<_> = names.iter().filter_map(|name| canvas(name)).collect();
    let ids: BTreeSet<_> =
        found.iter().map(|attribution| (&attribution.owner.id, &attribution.attachment)).collect();
    found.len() * 2 >= names.len().max(1) && (found.len() == 1 || ids.len() > 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sorted(paths: &[&str]) -> Vec<String> {
        let show = |attribution: Attribution| {
            let late = if attribution.late { "|late" } else { "" };
            format!(
                "{}|{}|{}{late}",
                attribution.owner.name, attribution.owner.id, attribution.path
            )
        };
        sort_out(paths, true)
            .into_iter()
            .map(|attribution| attribution.map_or("-".into(), show))
            .collect()
    }

    #[test]
    fn each_moodle_form_is_read() {
        for (path, attribution) in [
            ("Ana Ruiz_7_assignsubmission_file/src/main.cpp", "Ana Ruiz|7|src/main.cpp"),
            ("Ana Ruiz_7_assignsubmission_file_/main.cpp", "Ana Ruiz|7|main.cpp"),
            ("Ana Ruiz_7_assignsubmission_file_lab_1_2.cpp", "Ana Ruiz|7|lab_1_2.cpp"),
            ("Team 3_12_assignsubmission_onlinetext/onlinetext.html", "Team 3|12|onlinetext.html"),
            ("Default group_assignsubmission_file/a.py", "Default group||a.py"),
            ("week 1/all/Participant_9_assignsubmission_file/a.py", "Participant|9|a.py"),
        ] {
            assert_eq!(sorted(&[path]), [attribution]);
        }
    }

    #[test]
    fn each_canvas_form_is_read() {
        for (path, attribution) in [
            ("ruizana_7_99_main-1.cpp", "ruizana|7|main-1.cpp"),
            ("de_la_cruz_LATE_7_99_lab_1_2_b.py", "de_la_cruz|7|lab_1_2_b.py|late"),
            ("team_2_9_92_main.py", "team_2|9|main.py"),
            ("blue_2_9_92_main.py", "blue_2|9|main.py"),
            ("team_2_LATE_9_92_1_main.py", "team_2|9|1_main.py|late"),
            ("team_2_9_text.html", "team_2|9|text.html"),
            ("ruizana_712_9901_20231234_lab.py", "ruizana|712|20231234_lab.py"),
            ("ruizana_7_text.html", "ruizana|7|text.html"),
            ("LATE_anon_x1Yz_99_a.py", "anon_x1Yz|anon_x1Yz|a.py|late"),
        ] {
            assert_eq!(sorted(&[path]), [attribution]);
        }
    }

    #[test]
    fn other_names_are_the_students_own() {
        let class = ["c/ana.cpp.txt", "c/ana (1).pdf", "c/j.bo.tar.gz", "c/cy/a.py", "c/di/"];
        let attributions = [
            "ana|ana|ana.cpp.txt",
            "ana|ana|ana (1).pdf",
            "j.bo|j.bo|j.bo.tar.gz",
            "cy|cy|a.py",
            "di|di|",
        ];
        assert_eq!(sorted(&class), attributions);
        assert_eq!(sorted(&["ana/main.cpp", "ana/notes.pdf"])[0], "ana|ana|main.cpp");
        assert!(sorted(&["lab_1_2_ana.py", "lab_1_2_bo.py"])[1].starts_with("lab_1_2_bo|"));
        let added = sorted(&["A_1_assignsubmission_file/a.py", "bo.py", "index.html"]);
        assert_eq!(added[1..], ["bo|bo|bo.py", "-"]);
    }
}
