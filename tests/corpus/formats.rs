use sudokit::format;

use crate::read;

#[test]
fn the_json_array_sample() {
    let expected = read("formats/expected.tsv");
    let row = expected.lines().find(|row| row.starts_with("json_strings.json\t")).unwrap();
    let givens = row.split('\t').nth(2).unwrap().parse();
    assert_eq!(format::parse(read("formats/json_strings.json")), givens);
}
