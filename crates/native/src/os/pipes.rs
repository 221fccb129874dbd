//! A child's standard input and output, on Unix.

use std::io::{self, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::Received;

pub(super) struct Pipes {
    input: ChildStdin,
    output: ChildStdout,
}

impl Pipes {
    pub fn of(child: &mut Child) -> Self {
        let (input, output) = child.stdin.take().zip(child.stdout.take()).expect("piped");
        rustix::io::ioctl_fionbio(&input, true).expect("a pipe can be made non-blocking");
        Self { input, output }
    }

    pub fn send(&mut self, byte: u8) -> bool {
        !self.input.write(&[byte]).is_err_and(|error| error.kind() == io::ErrorKind::WouldBlock)
    }

    pub fn receive(&mut self, into: &mut Vec<u8>, wait: Duration) -> io::Result<Received> {
        let wait = Timespec::try_from(wait).map_err(io::Error::other)?;
        match poll(&mut [PollFd::new(&self.output, PollFlags::IN)], Some(&wait)) {
            Ok(0) | Err(rustix::io::Errno::INTR) => return Ok(Received::Nothing),
            ready => ready?,
        };
        let mut buffer = [0; 2048];
        let count = self.output.read(&mut buffer)?;
        into.extend_from_slice(&buffer[..count]);
        Ok(if count == 0 { Received::Closed } else { Received::Bytes })
    }
}
