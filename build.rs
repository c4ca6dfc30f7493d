//! Generates the C header into `OUT_DIR`. A test holds `include/sudokit.h` to it, and
//! `make abi` copies it there.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use cbindgen::{Builder, Config, DocumentationStyle, Language, Layout, Style};

/// The modules of `src/ffi/api`, in the header's order. cbindgen would sort a whole crate into
/// constants, types and functions, so it runs on each module alone to give a section of its own.
const SECTIONS: &[&str] = &[
    "status",
    "objects",
    "options",
    "create",
    "view",
    "info",
    "moves",
    "cursor",
    "events",
    "clock",
    "limits",
    "ending",
    "hints",
    "help",
    "history",
    "settings",
    "text",
    "layout",
    "variants",
    "clues",
    "figures",
    "editor",
    "cells",
    "coach",
    "review",
    "rating",
    "files",
    "statistics",
    "puzzle_list",
    "generate",
    "classic",
    "library",
];

/// cbindgen drops a type that no function of its own module takes.
const SHARED_TYPES: &[&str] =
    &["Game", "Statistics", "Reader", "List", "Layout", "Steps", "Review", "Cancel"];

const COLUMNS: usize = 100;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=src/ffi");
    choose_reader();

    let mut declarations = String::new();
    for module in SECTIONS {
        declarations += &section(Path::new(&format!("src/ffi/api/{module}.rs")))?;
    }
    let header = fs::read_to_string("src/ffi/header.h.in")?
        .replace("\r\n", "\n")
        .replace("@VERSION@", &env::var("CARGO_PKG_VERSION")?)
        .replace("@DECLARATIONS@\n", &declarations);
    fs::write(Path::new(&env::var("OUT_DIR")?).join("sudokit.h"), header)?;
    Ok(())
}

/// Sets `cfg(games_only)`, unless some crate in the build has asked for `formats`.
fn choose_reader() {
    let has_feature = |name| env::var_os(format!("CARGO_FEATURE_{name}")).is_some();
    println!("cargo::rustc-check-cfg=cfg(games_only)");
    if has_feature("GAMES_ONLY") && !has_feature("FORMATS") {
        println!("cargo::rustc-cfg=games_only");
    }
}

/// A module's declarations, under the first line of its documentation.
fn section(module: &Path) -> Result<String, Box<dyn Error>> {
    let mut config = Config {
        language: Language::C,
        style: Style::Type,
        documentation_style: DocumentationStyle::C99,
        no_includes: true,
        usize_is_size_t: true,
        ..Config::default()
    };
    config.function.args = Layout::Horizontal;
    config.export.include = SHARED_TYPES.iter().map(|name| format!("Sudokit{name}")).collect();
    let mut declarations = Vec::new();
    Builder::new().with_config(config).with_src(module).generate()?.write(&mut declarations);

    let source = fs::read_to_string(module)?;
    let title = source.lines().next().and_then(|line| line.strip_prefix("//! "));
    let title = format!("{} ", title.ok_or("a section needs a title")?.trim_end_matches('.'));
    Ok(format!("// ==== {title:=<92}\n{}\n", compact(&String::from_utf8(declarations)?)))
}

/// Sets the constants of a family, or a run of handles, with no empty line between them.
fn compact(declarations: &str) -> String {
    let (mut text, mut last_family) = (String::new(), None);
    for item in declarations.trim().split("\n\n") {
        let family = item.lines().last().and_then(family_of);
        if family.is_none() || family != last_family {
            text.push('\n');
        }
        text.extend(item.lines().map(|line| wrapped(line) + "\n"));
        last_family = family;
    }
    text
}

fn family_of(line: &str) -> Option<&str> {
    match line.strip_prefix("#define SUDOKIT_") {
        Some(name) => name.split('_').next(),
        None => line.starts_with("typedef uint64_t").then_some("handle"),
    }
}

/// Fills lines with a function's parameters, where cbindgen would give each a line of its own.
fn wrapped(line: &str) -> String {
    let Some(bracket) = line.find('(').filter(|_| line.starts_with("SudokitStatus")) else {
        return line.to_owned();
    };
    let mut lines = vec![String::new()];
    for piece in line.split_inclusive(", ") {
        match lines.last_mut() {
            Some(last) if last.len() + piece.trim_end().len() <= COLUMNS => *last += piece,
            _ => lines.push(" ".repeat(bracket + 1) + piece),
        }
    }
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}
