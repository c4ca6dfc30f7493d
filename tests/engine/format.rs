use proptest::prelude::*;
use sudokit::Grid;
use sudokit::format::{self, Reader};

use crate::{PUZZLE, SOLUTION, seeded};

fn rows() -> Vec<String> {
    (0..9).map(|row| PUZZLE[row * 9..][..9].to_owned()).collect()
}

fn json_items() -> Vec<String> {
    PUZZLE
        .chars()
        .map(|symbol| format!("\"{}\"", if symbol == '.' { ' ' } else { symbol }))
        .collect()
}

fn json(items: &[String]) -> String {
    format!("[{}]", items.chunks(9).map(|row| row.join(", ")).collect::<Vec<_>>().join(",\n "))
}

fn error_of(text: impl AsRef<[u8]>) -> String {
    format::parse(text).unwrap_err().to_string()
}

#[test]
fn every_form_gives_the_same_puzzle() {
    let spaced = |row: &String| row.chars().flat_map(|symbol| [symbol, ' ']).collect::<String>();
    let numbers: Vec<String> = PUZZLE.replace('.', "0").chars().map(String::from).collect();
    for text in [
        PUZZLE.to_owned(),
        PUZZLE.replace('.', "0"),
        format!("\u{feff}# a comment\n\n  {PUZZLE} \r\n\r\n"),
        format!("{PUZZLE} 4.2"),
        format!("{PUZZLE}:1:{SOLUTION}"),
        rows().join("\n"),
        rows().join("\r\n") + "\r\n",
        rows().join("\r"),
        rows().join(" "),
        rows().iter().map(spaced).collect::<Vec<_>>().join("\n"),
        rows().chunks(3).map(|band| band.join("\n")).collect::<Vec<_>>().join("\n\n"),
        json(&json_items()),
        json(&json_items()).replace('\n', ""),
        json(&numbers),
    ] {
        assert_eq!(
            format::parse(&text).map(|grid| grid.to_string()).as_deref(),
            Ok(PUZZLE),
            "{text}"
        );
    }
}

#[test]
fn export_is_nine_rows_with_dots() {
    assert_eq!(
        format::write(&format::read(PUZZLE).unwrap(), format::Format::Grid).unwrap(),
        rows().join("\n") + "\n"
    );
}

#[test]
fn errors_name_the_line_and_the_cause() {
    let length = |found| format!("found {found} cells, but a row has 9 and a whole puzzle 81");
    let with_row = |row: usize, text: &str| {
        let mut rows = rows();
        rows[row] = text.into();
        rows.join("\n")
    };
    assert_eq!(error_of(""), "line 1: the text holds no puzzle");
    assert_eq!(error_of(&PUZZLE[1..]), format!("line 1: {}", length(80)));
    assert_eq!(error_of(format!("\n{PUZZLE}1")), format!("line 2: {}", length(82)));
    assert_eq!(error_of(format!("{} 4.2", &PUZZLE[3..])), format!("line 1: {}", length(78)));
    assert_eq!(error_of(with_row(4, "12345678")), format!("line 5: {}", length(8)));
    assert!(
        error_of(with_row(6, "123?56789")).starts_with("line 7: '?' at character 4 is not a cell")
    );
    assert!(error_of(with_row(0, "12A456789")).starts_with("line 1: 'A' at character 3"));
    assert_eq!(
        error_of(rows()[..8].join("\n")),
        "line 1: the grid that starts here has 8 rows, but needs 9"
    );
    assert!(error_of(format!("{PUZZLE}\n{PUZZLE}")).starts_with("line 2: a second puzzle"));
    assert_eq!(error_of(b"\n\xff\xfe"), "line 2: the text is not UTF-8");
    assert!(error_of("1".repeat(1 << 20)).starts_with("line 1: over 65536 bytes"));
}

