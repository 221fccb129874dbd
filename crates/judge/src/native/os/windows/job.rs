//! A job object: a process with all its descendants, which cannot outlive gridlab.

use std::io;
use std::os::windows::io::{AsRawHandle, OwnedHandle};
use std::process::Child;
use std::ptr::{null, null_mut};
use std::time::Duration;

use windows_sys::Win32::Foundation::FILETIME;
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOB_OBJECT_LIMIT_PROCESS_MEMORY,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectBasicProcessIdList,
    JobObjectExtendedLimitInformation, QueryInformationJobObject, SetInformationJobObject,
    TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    GetProcessTimes, OpenProcess, PROCESS_QUERY_INFORMATION, PROCESS_VM_READ,
};

use super::{check, own};

pub(super) struct Job {
    handle: OwnedHandle,
    /// Each process that was seen in it. One that has ended still tells its time.
    members: Vec<(usize, OwnedHandle)>,
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room.
#[repr(C)]
struct IdList {
    assigned: u32,
    listed: u32,
    ids: [usize; 64],
}

impl Job {
    /// A job in which no process gets more than `memory_bytes`, or a dialog when it crashes.
    pub fn new(memory_bytes: u64) -> io::Result<Self> {
        // SAFETY: both arguments are optional, and the handle is new.
        let handle = unsafe { own(CreateJobObjectW(null(), null())) }?;
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION {
            ProcessMemoryLimit: usize::try_from(memory_bytes).unwrap_or(usize::MAX),
            ..Default::default()
        };
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
            | JOB_OBJECT_LIMIT_PROCESS_MEMORY;
        // SAFETY: the structure is the one for this class, with its size.
        check(unsafe {
            SetInformationJobObject(
                handle.as_raw_handle(),
                JobObjectExtendedLimitInformation,
                (&raw const limits).cast(),
                size_of_val(&limits) as u32,
            )
        })?;
        Ok(Self { handle, members: Vec::new() })
    }

    pub fn admit(&self, child: &Child) -> io::Result<()> {
        // SAFETY: both handles are open.
        check(unsafe {
            AssignProcessToJobObject(self.handle.as_raw_handle(), child.as_raw_handle())
        })
    }

    /// The time of all its processes on a core, and the memory of the largest.
    pub fn used(&mut self) -> (Duration, u64) {
        self.find_members();
        let processes = || self.members.iter().map(|(_, process)| process);
        (processes().map(cpu_of).sum(), processes().map(memory_of).max().unwrap_or(0))
    }

    pub fn end(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.handle.as_raw_handle(), 1) };
    }

    fn find_members(&mut self) {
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
        for &id in list.ids.iter().take(list.listed as usize) {
            if self.members.iter().all(|(known, _)| *known != id) {
                let rights = PROCESS_QUERY_INFORMATION | PROCESS_VM_READ;
                // SAFETY: the call takes no pointer, and the handle is new.
                let process = unsafe { own(OpenProcess(rights, 0, id as u32)) };
                self.members.extend(process.map(|process| (id, process)));
            }
        }
    }
}

fn cpu_of(process: &OwnedHandle) -> Duration {
    let [mut began, mut ended, mut kernel, mut user] = [FILETIME::default(); 4];
    // SAFETY: the handle is open, and each pointer is to a time.
    unsafe {
        GetProcessTimes(process.as_raw_handle(), &mut began, &mut ended, &mut kernel, &mut user)
    };
    let ticks =
        |time: FILETIME| u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime);
    Duration::from_nanos((ticks(kernel) + ticks(user)) * 100)
}

fn memory_of(process: &OwnedHandle) -> u64 {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: the handle is open, and the structure has the stated size.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size) };
    counters.WorkingSetSize as u64
}
