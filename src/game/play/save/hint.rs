//! The steps of a hint in a save, for one that would take too long to find again.

use super::puzzle::{cell, digits, possible};
use crate::game::storage::{Reader, Result, Writer, ensure};
use crate::game::{Board, Content, DataError};
use crate::grid::{Candidate, GroupKind, Highlight, Layout, Link, Role, Target};
use crate::logic::{Argument, Message, Step, Technique, templates};

/// These are stored by their places here.
const ROLES: &[Role] = &[Role::Base, Role::Cover, Role::Extra, Role::On, Role::Off];

pub fn write(steps: &[Step], out: &mut Writer) {
    out.list(steps, write_step);
    // The legs come last, where a release that knows nothing of them does not look.
    if steps.iter().any(|step| step.legs().next().is_some()) {
        for step in steps {
            out.list(&Vec::from_iter(step.legs()), write_step);
        }
    }
}

pub fn read(board: &Board, input: &mut Reader) -> Result<Vec<Step>> {
    let read_steps = |input: &mut Reader| input.list(|input| read_step(input, board.layout()));
    let steps = read_steps(input)?;
    let mut placed = steps.iter().flat_map(|step| &step.placements);
    ensure(!steps.is_empty() && placed.all(|it| board.content(it.cell) == Content::Empty))?;
    if input.is_at_end() {
        return Ok(steps);
    }
    steps.into_iter().map(|step| Ok(step.after(read_steps(input)?))).collect()
}

fn write_step(out: &mut Writer, step: &Step) {
    out.text(Some(step.technique.id()));
    out.text(Some(step.reason().id()));
    out.list(step.reason().raw_arguments(), |out, (name, argument)| {
        out.text(Some(name));
        write_argument(out, argument);
    });
    out.list(&step.placements, write_candidate);
    out.list(&step.eliminations, write_candidate);
    out.list(&step.highlights, write_highlight);
    out.list(&step.links, |out, link| {
        [link.from, link.to].iter().for_each(|end| write_candidate(out, end));
        out.flags([link.is_strong]);
    });
}

fn read_step(input: &mut Reader, layout: &Layout) -> Result<Step> {
    let technique = read_technique(input)?;
    let id = read_word(input)?;
    let template = templates::ALL.iter().find(|it| it.id == id).ok_or(DataError::NewerFeature)?;
    let mut reason = Message::new(*template);
    for _ in 0..input.count()? {
        let name = templates::hole_named(&read_word(input)?).ok_or(DataError::NewerFeature)?;
        reason = reason.with(name, read_argument(input, layout)?);
    }
    let mut step = Step::because(technique, reason);
    step.placements = input.list(|input| read_candidate(input, layout))?;
    step.eliminations = input.list(|input| read_candidate(input, layout))?;
    step.highlights = input.list(|input| read_highlight(input, layout))?;
    step.links = input.list(|input| {
        let (from, to) = (read_candidate(input, layout)?, read_candidate(input, layout)?);
        Ok(Link { from, to, is_strong: input.flags()? == [true] })
    })?;
    Ok(step)
}

fn write_argument(out: &mut Writer, argument: &Argument) {
    match argument {
        Argument::Digits(digits) => out.kind(0).number(digits.bits()),
        Argument::Combinations(sets) => out.kind(1).list(sets, |out, set| out.number(set.bits())),
        Argument::Cells(cells) => out.kind(2).list(cells, |out, cell| out.count(cell.index())),
        Argument::Groups(groups) => out.kind(3).list(groups, write_group),
        Argument::Candidates(candidates) => out.kind(4).list(candidates, write_candidate),
        Argument::Removals(candidates) => out.kind(5).list(candidates, write_candidate),
        Argument::Techniques(all) => out.kind(6).list(all, |out, it| out.text(Some(it.id()))),
        Argument::Number(number) => out.kind(7).count(*number),
        Argument::Notation(text) => out.kind(8).text(Some(text)),
        Argument::Phrase(phrase) => out.kind(8).text(Some(&phrase.to_string())),
        Argument::Aside(text) => out.kind(9).text(Some(text)),
        Argument::AnyDigit(digits) => out.kind(10).number(digits.bits()),
        Argument::AnyCell(cells) => out.kind(11).list(cells, |out, cell| out.count(cell.index())),
        Argument::AnyCandidate(candidates) => out.kind(12).list(candidates, write_candidate),
        Argument::SeenFrom(cell, seen) => {
            out.kind(13).count(cell.index());
            out.list(seen, write_candidate);
        }
        Argument::Rule(rule) => out.kind(14).number(rule.number),
        Argument::Choices(candidates) => out.kind(20).list(candidates, write_candidate),
        Argument::Clues(clues) => out.kind(21).list(clues, |out, &clue| out.count(clue)),
        Argument::Ideas(clues) => out.kind(22).list(clues, |out, &clue| out.count(clue)),
    }
}

