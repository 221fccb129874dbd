//! Gradescope's `results.json`.

use gridlab_judge::Points;
use serde_json::{Value, json};

use crate::Student;

pub(super) struct Results(Value);

impl Results {
    /// `report` is the text for the program that was judged, if one was.
    pub fn of(student: &Student, report: Option<String>) -> Self {
        let reason = student.reason.as_deref().unwrap_or_default();
        if student.fault {
            return Self::fault(reason);
        }
        let (Some(score), Some(graded)) = (student.score, student.results.first()) else {
            let advice = "Hand in just one program, or ask your teacher.";
            let output =
                format!("Not graded. {reason}\n{advice}\n\n{}", report.unwrap_or_default());
            return Self::new(0.0, output.trim_end(), "not-graded");
        };
        let output = report.into_iter().chain(student.notes.iter().cloned()).collect::<Vec<_>>();
        let mut results = Self::new(score, &output.join("\n"), graded.report.verdict.name());
        results.0["tests"] = graded.report.points.iter().map(test).collect();
        // A wrong program may take no moves at all, and must not lead.
        let moves = graded.moves().map(|it| json!({"name": "Moves", "value": it, "order": "asc"}));
        results.0["leaderboard"] = moves.into_iter().collect();
        results
    }

    /// Gradescope takes no results without a score, so the words must say that it is none.
    pub fn fault(cause: &str) -> Self {
        let output = format!(
            "THIS IS NOT YOUR GRADE. The autograder failed, through no fault of your program. \
             Submit again, and tell your teacher if this stays.\n\n{cause}"
        );
        Self::new(0.0, &output, "fault")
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
