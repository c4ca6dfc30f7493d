use std::sync::Arc;

use proptest::prelude::*;
use sudokit::format::Format;
use sudokit::grid::{Candidate, LayoutBuilder};
use sudokit::{DigitSet, Grid, Layout};

use super::*;
use crate::seeded;

pub fn formats() -> impl Iterator<Item = Format> {
    let is_built = |format: &Format| {
        cfg!(feature = "formats") || ![Format::Svg, Format::OpenSudoku].contains(format)
    };
    Format::ALL.iter().copied().filter(is_built)
}

fn variants() -> [(Arc<Layout>, &'static str); 4] {
    let rules = || LayoutBuilder::new(4).unwrap();
    let jigsaw = [0, 0, 0, 1, 2, 0, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3];
    [
        (rules().diagonals().unwrap().build().unwrap(), "diagonals"),
        (rules().windows().unwrap().build().unwrap(), "extra houses"),
        (rules().region_map(&jigsaw).unwrap().build().unwrap(), "jigsaw regions"),
        (rules().cage(7, &[0, 1, 4]).unwrap().build().unwrap(), "cages"),
    ]
}

/// Givens, entries and notes from a grid that breaks no rule of a plain layout.
fn puzzle_on(layout: &Arc<Layout>, kinds: &[u8], has_progress: bool) -> Puzzle {
    let (size, (height, width)) = (layout.size(), layout.box_shape().unwrap_or((2, 2)));
    let value = |at: usize| (at / size * width + at / size / height + at % size) % size + 1;
    let kind = |at: usize| kinds[at % kinds.len()];
    let givens: Vec<u8> =
        (0..size * size).map(|at| if kind(at) == 0 { value(at) as u8 } else { 0 }).collect();
    let mut puzzle = Puzzle::from(Grid::from_values(layout, &givens).unwrap());
    for cell in layout.cells().filter(|_| has_progress) {
        let digit = layout.digit(value(cell.index())).unwrap();
        match kind(cell.index()) {
            1 => puzzle.entries.push(Candidate { cell, digit }),
            2 => puzzle.notes.push((cell, digit.into())),
            3 => puzzle.notes.push((cell, DigitSet::from(digit) | layout.digit(1).unwrap().into())),
            _ => {}
        }
    }
    puzzle
}

/// What each empty cell may still hold.
fn candidates(puzzle: &Puzzle) -> Vec<DigitSet> {
    let (layout, digits) = (puzzle.layout(), puzzle.digits());
    let of = |cell| {
        let noted = puzzle.notes.iter().find(|it| it.0 == cell).map_or(layout.digits(), |it| it.1);
        noted - layout.peers(cell).iter().filter_map(|&peer| digits.get(peer)).collect()
    };
    layout.cells().filter(|&cell| digits.get(cell).is_none()).map(of).collect()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn what_is_written_is_read_back(
        shape in prop::sample::select(vec![(2, 2), (2, 3), (3, 2), (2, 4), (3, 3), (3, 3), (3, 3), (2, 5), (3, 4), (4, 4), (5, 5)]),
        kinds in prop::collection::vec(0..6u8, 7..40),
        has_progress: bool,
        title in "[=+@'<&a-c#0][\"',;<>&=\\[é\\\\a-c0 ]{0,9}[a\"]",
    ) {
        let layout = Layout::with_boxes(shape.0, shape.1).unwrap();
        let mut puzzle = puzzle_on(&layout, &[&[0, 5], &kinds[..]].concat(), has_progress);
        (puzzle.title, puzzle.source) = (Some(title.clone()), Some(title));
        for format in formats() {
            let Ok(text) = format::write(&puzzle, format) else {
                assert!(!layout.is_classic() && (format == Format::OpenSudoku || shape == (3, 2)));
                continue;
            };
            let back = read(&text);
            match format {
                Format::Json | Format::Svg | Format::Sdk => assert_eq!(back, puzzle, "{text}"),
                Format::OpenSudoku => assert_eq!((&back.givens, progress(&back), &back.title), (&puzzle.givens, progress(&puzzle), &puzzle.title)),
                Format::Pencilmarks | Format::Hodoku => {
                    assert_eq!((&back.givens, &back.entries, candidates(&back)), (&puzzle.givens, &puzzle.entries, candidates(&puzzle)), "{text}");
                }
                Format::Csv => assert_eq!((&back.givens, &back.title, &back.source), (&puzzle.digits(), &puzzle.title, &puzzle.source)),
                _ => assert_eq!(back, puzzle.digits().into(), "{text}"),
            }
        }
    }
}

#[test]
fn pencil_marks_are_not_taken_for_a_wider_grid_or_for_slips() {
    for cells in ["1.....2.1.....2.", ".3.....4.3.....4", ".21111111134121."] {
        let text = format::write(&read(cells), Format::Pencilmarks).unwrap();
        assert_eq!(outcomes(text), [cells]);
    }
}

#[test]
fn a_collection_is_read_back() {
    let empty = ".".repeat(81);
    let cells = [PUZZLE, PUZZLE, &empty, SPARSE];
    for format in formats() {
        let mut writer = format::Writer::new(format);
        assert_eq!(writer.clone().finish(), "");
        let items = cells.map(|it| writer.write(&read(it)).unwrap());
        assert_all_give(&cells, [items.concat() + &writer.finish()]);
    }
}

#[test]
fn a_format_holds_every_rule_or_is_refused() {
    for (layout, rule) in variants() {
        let puzzle = puzzle_on(&layout, &[0, 1, 2, 5, 5], true);
        for format in formats() {
            match format::write(&puzzle, format) {
                Ok(text) => assert_eq!(read(text), puzzle),
                Err(error) => assert!(
                    error
                        .to_string()
                        .starts_with(&format!("the {format} format cannot hold {rule}:"))
                ),
            }
        }
        assert!(format::write(&puzzle, Format::Json).is_ok());
    }
}

#[test]
fn the_plain_formats_look_as_people_expect() {
    let text = |format| format::write(&read("12....2..3.....4"), format).unwrap();
    assert_eq!(text(Format::Line), "12....2..3.....4\n");
    assert_eq!(text(Format::Grid), "12..\n..2.\n.3..\n...4\n");
    let rule = "+-----+-----+\n";
    assert_eq!(
        text(Format::Bordered),
        format!("{rule}| 1 2 | . . |\n| . . | 2 . |\n{rule}| . 3 | . . |\n| . . | . 4 |\n{rule}")
    );
    assert!(
        text(Format::Pencilmarks).starts_with("+---------+---------+\n| <1> <2> | 34  3   |\n")
    );
}

#[test]
fn a_title_stays_text() {
    let mut puzzle = read(PUZZLE);
    puzzle.title = Some(format!("=1+1\"<script>&\u{1}\u{ffff}\n{SPARSE}"));
    for format in formats() {
        let text = format::write(&puzzle, format).unwrap();
        assert_eq!(outcomes(&text), [PUZZLE], "{text}");
        match format {
            Format::Csv => assert!(text.contains(",\"'=1+1\"\"<script>")),
            Format::Svg | Format::OpenSudoku => {
                assert!(!text.contains("<script") && !text.contains(['\u{1}', '\u{ffff}']))
            }
            _ => {}
        }
    }
}

#[test]
#[cfg(feature = "formats")]
fn a_picture_shows_the_digits_the_sums_and_the_hint() {
    use sudokit::grid::{Highlight, Target};
    use sudokit::logic::{self, Technique};

    let shown = |svg: &str| -> String {
        svg.split("</text>").filter_map(|it| it.rsplit_once('>')).map(|it| it.1.trim()).collect()
    };
    let (killer, _) = &variants()[3];
    let picture =
        format::Picture::from(puzzle_on(killer, &[&[0, 1, 2][..], &[5; 13]].concat(), true));
    assert_eq!(shown(&picture.to_svg()), "7123");

    let mut picture = format::Picture::from(read(PUZZLE));
    let chains = logic::steps(&picture.puzzle.position(), Technique::XChain, &Default::default());
    let chain = chains.unwrap().into_iter().find(|it| it.links.len() > 1).unwrap();
    let weak = chain.links.iter().filter(|link| !link.is_strong).count();
    let is_candidate = |it: &&Highlight| matches!(it.target, Target::Candidate(_));
    let discs = chain.highlights.iter().filter(is_candidate).count();
    let digits = shown(&picture.to_svg()).len();
    (picture.highlights, picture.links) = (chain.highlights, chain.links);
    let svg = picture.to_svg();
    assert!(weak > 0 && discs > 0 && shown(&svg).len() > digits);
    assert_eq!((svg.matches("<circle").count(), svg.matches("dasharray").count()), (discs, weak));

    let sheet = format::to_sheet(&[PUZZLE, SPARSE].map(|it| read(it).into()), 6);
    assert_eq!(outcomes(sheet), [PUZZLE, SPARSE]);
}
