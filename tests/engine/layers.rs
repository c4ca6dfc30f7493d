//! Imports run one way, seeds rest on nothing that may change, and `unsafe` stays at the edges.

mod imports;

use std::collections::{BTreeMap, BTreeSet};

use imports::{Sources, sources, uses_by_file};

/// Each folder of src/, and those that it may use. All may use the last three, which use none.
const LAYERS: &[(&str, &[&str])] = &[
    ("grid", &[]),
    ("solve", &["grid"]),
    ("logic", &["grid", "solve"]),
    ("generate", &["grid", "solve", "logic"]),
    ("format", &["grid", "solve"]),
    ("game", &["grid", "solve", "logic", "generate", "format"]),
    ("ffi", &["grid", "solve", "logic", "generate", "format", "game"]),
    ("language", &[]),
    ("name.rs", &[]),
    ("sort.rs", &[]),
];

const MAY_BE_UNSAFE: &[&str] = &[
    "ffi/mod.rs",
    "game/system_clock.rs",
    "solve/classic/kernel.rs",
    "solve/classic/vector/mod.rs",
    "solve/simd/mod.rs",
];

#[test]
fn a_folder_uses_only_those_before_it() {
    for (path, used) in uses_by_file(&sources()) {
        let folder_of = |path: &str| path.split('/').next().unwrap().to_owned();
        let folder = folder_of(path);
        if ["bin", "lib.rs"].contains(&&*folder) {
            continue;
        }
        let (_, allowed) = LAYERS.iter().find(|it| it.0 == folder).expect(path);
        for other in used {
            let mut allowed =
                allowed.iter().copied().chain([&*folder, "language", "name.rs", "sort.rs"]);
            assert!(allowed.any(|it| it == folder_of(other)), "{path} uses {other}");
        }
    }
}

#[test]
fn seeds_rest_on_nothing_that_may_change() {
    let sources = sources();
    let is_frozen = |path: &str| path.starts_with("logic/frozen/") || path == "logic/technique.rs";
    let mut uses_of_frozen_code = 0;
    for (path, used) in uses_by_file(&sources) {
        if !is_frozen(path) && !path.starts_with("generate/") {
            continue;
        }
        for other in used.into_iter().filter(|other| other.starts_with("logic/")) {
            assert!(is_frozen(other), "seeds rest on {path}, so it may not use {other}");
            uses_of_frozen_code += 1;
        }
        assert!(!sources[path].contains("Technique::ALL"), "{path} uses the order of the hints");
    }
    assert!(uses_of_frozen_code > 0, "the frozen code has moved");
}

#[test]
fn no_files_use_each_other_in_a_circle() {
    let sources = sources();
    let circles = circles(&sources);
    assert!(circles.is_empty(), "these use each other: {circles:?}");
}

#[test]
fn a_circle_is_found_through_re_exports_and_inline_paths() {
    let with = |first: &str| {
        Sources::from_iter(
            [
                ("lib.rs", "mod a;"),
                ("a/mod.rs", "pub use second::B;\npub struct Whole;\nfn run() { part::help() }"),
                ("a/part.rs", "use super::Whole;\nimpl Whole {}\npub fn help() {}"),
                ("a/first.rs", first),
                ("a/second.rs", "use crate::a::{\n    first::{self},\n};\npub struct B(first::A);"),
            ]
            .map(|(path, code)| (path.to_owned(), code.to_owned())),
        )
    };
    assert!(circles(&with("pub struct A;")).is_empty());
    for first in ["use super::B;\npub struct A(B);", "pub struct A(crate::a::second::B);"] {
        assert_eq!(circles(&with(first)), [BTreeSet::from(["a/first.rs", "a/second.rs"])]);
    }
}

/// The sets of files in which each leads to every other. A folder's `mod.rs` holds what its files
/// share, and the types that they add methods to, so their use of it does not count.
fn circles(sources: &Sources) -> Vec<BTreeSet<&str>> {
    let mut uses = uses_by_file(sources);
    for (path, used) in &mut uses {
        used.retain(|other| {
            let folder = other.strip_suffix("mod.rs").or(other.strip_suffix("main.rs"));
            !folder.is_some_and(|folder| path.starts_with(folder))
        });
    }
    let reach: BTreeMap<_, _> = uses.keys().map(|&path| (path, reachable(&uses, path))).collect();
    let circle_of = |(path, reached): (_, &BTreeSet<_>)| -> BTreeSet<_> {
        reached.iter().copied().filter(|other| reach[other].contains(path)).collect()
    };
    let circles: BTreeSet<_> = reach.iter().map(circle_of).collect();
    circles.into_iter().filter(|circle| !circle.is_empty()).collect()
}

fn reachable<'a>(uses: &BTreeMap<&str, BTreeSet<&'a str>>, start: &str) -> BTreeSet<&'a str> {
    let (mut reached, mut pending) = (BTreeSet::new(), Vec::from_iter(&uses[start]));
    while let Some(&path) = pending.pop() {
        if reached.insert(path) {
            pending.extend(&uses[path]);
        }
    }
    reached
}

/// Clippy has a lint for this, but it cannot be kept to the enums that are going to grow.
#[test]
fn no_match_on_a_kind_has_a_catch_all_arm() {
    for (path, code) in sources() {
        assert_eq!(catch_all_arm(&code), None, "in {path}");
    }
    for arm in ["_ => 2,", "other => 2,", "(_, None) => 2,"] {
        let code = format!("match kind {{\n    GroupKind::Row => 1,\n    {arm}\n}}");
        assert_eq!(catch_all_arm(&code), Some(arm));
    }
}

/// An arm that takes any value, after one that names a `GroupKind` or a `Variant`.
fn catch_all_arm(code: &str) -> Option<&str> {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let lines = Vec::from_iter(code.lines().filter(|line| !line.is_empty()));
    lines.iter().enumerate().find_map(|(at, line)| {
        let (pattern, _) = line.split_once(" =>")?;
        let pattern = pattern.split(" if ").next()?;
        if !pattern.contains("GroupKind::") && !pattern.contains("Variant::") {
            return None;
        }
        let rest = lines[at..].iter().take_while(|later| indent(later) >= indent(line));
        let mut arms = rest.filter(|later| indent(later) == indent(line)).map(|arm| arm.trim());
        arms.find(|arm| {
            let first = arm.trim_start_matches('(');
            arm.contains(" =>") && first.starts_with(|it: char| it == '_' || it.is_lowercase())
        })
    })
}

#[test]
fn only_the_edges_may_be_unsafe() {
    let allowing = sources().into_iter().filter(|(_, code)| code.contains("unsafe_code"));
    assert_eq!(Vec::from_iter(allowing.map(|(path, _)| path)), MAY_BE_UNSAFE);
}
