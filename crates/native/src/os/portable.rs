//! Processes on any Unix, such as macOS: limited and measured, but not confined.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;

use sysinfo::{Pid, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};

use super::group::Group;
use super::pipes::Pipes;
use super::{Cell, Exit, Process, Received, Usage};

pub(super) struct Portable {
    child: Child,
    pipes: Pipes,
    system: System,
    last_cpu: Duration,
    _group: Group,
}

#[allow(unsafe_code)]
pub(super) fn spawn(mut command: Command, cell: &Cell) -> io::Result<Portable> {
    let group = Group::around(&mut command)?;
    let limits = super::limits::of(cell);
    let limit = move || {
        for (resource, limit) in limits {
            // macOS refuses a limit on data that is below what it has mapped already.
            let _ = rustix::process::setrlimit(resource, limit);
        }
        Ok(())
    };
    // SAFETY: between fork and exec, `limit` makes system calls only.
    let mut child = unsafe { command.pre_exec(limit) }.spawn()?;
    let pipes = Pipes::of(&mut child);
    Ok(Portable { child, pipes, system: System::new(), last_cpu: Duration::ZERO, _group: group })
}

impl Portable {
    /// The child and its descendants, freshly measured.
    fn tree(&mut self) -> Vec<&sysinfo::Process> {
        let wanted = ProcessRefreshKind::nothing().with_cpu().with_memory().without_tasks();
        self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        let mut tree: Vec<_> =
            self.system.process(Pid::from_u32(self.child.id())).into_iter().collect();
        let mut next = 0;
        while let Some(&parent) = tree.get(next) {
            let is_child = |other: &&sysinfo::Process| other.parent() == Some(parent.pid());
            let children: Vec<_> = self.system.processes().values().filter(is_child).collect();
            tree.extend(children);
            next += 1;
        }
        tree
    }
}

impl Process for Portable {
    fn send(&mut self, byte: u8) -> bool {
        self.pipes.send(byte)
    }

    fn receive(&mut self, into: &mut Vec<u8>, wait: Duration) -> io::Result<Received> {
        self.pipes.receive(into, wait)
    }

    fn usage(&mut self) -> Usage {
        let tree = self.tree();
        let cpu = Duration::from_millis(tree.iter().map(|each| each.accumulated_cpu_time()).sum());
        let memory_bytes = tree.iter().map(|each| each.memory()).max().unwrap_or(0);
        // Only Linux tells sleeping from running; elsewhere the clock must have moved.
        let runs =
            cfg!(target_os = "linux") && tree.iter().any(|p| p.status() == ProcessStatus::Run);
        let busy = std::mem::replace(&mut self.last_cpu, cpu) != cpu || runs;
        Usage { cpu, memory_bytes, busy, reads_input: false }
    }

    fn exit(&mut self) -> io::Result<Option<Exit>> {
        Ok(self.child.try_wait()?.map(super::exit_of))
    }
}

impl Drop for Portable {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            for process in self.tree() {
                process.kill();
            }
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}
