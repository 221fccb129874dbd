use std::cell::RefCell;
use std::fs;
use std::io::{self, Read, Seek};
use std::path::Path;
use std::time::Duration;

use gridlab_engine::{Cancelled, Watch};
use gridlab_judge::Error;
use gridlab_judge::host::{Excess, Exit};
use gridlab_messages::{Message, message};

use super::meter::{Allowance, Heard, Meter};
use super::os::{self, Cell, Role};
use super::{Isolation, cache};
use crate::toolchain::{BuildError, Launch, Workbench};

const SECONDS: u64 = 30;
const MEMORY_BYTES: u64 = 1536 << 20;
const FILE_BYTES: u64 = 128 << 20;
const LOG_BYTES: usize = 256 << 10;

/// A folder in which compilers run, confined and under limits.
pub(super) struct Bench<'a> {
    folder: &'a Path,
    isolation: Isolation,
    watch: &'a dyn Watch,
    log: RefCell<String>,
}

impl<'a> Bench<'a> {
    pub fn new(folder: &'a Path, isolation: Isolation, watch: &'a dyn Watch) -> Self {
        Self { folder, isolation, watch, log: RefCell::default() }
    }

    /// All that the tools have printed.
    pub fn log(&self) -> String {
        self.log.borrow().clone()
    }
}

impl Workbench for Bench<'_> {
    fn write(&self, name: &str, text: &str) -> Result<(), BuildError> {
        let path = self.folder.join(name);
        let parent = path.parent().unwrap_or(self.folder);
        let written = fs::create_dir_all(parent)
            .and_then(|()| os::hand_over(parent, self.isolation))
            .and_then(|()| fs::write(&path, text))
            .and_then(|()| os::hand_over(&path, self.isolation));
        Ok(written.map_err(Error::at(self.folder))?)
    }

    fn run(&self, tool: Launch) -> Result<String, BuildError> {
        let name = tool.program.display().to_string();
        let failed = |error: io::Error| {
            Error::system(message!("native-tool-not-run", tool = &name, cause = error.to_string()))
        };
        let confine =
            self.isolation.confine && (!tool.moves_own_files || os::confined_can_move_files());
        let cell = Cell {
            role: Role::Build,
            folder: self.folder,
            isolation: Isolation { confine, ..self.isolation },
            data_bytes: 4 * MEMORY_BYTES,
            file_bytes: FILE_BYTES,
            cpu: Duration::from_secs(2 * SECONDS),
        };
        let mut errors = tempfile::tempfile_in(self.folder).map_err(Error::at(self.folder))?;
        let spawned = errors.try_clone().and_then(|errors| os::spawn(&tool, &cell, errors));
        let mut process = spawned.map_err(failed)?;

        let time = Duration::from_secs(SECONDS);
        let mut meter =
            Meter::start(Allowance { cpu: time, asleep: time / 3, memory_bytes: MEMORY_BYTES });
        let mut printed = Vec::new();
        let too_much = |cause: Message| BuildError::Rejected(format!("error: {cause}"));
        let exit = loop {
            match meter.listen(&mut *process, &mut printed).map_err(failed)? {
                Heard::Exited(exit) => break exit,
                Heard::Tick if self.watch.cancelled() => return Err(Error::from(Cancelled).into()),
                Heard::Tick | Heard::Bytes => printed.truncate(LOG_BYTES),
                // A compiler also sleeps while it waits for a slow disk.
                Heard::Over(Excess::Starved | Excess::Sleep) => {
                    return Err(Error::system(message!("native-too-busy-to-compile")).into());
                }
                Heard::Over(Excess::Memory) => {
                    return Err(too_much(message!(
                        "native-compiling-memory",
                        megabytes = MEMORY_BYTES >> 20
                    )));
                }
                Heard::Over(Excess::Cpu) => {
                    // A slow computer may be the cause as well as the program.
                    let cause = message!("native-compiling-time", seconds = SECONDS);
                    let help = Some(message!("native-compiling-time-help"));
                    return Err(Error::System { cause, help }.into());
                }
                Heard::Over(_) => return Err(too_much(message!("native-compiling-waits"))),
            }
        };
        let read =
            errors.rewind().and_then(|()| errors.take(LOG_BYTES as u64).read_to_end(&mut printed));
        read.map_err(failed)?;
        let text = gridlab_text::decode(&printed).replace("\r\n", "\n");
        if exit == Exit::Code(0) {
            self.log.borrow_mut().push_str(&text);
            return Ok(text);
        }

        // A full disk or a killed compiler is no fault of the program's.
        cache::check_room(self.folder, 16 << 20)?;
        let broke = pattern!(
            r"(?m)^[^\s|]+ .*(: No space left on device|: Disk quota exceeded|Killed signal terminated program \w+)$"
        );
        let is_about_program = |found: regex_lite::Match| found.as_str().contains("error: #error");
        if exit == Exit::Signal(9)
            || broke.find(&text).is_some_and(|found| !is_about_program(found))
        {
            return Err(
                Error::system(message!("native-tool-cut-short", tool = name, log = text)).into()
            );
        }
        if text.contains("File size limit exceeded") {
            return Err(too_much(message!("native-compiling-file", megabytes = FILE_BYTES >> 20)));
        }
        Err(BuildError::Rejected(text))
    }
}
