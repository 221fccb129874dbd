//! Runs case after case in one process. The data, the standard library's included, is saved before
//! `main` and put back after each case. The heap is not, so a process that has leaked much is given up.

use std::io::Write;
use std::ptr::{addr_of, null, null_mut};
use std::sync::atomic::{AtomicPtr, Ordering::SeqCst};

use crate::{system, wire};

const BLOCK: usize = 4096;
const MOST_LEAKED_KILOBYTES: usize = 32 << 10;
/// A case that is abandoned never returns, and the next one runs on top of its stack.
const MOST_LEFT_STACK: usize = 1 << 20;

extern "C" {
    fn main(count: i32, arguments: *const *const u8) -> i32;
}

/// On the heap, where restoring leaves it alone.
struct Saved {
    blocks: Vec<(*mut u8, &'static [u8])>,
    begin_case: fn(),
    stack_top: usize,
    first_peak: usize,
    cases: u32,
}

static SAVED: AtomicPtr<Saved> = AtomicPtr::new(null_mut());

/// Returns only if the program cannot be run so.
pub fn run(most_bytes: usize, begin_case: fn()) {
    static ZEROS: [u8; BLOCK] = [0; BLOCK];
    let data = system::writable_data();
    if data.is_empty() || data.iter().map(|&(_, bytes)| bytes).sum::<usize>() > most_bytes {
        return;
    }
    let stack_top = addr_of!(most_bytes) as usize;
    let first_peak = system::peak_kilobytes();
    let saved = Saved { blocks: Vec::new(), begin_case, stack_top, first_peak, cases: 0 };
    let saved = Box::leak(Box::new(saved));
    SAVED.store(saved, SeqCst);
    wire::get().forget();
    for (start, bytes) in data {
        // SAFETY: the loader has mapped all of it, and no other thread runs.
        let part = unsafe { std::slice::from_raw_parts(start, bytes) };
        // A block stays within one page, since the next may be read-only.
        let (head, pages) = part.split_at(start.align_offset(BLOCK).min(bytes));
        for block in std::iter::once(head).chain(pages.chunks(BLOCK)) {
            let zeros = &ZEROS[..block.len()];
            let copy = if block == zeros { zeros } else { block.to_vec().leak() };
            saved.blocks.push((block.as_ptr() as *mut u8, copy));
        }
    }
    let status = run_program(saved);
    end_case(saved, status)
}

/// Ends a case in which a move was refused.
pub fn abandon_case() -> ! {
    // SAFETY: the call that holds the other reference is never returned to.
    if let Some(saved) = unsafe { SAVED.load(SeqCst).as_mut() } {
        let _ = std::io::stdout().flush();
        end_case(saved, 0);
    }
    std::process::exit(0)
}

fn run_program(saved: &mut Saved) -> i32 {
    saved.cases += 1;
    (saved.begin_case)();
    // SAFETY: the data is as it was when the process started, and the list of arguments is empty.
    unsafe { main(0, [null()].as_ptr()) }
}

/// Ends the case, and runs all later ones.
fn end_case(saved: &mut Saved, mut status: i32) -> ! {
    loop {
        let is_worn = saved.stack_top.saturating_sub(addr_of!(status) as usize) > MOST_LEFT_STACK
            || system::peak_kilobytes() > saved.first_peak + MOST_LEAKED_KILOBYTES
            || saved.cases == system::MOST_CASES;
        if is_worn {
            wire::get().flush();
            system::end_process(status);
        }
        wire::get().tell("done", status, "");
        wire::get().forget();
        for &(at, copy) in &saved.blocks {
            // SAFETY: as when it was saved. A block that the loader has made read-only is unchanged.
            unsafe {
                if std::slice::from_raw_parts(at, copy.len()) != copy {
                    at.copy_from(copy.as_ptr(), copy.len());
                }
            }
        }
        wire::get().may_batch = true;
        wire::get().await_case();
        status = run_program(saved);
    }
}
