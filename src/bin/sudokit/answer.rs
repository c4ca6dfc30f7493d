//! The answer to one puzzle.

use serde_json::json;
use sudokit::Grid;
use sudokit::solve::{self, Solvability};

pub struct Answer {
    /// A line for standard output.
    pub text: String,
    /// What is wrong with the puzzle, for standard error.
    pub fault: Option<String>,
}

pub fn solve(grid: &Grid, json: bool) -> Answer {
    let (status, solution, fault) = match solve::solvability(grid) {
        Solvability::Unique(solution) => ("unique", Some(solution.to_string()), None),
        Solvability::Multiple(_) => {
            ("multiple", None, Some("the puzzle has more than one solution".into()))
        }
        Solvability::None => ("none", None, Some("the puzzle has no solution".into())),
        Solvability::Clash(clash) => ("clash", None, Some(format!("the givens clash: {clash}"))),
    };
    let text = if json {
        json!({ "status": status, "solution": solution }).to_string()
    } else {
        solution.unwrap_or_else(|| status.into())
    };
    Answer { text, fault }
}

pub fn count(grid: &Grid, limit: u64, json: bool) -> Answer {
    let count = solve::solutions(grid, limit).count;
    let text = if json { json!({ "count": count }).to_string() } else { count.to_string() };
    Answer { text, fault: None }
}

/// A stand-in that keeps the output in step with the input.
pub fn unreadable(fault: &str, json: bool) -> String {
    if json {
        json!({ "status": "unreadable", "error": fault }).to_string()
    } else {
        "unreadable".into()
    }
}
