//! Processes by the standard library and `sysinfo` alone: measured, but not confined.

use std::io::{self, Read, Write};
use std::process::{Child, Command};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use sysinfo::{Pid, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};

use super::{Exit, Process, Received, Usage};

pub(super) struct Portable {
    child: Child,
    input: SyncSender<u8>,
    output: Receiver<Vec<u8>>,
    system: System,
    last_cpu: Duration,
    #[cfg(unix)]
    _group: super::group::Group,
}

pub(super) fn spawn(mut command: Command) -> io::Result<Portable> {
    #[cfg(unix)]
    let group = super::group::Group::around(&mut command)?;
    let mut child = command.spawn()?;
    let (mut stdin, mut stdout) = child.stdin.take().zip(child.stdout.take()).expect("piped");

    // Pipes have no portable time-out, so threads do the waiting. They end with the pipes.
    let (input, to_write) = mpsc::sync_channel(1 << 14);
    let (read, output) = mpsc::sync_channel(16);
    let process = Portable {
        child,
        input,
        output,
        system: System::new(),
        last_cpu: Duration::ZERO,
        #[cfg(unix)]
        _group: group,
    };
    let builder = thread::Builder::new;
    builder().spawn(move || to_write.iter().try_for_each(|byte| stdin.write_all(&[byte])))?;
    builder().spawn(move || {
        let mut buffer = [0; 8192];
        while let Ok(count @ 1..) = stdout.read(&mut buffer) {
            if read.send(buffer[..count].to_vec()).is_err() {
                break;
            }
        }
    })?;
    Ok(process)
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
            // Windows keeps a dead parent's id, which a younger process may have taken since.
            let is_child = |other: &&sysinfo::Process| {
                other.parent() == Some(parent.pid())
                    && other.start_time() >= parent.start_time()
                    && other.pid() != tree[0].pid()
            };
            let children: Vec<_> = self.system.processes().values().filter(is_child).collect();
            tree.extend(children);
            next += 1;
        }
        tree
    }
}

impl Process for Portable {
    fn send(&mut self, byte: u8) -> bool {
        !matches!(self.input.try_send(byte), Err(mpsc::TrySendError::Full(_)))
    }

    fn receive(&mut self, into: &mut Vec<u8>, wait: Duration) -> io::Result<Received> {
        Ok(match self.output.recv_timeout(wait) {
            Ok(bytes) => {
                into.extend(bytes);
                Received::Bytes
            }
            Err(RecvTimeoutError::Timeout) => Received::Nothing,
            Err(RecvTimeoutError::Disconnected) => Received::Closed,
        })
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
