use gridlab_engine::queens::{self, Effort};
use gridlab_messages::message;

use super::refusal;
use crate::error::{Answer, CommandResult};
use crate::output::Output;
use crate::progress::Progress;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = super::queens, allow_negative_numbers = true)]
    n: u32,
    #[arg(long, value_name = "K", default_value_t = 10_000_000)]
    limit: u64,
}

#[derive(serde::Serialize)]
struct Comparison<'a> {
    n: u32,
    rows: &'a [Effort],
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        let efforts =
            queens::compare(self.n, self.limit, &Progress::new(message!("command-searching")));
        let efforts = efforts.map_err(|error| refusal("`compare`", error))?;
        let comparison = Comparison { n: self.n, rows: &efforts };
        output.show(&comparison, || gridlab_view::queens::comparison(self.n, &efforts))?;
        Ok(Answer::Yes)
    }
}
