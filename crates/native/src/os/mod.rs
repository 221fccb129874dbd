//! All that depends on the operating system: starting, measuring, confining and ending a process
//! tree. Linux has its own way, and `GRIDLAB_PORTABLE=1` makes it take that of other
//! Unixes, but without fork, as on Windows.

#[cfg(unix)]
mod group;
#[cfg(unix)]
mod limits;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(unix)]
mod pipes;
#[cfg(unix)]
mod portable;
#[cfg(windows)]
mod windows;

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::time::Duration;

use gridlab_judge::host::Exit;
use gridlab_messages::{Message, message};

use crate::toolchain::Launch;

/// What every confined process may read.
#[cfg(target_os = "linux")]
pub(crate) const ALWAYS_READABLE: &[&str] = linux::SYSTEM;
#[cfg(not(target_os = "linux"))]
pub(crate) const ALWAYS_READABLE: &[&str] = &[];

/// How programs and their compilers are kept from the rest of the machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Isolation {
    /// Whether to use all the confinement that the system has; see [`Confinement`].
    pub confine: bool,
    /// The user and group id to run them as, which takes root.
    pub user: Option<u32>,
}

impl Default for Isolation {
    fn default() -> Self {
        Self { confine: true, user: None }
    }
}

/// What this system can confine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Confinement {
    /// Reading and writing files, by Landlock.
    pub files: bool,
    /// The network, signals, processes and threads, by seccomp.
    pub system_calls: bool,
}

impl Confinement {
    /// Asks the system.
    pub fn available() -> Self {
        #[cfg(target_os = "linux")]
        if !portable_forced() {
            return linux::confinement();
        }
        Self::default()
    }

    /// Where a teacher can grade, if not here.
    pub fn remedy(self) -> Message {
        #[cfg(target_os = "linux")]
        if !portable_forced() && linux::is_listener_taken() {
            return message!("native-already-supervised");
        }
        message!("native-grade-elsewhere")
    }

    /// Whether strangers' programs may be run.
    pub fn is_full(self) -> bool {
        self.files && self.system_calls
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// A compiler: it starts processes and makes files in its folder.
    Build,
    /// A program: it does neither.
    Run,
}

/// Where a process tree lives, and within what bounds.
#[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux can enforce it all"))]
pub(crate) struct Cell<'a> {
    pub role: Role,
    pub folder: &'a Path,
    pub isolation: Isolation,
    /// Backstops for what grows too fast to be caught by [`Process::usage`].
    pub data_bytes: u64,
    pub file_bytes: u64,
    /// For any one process in all its life.
    pub cpu: Duration,
}

fn exit_of(status: ExitStatus) -> Exit {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return Exit::Signal(signal);
    }
    match status.code().unwrap_or(-1) as u32 {
        // Windows reports as statuses what Unix calls SIGSEGV, SIGFPE and SIGABRT.
        0xc000_0005 | 0xc000_00fd => Exit::Signal(11),
        0xc000_0094 => Exit::Signal(8),
        0xc000_0409 => Exit::Signal(6),
        code => Exit::Code(code as i32),
    }
}

/// What a process tree has used, and is doing.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Usage {
    pub cpu: Duration,
    /// Of its largest process.
    pub memory_bytes: u64,
    /// Whether any thread is running, or waiting for a core or the disk.
    pub busy: bool,
    /// Whether it is known to be waiting on standard input.
    pub reads_input: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Received {
    Bytes,
    Nothing,
    Closed,
}

/// A running process tree. Dropping it ends every process in it.
pub(crate) trait Process {
    /// Writes to its standard input without ever waiting. False if it has long stopped reading.
    fn send(&mut self, byte: u8) -> bool;

    /// Appends what it writes to standard output within `wait`.
    fn receive(&mut self, into: &mut Vec<u8>, wait: Duration) -> io::Result<Received>;

    /// Lets a runner start one process: the next case.
    fn allow_fork(&mut self) {}

    fn usage(&mut self) -> Usage;

    /// How its first process ended, if it has.
    fn exit(&mut self) -> io::Result<Option<Exit>>;
}

fn portable_forced() -> bool {
    std::env::var_os("GRIDLAB_PORTABLE").is_some_and(|value| value != "0" && !value.is_empty())
}

/// Whether a confined compiler can move a file to another folder. Landlock's first ABI forbids it.
pub(crate) fn confined_can_move_files() -> bool {
    #[cfg(target_os = "linux")]
    return linux::can_move_files();
    #[cfg(not(target_os = "linux"))]
    true
}

/// Whether runners give a case fresh state by forking, or else by starting again or restoring it.
pub(crate) fn forks() -> bool {
    cfg!(unix) && !portable_forced()
}

/// The variable that holds a teacher's token, which no program or compiler is given.
pub const MOODLE_TOKEN: &str = "MOODLE_TOKEN";

/// Starts `launch` in `cell`, with its standard error going to `errors`.
pub(crate) fn spawn(launch: &Launch, cell: &Cell, errors: File) -> io::Result<Box<dyn Process>> {
    let mut command = Command::new(&launch.program);
    command.args(&launch.args).current_dir(cell.folder).env_remove(MOODLE_TOKEN);
    command.stderr(errors);
    start(command, launch, cell)
}

#[cfg(windows)]
fn start(mut command: Command, launch: &Launch, cell: &Cell) -> io::Result<Box<dyn Process>> {
    command.envs(launch.env.iter().cloned());
    Ok(Box::new(windows::spawn(command, cell)?))
}

#[cfg(unix)]
fn start(mut command: Command, launch: &Launch, cell: &Cell) -> io::Result<Box<dyn Process>> {
    use std::process::Stdio;
    command.stdin(Stdio::piped()).stdout(Stdio::piped());
    if let Some(user) = cell.isolation.user {
        use std::os::unix::process::CommandExt;
        command.uid(user).gid(user);
    }
    #[cfg(target_os = "linux")]
    if !portable_forced() {
        return Ok(Box::new(linux::spawn(command, launch, cell)?));
    }
    command.envs(launch.env.iter().cloned());
    Ok(Box::new(portable::spawn(command, cell)?))
}

/// A name for a folder that every tool can take. MinGW's tools mangle letters beyond ASCII.
pub(crate) fn plain_name(folder: PathBuf) -> PathBuf {
    #[cfg(windows)]
    if let Some(short) = windows::short_name(&folder) {
        return short;
    }
    folder
}

/// Keeps this thread and the processes that it starts on one core, until dropped.
///
/// A robot's every move is a round trip to the judge, which is several times quicker that way.
pub(crate) fn stay_on_one_core() -> impl Sized {
    #[cfg(target_os = "linux")]
    (!portable_forced()).then(linux::Core::claim)
}

/// Gives `path` to the user that programs run as, if that is not our own.
pub(crate) fn hand_over(path: &Path, isolation: Isolation) -> io::Result<()> {
    #[cfg(unix)]
    if isolation.user.is_some() {
        return std::os::unix::fs::chown(path, isolation.user, isolation.user);
    }
    let _ = (path, isolation);
    Ok(())
}

/// Makes a built file or folder ours, and lets programs read and run it but not change it.
///
/// Compilers cannot do this themselves, since they may not change any file's mode.
pub(crate) fn publish(path: &Path, isolation: Isolation) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{PermissionsExt, lchown};
        if isolation.user.is_some() {
            lchown(path, Some(0), Some(0))?;
        }
        if !path.is_symlink() {
            std::fs::set_permissions(path, std::fs::Permissions::from_mode(0o755))?;
        }
    }
    let _ = (path, isolation);
    Ok(())
}
