//! Processes on Windows: limited and ended by a job object, but not confined.

#![allow(unsafe_code)]

mod job;
mod pipes;

use std::ffi::OsString;
use std::io;
use std::os::windows::ffi::{OsStrExt, OsStringExt};
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::time::Duration;

use windows_sys::Win32::Foundation::{HANDLE, INVALID_HANDLE_VALUE};
use windows_sys::Win32::Storage::FileSystem::GetShortPathNameW;
use windows_sys::Win32::System::Threading::{CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED};

use self::job::Job;
use self::pipes::Pipes;
use gridlab_messages::message;

use super::{Cell, Exit, Process, Received, Role, Usage};

#[link(name = "ntdll")]
unsafe extern "system" {
    /// The standard library closes the thread's handle, which `ResumeThread` would need.
    fn NtResumeProcess(process: HANDLE) -> i32;
}

pub(super) struct Windows {
    child: Child,
    pipes: Pipes,
    job: Job,
    last_cpu: Duration,
}

pub(super) fn spawn(mut command: Command, cell: &Cell) -> io::Result<Windows> {
    let job = Job::new(cell.data_bytes, cell.cpu)?;
    let pipes = Pipes::for_command(&mut command)?;
    if cell.role == Role::Build {
        command.env("TMP", cell.folder).env("TEMP", cell.folder);
    }
    // It waits until it is in the job, so that nothing it starts is left outside. In a group of
    // its own, it does not get the Ctrl+C that is meant for gridlab.
    let child = command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
    drop(command);
    let process = Windows { child, pipes, job, last_cpu: Duration::ZERO };
    process.job.admit(&process.child)?;
    // SAFETY: the handle is open for as long as the child is held.
    match unsafe { NtResumeProcess(process.child.as_raw_handle()) } {
        0.. => Ok(process),
        status => Err(io::Error::other(
            message!("native-not-resumed", status = format!("{status:x}")).to_string(),
        )),
    }
}

impl Process for Windows {
    fn send(&mut self, byte: u8) -> bool {
        self.pipes.send(byte)
    }

    fn receive(&mut self, into: &mut Vec<u8>, wait: Duration) -> io::Result<Received> {
        self.pipes.receive(into, wait)
    }

    fn usage(&mut self) -> Usage {
        let (cpu, memory_bytes) = self.job.used();
        let busy = std::mem::replace(&mut self.last_cpu, cpu) != cpu;
        Usage { cpu, memory_bytes, busy, reads_input: false }
    }

    fn exit(&mut self) -> io::Result<Option<Exit>> {
        Ok(self.child.try_wait()?.map(super::exit_of))
    }
}

impl Drop for Windows {
    fn drop(&mut self) {
        self.job.end();
        // It may never have got into the job. Its files stay locked until it is gone.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The name of an existing folder in the old 8.3 form, if its own is not ASCII.
pub(super) fn short_name(folder: &Path) -> Option<PathBuf> {
    if folder.as_os_str().is_ascii() {
        return None;
    }
    let long = wide(folder);
    let mut short = [0; 1024];
    // SAFETY: the name ends in a zero, and the buffer has the stated length.
    let length = unsafe { GetShortPathNameW(long.as_ptr(), short.as_mut_ptr(), 1024) };
    let short = short.get(..length as usize).filter(|short| !short.is_empty())?;
    Some(OsString::from_wide(short).into())
}

fn wide(path: &Path) -> Vec<u16> {
    path.as_os_str().encode_wide().chain([0]).collect()
}

/// The handle that a call has just returned, or its error.
///
/// # Safety
/// Nothing else may close the handle.
unsafe fn own(handle: HANDLE) -> io::Result<OwnedHandle> {
    if handle.is_null() || handle == INVALID_HANDLE_VALUE {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: it is open, and the caller gives it up.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

/// The error of a call that has just returned `outcome`, which is 0 for a failure.
fn check(outcome: i32) -> io::Result<()> {
    if outcome == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
