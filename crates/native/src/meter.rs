//! Watches a process's time and memory while waiting for its output.
//!
//! Time is counted in ways that a busy machine cannot inflate: time on a core, and time spent
//! asleep by choice. Work that ends within one tick is never measured at all.

use std::io;
use std::time::{Duration, Instant};

use gridlab_judge::host::{Excess, Exit};

use super::os::{Process, Received};

const TICK: Duration = Duration::from_millis(20);
/// The wall-clock backstop, as a multiple of the CPU limit.
const BACKSTOP: u32 = 60;

#[derive(Clone, Copy)]
pub(crate) struct Allowance {
    pub cpu: Duration,
    pub asleep: Duration,
    pub memory_bytes: u64,
}

pub(crate) enum Heard {
    Bytes,
    /// A tick has passed with all in order.
    Tick,
    Exited(Exit),
    Over(Excess),
}

pub(crate) struct Meter {
    allowance: Allowance,
    next_tick: Instant,
    ticks: u32,
    last_cpu: Option<Duration>,
    input_ticks: u32,
    pub cpu: Duration,
    pub asleep: Duration,
}

impl Meter {
    pub fn start(allowance: Allowance) -> Self {
        Self {
            allowance,
            next_tick: Instant::now() + TICK,
            ticks: 0,
            last_cpu: None,
            input_ticks: 0,
            cpu: Duration::ZERO,
            asleep: Duration::ZERO,
        }
    }

    /// Waits for output, which is added to `into`, or for the next tick.
    pub fn listen(&mut self, process: &mut dyn Process, into: &mut Vec<u8>) -> io::Result<Heard> {
        let mut nap = Duration::from_micros(50);
        while let Some(left) = self.next_tick.checked_duration_since(Instant::now()) {
            match process.receive(into, left)? {
                Received::Bytes => return Ok(Heard::Bytes),
                Received::Nothing => {}
                Received::Closed => {
                    if let Some(exit) = process.exit()? {
                        return Ok(Heard::Exited(exit));
                    }
                    std::thread::sleep(nap.min(left));
                    nap *= 2;
                }
            }
        }
        self.tick(process, into)
    }

    fn tick(&mut self, process: &mut dyn Process, into: &mut Vec<u8>) -> io::Result<Heard> {
        let usage = process.usage();
        let exit = process.exit()?;
        // A process that has just written is waiting for us, not sleeping.
        let wait = if exit.is_some() { TICK } else { Duration::ZERO };
        let wrote = process.receive(into, wait)? == Received::Bytes;
        self.next_tick = Instant::now() + TICK;
        self.ticks += 1;
        self.cpu += usage.cpu.saturating_sub(self.last_cpu.unwrap_or(usage.cpu));
        self.last_cpu = Some(usage.cpu.max(self.last_cpu.unwrap_or_default()));
        let idle = !usage.busy && !wrote;
        self.asleep += if idle { TICK } else { Duration::ZERO };
        self.input_ticks = if idle && usage.reads_input { self.input_ticks + 1 } else { 0 };

        Ok(match exit {
            Some(exit) if !wrote => Heard::Exited(exit),
            _ if usage.memory_bytes > self.allowance.memory_bytes => Heard::Over(Excess::Memory),
            _ if self.cpu > self.allowance.cpu => Heard::Over(Excess::Cpu),
            _ if self.input_ticks >= 5 => Heard::Over(Excess::Input),
            _ if self.asleep > self.allowance.asleep => Heard::Over(Excess::Sleep),
            _ if TICK * self.ticks > self.allowance.cpu * BACKSTOP => Heard::Over(Excess::Starved),
            _ => Heard::Tick,
        })
    }
}
