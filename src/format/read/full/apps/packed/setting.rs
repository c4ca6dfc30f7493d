//! The rules of a link while they are gathered, and the ways to state them that the sites share.

use super::{Result, bad};
use crate::format::Fault;
use crate::format::place::Place;
use crate::format::read::doubt::{Doubt, Doubts};
use crate::format::read::subject::Subject;
use crate::grid::{Form, LayoutBuilder, Rule};
use crate::language::{ToPhrase, phrase, template};

pub struct Setting {
    pub rules: LayoutBuilder,
    pub doubts: Doubts,
    /// How many clues the link has stated. The builder counts a repeated one only once.
    stated: usize,
}

impl Setting {
    /// The most clues that a link may state, repeats included.
    const MAX_STATED: usize = 2 * LayoutBuilder::MAX_CLUES;

    pub fn new(size: usize) -> Result<Self> {
        Ok(Self { rules: LayoutBuilder::new(size)?, doubts: Doubts::default(), stated: 0 })
    }

    pub fn size(&self) -> usize {
        self.rules.size()
    }

    /// Notes something that was passed over, and could be a rule.
    pub fn doubt(&mut self, what: impl ToPhrase) {
        self.doubts.add(Doubt::described(Subject::Unknown, what));
    }

    /// A title matters only if it names a variant, but rules in words could say anything.
    pub fn add_words(&mut self, title: Option<&str>, rules: Option<&str>) {
        title.inspect(|title| self.doubts.add_words(title));
        rules.inspect(|rules| self.doubts.add_unread(rules));
    }

    /// Setters use a clue that says nothing, such as a line of one cell, as a drawing.
    pub fn doubt_unfinished(&mut self, rule: &Rule) {
        self.doubt(
            phrase!("unread-unfinished-clue" "an unfinished {rule} clue", rule = rule.id_phrase()),
        );
    }

    pub fn add_clue(
        &mut self,
        rule: &Rule,
        cells: &[usize],
        value: Option<usize>,
        digits: &[usize],
    ) -> Result {
        self.stated += 1;
        if self.stated > Self::MAX_STATED {
            return Err(bad(
                phrase!("bad-clue-count" "there are over {most} clues", most = LayoutBuilder::MAX_CLUES),
            ));
        }
        let lacks_cells = match rule.form {
            Form::Board => false,
            Form::Line => cells.len() < 2,
            _ => cells.is_empty(),
        };
        let lacks_value =
            value.is_none() && rule.takes_value() && rule.usual_value(self.size()).is_none();
        if lacks_cells || lacks_value || rule.takes_digits && digits.is_empty() {
            self.doubt_unfinished(rule);
        } else {
            self.rules.clue(rule.id, cells, value, digits)?;
        }
        Ok(())
    }

    /// A clue that is only some cells, or a rule for the whole board.
    pub fn add(&mut self, id: &str, cells: &[usize]) -> Result {
        self.add_clue(rule(id), cells, None, &[])
    }

    /// The one that rises to the right, or the one that falls.
    pub fn add_diagonal(&mut self, is_rising: bool) -> Result {
        let size = self.size();
        let (first, step) = if is_rising { (size - 1, size - 1) } else { (0, size + 1) };
        self.rules.extra_house(&Vec::from_iter((0..size).map(|row| first + row * step)))?;
        Ok(())
    }

    /// Cells with no repeat. If they have no sum and hold every digit, they are a house.
    pub fn add_cage(&mut self, sum: Option<usize>, cells: &[usize]) -> Result {
        match sum {
            Some(sum @ 1..) => _ = self.rules.cage(sum, cells)?,
            _ if cells.len() == self.size() => _ = self.rules.extra_house(cells)?,
            _ => self.add("cage", cells)?,
        }
        Ok(())
    }

    /// The same, with whatever is written in the corner. That may be no number, as in `?` or `<10`.
    pub fn add_labelled_cage(&mut self, label: &str, cells: &[usize]) -> Result {
        let sum = label.trim().parse().ok();
        if sum.is_none() && !label.trim().is_empty() {
            self.doubts.add(Doubt::quoting(Subject::Unknown, label));
        }
        self.add_cage(sum, cells)
    }

    /// Each line starts inside the bulb, and adds up by itself.
    pub fn add_arrows(&mut self, bulb: &[usize], lines: &[Vec<usize>]) -> Result {
        let arrow = rule("arrow");
        if lines.is_empty() {
            self.doubt_unfinished(arrow);
        }
        for line in lines {
            match line.split_first() {
                None | Some((_, [])) => self.doubt_unfinished(arrow),
                Some((start, shaft)) if bulb.contains(start) => {
                    self.add_clue(arrow, &[bulb, shaft].concat(), Some(bulb.len()), &[])?;
                }
                Some(_) => {
                    return Err(bad(template!("bad-bulb" "a line does not start in its bulb")));
                }
            }
        }
        Ok(())
    }

    /// A number beside the board. It looks along the first of the `ways` that leads onto the board.
    pub fn add_outside(
        &mut self,
        rule: &Rule,
        place: Place,
        ways: &[(isize, isize)],
        value: Option<usize>,
    ) -> Result {
        let mut rays = ways.iter().map(|&way| place.cells_toward(way, self.size()));
        let cells = rays.find(|cells| !cells.is_empty());
        let cells = cells.ok_or_else(|| bad(phrase!("bad-outside-clue" "the clue at {place} points at no cell", place = place.to_string())))?;
        self.add_clue(rule, &cells, value, &[])
    }
}

/// One of our rules, by an id in the source.
pub fn rule(id: &str) -> &'static Rule {
    Rule::from_id(id).expect("the formats name only rules that exist")
}

pub fn unsupported(name: impl ToPhrase) -> Fault {
    Fault::UnsupportedRule(name.to_phrase())
}