fn read_argument(input: &mut Reader, layout: &Layout) -> Result<Argument> {
    Ok(match input.count()? {
        0 => Argument::Digits(digits(input.number()?, layout)?),
        1 => Argument::Combinations(input.list(|input| digits(input.number()?, layout))?),
        2 => Argument::Cells(input.list(|input| cell(input.count()?, layout))?),
        3 => Argument::Groups(input.list(|input| read_group(input, layout))?),
        4 => Argument::Candidates(input.list(|input| read_candidate(input, layout))?),
        5 => Argument::Removals(input.list(|input| read_candidate(input, layout))?),
        6 => Argument::Techniques(input.list(read_technique)?),
        7 => Argument::Number(input.count()?),
        8 => Argument::Notation(read_word(input)?),
        9 => Argument::Aside(read_word(input)?),
        10 => Argument::AnyDigit(digits(input.number()?, layout)?),
        11 => Argument::AnyCell(input.list(|input| cell(input.count()?, layout))?),
        12 => Argument::AnyCandidate(input.list(|input| read_candidate(input, layout))?),
        13 => Argument::SeenFrom(
            cell(input.count()?, layout)?,
            input.list(|input| read_candidate(input, layout))?,
        ),
        14 => Argument::Rule(super::puzzle::read_rule(input)?),
        20 => Argument::Choices(input.list(|input| read_candidate(input, layout))?),
        21 => Argument::Clues(input.list(|input| read_clue(input, layout))?),
        22 => Argument::Ideas(input.list(|input| read_clue(input, layout))?),
        _ => return Err(DataError::NewerFeature),
    })
}

fn read_clue(input: &mut Reader, layout: &Layout) -> Result<usize> {
    let number = input.count()?;
    ensure(number < layout.clues().len()).map(|()| number)
}

fn write_highlight(out: &mut Writer, highlight: &Highlight) {
    out.choice(highlight.role, ROLES);
    match highlight.target {
        Target::Group(kind, number) => write_group(out.kind(0), &(kind, number)),
        Target::Cell(cell) => out.kind(1).count(cell.index()),
        Target::Candidate(candidate) => write_candidate(out.kind(2), &candidate),
        Target::Clue(number) => out.kind(3).count(number),
    }
}

fn read_highlight(input: &mut Reader, layout: &Layout) -> Result<Highlight> {
    let role = input.choice(ROLES)?;
    let target = match input.count()? {
        0 => read_group(input, layout).map(|(kind, number)| Target::Group(kind, number))?,
        1 => Target::Cell(cell(input.count()?, layout)?),
        2 => Target::Candidate(read_candidate(input, layout)?),
        3 => {
            let number = input.count()?;
            ensure(number < layout.clues().len())?;
            Target::Clue(number)
        }
        _ => return Err(DataError::NewerFeature),
    };
    Ok(Highlight { role, target })
}

fn write_group(out: &mut Writer, &(kind, number): &(GroupKind, usize)) {
    out.choice(kind, &GroupKind::ALL);
    out.count(number);
}

fn read_group(input: &mut Reader, layout: &Layout) -> Result<(GroupKind, usize)> {
    let (kind, number) = (input.choice(&GroupKind::ALL)?, input.count()?);
    possible(layout.group(kind, number)).map(|_| (kind, number))
}

fn write_candidate(out: &mut Writer, candidate: &Candidate) {
    out.count(candidate.cell.index());
    out.number(candidate.digit.get());
}

fn read_candidate(input: &mut Reader, layout: &Layout) -> Result<Candidate> {
    let cell = cell(input.count()?, layout)?;
    Ok(Candidate { cell, digit: possible(layout.digit(input.count()?))? })
}

fn read_technique(input: &mut Reader) -> Result<Technique> {
    read_word(input)?.parse().or(Err(DataError::NewerFeature))
}

fn read_word(input: &mut Reader) -> Result<String> {
    input.text()?.ok_or(DataError::Inconsistent)
}
