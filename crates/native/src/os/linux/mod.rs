//! Processes on Linux: resource limits, Landlock for files, seccomp for the rest.

#![allow(unsafe_code)]

mod cores;
mod files;
mod filter;
mod supervisor;
mod usage;

use std::io;
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::OnceLock;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process_group, setrlimit};

pub(super) use self::cores::Core;
pub(crate) use self::files::SYSTEM;
pub(super) use self::files::can_move_files;
pub(super) use self::filter::is_listener_taken;
use self::supervisor::Supervisor;
use super::group::Group;
use super::pipes::Pipes;
use super::{Cell, Confinement, Exit, Launch, Process, Received, Role, Usage};

pub(super) struct Linux {
    child: Child,
    pipes: Pipes,
    supervisor: Option<Supervisor>,
    group: Group,
}

pub(super) fn confinement() -> Confinement {
    static FOUND: OnceLock<Confinement> = OnceLock::new();
    *FOUND.get_or_init(|| Confinement { files: files::works(), system_calls: filter::works() })
}

pub(super) fn spawn(mut command: Command, launch: &Launch, cell: &Cell) -> io::Result<Linux> {
    let using = if cell.isolation.confine { confinement() } else { Confinement::default() };
    let beside = launch.program.parent().unwrap_or("/bin".as_ref());
    let path = [beside.as_os_str(), ":/usr/bin:/bin".as_ref()].into_iter();
    command.env_clear().env("PATH", path.collect::<std::ffi::OsString>());
    command.env("LC_ALL", "C.UTF-8").env("TMPDIR", cell.folder).envs(launch.env.iter().cloned());

    let group = Group::around(&mut command)?;
    let limits = super::limits::of(cell);
    let rules = using.files.then(|| files::Rules::new(launch, cell)).transpose()?;
    let filters = using.system_calls.then(|| filter::Filters::of(cell.role)).flatten();
    let (ours, theirs) = UnixStream::pair()?;
    let enter = move || {
        limits.iter().try_for_each(|&(resource, limit)| setrlimit(resource, limit))?;
        // SAFETY: this only marks descriptors to be closed by exec. Old kernels refuse it, and
        // there gridlab's own are marked already.
        unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC) };
        if rules.is_some() || filters.is_some() {
            rustix::thread::set_no_new_privs(true)?;
        }
        rules.as_ref().map_or(Ok(()), files::Rules::enforce)?;
        match filters {
            Some(filters) => supervisor::hand_listener(&theirs, filters.install()?.as_fd()),
            None => Ok(()),
        }
    };
    // SAFETY: between fork and exec, `enter` makes system calls only: it allocates nothing and
    // takes no lock.
    let mut child = unsafe { command.pre_exec(enter) }.spawn()?;
    drop(command);

    let mut process = Linux { pipes: Pipes::of(&mut child), child, supervisor: None, group };
    if filters.is_some() {
        let only_forker = (cell.role == Role::Run).then(|| process.child.id());
        process.supervisor = Some(Supervisor::start(&ours, only_forker)?);
    }
    Ok(process)
}

impl Process for Linux {
    fn send(&mut self, byte: u8) -> bool {
        self.pipes.send(byte)
    }

    fn receive(&mut self, into: &mut Vec<u8>, wait: Duration) -> io::Result<Received> {
        self.pipes.receive(into, wait)
    }

    fn allow_fork(&mut self) {
        self.supervisor.iter().for_each(Supervisor::allow_fork);
    }

    fn usage(&mut self) -> Usage {
        usage::of_group(self.group.id())
    }

    fn exit(&mut self) -> io::Result<Option<Exit>> {
        Ok(self.child.try_wait()?.map(super::exit_of))
    }
}

impl Drop for Linux {
    fn drop(&mut self) {
        if let Some(group) = Pid::from_raw(self.group.id()) {
            let _ = kill_process_group(group, Signal::KILL);
        }
        // Unconfined, it may have left the group.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
