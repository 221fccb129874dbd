use gridlab_engine::board::Side;
use gridlab_view::checkers as view;
use serde_json::json;

use super::Start;
use crate::error::{Answer, CommandResult};
use crate::output::{Output, SvgFile};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    start: Start,
    #[arg(long)]
    explain: bool,
    #[command(flatten)]
    svg: SvgFile,
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        let position = self.start.game()?.position();
        let moves = position.moves();
        self.svg.save(|| Ok(position.picture(&moves)))?;
        let positions: Vec<_> = moves.iter().map(|&legal| position.after(legal)).collect();
        let mut result = json!({"fen": position, "moves": moves, "positions": positions});
        let explanation = self.explain.then(|| position.explain());
        if let Some(explanation) = &explanation {
            result["explanation"] = json!(explanation);
        }
        output.show(&result, || {
            let lesson = explanation.as_ref().map(|lesson| view::explanation(lesson) + "\n");
            let board = view::board(position, None, Side::White);
            format!("{board}\n{}{}", lesson.unwrap_or_default(), view::moves(position))
        })?;
        Ok(Answer::Yes)
    }
}
