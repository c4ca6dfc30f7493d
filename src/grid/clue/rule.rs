use std::fmt;
use std::ops::RangeInclusive;

use super::condition::{Condition, Conditions};
use super::fault::Fault;
use super::form::{Form, check_distinct, check_line};
use super::setting::Setting;
use crate::grid::drawing::Pen;
use crate::grid::{Cell, Digit, DigitSet};
use crate::language::template;

/// A kind of clue, such as the thermometer. [`Rule::ALL`] lists them.
pub struct Rule {
    pub(crate) id: &'static str,
    /// What stands for it in saves and share codes, so it never changes.
    pub(crate) number: u8,
    pub(crate) name: &'static str,
    /// What a sentence calls one of its clues.
    pub(crate) noun: &'static str,
    /// The rule for a player. `{value}` stands for a clue's value, and `{size}` for the highest digit.
    pub(crate) sentence: &'static str,
    /// How a hint about one clue begins. It may also have `{clue}`, as in "the arrow from r1c1 to r1c3".
    pub(crate) idea: &'static str,
    /// How to make use of the rule, for a player who is new to it.
    pub(crate) lesson: &'static str,
    /// Its key in the JSON of f-puzzles.
    #[cfg_attr(not(feature = "formats"), expect(dead_code))]
    pub(crate) f_puzzles: Option<&'static str>,
    pub(crate) form: Form,
    pub(crate) value: Value,
    pub(crate) takes_digits: bool,
    pub(crate) renaming: Renaming,
    /// Whether a clue means the same to a player once the board is turned or flipped.
    pub(crate) may_turn: fn(&Clue) -> bool,
    /// Looks for faults beyond those of the form and the value.
    pub(crate) check: fn(&Clue, usize) -> Result<(), Fault>,
    /// Says what a clue asks of the digits.
    pub(crate) conditions: fn(&Clue, &Surroundings, &mut Conditions),
    pub(crate) draw: fn(&Clue, &mut Pen),
    /// The name of the variant that it belongs to, unless that is its id.
    pub(crate) family: Option<&'static str>,
    /// How the generator lays its clues, if it does.
    pub(crate) setting: Option<Setting>,
}

/// The number that a rule's clues carry. Each function takes the size of the board.
pub(crate) enum Value {
    None,
    Needed { range: fn(usize) -> RangeInclusive<usize> },
    Optional { range: fn(usize) -> RangeInclusive<usize>, usual: fn(usize) -> usize },
}

/// The ways to rename the digits that keep a rule's clues true. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Renaming {
    None,
    /// The lowest digit becomes the highest, and so on.
    Reverse,
    Any,
}

impl Rule {
    /// What a rule has unless its file says otherwise.
    pub(crate) const USUAL: Self = Self {
        id: "",
        number: 0,
        name: "",
        noun: "",
        sentence: "",
        idea: "",
        lesson: "",
        f_puzzles: None,
        form: Form::Line,
        value: Value::None,
        takes_digits: false,
        renaming: Renaming::None,
        may_turn: |_| true,
        check: |clue, size| match clue.rule.form {
            Form::Line => check_line(&clue.cells, size),
            _ => check_distinct(&clue.cells, size),
        },
        conditions: |_, _, _| {},
        draw: |_, _| {},
        family: None,
        setting: None,
    };

    /// Its `kind` in JSON, such as `"anti-knight"`. It never changes.
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// Its name in English, such as `"Anti-knight"`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// How the cells of its clues lie.
    pub fn form(&self) -> Form {
        self.form
    }

    /// Whether its clues have a value, such as a sum.
    pub fn takes_value(&self) -> bool {
        !matches!(self.value, Value::None)
    }

    /// The value of a clue that is given none, on a board of this size. A rule that has a value but
    /// no usual one needs it to be given.
    pub fn usual_value(&self, size: usize) -> Option<usize> {
        match self.value {
            Value::Optional { usual, .. } => Some(usual(size)),
            Value::None | Value::Needed { .. } => None,
        }
    }

    /// Whether its clues list digits.
    pub fn takes_digits(&self) -> bool {
        self.takes_digits
    }

    fn value_for(&self, value: Option<usize>, size: usize) -> Result<usize, Fault> {
        let (value, range) = match self.value {
            Value::None if value.is_some() => {
                return Err(Fault::Needless(template!("needless-value" "value")));
            }
            Value::None => return Ok(0),
            Value::Needed { range } => (value.ok_or(Fault::NoValue)?, range(size)),
            Value::Optional { range, usual } => (value.unwrap_or(usual(size)), range(size)),
        };
        let (least, most) = (*range.start(), *range.end());
        range.contains(&value).then_some(value).ok_or(Fault::Value { value, least, most })
    }
}

impl PartialEq for Rule {
    fn eq(&self, other: &Self) -> bool {
        self.number == other.number
    }
}

impl Eq for Rule {}

