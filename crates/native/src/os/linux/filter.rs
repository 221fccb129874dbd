//! Which system calls a process may make, by seccomp. What is not listed fails with ENOSYS.

use std::collections::BTreeMap;
use std::io;
use std::os::fd::{FromRawFd, OwnedFd};
use std::sync::OnceLock;

use libc::*;
use seccompiler::SeccompCmpOp::{Eq, MaskedEq};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule,
};

use crate::os::Role;

/// Harmless, or bounded by Landlock or a resource limit. Socket calls have no socket to act on but
/// a pair of the process's own.
#[rustfmt::skip]
const ALWAYS: &[c_long] = &[
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_lseek, SYS_close,
    SYS_close_range, SYS_dup, SYS_dup3, SYS_pipe2, SYS_ppoll, SYS_pselect6, SYS_ftruncate, SYS_fstat,
    SYS_newfstatat, SYS_statx, SYS_statfs, SYS_fstatfs, SYS_faccessat, SYS_faccessat2,
    SYS_readlinkat, SYS_getdents64, SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_umask, SYS_brk,
    SYS_munmap, SYS_mprotect, SYS_mremap, SYS_madvise, SYS_rt_sigaction, SYS_rt_sigprocmask,
    SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_futex,
    SYS_set_tid_address, SYS_set_robust_list, SYS_rseq, SYS_membarrier, SYS_sched_yield,
    SYS_sched_getaffinity, SYS_getcpu, SYS_nanosleep, SYS_clock_nanosleep, SYS_clock_gettime,
    SYS_clock_getres, SYS_gettimeofday, SYS_times, SYS_setitimer, SYS_getrusage, SYS_getpid,
    SYS_getppid, SYS_gettid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid, SYS_uname,
    SYS_sysinfo, SYS_getrandom, SYS_wait4, SYS_waitid, SYS_execve, SYS_exit, SYS_exit_group,
    SYS_restart_syscall, SYS_sendmsg,
];

#[rustfmt::skip]
const BUILDING: &[c_long] = &[
    SYS_mkdirat, SYS_unlinkat, SYS_renameat2, SYS_linkat, SYS_fsync, SYS_fdatasync, SYS_msync,
    SYS_copy_file_range, SYS_recvfrom, SYS_recvmsg, SYS_sendto,
];

/// These go ahead only if the supervisor agrees.
const SUPERVISED: &[c_long] = &[SYS_clone, SYS_kill, SYS_tgkill, SYS_tkill];

/// The same three lists, of calls that newer architectures do without.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OLD: [&[c_long]; 3] = [
    &[SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_dup2, SYS_pipe, SYS_poll, SYS_select,
      SYS_pause, SYS_alarm, SYS_time, SYS_getrlimit, SYS_getpgrp, SYS_arch_prctl],
    &[SYS_mkdir, SYS_rmdir, SYS_unlink, SYS_rename, SYS_renameat, SYS_link],
    &[SYS_fork, SYS_vfork],
];
#[cfg(not(target_arch = "x86_64"))]
const OLD: [&[c_long]; 3] = [&[], &[], &[]];

type Calls = BTreeMap<i64, Vec<SeccompRule>>;

pub(super) struct Filters {
    allowed: BpfProgram,
    supervised: BpfProgram,
}

/// Tries the filters on a thread that then ends.
fn try_filters() -> io::Result<()> {
    let filters = Filters::of(Role::Run).ok_or(io::ErrorKind::Unsupported)?;
    let install = || {
        rustix::thread::set_no_new_privs(true)?;
        filters.install().map(drop)
    };
    std::thread::scope(|scope| {
        scope.spawn(install).join().unwrap_or(Err(io::ErrorKind::Other.into()))
    })
}

/// Whether a supervisor is there already. A process can have only one.
pub(in crate::os) fn is_listener_taken() -> bool {
    try_filters().is_err_and(|error| error.raw_os_error() == Some(libc::EBUSY))
}

pub(super) fn works() -> bool {
    // Letting a supervised call go ahead came with Linux 5.5.
    let release = std::fs::read_to_string("/proc/sys/kernel/osrelease").unwrap_or_default();
    let version: Vec<u32> = release.split('.').take(2).flat_map(str::parse).collect();
    version[..] >= [5, 5][..] && try_filters().is_ok()
}

