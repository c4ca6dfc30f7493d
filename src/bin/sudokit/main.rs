//! The `sudokit` command. docs/command.md describes it.

mod console;
mod convert;
mod generate;
mod input;
mod pipeline;
mod reason;
mod solve;

use std::io;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use sudokit::logic::Technique;

/// Solve, rate, explain, convert and generate Sudoku puzzles.
#[derive(Parser)]
#[command(version, after_help = EXIT_STATUS)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Print one JSON object a line
    #[arg(long, global = true)]
    json: bool,
    /// Threads to work on; 0 uses every core
    #[arg(long, global = true, value_name = "N", default_value_t = 0, value_parser = clap::value_parser!(u16).range(..=1024))]
    threads: u16,
}

const EXIT_STATUS: &str = "Exit status: 0 if all is well; 1 if some puzzle was unreadable or lacked the one \
solution needed, and the rest were still answered; 2 for bad usage or an unreadable file.";

#[derive(Subcommand)]
enum Command {
    /// Print the solution of each puzzle, or else `multiple`, `none` or `clash`
    Solve(input::Source),
    /// Print how many solutions each puzzle has
    Count {
        /// Stop counting here
        #[arg(long, value_name = "N", default_value_t = 1_000_000, value_parser = clap::value_parser!(u64).range(1..))]
        limit: u64,
        #[command(flatten)]
        source: input::Source,
    },
    /// Print each puzzle's Sudoku Explainer rating, level, typical time and techniques
    Rate(reason::Request),
    /// Print a walkthrough of each puzzle, from the givens to the full grid
    Explain(reason::Request),
    /// Print every step of one technique in each position, with its deleted candidates kept
    Steps {
        /// Such as x-wing; an unknown one lists them all
        #[arg(long, value_name = "ID")]
        technique: Technique,
        #[command(flatten)]
        request: reason::Request,
    },
    /// Write each puzzle in another format, or as pictures to print
    Convert(convert::Request),
    /// Print new puzzles, one a line, each with exactly one solution
    Generate(generate::Request),
}

/// What stops a command before it has answered everything.
#[derive(Debug, thiserror::Error)]
enum Fatal {
    #[error("cannot read {name}: {error}")]
    Read { name: String, error: io::Error },
    #[error("cannot write the output: {0}")]
    Write(#[from] io::Error),
    #[error(transparent)]
    Impossible(#[from] sudokit::generate::Impossible),
    #[error("--start and --count go past the last puzzle of a seed")]
    TooMany,
    #[error("{0}")]
    Usage(&'static str),
}

fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(0) => ExitCode::SUCCESS,
        Ok(_) => ExitCode::from(1),
        // The reader, such as `head`, has all that it wants.
        Err(Fatal::Write(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(fatal) => {
            console::report(fatal);
            ExitCode::from(2)
        }
    }
}

/// Returns how many puzzles had something wrong with them.
fn run(Arguments { command, json, threads }: Arguments) -> Result<u64, Fatal> {
    let threads = usize::from(threads);
    match command {
        Command::Solve(source) => solve::Question::Solution.answer(&source, json, threads),
        Command::Count { limit, source } => {
            solve::Question::Count(limit).answer(&source, json, threads)
        }
        Command::Rate(request) => request.answer(reason::Question::Rate, json, threads),
        Command::Explain(request) => request.answer(reason::Question::Explain, json, threads),
        Command::Steps { technique, request } => {
            request.answer(reason::Question::Steps(technique), json, threads)
        }
        Command::Convert(request) => request.convert(json, threads),
        Command::Generate(request) => request.print(json, threads),
    }
}
