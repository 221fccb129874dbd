//! A child's standard input and output, as named pipes: only those can be read with a time-out.

use std::fs::File;
use std::io;
use std::os::windows::io::{AsRawHandle, OwnedHandle};
use std::path::PathBuf;
use std::process::Command;
use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use windows_sys::Win32::Foundation::{
    ERROR_BROKEN_PIPE, ERROR_IO_PENDING, ERROR_OPERATION_ABORTED,
};
use windows_sys::Win32::Storage::FileSystem::{
    FILE_FLAG_FIRST_PIPE_INSTANCE, FILE_FLAG_OVERLAPPED, PIPE_ACCESS_DUPLEX, ReadFile, WriteFile,
};
use windows_sys::Win32::System::IO::{CancelIoEx, GetOverlappedResult, OVERLAPPED};
use windows_sys::Win32::System::Pipes::{CreateNamedPipeW, PIPE_REJECT_REMOTE_CLIENTS};
use windows_sys::Win32::System::Threading::{CreateEventW, WaitForSingleObject};

use super::{Received, check, own, wide};

const BUFFER_BYTES: u32 = 1 << 16;

pub(super) struct Pipes {
    input: OwnedHandle,
    output: OwnedHandle,
    /// Set when a transfer ends.
    event: OwnedHandle,
}

impl Pipes {
    /// New pipes, whose other ends `command` will get.
    pub fn for_command(command: &mut Command) -> io::Result<Self> {
        let ((input, stdin), (output, stdout)) = (pipe()?, pipe()?);
        command.stdin(stdin).stdout(stdout);
        // SAFETY: both pointers are optional, and the handle is new.
        let event = unsafe { own(CreateEventW(null(), 1, 0, null())) }?;
        Ok(Self { input, output, event })
    }

    pub fn send(&mut self, byte: u8) -> bool {
        let pipe = self.input.as_raw_handle();
        // SAFETY: the byte outlives the transfer.
        let write = |progress| unsafe { WriteFile(pipe, &byte, 1, null_mut(), progress) };
        !matches!(self.transfer(&self.input, Duration::ZERO, write), Ok(None))
    }

    pub fn receive(&mut self, into: &mut Vec<u8>, wait: Duration) -> io::Result<Received> {
        let pipe = self.output.as_raw_handle();
        let mut buffer = [0; 8192];
        // SAFETY: the buffer has the stated length, and outlives the transfer.
        let read =
            |progress| unsafe { ReadFile(pipe, buffer.as_mut_ptr(), 8192, null_mut(), progress) };
        match self.transfer(&self.output, wait, read) {
            Ok(None | Some(0)) => Ok(Received::Nothing),
            Ok(Some(count)) => {
                into.extend_from_slice(&buffer[..count]);
                Ok(Received::Bytes)
            }
            Err(error) if has_code(&error, ERROR_BROKEN_PIPE) => Ok(Received::Closed),
            Err(error) => Err(error),
        }
    }

    /// Starts a transfer, and returns its length, or none if it had to be given up after `wait`.
    fn transfer(
        &self,
        pipe: &OwnedHandle,
        wait: Duration,
        start: impl FnOnce(*mut OVERLAPPED) -> i32,
    ) -> io::Result<Option<usize>> {
        let (pipe, event) = (pipe.as_raw_handle(), self.event.as_raw_handle());
        let mut progress = OVERLAPPED { hEvent: event, ..Default::default() };
        if let Err(error) = check(start(&raw mut progress)) {
            if !has_code(&error, ERROR_IO_PENDING) {
                return Err(error);
            }
            // SAFETY: the handles are open, and the transfer is the one just started.
            unsafe {
                if WaitForSingleObject(event, wait.as_micros().div_ceil(1000) as u32) != 0 {
                    CancelIoEx(pipe, &progress);
                }
            }
        }
        let mut count = 0;
        // SAFETY: as above. It waits, so the system has let go of the buffer when it returns.
        match check(unsafe { GetOverlappedResult(pipe, &progress, &mut count, 1) }) {
            Err(error) if has_code(&error, ERROR_OPERATION_ABORTED) => Ok(None),
            ended => ended.map(|()| Some(count as usize)),
        }
    }
}

fn has_code(error: &io::Error, code: u32) -> bool {
    error.raw_os_error() == Some(code as i32)
}

/// Our end and the child's.
fn pipe() -> io::Result<(OwnedHandle, File)> {
    static MADE: AtomicU64 = AtomicU64::new(0);
    let (process, number) = (std::process::id(), MADE.fetch_add(1, Relaxed));
    let name = PathBuf::from(format!(r"\\.\pipe\gridlab-{process}-{number}"));
    let access = PIPE_ACCESS_DUPLEX | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE;
    // SAFETY: the name ends in a zero, the last pointer is optional, and the handle is new.
    let ours = unsafe {
        let mode = PIPE_REJECT_REMOTE_CLIENTS;
        own(CreateNamedPipeW(
            wide(&name).as_ptr(),
            access,
            mode,
            1,
            BUFFER_BYTES,
            BUFFER_BYTES,
            0,
            null(),
        ))
    }?;
    Ok((ours, File::options().read(true).write(true).open(&name)?))
}
