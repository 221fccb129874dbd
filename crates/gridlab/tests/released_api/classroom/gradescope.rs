//! `gridlab_classroom::gradescope`

use std::path::Path;

use gridlab_classroom::gradescope::{package, run};

const _: fn(
    &gridlab_judge::Exercise,
    &[gridlab_judge::Language],
    u64,
    &Path,
    &Path,
) -> Result<(), gridlab_judge::Error> = package;
const _: fn(
    &Path,
    u64,
    &dyn Fn(&gridlab_judge::Judgement) -> String,
) -> Result<(), gridlab_judge::Error> = run;