#[test]
fn json_errors_name_the_line_and_the_item() {
    let mut items = json_items();
    assert_eq!(error_of(json(&items[1..])), "line 1: the array has 80 cells, but a puzzle has 81");
    items[27] = "\"12\"".into();
    assert!(
        error_of(format!("\n{}", json(&items)))
            .starts_with("line 5: item 28 of the array is \"12\"")
    );
    items[27] = "oops".into();
    assert_eq!(error_of(json(&items)), "line 4: not a JSON puzzle: expected value");
}

#[test]
fn a_json_object_is_read_only_with_all_its_rules() {
    let puzzle: Grid = PUZZLE.parse().unwrap();
    let with = |key: &str, value: serde_json::Value| {
        let mut object: serde_json::Value = format::to_json(&puzzle).parse().unwrap();
        object[key] = value;
        format!("{object:#}")
    };
    let numbered_down: Vec<usize> = (0..81).map(|cell| cell % 9 / 3 * 3 + cell / 27).collect();
    for text in [with("name", "}] \" }".into()), with("regions", numbered_down.into())] {
        assert_eq!(format::parse(text).as_ref(), Ok(&puzzle));
    }
    let rows: Vec<usize> = (0..81).map(|cell| cell / 9).collect();
    assert!(error_of(with("arrows", rows.into())).contains("\"arrows\" is not supported"));
}

#[test]
fn a_bad_puzzle_does_not_spoil_those_after_it() {
    let (grid, short) = (rows().join("\n"), rows()[1..].join("\n"));
    let broken = grid.replacen('.', "?", 1);
    let text = format!(
        "{broken}\n{grid}\n{short}\n\n{grid}\n{short}\n{PUZZLE}\n12\n{}",
        json(&json_items())
    );
    // A tiny buffer makes every line span several reads.
    let reader = Reader::new(std::io::BufReader::with_capacity(3, text.as_bytes()));
    let found: Vec<_> =
        reader.map(|entry| entry.ok().map(|entry| (entry.line, entry.puzzle.givens))).collect();
    let good = |line| Some((line, PUZZLE.parse::<Grid>().unwrap()));
    assert_eq!(found, [None, good(10), None, good(28), None, good(45), None, good(47)]);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn an_edited_text_is_read_as_its_cells_or_refused(
        form in 0..3usize,
        at: prop::sample::Index,
        cut in 0..3usize,
        insert in "[0-9.,x \"\n\\[\\]\0é]{0,2}",
    ) {
        let mut text = [PUZZLE.to_owned(), rows().join("\n"), json(&json_items())][form].clone();
        let start = at.index(text.len() - cut);
        text.replace_range(start..start + cut, &insert);
        match format::parse(&text) {
            Ok(grid) => {
                let digits = |text: &str| text.chars().filter(|c| ('1'..='9').contains(c)).collect::<String>();
                assert!(digits(&text).starts_with(&digits(&grid.to_string())));
            }
            Err(error) => assert!((1..=text.lines().count() + 1).contains(&error.line)),
        }
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn the_quick_way_reads_just_what_the_slow_way_does(
        lines in prop::collection::vec(("[0-9./:\u{1e} ]{0,1}", "[ :,x#é\r]{0,3}", "\n|\r\n|\r"), 1..8),
        capacity in 1..600usize,
        limit in 0..4usize,
    ) {
        let text: String = lines.iter().map(|(first, rest, end)| format!("{first}{}{rest}{end}", &PUZZLE[1..])).collect();
        let plain = |entry: Result<format::Found, _>| entry.ok().map(|entry| (entry.line, entry.puzzle.givens.values().to_vec()));

        let mut reader = Reader::new(std::io::BufReader::with_capacity(capacity, text.as_bytes()));
        let mut found = Vec::new();
        while let Some(entry) = reader.next() {
            found.push(plain(entry));
            let mut values = Vec::new();
            let lines = reader.read_plain_lines(&mut values, limit);
            assert!(lines.len() <= limit && lines.len() * 81 == values.len());
            found.extend(lines.zip(values.chunks(81).map(Vec::from)).map(Some));
        }
        assert_eq!(found, Reader::new(text.as_bytes()).map(plain).collect::<Vec<_>>());
    }
}
