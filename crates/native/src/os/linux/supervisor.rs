//! Decides the system calls that a filter cannot: new processes, new threads and signals.
//!
//! A runner must fork once a case, and a case never. The runner shares its process with the
//! student's code, so that rule is kept here, outside it.

use std::io::{self, IoSlice, IoSliceMut};
use std::mem::MaybeUninit;
use std::os::fd::{AsRawFd, BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::SeqCst};
use std::thread::JoinHandle;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::net::{
    RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer,
    SendAncillaryMessage, SendFlags, recvmsg, sendmsg,
};

use gridlab_messages::message;

use super::usage::process_of;

const MAX_THREADS: u32 = 64;
/// A compiler's threads follow the number of cores.
const MAX_BUILD_THREADS: u32 = 1024;
const MAX_BUILD_FORKS: u32 = 64;

pub(super) struct Supervisor {
    forks_left: Arc<AtomicU32>,
    /// Closing this ends the thread.
    stop: UnixStream,
    thread: Option<JoinHandle<()>>,
}

/// Sends the filter's listener from the new process to the judge. Allocates nothing.
pub(super) fn hand_listener(socket: &UnixStream, listener: BorrowedFd) -> io::Result<()> {
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))];
    let mut control = SendAncillaryBuffer::new(&mut space);
    let listeners = [listener];
    control.push(SendAncillaryMessage::ScmRights(&listeners));
    sendmsg(socket, &[IoSlice::new(b"L")], &mut control, SendFlags::empty())?;
    Ok(())
}

fn take_listener(socket: &UnixStream) -> io::Result<OwnedFd> {
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))];
    let mut control = RecvAncillaryBuffer::new(&mut space);
    recvmsg(socket, &mut [IoSliceMut::new(&mut [0])], &mut control, RecvFlags::CMSG_CLOEXEC)?;
    let listener = control.drain().find_map(|message| match message {
        RecvAncillaryMessage::ScmRights(mut descriptors) => descriptors.next(),
        _ => None,
    });
    listener.ok_or_else(|| io::Error::other(message!("native-sandbox-silent").to_string()))
}

impl Supervisor {
    /// Supervises a runner, whose process is `only_forker`, or else a compiler.
    pub fn start(socket: &UnixStream, only_forker: Option<u32>) -> io::Result<Self> {
        let listener = take_listener(socket)?;
        let forks = if only_forker.is_some() { 0 } else { MAX_BUILD_FORKS };
        let policy = Policy { only_forker, forks_left: Arc::new(AtomicU32::new(forks)) };
        let forks_left = policy.forks_left.clone();
        let (stop, stopped) = UnixStream::pair()?;
        let thread =
            std::thread::Builder::new().spawn(move || policy.serve(&listener, &stopped))?;
        Ok(Self { forks_left, stop, thread: Some(thread) })
    }

    pub fn allow_fork(&self) {
        self.forks_left.store(1, SeqCst);
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        let _ = self.stop.shutdown(std::net::Shutdown::Both);
        self.thread.take().map(JoinHandle::join);
    }
}

struct Policy {
    only_forker: Option<u32>,
    forks_left: Arc<AtomicU32>,
}

impl Policy {
    fn serve(&self, listener: &OwnedFd, stopped: &UnixStream) {
        loop {
            let mut sources =
                [PollFd::new(listener, PollFlags::IN), PollFd::new(stopped, PollFlags::IN)];
            if poll(&mut sources, None).is_err() {
                continue;
            }
            if !sources[0].revents().contains(PollFlags::IN) || !sources[1].revents().is_empty() {
                return;
            }
            // SAFETY: all zeros is a valid notification, and the only one that the kernel accepts.
            let mut call: libc::seccomp_notif = unsafe { std::mem::zeroed() };
            // SAFETY: the request matches the type that is pointed to.
            if unsafe {
                libc::ioctl(listener.as_raw_fd(), libc::SECCOMP_IOCTL_NOTIF_RECV, &mut call)
            } != 0
            {
                continue;
            }
            let forks_before = self.forks_left.load(SeqCst);
            let (error, flags) = match self.decide(&call) {
                Ok(()) => (0, libc::SECCOMP_USER_NOTIF_FLAG_CONTINUE as u32),
                Err(errno) => (-errno, 0),
            };
            let took_fork = self.forks_left.load(SeqCst) < forks_before;
            let mut reply = libc::seccomp_notif_resp { id: call.id, val: 0, error, flags };
            // SAFETY: as above.
            let sent = unsafe {
                libc::ioctl(listener.as_raw_fd(), libc::SECCOMP_IOCTL_NOTIF_SEND, &mut reply)
            };
            if sent != 0 && took_fork {
                // A signal interrupted the caller, which will ask again.
                self.forks_left.fetch_add(1, SeqCst);
            }
        }
    }

    /// Looks at registers only, which the caller cannot change while it waits.
    fn decide(&self, call: &libc::seccomp_notif) -> Result<(), i32> {
        let [first, second, third, ..] = call.data.args;
        let require = |allowed: bool, errno| if allowed { Ok(()) } else { Err(errno) };
        let process = || process_of(call.pid).ok_or(libc::EPERM);
        // SIGKILL is kept as the sign that something outside ended the program.
        let own_signal = |own: u32, signal: u64| {
            require(first as u32 == own && signal as i32 != libc::SIGKILL, libc::EPERM)
        };
        let has = |flags: i32| first & flags as u64 != 0;
        match libc::c_long::from(call.data.nr) {
            libc::SYS_kill => own_signal(process()?.0, second),
            libc::SYS_tgkill => own_signal(process()?.0, third),
            libc::SYS_tkill => own_signal(call.pid, second),
            libc::SYS_clone
                if has(libc::CLONE_PARENT | libc::CLONE_NEWUSER | libc::CLONE_NEWPID) =>
            {
                Err(libc::EPERM)
            }
            libc::SYS_clone if has(libc::CLONE_THREAD) => {
                let most = if self.only_forker.is_some() { MAX_THREADS } else { MAX_BUILD_THREADS };
                require(process()?.1 < most, libc::EAGAIN)
            }
            _ => {
                let take =
                    || self.forks_left.fetch_update(SeqCst, SeqCst, |left| left.checked_sub(1));
                let may_fork = self.only_forker.is_none_or(|runner| runner == call.pid);
                require(may_fork && take().is_ok(), libc::EPERM)
            }
        }
    }
}
