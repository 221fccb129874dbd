//! Takes over before `main`, and lets a forked copy go on for each case.
//! protocol/wire.rs describes the protocol.

use std::fs::{File, OpenOptions};
use std::io::{self, Read, Write};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

pub static DOORS: AtomicU8 = AtomicU8::new(0);
/// From the judge, and to it.
static WIRE: OnceLock<(File, File)> = OnceLock::new();

#[used]
#[cfg_attr(all(unix, not(target_vendor = "apple")), link_section = ".init_array.00101")]
#[cfg_attr(target_vendor = "apple", link_section = "__DATA,__mod_init_func")]
#[cfg_attr(windows, link_section = ".CRT$XCU")]
static BEFORE_MAIN: extern "C" fn() = {
    extern "C" fn start() {
        if is_set("GRIDLAB_RUNNER") {
            if let Err(error) = serve() {
                tell("fault", 0, &error.to_string());
                std::process::exit(0);
            }
        }
    }
    start
};

fn is_set(name: &str) -> bool {
    std::env::var_os(name).is_some()
}

fn wire() -> &'static (File, File) {
    WIRE.get().unwrap_or_else(|| {
        eprintln!("Run this program with `gridlab run`.");
        std::process::exit(2)
    })
}

fn send(message: &str) {
    if (&wire().1).write_all(message.as_bytes()).is_err() {
        std::process::exit(0);
    }
}

pub fn tell(verb: &str, line: u32, text: &str) {
    send(&format!("{verb} {line} {}\n", text.replace('\\', "\\\\").replace('\n', "\\n")));
}

pub fn receive() -> u8 {
    let mut byte = [0];
    if (&wire().0).read_exact(&mut byte).is_err() {
        std::process::exit(0);
    }
    byte[0]
}

fn serve() -> io::Result<()> {
    let streams = system::copy_streams()?;
    WIRE.get_or_init(|| streams);
    system::redirect(1, OpenOptions::new().append(true).open("out")?);
    system::redirect(0, system::silent_pipe()?);
    std::panic::set_hook(Box::new(|panic| {
        let place = panic.location().filter(|place| place.file() == "program.rs");
        let literal = panic.payload().downcast_ref::<&str>().copied();
        let text = literal.or(panic.payload().downcast_ref::<String>().map(String::as_str));
        tell("crash", place.map_or(0, |place| place.line()), text.unwrap_or("it panicked"));
    }));
    let (has_input, forks) = (is_set("GRIDLAB_INPUT"), is_set("GRIDLAB_FORK"));

    tell("ready", 0, "");
    loop {
        let doors = receive().wrapping_sub(b'A');
        DOORS.store(doors, Relaxed);
        if doors < 16 && (!forks || system::fork_case()?) {
            break;
        }
    }
    if has_input {
        system::redirect(0, File::open("in")?);
    }
    Ok(())
}

// SAFETY, for both modules: these run before `main` has started a thread, the pointers are to
// live buffers of the right size, and each new descriptor has one owner.
#[cfg(unix)]
mod system {
    use std::ffi::c_long;
    use std::fs::File;
    use std::io;
    use std::os::fd::{AsFd, AsRawFd, FromRawFd};
    use std::os::unix::process::ExitStatusExt;

    extern "C" {
        fn dup2(from: i32, to: i32) -> i32;
        fn fork() -> i32;
        fn pipe(ends: *mut [i32; 2]) -> i32;
        fn wait4(child: i32, status: *mut i32, options: i32, usage: *mut [c_long; 32]) -> i32;
    }

    fn checked(result: i32) -> io::Result<i32> {
        if result < 0 { Err(io::Error::last_os_error()) } else { Ok(result) }
    }

    pub fn copy_streams() -> io::Result<(File, File)> {
        let from_judge = io::stdin().as_fd().try_clone_to_owned()?;
        Ok((from_judge.into(), io::stdout().as_fd().try_clone_to_owned()?.into()))
    }

    pub fn redirect(stream: i32, file: File) {
        unsafe { dup2(file.as_raw_fd(), stream) };
    }

    pub fn silent_pipe() -> io::Result<File> {
        let mut ends = [0; 2];
        checked(unsafe { pipe(&mut ends) })?;
        Ok(unsafe { File::from_raw_fd(ends[0]) })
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
        // The peak follows two times, each of two longs.
        let peak = usage[4] / if cfg!(target_vendor = "apple") { 1024 } else { 1 };
        super::send(&format!("\nend {status} {peak}\n"));
        Ok(false)
    }
}

#[cfg(windows)]
mod system {
    use std::fs::File;
    use std::io;
    use std::os::windows::io::{AsHandle, FromRawHandle, IntoRawHandle, RawHandle};
    use std::ptr::null_mut;

    extern "system" {
        fn CreatePipe(read: *mut RawHandle, write: *mut RawHandle, rights: *mut u8, size: u32) -> i32;
        fn SetStdHandle(stream: i32, handle: RawHandle) -> i32;
    }

    pub fn copy_streams() -> io::Result<(File, File)> {
        let from_judge = io::stdin().as_handle().try_clone_to_owned()?;
        Ok((from_judge.into(), io::stdout().as_handle().try_clone_to_owned()?.into()))
    }

    pub fn redirect(stream: i32, file: File) {
        unsafe { SetStdHandle(-10 - stream, file.into_raw_handle()) };
    }

    pub fn silent_pipe() -> io::Result<File> {
        let (mut read, mut write) = (null_mut(), null_mut());
        if unsafe { CreatePipe(&mut read, &mut write, null_mut(), 0) } == 0 {
            return Err(io::Error::last_os_error());
        }
        Ok(unsafe { File::from_raw_handle(read) })
    }

    pub fn fork_case() -> io::Result<bool> {
        Ok(true)
    }
}
