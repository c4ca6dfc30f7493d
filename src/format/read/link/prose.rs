//! A setter may state a rule in words alone. Words cannot be understood here, but a sentence that
//! needs more of them than the layout's own rules do is taken for another rule.

use crate::format::read::heading::words;
use crate::grid::{Layout, Variant};

const PLAIN: &str = "a all already also an and any appear appears applies apply are as at be block \
    blocks bold box boxes by can cannot cell cells classic column columns contain contains digit \
    digits do does each empty every exactly fill from given grid in inclusive into is it its just \
    may more must no normal not number numbers occur of once one only or ordinary outlined per \
    place plain put region regions regular repeat repeated repeating repeats row rows rule rules s \
    so some standard such sudoku than that the they through to traditional twice usual vanilla \
    with within without";
const JIGSAW: &str = "irregular irregularly jigsaw marked shape shaped shapes";
const DIAGONALS: &str = "along blue both diagonal diagonals indicated line lines long main marked \
    negative on positive two x";
const HOUSES: &str = "additional area areas coloured colored different disjoint extra four gray grey \
    group groups hyper marked position relative same set shaded window windows windoku";
const CAGES: &str = "add cage caged cages clue corner dashed dotted equal hand if indicated \
    indicates inside killer left provided show shown shows small sum sums their top total totals \
    up upper value where which";
/// A short sentence with none of these is only a greeting.
const OF_RULES: &str = "anti antiking antiknight apply applies cannot cell cells consecutive \
    constraint constraints digit digits even king knight may must nonconsecutive number numbers odd \
    rule rules sudoku";
const LONGEST_GREETING: usize = 5;

/// The first sentence that seems to state a rule that the layout lacks.
pub fn rule_beyond<'a>(text: &'a str, layout: &Layout) -> Option<&'a str> {
    let vocabulary = [
        (true, PLAIN),
        (layout.has(Variant::Jigsaw), JIGSAW),
        (layout.has(Variant::Diagonal), DIAGONALS),
        (layout.has(Variant::Windoku) || layout.has(Variant::ExtraHouses), HOUSES),
        (layout.has(Variant::Killer), CAGES),
    ];
    let lists = |list: &str, word: &str| list.split(' ').any(|it| it == word);
    let is_known = |word: &String| {
        word.chars().all(|it| it.is_ascii_digit() || it == 'x') && word != "x"
            || vocabulary.iter().any(|&(applies, list)| applies && lists(list, word))
    };
    text.split(['.', '!', '\n']).find(|sentence| {
        let words = words(sentence);
        let is_rule = words.len() > LONGEST_GREETING
            || !sentence.is_ascii() && words.iter().any(|it| !it.is_ascii())
            || words.iter().any(|it| lists(OF_RULES, it));
        is_rule && !words.iter().all(is_known)
    })
}
