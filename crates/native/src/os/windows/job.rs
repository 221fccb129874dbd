//! A job object: a process with all its descendants, which cannot outlive gridlab.

use std::collections::HashMap;
use std::io;
use std::os::windows::io::{AsRawHandle, OwnedHandle};
use std::process::Child;
use std::ptr::{null, null_mut};
use std::time::Duration;

use windows_sys::Win32::Foundation::{FILETIME, HANDLE};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOB_OBJECT_LIMIT_PROCESS_MEMORY,
    JOB_OBJECT_LIMIT_PROCESS_TIME, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectBasicAccountingInformation,
    JobObjectBasicProcessIdList, JobObjectExtendedLimitInformation, QueryInformationJobObject,
    SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    GetThreadId, GetThreadTimes, OpenProcess, PROCESS_QUERY_INFORMATION, PROCESS_VM_READ,
    THREAD_QUERY_INFORMATION,
};

use super::{check, own};

#[link(name = "ntdll")]
unsafe extern "system" {
    fn NtGetNextThread(
        process: HANDLE,
        after: HANDLE,
        rights: u32,
        attributes: u32,
        flags: u32,
        next: *mut HANDLE,
    ) -> i32;
}

pub(super) struct Job {
    handle: OwnedHandle,
    /// The time of each thread that was seen in it, for Wine, which keeps no job's time.
    threads: HashMap<ThreadName, Duration>,
}

/// A thread's id and when it began. The id alone is used again once the thread has ended.
type ThreadName = (u32, u64);

/// Windows counts time in units of this many nanoseconds.
const TICK_NANOS: u64 = 100;

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room.
#[repr(C)]
struct IdList {
    assigned: u32,
    listed: u32,
    ids: [usize; 64],
}

impl Job {
    /// A job in which no process gets more than `memory_bytes` and `cpu`, or a dialog when it crashes.
    pub fn new(memory_bytes: u64, cpu: Duration) -> io::Result<Self> {
        // SAFETY: both arguments are optional, and the handle is new.
        let handle = unsafe { own(CreateJobObjectW(null(), null())) }?;
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION {
            ProcessMemoryLimit: usize::try_from(memory_bytes).unwrap_or(usize::MAX),
            ..Default::default()
        };
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
            | JOB_OBJECT_LIMIT_PROCESS_MEMORY
            | JOB_OBJECT_LIMIT_PROCESS_TIME;
        limits.BasicLimitInformation.PerProcessUserTimeLimit =
            (cpu.as_nanos() / u128::from(TICK_NANOS)) as i64;
        // SAFETY: the structure is the one for this class, with its size.
        check(unsafe {
            SetInformationJobObject(
                handle.as_raw_handle(),
                JobObjectExtendedLimitInformation,
                (&raw const limits).cast(),
                size_of_val(&limits) as u32,
            )
        })?;
        Ok(Self { handle, threads: HashMap::new() })
    }

    pub fn admit(&self, child: &Child) -> io::Result<()> {
        // SAFETY: both handles are open.
        check(unsafe {
            AssignProcessToJobObject(self.handle.as_raw_handle(), child.as_raw_handle())
        })
    }

    /// The time of all its processes on a core, and the memory of the largest.
    pub fn used(&mut self) -> (Duration, u64) {
        let members = self.members();
        let mut cpu = self.accounted_cpu();
        if cpu.is_zero() {
            let threads = members.iter().flat_map(threads_of);
            self.threads.extend(threads.map(|thread| name_and_cpu(&thread)));
            cpu = self.threads.values().sum();
        }
        (cpu, members.iter().map(memory_of).max().unwrap_or(0))
    }

    /// The job's own total, which has the threads and processes that have ended too.
    fn accounted_cpu(&self) -> Duration {
        let mut account = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        // SAFETY: the structure is the one for this class, with its size.
        unsafe {
            QueryInformationJobObject(
                self.handle.as_raw_handle(),
                JobObjectBasicAccountingInformation,
                (&raw mut account).cast(),
                size_of_val(&account) as u32,
                null_mut(),
            )
        };
        Duration::from_nanos((account.TotalUserTime + account.TotalKernelTime) as u64 * TICK_NANOS)
    }

    pub fn end(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.handle.as_raw_handle(), 1) };
    }

    fn members(&self) -> Vec<OwnedHandle> {
        let mut list = IdList { assigned: 0, listed: 0, ids: [0; 64] };
        // SAFETY: the structure is laid out as this class needs, and has the stated size.
        unsafe {
            QueryInformationJobObject(
                self.handle.as_raw_handle(),
                JobObjectBasicProcessIdList,
                (&raw mut list).cast(),
                size_of::<IdList>() as u32,
                null_mut(),
            )
        };
        // SAFETY: the call takes no pointer, and the handle is new.
        let open = |&id: &usize| unsafe {
            own(OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ, 0, id as u32))
        };
        list.ids.iter().take(list.listed as usize).flat_map(open).collect()
    }
}

fn threads_of(process: &OwnedHandle) -> impl Iterator<Item = OwnedHandle> {
    let after = |thread: HANDLE| {
        let mut next = null_mut();
        // SAFETY: the process is open, the thread is open or null, and the next handle is new.
        unsafe {
            NtGetNextThread(
                process.as_raw_handle(),
                thread,
                THREAD_QUERY_INFORMATION,
                0,
                0,
                &mut next,
            );
            own(next).ok()
        }
    };
    std::iter::successors(after(null_mut()), move |thread| after(thread.as_raw_handle()))
}

fn name_and_cpu(thread: &OwnedHandle) -> (ThreadName, Duration) {
    let [mut began, mut ended, mut kernel, mut user] = [FILETIME::default(); 4];
    // SAFETY: the handle is open, and each pointer is to a time.
    let id = unsafe {
        GetThreadTimes(thread.as_raw_handle(), &mut began, &mut ended, &mut kernel, &mut user);
        GetThreadId(thread.as_raw_handle())
    };
    let ticks =
        |time: FILETIME| u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime);
    ((id, ticks(began)), Duration::from_nanos((ticks(kernel) + ticks(user)) * TICK_NANOS))
}

fn memory_of(process: &OwnedHandle) -> u64 {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: the handle is open, and the structure has the stated size.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size) };
    counters.WorkingSetSize as u64
}
