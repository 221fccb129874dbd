use std::time::Instant;

use gridlab_engine::checkers::Perft;
use gridlab_messages::message;
use gridlab_view::terminal::style::{STRONG, paint};
use gridlab_view::terminal::{Align, grouped, table};
use serde_json::json;

use super::Start;
use crate::error::{Answer, CommandError, CommandResult};
use crate::output::Output;
use crate::progress::Progress;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = crate::cli::within::<u32>(0..=Perft::MAX_DEPTH))]
    depth: u32,
    #[command(flatten)]
    start: Start,
    #[arg(long)]
    divide: bool,
    #[arg(long, conflicts_with = "hash_size")]
    no_hash: bool,
    #[arg(long, value_name = "MIB", default_value_t = 512)]
    #[arg(value_parser = crate::cli::within::<u32>(1..=65536))]
    hash_size: u32,
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        let (position, started) = (self.start.game()?.position(), Instant::now());
        let perft = Perft::new().with_table(if self.no_hash { 0 } else { self.hash_size as usize });
        let parts =
            perft.divide(position, self.depth, &Progress::new(message!("command-counting")));
        let parts = parts
            .map_err(|error| CommandError::input(error).help(message!("checkers-smaller-depth")))?;
        let nodes: u64 = if self.depth == 0 { 1 } else { parts.iter().map(|part| part.1).sum() };
        let seconds = started.elapsed().as_secs_f64();

        let mut result = json!({"nodes": nodes, "depth": self.depth, "seconds": seconds});
        let mut text = String::new();
        if self.divide {
            result["divide"] = parts.iter().map(|p| json!({"move": p.0, "nodes": p.1})).collect();
            let rows: Vec<_> = parts.iter().map(|p| vec![p.0.to_string(), grouped(p.1)]).collect();
            text = table(
                &[
                    (message!("checkers-move-column"), Align::Left),
                    (message!("checkers-lines-column"), Align::Right),
                ],
                &rows,
            );
        }
        let lines = paint(STRONG, message!("checkers-lines", nodes));
        output.show(&result, || {
            format!(
                "{text}{}\n",
                message!(
                    "checkers-perft",
                    lines,
                    depth = self.depth,
                    seconds = format!("{seconds:.2}")
                )
            )
        })?;
        Ok(Answer::Yes)
    }
}
