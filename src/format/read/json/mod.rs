//! JSON: an array of cells or of rows, an object, or an array of any of those.

mod extent;
pub mod node;
pub mod object;
mod printed;

use std::ops::Range;

use super::{Found, Item, Items, MAX_DEPTH, check_length};
use crate::format::{Fault, ParseError};
pub use extent::{ending, start};
use node::{Node, Result};

/// The puzzles in a text that starts on line `start`. Only their places are kept meanwhile.
pub fn read(text: String, start: usize) -> Items {
    let (text, places) = match divide(text, start) {
        Ok(divided) => divided,
        Err(error) => return Box::new(std::iter::once(Err(error))),
    };
    let (mut line, mut counted) = (start, 0);
    Box::new(places.into_iter().map(move |place| {
        line += text[counted..place.start].matches('\n').count();
        counted = place.start;
        read_one(&text[place], line)
    }))
}

/// The puzzle in one value that starts on `line`.
pub fn read_one(text: &str, line: usize) -> Item {
    check_length(text).map_err(|fault| fault.at(line))?;
    match object::puzzle(Node::new(text)) {
        Ok(puzzle) => Ok(Found { puzzle, line }),
        Err(flaw) => Err(flaw.located(text, line)),
    }
}

fn divide(
    mut text: String,
    start: usize,
) -> std::result::Result<(String, Vec<Range<usize>>), ParseError> {
    if extent::greatest_depth(&text) > MAX_DEPTH {
        return Err(Fault::TooDeep { limit: MAX_DEPTH }.at(start));
    }
    if Node::all_in(&text).any(|value| value.is_err()) {
        text = printed::to_json(&text);
    }
    let mut places = Vec::new();
    for value in Node::all_in(&text) {
        let value = value.map_err(|error| node::syntax_error(&error, start))?;
        let puzzles = puzzles_in(value).map_err(|flaw| flaw.located(&text, start))?;
        places.extend(puzzles.into_iter().map(|puzzle| puzzle.place_in(&text)));
    }
    Ok((text, places))
}

fn puzzles_in(value: Node) -> Result<Vec<Node>> {
    let list = if value.is_object() { object::collection(value)? } else { Some(value) };
    let items = list.map(Node::items).transpose()?.unwrap_or_default();
    let is_collection = items.first().is_some_and(|&first| object::is_puzzle(first, items.len()));
    Ok(if is_collection { items } else { vec![list.unwrap_or(value)] })
}
