//! Measurements from `/proc`.

use std::fs;
use std::time::Duration;

use crate::os::Usage;

fn numbered(folder: &str) -> impl Iterator<Item = i32> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}

/// The fields of a `stat` file after the command's name, which may hold anything.
fn stat(path: &str) -> Vec<String> {
    let text = String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).into_owned();
    let fields = text.rsplit_once(") ").map_or("", |(_, fields)| fields);
    fields.split(' ').map(str::to_owned).collect()
}

pub(super) fn of_group(group: i32) -> Usage {
    // SAFETY: the call takes no pointer. rustix's own cannot return group 0, which kernel threads have.
    let in_group = |&id: &i32| unsafe { libc::getpgid(id) } == group;
    let mut usage = Usage::default();
    for id in numbered("/proc").filter(|&id| id != group).filter(in_group) {
        let fields = stat(&format!("/proc/{id}/stat"));
        let number = |fields: &[String], at: usize| fields.get(at)?.parse::<u64>().ok();
        // User and system time, its own and its waited-for children's.
        let ticks: u64 = (11..=14).filter_map(|at| number(&fields, at)).sum();
        usage.cpu += Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second());
        for thread in numbered(&format!("/proc/{id}/task")) {
            let fields = stat(&format!("/proc/{id}/task/{thread}/stat"));
            let resident = number(&fields, 21).unwrap_or(0) * rustix::param::page_size() as u64;
            usage.memory_bytes = usage.memory_bytes.max(resident);
            usage.busy |= matches!(fields[0].as_str(), "R" | "D");
        }
        let call = fs::read_to_string(format!("/proc/{id}/syscall")).unwrap_or_default();
        usage.reads_input |= call.starts_with(&format!("{} 0x0 ", libc::SYS_read));
    }
    usage
}

/// The process that `thread` belongs to, and how many threads that has.
pub(super) fn process_of(thread: u32) -> Option<(u32, u32)> {
    let status = fs::read(format!("/proc/{thread}/status")).ok()?;
    let status = String::from_utf8_lossy(&status);
    let field = |name| status.lines().find_map(|line| line.strip_prefix(name)?.trim().parse().ok());
    field("Tgid:").zip(field("Threads:"))
}
