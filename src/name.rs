//! Finding a level, a technique, a symmetry or a format by its name.

/// A name that belongs to nothing of the kind asked for. Its message lists those that do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{found:?} is not a {noun}: write one of {known}")]
pub struct UnknownName {
    found: String,
    noun: &'static str,
    known: String,
}

/// The item with this name, in either case.
pub(crate) fn find<T: Copy>(
    wanted: &str,
    noun: &'static str,
    all: &[T],
    name: fn(T) -> &'static str,
) -> Result<T, UnknownName> {
    let mut items = all.iter().copied();
    items.find(|&item| name(item).eq_ignore_ascii_case(wanted)).ok_or_else(|| {
        let known: Vec<_> = all.iter().copied().map(name).collect();
        UnknownName { found: wanted.to_owned(), noun, known: known.join(", ") }
    })
}
