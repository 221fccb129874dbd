use serde::Deserialize;

use super::within::Within;

/// What one case may use.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    pub(crate) cpu_seconds: Within<1, 600_000>,
    /// For all of a group's cases together.
    pub(crate) group_seconds: Within<1, 36_000_000>,
    pub(crate) memory_mb: Within<16_000, 16_384_000>,
    pub(crate) output_mb: Within<1, 64_000>,
    /// The robot may make `moves + moves_per_room * rooms` moves.
    pub(crate) moves: u32,
    pub(crate) moves_per_room: u16,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            cpu_seconds: Within(2.0),
            group_seconds: Within(60.0),
            memory_mb: Within(256.0),
            output_mb: Within(8.0),
            moves: 10_000,
            moves_per_room: 20,
        }
    }
}

impl Limits {
    /// For a teacher's checker, generator or solution, whatever the exercise allows to students.
    pub fn for_helpers() -> Self {
        Self { memory_mb: Within(1024.0), output_mb: Within(16.0), ..Self::default() }
    }

    /// With room for a recorder's memory and its log.
    pub(crate) fn for_recording(self) -> Self {
        let memory_mb = Within(self.memory_mb.0 + 64.0);
        let output_mb = Within(self.output_mb.0.max(Self::default().output_mb.0));
        Self { memory_mb, output_mb, ..self }
    }

    /// The memory of the program itself, without its runtime.
    pub fn memory_bytes(self) -> u64 {
        (self.memory_mb.0 * f64::from(1 << 20)) as u64
    }

    /// More time than one process can need, even if it runs every case of several groups.
    pub fn process_cpu(self) -> std::time::Duration {
        std::time::Duration::from_secs_f64(10.0 * (self.group_seconds.0 + self.cpu_seconds.0 + 1.0))
    }

    /// What the program may print.
    pub fn output_bytes(self) -> u64 {
        (self.output_mb.0 * f64::from(1 << 20)) as u64
    }
}
