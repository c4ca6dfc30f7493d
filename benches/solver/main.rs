//! Measures the 9x9 solver through the C ABI, beside any peers. docs/performance.md has the usage.
//!
//! Every contender solves the same random isomorphs in turn, round after round, so that a noisy
//! machine slows all of them alike. Only the ratios within one run mean anything.
#![allow(unsafe_code)]

mod climb;
mod command;
#[path = "../common/mod.rs"]
mod common;
mod contender;
mod sets;

use std::path::PathBuf;
use std::time::Duration;

use clap::Parser;
use common::{Result, median, split_peer};
use contender::{Answers, Contender};
use sets::Set;

#[derive(Parser)]
struct Arguments {
    /// Files of puzzles [default: sets of our own making]
    files: Vec<PathBuf>,
    /// A shared library that exports `peer_solve`, and perhaps `peer_batch`
    #[arg(long, value_name = "NAME=PATH")]
    peer: Vec<String>,
    /// Measure only the contenders whose names end with one of these
    #[arg(long, value_delimiter = ',')]
    only: Vec<String>,
    /// Print the ratio of two contenders [default: ours to each peer, and to our portable kernel]
    #[arg(long, value_name = "A/B")]
    ratio: Vec<String>,
    /// The median of this many rounds is reported
    #[arg(long, default_value_t = 7, value_parser = clap::value_parser!(u64).range(1..))]
    rounds: u64,
    /// A smaller set is repeated up to this many puzzles
    #[arg(long, default_value_t = 5000)]
    puzzles: usize,
    /// Count up to this many solutions
    #[arg(long, default_value_t = 2)]
    limit: u64,
    /// Take this many givens out of each puzzle
    #[arg(long, default_value_t = 0)]
    blank: usize,
    /// Time each grid by itself, and report the slowest
    #[arg(long)]
    slowest: bool,
    /// Measure `sudokit solve` against the batch call instead
    #[arg(long)]
    command: bool,
    /// Instead, hunt for the slowest grid of each solver for this long
    #[arg(long, value_name = "SECONDS")]
    climb: Option<u64>,
    /// The seed of that hunt
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Cargo passes this to every benchmark
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let is_wanted = |name: &str| {
        arguments.only.is_empty() || arguments.only.iter().any(|wanted| name.ends_with(wanted))
    };
    if let Some(seconds) = arguments.climb {
        return climb::report(Duration::from_secs(seconds), arguments.seed, is_wanted);
    }

    let sets = sets::load(&arguments.files, arguments.puzzles)?;
    if arguments.command {
        let measure = |set| command::rates(set, arguments.puzzles, arguments.rounds);
        let rates: Vec<Rates> = sets.iter().map(measure).collect::<Result<_>>()?;
        print_tables(&sets, &rates, &["sudokit solve", "batch"], &[(0, 1)]);
        return Ok(());
    }

    let mut contenders = contender::ours(arguments.limit)?;
    for peer in &arguments.peer {
        let (name, path) = split_peer(peer)?;
        contenders.extend(contender::peer(name, path, arguments.limit)?);
    }
    contenders.retain(|contender| is_wanted(&contender.name));
    let pairs = pairs(&contenders, &arguments.ratio)?;

    let measure = |set| measure(set, &contenders, &arguments);
    let rates: Vec<Rates> = sets.iter().map(measure).collect::<Result<_>>()?;

    let names: Vec<&str> = contenders.iter().map(|contender| contender.name.as_str()).collect();
    if arguments.slowest {
        print_heading("The slowest grid, ms", &sets);
        print_rows(&rates, &names, |rate| 1e3 / rate, 2);
    } else {
        print_tables(&sets, &rates, &names, &pairs);
    }
    Ok(())
}

fn print_tables(sets: &[Set], rates: &[Rates], names: &[&str], pairs: &[(usize, usize)]) {
    print_heading("Thousands of puzzles a second", sets);
    print_rows(rates, names, |rate| rate / 1e3, 1);
    print_heading("Ratio", sets);
    for &(a, b) in pairs {
        let ratios = medians(rates, |round| round[a] / round[b]);
        print_row(&format!("{} / {}", names[a], names[b]), ratios, 2);
    }
}

fn print_rows(rates: &[Rates], names: &[&str], of_rate: fn(f64) -> f64, decimals: usize) {
    for (index, name) in names.iter().enumerate() {
        print_row(name, medians(rates, |round| of_rate(round[index])), decimals);
    }
}

/// For each set, over its rounds.
fn medians(rates: &[Rates], of_round: impl Fn(&Vec<f64>) -> f64) -> Vec<f64> {
    rates.iter().map(|rates| median(rates.iter().map(&of_round))).collect()
}

/// Puzzles a second, by round and contender.
type Rates = Vec<Vec<f64>>;

fn measure(set: &Set, contenders: &[Contender], arguments: &Arguments) -> Result<Rates> {
    let round = |round| {
        let puzzles = set.isomorphs(round, arguments.puzzles).into_iter();
        let puzzles: Vec<_> = puzzles
            .map(|it| sets::with_fewer_givens(&it, arguments.blank))
            .collect::<Result<_>>()?;
        let at_once = if arguments.slowest { 1 } else { puzzles.len() };
        let mut times = vec![Duration::ZERO; contenders.len()];
        for puzzles in puzzles.chunks(at_once) {
            let mut reference: Option<(&str, Answers)> = None;
            for turn in 0..contenders.len() {
                let index = (turn + round as usize) % contenders.len();
                let Contender { name, solve, .. } = &contenders[index];
                let (time, answers) = solve(puzzles)?;
                times[index] = time.max(times[index]);
                let (other, expected) = reference.get_or_insert_with(|| (name, answers.clone()));
                if let Some(puzzle) = answers.first_difference(expected) {
                    return Err(
                        format!("{name} and {other} disagree on {}", puzzles[puzzle]).into()
                    );
                }
            }
        }
        Ok(times.iter().map(|time| at_once as f64 / time.as_secs_f64()).collect())
    };
    (0..arguments.rounds).map(round).collect()
}

fn pairs(contenders: &[Contender], requested: &[String]) -> Result<Vec<(usize, usize)>> {
    if requested.is_empty() {
        let all = (0..contenders.len()).flat_map(|a| (0..contenders.len()).map(move |b| (a, b)));
        return Ok(all.filter(|&(a, b)| contenders[a].is_compared_with(&contenders[b])).collect());
    }
    let find = |name: &str| {
        let index = contenders.iter().position(|contender| contender.name == name);
        index.ok_or_else(|| format!("there is no contender called {name:?}"))
    };
    let pair = |ratio: &String| {
        let (a, b) = ratio.split_once('/').ok_or("a ratio is A/B")?;
        Ok((find(a)?, find(b)?))
    };
    requested.iter().map(pair).collect()
}

fn print_heading(title: &str, sets: &[Set]) {
    let names: String = sets.iter().map(|set| format!(" {:>14} |", set.name)).collect();
    println!("\n| {title:<38} |{names} {:>14} |", "geometric mean");
    println!("|{:-<40}|{}", "", "---------------:|".repeat(sets.len() + 1));
}

fn print_row(title: &str, mut values: Vec<f64>, decimals: usize) {
    values.push((values.iter().map(|value| value.ln()).sum::<f64>() / values.len() as f64).exp());
    let cells: String = values.iter().map(|value| format!(" {value:>14.decimals$} |")).collect();
    println!("| {title:<38} |{cells}");
}
