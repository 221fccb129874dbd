//! The watches that commands hand to long work.

use std::sync::Once;
use std::time::{Duration, Instant};

use gridlab_engine::Watch;
use gridlab_messages::message;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar with the time left, on standard error if that is a terminal. It clears itself when dropped.
pub struct Progress {
    bar: ProgressBar,
    first_report: Once,
}

impl Progress {
    /// Work that ends sooner than this shows no bar.
    const QUIET: Duration = Duration::from_millis(300);

    pub fn new(doing: impl ToString) -> Self {
        let state = message!("command-progress", percent = "{percent}", time = "{eta}");
        let style = ProgressStyle::with_template(&format!("{{prefix}} [{{bar:30}}] {state}"))
            .expect("the template is valid")
            .progress_chars("=> ");
        let bar = ProgressBar::no_length().with_style(style).with_prefix(doing.to_string());
        Self { bar: bar.with_finish(ProgressFinish::AndClear), first_report: Once::new() }
    }

    /// Wipes the bar, so that text can be printed. It comes back for the work that follows.
    pub fn change_to(&self, doing: impl ToString) {
        self.bar.finish_and_clear();
        self.bar.reset();
        self.bar.set_prefix(doing.to_string());
    }
}

impl Watch for Progress {
    fn progress(&self, done: u64, total: u64) {
        if self.bar.elapsed() >= Self::QUIET {
            self.bar.update(|state| {
                state.set_len(total);
                state.set_pos(done);
            });
            // Work that was resumed or done unseen would make the rest look quick.
            self.first_report.call_once(|| self.bar.reset_eta());
        }
    }
}

/// Cancels work when its time is up.
pub struct Deadline(Instant);

impl Deadline {
    pub fn after(time: Duration) -> Self {
        Self(Instant::now() + time)
    }
}

impl Watch for Deadline {
    fn cancelled(&self) -> bool {
        Instant::now() >= self.0
    }
}

/// A deadline for work that cannot tell how near its end is: the bar shows the time that is used.
pub struct Countdown {
    start: Instant,
    limit: Duration,
    bar: Progress,
}

impl Countdown {
    pub fn new(doing: impl ToString, limit: Duration) -> Self {
        Self { start: Instant::now(), limit, bar: Progress::new(doing) }
    }
}

impl Watch for Countdown {
    fn cancelled(&self) -> bool {
        let used = self.start.elapsed();
        self.bar.progress(used.as_millis() as u64, self.limit.as_millis() as u64);
        used >= self.limit
    }
}

/// Reads the value of a `--time SECONDS` flag.
pub fn seconds(text: &str) -> Result<Duration, String> {
    match text.trim_end_matches('s').parse::<f64>() {
        Ok(seconds) if seconds > 0.0 && seconds <= 1e7 => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(message!("command-bad-seconds").to_string()),
    }
}
