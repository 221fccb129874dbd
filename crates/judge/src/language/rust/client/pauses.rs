//! Takes the place of the C library's pauses, which are meant for a person who watches.

use std::ptr::null;

/// Seconds and nanoseconds.
type Time = [i64; 2];

/// A longer pause is not one that anybody sits through.
const LONGEST_SKIPPED: Time = [10, 0];

extern "C" {
    fn ppoll(sources: *const u8, count: usize, time: &Time, signals: *const u8) -> i32;
}

#[no_mangle]
extern "C" fn nanosleep(time: &Time, _left: *mut Time) -> i32 {
    if *time > LONGEST_SKIPPED {
        // SAFETY: with no sources and no signals, it reads only `time`.
        unsafe { ppoll(null(), 0, time, null()) };
    }
    0
}

/// Newer versions of `thread::sleep` call this one.
#[no_mangle]
extern "C" fn clock_nanosleep(_clock: i32, _flags: i32, time: &Time, left: *mut Time) -> i32 {
    nanosleep(time, left)
}
