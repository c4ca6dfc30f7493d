#[path = "../../tests/engine/variant_solver/planted.rs"]
mod planted;

use std::fs;
use std::path::PathBuf;

use planted::Planted;
use sudokit::{Grid, format};

use crate::common::Result;

pub struct Set {
    pub name: String,
    pub puzzles: Vec<Grid>,
}

/// The puzzles of some files, in a set for each name. What follows a `#` in a name is ignored.
pub fn load(files: &[PathBuf]) -> Result<Vec<Set>> {
    if files.is_empty() {
        return Ok(of_our_own_making());
    }
    let mut sets: Vec<Set> = Vec::new();
    for path in files {
        let blame = |error: &dyn std::error::Error| format!("{}: {error}", path.display());
        let text = fs::read(path).map_err(|error| blame(&error))?;
        for found in format::Reader::new(&text[..]) {
            let puzzle = found.map_err(|error| blame(&error))?.puzzle;
            let title = puzzle.title.unwrap_or_else(|| "untitled".to_owned());
            let name = title.split_once('#').map_or(&*title, |(name, _)| name).trim();
            match sets.iter_mut().find(|set| set.name == name) {
                Some(set) => set.puzzles.push(puzzle.givens),
                None => sets.push(Set { name: name.to_owned(), puzzles: vec![puzzle.givens] }),
            }
        }
    }
    Ok(sets)
}

/// Clues at random, in the numbers that make a search long. Few have only one solution.
fn of_our_own_making() -> Vec<Set> {
    let set = |name: &str, size, make: fn(&mut Planted) -> Grid| Set {
        name: format!("{size}x{size} {name}"),
        puzzles: (0..20).map(|seed| make(&mut Planted::new(size, seed))).collect(),
    };
    vec![
        set("jigsaw", 9, |it| it.swap_regions(9).givens(18)),
        set("extra houses", 9, |it| it.scatter_houses(4).givens(18)),
        set("killer, small cages", 9, |it| it.cages(100, 2..=4).givens(0)),
        set("killer, large cages", 9, |it| it.cages(100, 4..=6).givens(0)),
        set("killer", 12, |it| it.cages(100, 2..=4).givens(0)),
        set("a third filled", 16, |it| it.givens(85)),
        set("a few cages", 25, |it| it.cages(20, 2..=5).givens(0)),
        set("sparse", 25, |it| it.givens(60)),
        set("nearly half filled", 25, |it| it.givens(285)),
    ]
}
