use crate::grid::clue::{Clue, Fault, Form, Label, Rule, Setting, Shape};
use crate::grid::drawing::{Color, Pen, Point};
use crate::grid::{Digit, DigitSet};
use crate::language::template;

pub static RULE: Rule = Rule {
    id: "quadruple",
    number: 25,
    name: "Quadruple",
    noun: "the quadruple",
    sentence: "The digits in a circle on a corner all appear in the four cells around it.",
    idea: "The four cells around {clue} hold every digit that it lists.",
    lesson: "Each digit of a quadruple has four places at most. If one row or column of the four \
        already has it, it goes in the other, and so leaves the rest of that line. With four \
        digits listed, the cells hold nothing else.",
    f_puzzles: Some("quadruple"),
    form: Form::Corner,
    takes_digits: true,
    check,
    conditions: |clue, _, must| {
        let (digits, listed) = (clue.digits.clone(), clue.digits.iter().copied().collect());
        must.hold(&clue.cells, move |_| listed);
        must.own(&clue.cells, 100, move |sets| {
            let mut kept = [DigitSet::EMPTY; 4];
            place(&digits, sets, 0, &mut kept);
            sets.copy_from_slice(&kept);
        });
    },
    draw,
    setting: Setting::of(Shape::OfForm, Label::Digits, 16),
    ..Rule::USUAL
};

fn check(clue: &Clue, _: usize) -> Result<(), Fault> {
    let count = |digit| clue.digits.iter().filter(|&it| it == digit).count();
    if !(1..=4).contains(&clue.digits.len()) {
        Err(Fault::Other(template!("fault-quadruple-digits" "must list from 1 to 4 digits")))
    } else if clue.digits.iter().any(|digit| count(digit) > 2) {
        Err(Fault::Other(
            template!("fault-quadruple-repeats" "lists a digit three times, but its cells lie in two rows"),
        ))
    } else {
        Ok(())
    }
}

/// Tries each way to give the digits a cell each, of those whose bit is not `taken`, and adds what the
/// cells then hold to `kept`.
fn place(digits: &[Digit], sets: &mut [DigitSet], taken: u8, kept: &mut [DigitSet; 4]) {
    let Some((&digit, rest)) = digits.split_first() else {
        return kept.iter_mut().zip(sets).for_each(|(kept, set)| *kept |= *set);
    };
    for at in 0..4 {
        let before = sets[at];
        if taken >> at & 1 == 0 && before.contains(digit) {
            sets[at] = digit.into();
            place(rest, sets, taken | 1 << at, kept);
            sets[at] = before;
        }
    }
}

/// More than two digits take two lines.
fn draw(clue: &Clue, pen: &mut Pen) {
    let place = pen.middle(&clue.cells);
    pen.badge(place, 0.27, Color::PAPER);
    let lines = clue.digits.chunks(2);
    let top = if lines.len() == 1 { 0.0 } else { -0.1 };
    for (digits, down) in lines.zip([top, 0.1]) {
        let text = digits.iter().flat_map(|digit| [' ', digit.symbol()]).skip(1).collect();
        pen.text(place + Point::new(0.0, down), 0.22, text, Color::INK);
    }
}
