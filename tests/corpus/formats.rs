use std::path::PathBuf;
use std::{env, fs};

use sudokit::format::{self, Format};
use sudokit::grid::Puzzle;
use sudokit::solve::{self, Limits};

use crate::read;

/// Some of them are not UTF-8.
fn puzzles_in(file: &str) -> Result<Vec<Puzzle>, format::ReadError> {
    let path = PathBuf::from(env::var_os("SUDOKIT_CORPUS").unwrap()).join(file);
    format::Reader::new(&fs::read(path).unwrap()[..]).map(|found| Ok(found?.puzzle)).collect()
}

#[test]
fn every_sample_gives_its_count_and_first_givens() {
    for row in read("formats/expected.tsv").lines().skip(1) {
        let file = row.split('\t').next().unwrap();
        let answer = match puzzles_in(&format!("formats/{file}")) {
            Ok(puzzles) => format!("{}\t{}", puzzles.len(), puzzles[0].givens),
            Err(error) if error.to_string().contains("would be another puzzle") => {
                "0\trefused".into()
            }
            Err(error) => error.to_string(),
        };
        assert_eq!(format!("{file}\t{answer}"), row);
    }
}

#[test]
fn every_solo_id_gives_its_solution() {
    for row in read("variants/solo-ids.tsv").lines() {
        let (id, expected) = row.split_once('\t').unwrap();
        let givens = format::read(id).unwrap().givens;
        let solution = solve::solutions(&givens, 1, &Limits::NONE).unwrap().first.unwrap();
        let values: Vec<String> = solution.values().iter().map(u8::to_string).collect();
        assert_eq!(values.join(","), expected, "{id}");
    }
}

#[test]
fn every_variant_is_read_back_from_json_and_svg() {
    for file in ["variants/generated.jsonl", "variants/hard.jsonl"] {
        let puzzles = puzzles_in(file).unwrap();
        assert_eq!(puzzles.len(), read(file).lines().count());
        for puzzle in puzzles {
            for format in [Format::Json, Format::Svg] {
                assert_eq!(format::read(format::write(&puzzle, format).unwrap()).unwrap(), puzzle);
            }
        }
    }
}
