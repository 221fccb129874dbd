//! Gradescope's `results.json`.

use gridlab_judge::Points;
use gridlab_messages::{Message, message};
use serde_json::{Value, json};

use crate::Student;

/// What Gradescope shows of one submission.
pub struct Results(Value);

impl Results {
    /// `report` is the text for the program that was judged, if one was.
    pub fn of(student: &Student, report: Option<String>) -> Self {
        let reason = student.reason.clone().unwrap_or_else(|| Message::verbatim(""));
        if student.fault {
            return Self::fault(reason);
        }
        let (Some(score), Some(graded)) = (student.score, student.results.first()) else {
            let notice = message!("gradescope-not-graded", reason);
            let output = format!("{notice}\n\n{}", report.unwrap_or_default());
            return Self::new(0.0, output.trim_end(), "not-graded");
        };
        let output = report
            .into_iter()
            .chain(student.notes.iter().map(Message::to_string))
            .collect::<Vec<_>>();
        let mut results = Self::new(score, &output.join("\n"), graded.report.verdict.name());
        results.0["tests"] = graded.report.points.iter().map(test).collect();
        // A wrong program may take no moves at all, and must not lead.
        let moves = graded.moves().map(
            |moves| json!({"name": message!("gradescope-moves"), "value": moves, "order": "asc"}),
        );
        results.0["leaderboard"] = moves.into_iter().collect();
        results
    }

    /// Gradescope takes no results without a score, so the words must say that it is none.
    pub fn fault(cause: Message) -> Self {
        Self::new(0.0, &message!("gradescope-fault", cause).to_string(), "fault")
    }

    fn new(score: f64, output: &str, outcome: &str) -> Self {
        Self(json!({
            "score": score,
            "output": gridlab_text::printable(output),
            // The default would show a student's words as HTML.
            "output_format": "text",
            "visibility": "visible",
            "stdout_visibility": "hidden",
            "extra_data": {"outcome": outcome},
            "tests": [],
            "leaderboard": [],
        }))
    }

    /// The text of `results.json`.
    pub fn to_json(&self) -> String {
        self.0.to_string()
    }
}

fn test(part: &Points) -> Value {
    json!({
        "name": part.name,
        "name_format": "text",
        "score": part.earned,
        "max_score": part.possible,
        "status": if part.earned >= part.possible { "passed" } else { "failed" },
        "output_format": "text",
        "visibility": "visible",
    })
}