impl fmt::Debug for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id)
    }
}

/// One use of a rule: a thermometer, a dot, a number outside the board, or a rule for all of it.
/// [`LayoutBuilder::clue`](crate::grid::LayoutBuilder::clue) makes one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    pub(crate) rule: &'static Rule,
    /// 0 if its rule takes none.
    pub(crate) value: usize,
    pub(crate) cells: Box<[Cell]>,
    pub(crate) digits: Box<[Digit]>,
}

impl Clue {
    /// A clue that is well formed, and that some digits can meet.
    pub(crate) fn new(
        rule: &'static Rule,
        cells: &[usize],
        value: Option<usize>,
        digits: &[usize],
        size: usize,
    ) -> Result<Self, Fault> {
        let last = size * size - 1;
        if let Some(&cell) = cells.iter().find(|&&cell| cell > last) {
            return Err(Fault::OffBoard { cell, last });
        }
        if !rule.takes_digits && !digits.is_empty() {
            return Err(Fault::Needless(template!("needless-digits" "digits")));
        }
        if let Some(&digit) = digits.iter().find(|digit| !(1..=size).contains(digit)) {
            return Err(Fault::Digit { digit, size });
        }
        let clue = Self {
            rule,
            value: rule.value_for(value, size)?,
            cells: cells.iter().copied().map(Cell::new).collect(),
            digits: digits.iter().map(|digit| Digit::from_index(digit - 1)).collect(),
        };
        rule.form.check(&clue.cells, size)?;
        (rule.check)(&clue, size)?;
        match rule.form == Form::Board || clue.can_be_met(size) {
            true => Ok(clue),
            false => Err(Fault::Impossible { size }),
        }
    }

    /// Its rule.
    pub fn rule(&self) -> &'static Rule {
        self.rule
    }

    /// Its cells, in the order that they were given.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Its number, such as a sum, if its rule takes one.
    pub fn value(&self) -> Option<usize> {
        self.rule.takes_value().then_some(self.value)
    }

    /// The digits that it lists, if its rule takes any.
    pub fn digits(&self) -> &[Digit] {
        &self.digits
    }

    /// Each of its cells with the next.
    pub(crate) fn steps(&self) -> impl Iterator<Item = [Cell; 2]> {
        self.cells.windows(2).map(|step| [step[0], step[1]])
    }

    /// Its first cell with its last, and so on toward the middle.
    pub(crate) fn mirrored(&self) -> impl Iterator<Item = [Cell; 2]> {
        let half = &self.cells[..self.cells.len() / 2];
        half.iter().zip(self.cells.iter().rev()).map(|(&a, &b)| [a, b])
    }

    /// Its cells, without the last if that only closes a loop.
    pub(crate) fn opened(&self) -> &[Cell] {
        match &*self.cells {
            [first, .., last] if first == last => &self.cells[..self.cells.len() - 1],
            cells => cells,
        }
    }

    /// Whether none of its conditions is broken already on an empty board.
    fn can_be_met(&self, size: usize) -> bool {
        let alone = std::slice::from_ref(self);
        let conditions = Surroundings { size, box_by_cell: &[], clues: alone }.conditions();
        let (all, mut sets) = (DigitSet::range(1, size), Vec::new());
        conditions.iter().all(|condition| condition.narrow(|_| all, &mut sets))
    }
}

/// What a rule may know of the board that a clue is on.
pub(crate) struct Surroundings<'a> {
    pub size: usize,
    /// Empty until the boxes are known.
    pub box_by_cell: &'a [usize],
    pub clues: &'a [Clue],
}

impl Surroundings<'_> {
    /// The conditions of all the clues, in the order of the clues.
    pub fn conditions(&self) -> Vec<Condition> {
        let mut conditions = Conditions::new(self.size);
        for clue in self.clues {
            (clue.rule.conditions)(clue, self, &mut conditions);
            conditions.end_clue();
        }
        conditions.finish()
    }

    /// Every two cells that are one of these moves apart, each given as rows down and columns right.
    pub fn cells_apart(&self, moves: &[(isize, isize)]) -> impl Iterator<Item = [Cell; 2]> {
        let cells = (0..self.size * self.size).map(Cell::new);
        cells.flat_map(move |cell| {
            moves.iter().filter_map(move |&it| Some([cell, cell.moved(it, self.size)?]))
        })
    }

    /// Every two cells that share a side, unless a clue of one of these rules is between them.
    pub fn neighbours_without(&self, rules: &[&Rule]) -> impl Iterator<Item = [Cell; 2]> {
        let marks = self.clues.iter().filter(|clue| rules.contains(&clue.rule));
        let marked: Vec<[Cell; 2]> = marks.flat_map(Clue::steps).collect();
        self.cells_apart(&[(0, 1), (1, 0)])
            .filter(move |&[a, b]| !marked.contains(&[a, b]) && !marked.contains(&[b, a]))
    }
}
