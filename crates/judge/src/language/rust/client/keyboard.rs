//! Takes the place of the C library's `read`, to give a program its input a line at a time and to
//! tell the judge when it asks. protocol/wire.rs describes the protocol.

use std::io::Write;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::wire;

/// A program that asks for more at once is not written for a keyboard.
const LARGEST_TYPED_READ: usize = 8192;
const MOST_TOLD_READS: u32 = 64;
const MOST_TOLD_ENDS: u32 = 2;
const FROM_END: i32 = 2;

#[repr(C)]
struct Part(*mut u8, usize);

extern "C" {
    fn lseek(descriptor: i32, offset: i64, whence: i32) -> i64;
    fn readv(descriptor: i32, parts: &Part, count: i32) -> isize;
}

struct Keyboard {
    input: Vec<u8>,
    given: usize,
    reads: u32,
    ends: u32,
    told_printed: i64,
}

fn keyboard() -> MutexGuard<'static, Option<Keyboard>> {
    static KEYBOARD: Mutex<Option<Keyboard>> = Mutex::new(None);
    KEYBOARD.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn type_in(input: Vec<u8>) {
    *keyboard() = Some(Keyboard { input, given: 0, reads: 0, ends: 0, told_printed: 0 });
}

/// How many bytes of its input the program has been given.
pub fn given() -> usize {
    keyboard().as_ref().map_or(0, |keyboard| keyboard.given)
}

impl Keyboard {
    fn take(&mut self, room: usize) -> &[u8] {
        self.note_read();
        let rest = &self.input[self.given..];
        let mut taken = &rest[..room.min(rest.len())];
        if room <= LARGEST_TYPED_READ {
            taken = taken.split_inclusive(|&byte| byte == b'\n').next().unwrap_or(taken);
        }
        self.given += taken.len();
        taken
    }

    fn note_read(&mut self) {
        let is_end = self.given == self.input.len();
        let (count, most) = match is_end {
            true => (&mut self.ends, MOST_TOLD_ENDS),
            false => (&mut self.reads, MOST_TOLD_READS),
        };
        if *count == most {
            return;
        }
        *count += 1;
        let _ = std::io::stdout().flush();
        // SAFETY: the call takes no pointer.
        let printed = unsafe { lseek(1, 0, FROM_END) };
        if printed >= 0 && (printed != self.told_printed || is_end) {
            self.told_printed = printed;
            wire::get().tell("read", 0, &format!("{} {printed}", self.given));
        }
    }
}

/// # Safety
/// `into` has `room` bytes.
#[no_mangle]
unsafe extern "C" fn read(descriptor: i32, into: *mut u8, room: usize) -> isize {
    if descriptor == 0 && room > 0 {
        if let Some(keyboard) = keyboard().as_mut() {
            let taken = keyboard.take(room);
            into.copy_from(taken.as_ptr(), taken.len());
            return taken.len() as isize;
        }
    }
    readv(descriptor, &Part(into, room), 1)
}
