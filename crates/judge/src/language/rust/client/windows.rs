//! What the runner needs of Windows.
//!
//! SAFETY, for the whole file: no other thread runs, the pointers are to live buffers of the right
//! size or into the program's own headers, and each new handle has one owner.

use std::fs::File;
use std::io;
use std::mem::ManuallyDrop;
use std::os::windows::io::{FromRawHandle, IntoRawHandle, RawHandle};
use std::ptr::{addr_of, null_mut};

/// How many cases one process may run. Each takes some of its 1,088 slots of thread storage.
pub const MOST_CASES: u32 = 100;

/// Two numbers of 32 bits, then the peak of the working set, then seven other sizes.
#[repr(C)]
#[derive(Default)]
struct Counters([u32; 2], usize, [usize; 7]);

extern "system" {
    fn CloseHandle(handle: RawHandle) -> i32;
    fn CreatePipe(read: *mut RawHandle, write: *mut RawHandle, rights: *mut u8, size: u32) -> i32;
    fn GetCurrentProcess() -> RawHandle;
    fn GetStdHandle(stream: i32) -> RawHandle;
    fn K32GetProcessMemoryInfo(process: RawHandle, counters: *mut Counters, size: u32) -> i32;
    fn SetStdHandle(stream: i32, handle: RawHandle) -> i32;
}

extern "C" {
    static __ImageBase: u8;
}

pub fn copy_streams() -> io::Result<(File, File)> {
    // Not through `io::stdin`, whose buffer would then outlast a case.
    let copy = |stream: i32| {
        ManuallyDrop::new(unsafe { File::from_raw_handle(GetStdHandle(-10 - stream)) }).try_clone()
    };
    Ok((copy(0)?, copy(1)?))
}

pub fn redirect(stream: i32, file: File) {
    unsafe {
        CloseHandle(GetStdHandle(-10 - stream));
        SetStdHandle(-10 - stream, file.into_raw_handle());
    }
}

pub fn silent_pipe() -> io::Result<File> {
    let (mut read, mut write) = (null_mut(), null_mut());
    if unsafe { CreatePipe(&mut read, &mut write, null_mut(), 0) } == 0 {
        return Err(io::Error::last_os_error());
    }
    Ok(unsafe { File::from_raw_handle(read) })
}

pub fn end_process(status: i32) -> ! {
    std::process::exit(status)
}

pub fn peak_kilobytes() -> usize {
    let mut counters = Counters::default();
    let size = std::mem::size_of::<Counters>() as u32;
    unsafe { K32GetProcessMemoryInfo(GetCurrentProcess(), &mut counters, size) };
    counters.1 >> 10
}

pub fn fork_case() -> io::Result<bool> {
    Ok(true)
}

/// The start and the length of each writable section of the program.
pub fn writable_data() -> Vec<(*mut u8, usize)> {
    const WRITABLE: usize = 0x8000_0000;
    const SECTION_BYTES: usize = 40;
    #[allow(unused_unsafe)]
    let image = unsafe { addr_of!(__ImageBase) } as usize;
    let number = |at: usize| unsafe { ((image + at) as *const u32).read_unaligned() } as usize;
    // The offsets are those of the PE format.
    let headers = number(0x3c);
    let count = number(headers + 6) & 0xffff;
    let first = headers + 24 + (number(headers + 20) & 0xffff);
    let sections = (0..count).map(|index| first + index * SECTION_BYTES);
    let writable = sections.filter(|section| number(section + 36) & WRITABLE != 0);
    writable.map(|section| ((image + number(section + 12)) as *mut u8, number(section + 8))).collect()
}
