//! The sentences, highlights and premises of the steps that use the rule of 45.

use super::given_misfit;
use super::rule_of_45::{Balance, Side};
use crate::grid::{CellSet, Layout, Role};
use crate::logic::position::Position;
use crate::logic::sink::{Search, Sink};
use crate::logic::techniques::areas::Area;
use crate::logic::templates::*;
use crate::logic::{Argument, Step, Technique};

/// The most innies and outies that a step has.
const MOST_CELLS: usize = 5;

/// Offers those with the fewest cells first, and then those with the fewest houses.
pub(in crate::logic) fn steps<const W: usize>(
    position: &Position<W>,
    technique: Technique,
    sink: &mut Sink,
) -> Search {
    let (sides, counts): (&[Side], _) = match technique {
        Technique::RuleOf45 | Technique::WideRuleOf45 => (&[Side::Innies, Side::Outies], 1..=1),
        Technique::Innies => (&[Side::Innies], 2..=MOST_CELLS),
        Technique::Outies => (&[Side::Outies], 2..=MOST_CELLS),
        _ => (&[Side::Both], 2..=MOST_CELLS),
    };
    let mut areas = Vec::new();
    if technique != Technique::WideRuleOf45 {
        areas.extend(Area::single_houses(position));
    }
    if technique != Technique::RuleOf45 {
        areas.extend(Area::several_houses(position));
    }
    sink.meter.spend(areas.len() as u64 / 4)?;
    let mut by_count: [Vec<_>; MOST_CELLS + 1] = Default::default();
    for area in &areas {
        for &side in sides {
            if let Some(balance) = Balance::of(position, area, side, *counts.end()) {
                by_count[(balance.innies | balance.outies).len()].push((area, side, balance));
            }
        }
    }

    for (area, side, balance) in by_count[counts].iter().flatten() {
        sink.meter.spend(1)?;
        let step = |template| opening(Step::new(technique, template), position, area, balance);
        if (balance.innies | balance.outies).single().is_some() {
            let template = if *side == Side::Innies { RULE_OF_45_INNIE } else { RULE_OF_45_OUTIE };
            let single =
                balance.single(position).map(|single| step(template).placing_single(single));
            single.map_or(Ok(()), |step| sink.offer(step))?;
        } else if let Some(equation) = balance.equation(position) {
            let &Balance { innies, outies, .. } = balance;
            for (cell, digits) in equation.misfits(position) {
                let step = match side {
                    Side::Innies => step(INNIES).with("innies", innies),
                    Side::Outies => step(OUTIES).with("outies", outies),
                    Side::Both => step(INNIE_OUTIE_DIFFERENCE)
                        .with("innies", innies)
                        .with("outies", outies)
                        .with("equation", Argument::Notation(written(position.layout, balance))),
                };
                sink.offer(given_misfit(step, position, &equation, cell, digits))?;
            }
        }
    }
    Ok(())
}

/// Such as `r2c3 = r6c1 + r6c2 + 4`.
fn written<const W: usize>(layout: &Layout, balance: &Balance<W>) -> String {
    let &Balance { innies, outies, total, .. } = balance;
    let terms = |cells: CellSet<W>| -> Vec<String> {
        cells.iter().map(|cell| layout.coordinates(cell).to_string()).collect()
    };
    let [larger, mut smaller] =
        if total < 0 { [outies, innies] } else { [innies, outies] }.map(terms);
    smaller.extend((total != 0).then(|| total.unsigned_abs().to_string()));
    format!("{} = {}", larger.join(" + "), smaller.join(" + "))
}

fn opening<const W: usize>(
    step: Step,
    position: &Position<W>,
    area: &Area<W>,
    balance: &Balance<W>,
) -> Step {
    let cages = position.layout.cages().iter();
    step.with("houses", Argument::from_iter(area.houses()))
        .with("total", Argument::Number(area.sum()))
        .with("known", Argument::Number(area.sum().saturating_add_signed(-balance.total)))
        .with("sum", Argument::Number(balance.total.unsigned_abs()))
        .highlighting_houses(Role::Base, area.houses())
        .highlighting_houses(
            Role::Cover,
            cages.filter(|cage| balance.counted.contains(cage.cells()[0])),
        )
        .highlighting_cells(Role::Extra, balance.innies | balance.outies)
}
