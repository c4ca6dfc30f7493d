use crate::read;

#[test]
fn ratings_match_sudoku_explainer() {
    let text = read("ratings/se-rated.txt");
    let mut in_range = 0;
    for line in text.lines() {
        let (puzzle, rating) = line.split_once(' ').unwrap();
        let expected = (rating.parse::<f64>().unwrap() <= 4.0).then(|| rating.to_owned());
        in_range += usize::from(expected.is_some());
        assert_eq!(
            Some(
                sudokit::logic::rate(&puzzle.parse().unwrap(), &Default::default()).unwrap().rating
            )
            .filter(|r| r.tenths() <= 40)
            .map(|rating| rating.to_string()),
            expected,
            "{line}"
        );
    }
    println!(
        "ratings: {in_range} up to 4.0 are exact, and {} others are above",
        text.lines().count() - in_range
    );
}
