//! What a hint shows, stage by stage.

use super::text::templates::*;
use crate::grid::{
    Candidate, Cell, CellSet, Form, GroupKind, Highlight, Layout, Link, Role, Target,
};
use crate::language::Template;
use crate::logic::{Argument, Message, Step, Technique};

/// The way to one digit can take dozens of chains. After this many pages each gets only one.
const MOST_PAGES_BEFORE_A_WALK: usize = 30;

/// How much of a hint has been given away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum HintStage {
    /// Where to look.
    Location,
    /// Which technique to look for, or what kind of mistake.
    Technique,
    /// The whole reasoning.
    Explanation,
}

/// The best help for a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Hint {
    /// No solution has this entry. Applying the hint erases it.
    WrongEntry(Candidate),
    /// Of several solutions, none has this entry together with those that came before it. Applying
    /// the hint erases it.
    IncompatibleEntry(Candidate),
    /// This cell holds something that is not a digit. Applying the hint erases it.
    InvalidInput(Cell),
    /// A cell's centre marks lack this, its true digit. Applying the hint puts it back.
    LostNote(Candidate),
    /// A short way to the next digit, as from [`next_digit`](crate::logic::next_digit), or to the
    /// digit of a chosen cell. The last step places it. A player who keeps notes gets only the
    /// first step of the way to the next digit.
    Steps(Vec<Step>),
}

/// One sentence, and what to draw beside it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HintPage {
    /// `None` for a mistake, and while it is still a secret.
    pub technique: Option<Technique>,
    /// The sentence.
    pub message: Message,
    /// What to highlight.
    pub highlights: Vec<Highlight>,
    /// The links of a chain, in order.
    pub links: Vec<Link>,
}

impl Hint {
    /// The cells that its steps fill, in order. A mistake has none.
    pub fn filled_cells(&self) -> Vec<Cell> {
        let Self::Steps(steps) = self else { return Vec::new() };
        placements_of(steps).map(|placement| placement.cell).collect()
    }

    /// Whether it is a step that removes candidates, and leads to no digit yet.
    pub fn only_removes(&self) -> bool {
        matches!(self, Self::Steps(steps) if placements_of(steps).next().is_none())
    }

    /// What to show at a stage: one page, except that an explanation has some for each step.
    pub fn pages(&self, stage: HintStage, layout: &Layout) -> Vec<HintPage> {
        let (cell, digit, kind, explanation) = match *self {
            Self::Steps(ref steps) => return pages_of_steps(steps, stage, layout),
            Self::WrongEntry(Candidate { cell, digit }) => {
                (cell, Some(digit), ENTRY_IN, WRONG_ENTRY)
            }
            Self::IncompatibleEntry(Candidate { cell, digit }) => {
                (cell, Some(digit), ENTRY_IN, INCOMPATIBLE_ENTRY)
            }
            Self::InvalidInput(cell) => (cell, None, ENTRY_IN, INVALID_INPUT),
            Self::LostNote(Candidate { cell, digit }) => (cell, Some(digit), NOTES_IN, LOST_NOTE),
        };
        let groups = vec![(GroupKind::Box, layout.box_of(cell))];
        vec![match stage {
            HintStage::Location => page_on(groups, MISTAKE_IN),
            HintStage::Technique => page_on(groups, kind),
            HintStage::Explanation => {
                let message = Message::new(explanation).with("cell", cell);
                HintPage {
                    technique: None,
                    message: digit
                        .into_iter()
                        .fold(message, |message, digit| message.with("digit", digit)),
                    highlights: vec![Highlight { role: Role::Mistake, target: Target::Cell(cell) }],
                    links: Vec::new(),
                }
            }
        }]
    }
}

fn pages_of_steps(steps: &[Step], stage: HintStage, layout: &Layout) -> Vec<HintPage> {
    match (stage, steps) {
        (HintStage::Location, [first, ..]) => vec![where_to_look(first, layout, [LOOK, CLUE_LOOK])],
        (HintStage::Technique, [first, rest @ ..]) => {
            let placements: Vec<Candidate> = placements_of(steps).collect();
            let templates = match (rest, placements.len()) {
                ([], _) => [LOOK_FOR, CLUE_LOOK_FOR],
                (_, 2..) => [LOOK_FOR_CELL, CLUE_LOOK_FOR_CELL],
                _ => [LOOK_FOR_SEVERAL, CLUE_LOOK_FOR_SEVERAL],
            };
            let page = where_to_look(first, layout, templates);
            let mut techniques: Vec<Technique> = Vec::new();
            for step in steps {
                if !techniques.contains(&step.technique) {
                    techniques.push(step.technique);
                }
            }
            let mut message = page.message.with("techniques", Argument::Techniques(techniques));
            if !rest.is_empty() {
                message = message.with("steps", Argument::Number(steps.len()));
            }
            if let [_, .., last] = placements[..] {
                message = message.with("cell", last.cell);
            }
            vec![HintPage { technique: Some(first.technique), message, ..page }]
        }
        _ => explanation(steps),
    }
}

