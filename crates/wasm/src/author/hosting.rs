//! A site as zips that each fit a host's limit, and that unpack into one folder.

use gridlab_course::archive;
use gridlab_judge::Error;
use gridlab_messages::message;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SiteFile {
    path: String,
    bytes: u64,
}

impl SiteFile {
    /// The most that it adds to a zip: its two headers, and what packing adds to a packed file.
    fn room(&self) -> u64 {
        self.bytes + self.bytes / 1000 + 2 * self.path.len() as u64 + 300
    }
}

/// The largest files first, each in the first part that has room. A host's megabyte may be the smaller one.
pub(super) fn parts(mut files: Vec<SiteFile>, megabytes: u64) -> Result<Vec<Vec<SiteFile>>, Error> {
    let limit = megabytes.saturating_mul(1_000_000);
    files.sort_by_key(|file| std::cmp::Reverse(file.bytes));
    let mut parts: Vec<Vec<SiteFile>> = Vec::new();
    for file in files {
        let has_room = |part: &[SiteFile]| {
            part.iter().chain([&file]).map(SiteFile::room).sum::<u64>() <= limit
        };
        if !has_room(&[]) {
            let cause = message!("author-file-too-large", file = &file.path, megabytes);
            return Err(Error::request(cause, message!("author-file-too-large-help")));
        }
        match parts.iter_mut().find(|part| has_room(part)) {
            Some(part) => part.push(file),
            None => parts.push(vec![file]),
        }
    }
    Ok(parts)
}

pub(super) fn zip(files: Vec<SiteFile>, mut bytes: &[u8]) -> Result<Vec<u8>, Error> {
    archive::zip(
        files
            .into_iter()
            .map(|file| (file.path, bytes.split_off(..file.bytes as usize).unwrap_or_default())),
    )
}

#[test]
fn each_part_fits_even_when_nothing_packs() {
    let files = [499_000, 499_000, 700_000, 5, 290_000]
        .map(|bytes| SiteFile { path: format!("assets/{bytes}"), bytes });
    let files: Vec<_> = (0..)
        .zip(files)
        .map(|(index, file)| SiteFile { path: format!("{}-{index}", file.path), ..file })
        .collect();
    let mut state = 1_u64;
    let noise: Vec<u8> = (0..1_000_000)
        .map(|_| {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (state >> 56) as u8
        })
        .collect();
    let all = parts(files.clone(), 1).unwrap();
    assert_eq!(all.iter().map(Vec::len).collect::<Vec<_>>(), [3, 2]);
    for part in all {
        assert!((990_000..=1_000_000).contains(&zip(part, &noise).unwrap().len()));
    }
    assert!(parts(files, 0).unwrap_err().to_string().contains("assets/700000-2"));
}