impl Filters {
    /// `None` on an architecture that seccompiler does not know.
    pub fn of(role: Role) -> Option<&'static Self> {
        static COMPILED: [OnceLock<Option<Filters>>; 2] = [OnceLock::new(), OnceLock::new()];
        COMPILED[role as usize].get_or_init(|| Self::compile(role).ok()).as_ref()
    }

    fn compile(role: Role) -> Result<Self, BackendError> {
        let plain = |lists: &[&[c_long]]| -> Calls {
            lists.concat().into_iter().map(|call| (call as _, Vec::new())).collect()
        };
        let arch = std::env::consts::ARCH.try_into()?;
        let mut calls = plain(&[ALWAYS, OLD[0], SUPERVISED, OLD[2]]);
        if role == Role::Build {
            calls.extend(plain(&[BUILDING, OLD[1]]));
        }
        calls.extend(conditional()?);
        let absent = SeccompAction::Errno(ENOSYS as u32);
        let allowed = SeccompFilter::new(calls, absent, SeccompAction::Allow, arch)?.try_into()?;

        // seccompiler has no action for "ask the supervisor", so another stands in for it.
        let (calls, stand_in) = (plain(&[SUPERVISED, OLD[2]]), SeccompAction::Log);
        let mut supervised: BpfProgram =
            SeccompFilter::new(calls, SeccompAction::Allow, stand_in, arch)?.try_into()?;
        for step in &mut supervised {
            if u32::from(step.code) == BPF_RET | BPF_K && step.k == SECCOMP_RET_LOG {
                step.k = SECCOMP_RET_USER_NOTIF;
            }
        }
        Ok(Self { allowed, supervised })
    }

    /// Binds this thread and all that it starts, and returns where the supervisor hears of their
    /// calls. Allocates nothing.
    pub fn install(&self) -> io::Result<OwnedFd> {
        let install = |program: &BpfProgram, flags: c_ulong| {
            let program = sock_fprog { len: program.len() as u16, filter: program.as_ptr() as _ };
            // SAFETY: the kernel copies `len` instructions, which have `sock_filter`'s layout.
            match unsafe { syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &program) } {
                ..0 => Err(io::Error::last_os_error()),
                result => Ok(result as c_int),
            }
        };
        let listener = install(&self.supervised, SECCOMP_FILTER_FLAG_NEW_LISTENER)?;
        // SAFETY: the kernel has just made this descriptor, and nothing else owns it.
        let listener = unsafe { OwnedFd::from_raw_fd(listener) };
        install(&self.allowed, 0)?;
        Ok(listener)
    }
}

/// Calls that are allowed with certain arguments only.
fn conditional() -> Result<Calls, BackendError> {
    let rule = |argument: u8, test: SeccompCmpOp, value: c_int| {
        let length = SeccompCmpArgLen::Dword;
        SeccompRule::new(vec![SeccompCondition::new(argument, length, test, value as u64)?])
    };
    let one_of = |argument: u8, values: &[c_int]| -> Result<Vec<_>, _> {
        values.iter().map(|&value| rule(argument, Eq, value)).collect()
    };
    let bits = |argument, mask: c_int, value| rule(argument, MaskedEq(mask as u64), value);
    // Before Linux 6.2, Landlock lets a file that may only be read be emptied by O_TRUNC.
    let opening = |flags: u8| -> Result<Vec<_>, BackendError> {
        let (write, both) = (bits(flags, O_ACCMODE, O_WRONLY)?, bits(flags, O_ACCMODE, O_RDWR)?);
        Ok(vec![bits(flags, O_TRUNC, 0)?, write, both])
    };
    let ioctls =
        [TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX].map(|code| code as c_int);
    let mut calls = vec![
        (SYS_openat, opening(2)?),
        #[cfg(target_arch = "x86_64")]
        (SYS_open, opening(1)?),
        // Shared anonymous memory and memory that grows down escape the limit on data.
        (
            SYS_mmap,
            vec![
                bits(3, MAP_SHARED | MAP_GROWSDOWN, 0)?,
                bits(3, MAP_ANONYMOUS | MAP_GROWSDOWN, 0)?,
            ],
        ),
        // The other commands can aim signals at any process, or hold others' files.
        (SYS_fcntl, one_of(1, &[F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL])?),
        (SYS_ioctl, one_of(1, &ioctls)?),
        (SYS_prctl, one_of(0, &[PR_SET_NAME, PR_GET_NAME])?),
    ];
    // Only to read its own limits: root could otherwise raise them.
    let no_new_limit = SeccompCondition::new(2, SeccompCmpArgLen::Qword, Eq, 0)?;
    calls.push((SYS_prlimit64, vec![SeccompRule::new(vec![no_new_limit])?]));
    // rustc and the JVM need a pair of their own. A datagram pair could send to any named socket.
    calls.push((SYS_socketpair, vec![bits(1, 0xf, SOCK_STREAM)?, bits(1, 0xf, SOCK_SEQPACKET)?]));
    Ok(calls.into_iter().map(|(call, rules)| (call as _, rules)).collect())
}