fn placements_of(steps: &[Step]) -> impl Iterator<Item = Candidate> {
    steps.iter().flat_map(|step| step.placements.iter().copied())
}

/// A page for each step, and before that one for each of its legs.
fn explanation(steps: &[Step]) -> Vec<HintPage> {
    let mut pages = Vec::new();
    for (at, step) in steps.iter().enumerate() {
        let start = pages.len();
        if start < MOST_PAGES_BEFORE_A_WALK {
            pages.extend(step.legs().map(|leg| page_of(&leg, leg.conclusion())));
            pages.push(page_of(step, step.conclusion()));
        } else {
            pages.push(explanation_of(step));
        }
        // The digits that earlier steps place are not on the board yet, so each page shows them.
        let shown = |placed| Highlight { role: Role::Cover, target: Target::Candidate(placed) };
        for page in &mut pages[start..] {
            page.highlights.extend(placements_of(&steps[..at]).map(shown));
        }
    }
    pages
}

/// The groups or the clues that the pattern starts from, or else the box in which it starts.
fn where_to_look(step: &Step, layout: &Layout, [on_groups, on_clues]: [Template; 2]) -> HintPage {
    let groups = step.base_groups();
    if !groups.is_empty() {
        return page_on(groups, on_groups);
    }
    // The name of a clue on the whole board, or on scattered cells, does not say where to look.
    let clue_with_a_place = |highlight: &Highlight| match (highlight.role, highlight.target) {
        (Role::Base, Target::Clue(number)) => Some(number)
            .filter(|&it| !matches!(layout.clues()[it].rule().form(), Form::Board | Form::Cells)),
        _ => None,
    };
    let clues = Vec::from_iter(step.highlights.iter().filter_map(clue_with_a_place));
    if !clues.is_empty() {
        let cells: CellSet =
            clues.iter().flat_map(|&it| layout.clues()[it].cells()).copied().collect();
        let targets =
            clues.iter().map(|&it| Target::Clue(it)).chain(cells.iter().map(Target::Cell));
        return page_with(
            targets.collect(),
            Message::new(on_clues).with("clues", Argument::Clues(clues)),
        );
    }
    let first_cell = explanation_of(step).highlights.into_iter().find_map(|it| match it.target {
        Target::Cell(cell) | Target::Candidate(Candidate { cell, .. }) => Some(cell),
        Target::Group(..) | Target::Clue(_) => None,
    });
    page_on(Vec::from_iter(first_cell.map(|cell| (GroupKind::Box, layout.box_of(cell)))), on_groups)
}

fn page_on(groups: Vec<(GroupKind, usize)>, template: Template) -> HintPage {
    let targets = groups.iter().map(|&(kind, number)| Target::Group(kind, number)).collect();
    page_with(targets, Message::new(template).with("groups", Argument::Groups(groups)))
}

fn page_with(targets: Vec<Target>, message: Message) -> HintPage {
    let highlights = targets.into_iter().map(|target| Highlight { role: Role::Base, target });
    HintPage { technique: None, highlights: highlights.collect(), message, links: Vec::new() }
}

/// The whole of a step on one page.
pub(super) fn explanation_of(step: &Step) -> HintPage {
    page_of(step, step.message())
}

fn page_of(step: &Step, message: Message) -> HintPage {
    let results = [(Role::Elimination, &step.eliminations), (Role::Placement, &step.placements)];
    let results = results.into_iter().flat_map(|(role, candidates)| {
        candidates
            .iter()
            .map(move |&candidate| Highlight { role, target: Target::Candidate(candidate) })
    });
    HintPage {
        technique: Some(step.technique),
        message,
        highlights: step.highlights.iter().copied().chain(results).collect(),
        links: step.links.clone(),
    }
}
