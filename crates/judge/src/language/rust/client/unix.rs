//! What the runner needs of Linux or macOS.
//!
//! SAFETY, for the whole file: no other thread runs, the pointers are to live buffers of the right
//! size, and each new descriptor has one owner.

use std::fs::File;
use std::io;
use std::os::raw::c_long;
use std::os::unix::io::{AsFd, AsRawFd, FromRawFd};
use std::os::unix::process::ExitStatusExt;

/// How many cases one process may run.
pub const MOST_CASES: u32 = u32::MAX;

type Usage = [c_long; 32];

extern "C" {
    fn _exit(status: i32) -> !;
    fn dup2(from: i32, to: i32) -> i32;
    fn fork() -> i32;
    fn getrusage(whose: i32, usage: *mut Usage) -> i32;
    fn pipe(ends: *mut [i32; 2]) -> i32;
    fn wait4(child: i32, status: *mut i32, options: i32, usage: *mut Usage) -> i32;
}

fn checked(result: i32) -> io::Result<i32> {
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(result) }
}

pub fn copy_streams() -> io::Result<(File, File)> {
    // Not through `io::stdin`, whose buffer would then outlast a case.
    let copy = |stream| {
        let stream = std::mem::ManuallyDrop::new(unsafe { File::from_raw_fd(stream) });
        stream.as_fd().try_clone_to_owned().map(File::from)
    };
    Ok((copy(0)?, copy(1)?))
}

pub fn redirect(stream: i32, file: File) {
    unsafe { dup2(file.as_raw_fd(), stream) };
}

pub fn silent_pipe() -> io::Result<File> {
    let mut ends = [0; 2];
    checked(unsafe { pipe(&mut ends) })?;
    Ok(unsafe { File::from_raw_fd(ends[0]) })
}

pub fn end_process(status: i32) -> ! {
    unsafe { _exit(status) }
}

fn kilobytes_of(usage: &Usage) -> usize {
    // The peak follows two times, each of two longs.
    usage[4] as usize / if cfg!(target_vendor = "apple") { 1024 } else { 1 }
}

pub fn peak_kilobytes() -> usize {
    let mut usage = [0; 32];
    unsafe { getrusage(0, &mut usage) };
    kilobytes_of(&usage)
}

/// True in a new copy of this process; false in this one, once that copy has ended.
pub fn fork_case() -> io::Result<bool> {
    let child = checked(unsafe { fork() })?;
    if child == 0 {
        return Ok(true);
    }
    let (mut status, mut usage) = (0, [0; 32]);
    checked(unsafe { wait4(child, &mut status, 0, &mut usage) })?;
    let status = std::process::ExitStatus::from_raw(status);
    let status = status.code().unwrap_or(-status.signal().unwrap_or(0));
    // The copy may have ended within a line.
    crate::wire::get().tell("\nend", status, &kilobytes_of(&usage).to_string());
    Ok(false)
}

/// The start and the length of each part of the program's data, its thread's own included.
#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
pub fn writable_data() -> Vec<(*mut u8, usize)> {
    const LOADED: u32 = 1;
    const OF_THREAD: u32 = 7;
    const WRITABLE: u32 = 2;

    #[repr(C)]
    struct Object {
        base: usize,
        name: *const u8,
        parts: *const Part,
        part_count: u16,
        counters: [u64; 3],
        thread_data: *mut u8,
    }
    #[repr(C)]
    struct Part {
        kind: u32,
        flags: u32,
        offset: u64,
        address: usize,
        in_file: [u64; 2],
        bytes: usize,
        alignment: u64,
    }
    type Visitor = extern "C" fn(&Object, usize, &mut Vec<(*mut u8, usize)>) -> i32;
    #[allow(improper_ctypes)]
    extern "C" {
        fn dl_iterate_phdr(visit: Visitor, found: &mut Vec<(*mut u8, usize)>) -> i32;
    }

    extern "C" fn first_only(object: &Object, _: usize, found: &mut Vec<(*mut u8, usize)>) -> i32 {
        for part in unsafe { std::slice::from_raw_parts(object.parts, object.part_count.into()) } {
            if part.kind == LOADED && part.flags & WRITABLE != 0 {
                found.push(((object.base + part.address) as *mut u8, part.bytes));
            } else if part.kind == OF_THREAD && !object.thread_data.is_null() {
                found.push((object.thread_data, part.bytes));
            }
        }
        1
    }
    let mut found = Vec::new();
    unsafe { dl_iterate_phdr(first_only, &mut found) };
    found
}

#[cfg(not(all(target_os = "linux", target_pointer_width = "64")))]
pub fn writable_data() -> Vec<(*mut u8, usize)> {
    Vec::new()
}
