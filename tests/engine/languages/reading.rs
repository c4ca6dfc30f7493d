//! Catalogues as people save them, and malformed ones.

use sudokit::Level;
use sudokit::language::Language;

const SPANISH: &str =
    "# Español\nlanguage-code = es\n\nlevel-easy = fácil\nmy-own-button = Jugar\n";

fn refusal(catalogue: impl AsRef<[u8]>) -> String {
    Language::parse(catalogue.as_ref()).unwrap_err().to_string()
}

#[test]
fn a_catalogue_reads_alike_however_it_was_saved() {
    let marked = format!("\u{feff}{SPANISH}");
    let [windows, old_mac] = ["\r\n", "\r"].map(|end| SPANISH.replace('\n', end));
    let mut files = [SPANISH, &marked, &windows, &old_mac, SPANISH.trim_end()]
        .map(|text| text.as_bytes().to_vec())
        .to_vec();
    if cfg!(feature = "formats") {
        files.push(marked.encode_utf16().flat_map(u16::to_le_bytes).collect());
        files.push(marked.encode_utf16().flat_map(u16::to_be_bytes).collect());
    }
    for file in files {
        assert_eq!(Language::parse(&file).unwrap().say(&Level::Easy), "fácil");
    }
}

#[test]
fn a_malformed_catalogue_is_refused_with_its_line_and_cause() {
    let deep = format!("a = {}", "{".repeat(100_000));
    let long = format!("a = {}", "x".repeat(Language::MAX_BYTES));
    let cases = [
        ("just words", "not Fluent"),
        ("a = { $open\nb = next", "not Fluent"),
        ("a = closed }", "not Fluent"),
        ("a =", "not Fluent"),
        ("msgid \"easy\"", "not Fluent"),
        ("level-easy = otra vez", "level-easy is defined twice"),
        ("a = { -nowhere }", "-nowhere is not defined"),
        ("a = { a }", "write out a"),
        ("-a = { -a }", "write out a"),
        ("a = { NUMBER($n) }", "no function NUMBER"),
        ("a = { CAPITAL() }", "of one argument"),
        ("a = { 1.00000000000000000000000 }", "number has more than"),
        ("a = { \"\\u00é\" }", "needs 4 hex digits"),
        ("a = \0", "UTF-8"),
        (&deep, "brackets"),
        (&long, "over the limit"),
    ];
    for (entry, cause) in cases {
        let message = refusal(format!("{SPANISH}{entry}\n"));
        assert!(message.starts_with("line 6: ") && message.contains(cause), "{cause}: {message}");
    }
    assert!(refusal(format!("a = {{ {}", "F(\n".repeat(100_000))).contains("brackets"));
    assert!(
        refusal(b"language-code = es\nlevel-easy = f\xe1cil")
            .starts_with("line 2: this is not text")
    );
    assert!(refusal("level-easy = fácil").contains("must name its language"));
    assert!(refusal("\nlanguage-code = ¿?").starts_with("line 2: the catalogue must name"));
}
