//! The private readers, for the fuzz targets.

use std::path::Path;

use crate::Download;

/// Unpacks the folder `handed_in`, as one student's work.
pub fn unpack(handed_in: &Path, into: &Path) {
    if let Ok(download) = Download::of_one(handed_in) {
        let _ = download.unpack(&download.submissions[0], into);
    }
}
