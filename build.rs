//! Generates the C header into `OUT_DIR`. A test holds `include/sudokit.h` to it, and
//! `make header` copies it there.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use cbindgen::{Builder, Config, DocumentationStyle, Language, Style};

/// The modules of `src/ffi/api`, in the header's order. cbindgen would sort a whole crate into
/// constants, types and functions, so it runs on each module alone to give a section of its own.
const SECTIONS: &[&str] = &[
    "status",
    "library",
    "layout",
    "options",
    "limits",
    "create",
    "settings",
    "moves",
    "ending",
    "cells",
    "view",
    "info",
    "events",
    "cursor",
    "clock",
    "text",
    "files",
    "hints",
    "rating",
    "generate",
    "puzzle_list",
    "statistics",
    "classic",
];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=src/ffi");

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

/// A module's declarations, under the first line of its documentation.
fn section(module: &Path) -> Result<String, Box<dyn Error>> {
    let config = Config {
        language: Language::C,
        style: Style::Type,
        documentation_style: DocumentationStyle::C99,
        no_includes: true,
        usize_is_size_t: true,
        ..Config::default()
    };
    let mut declarations = Vec::new();
    // cbindgen drops a struct that no function of its own module takes.
    let builder = Builder::new().with_config(config).include_item("SudokitLimits");
    let bindings = builder.with_src(module).generate()?;
    bindings.write(&mut declarations);

    let source = fs::read_to_string(module)?;
    let title = source.lines().next().and_then(|line| line.strip_prefix("//! "));
    let title = format!("{} ", title.ok_or("a section needs a title")?.trim_end_matches('.'));
    let declarations = String::from_utf8(declarations)?;
    Ok(format!("// ==== {title:=<92}\n\n{}\n\n", declarations.trim()))
}
