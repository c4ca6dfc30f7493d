//! Where JSON, or a list that a program has printed, starts and ends.

use crate::format::read::lines::End;
use crate::format::read::{cells, line};
use crate::grid::Layout;

/// The offset of the first bracket, which may follow `grid =` or `array(`. A list that is short
/// enough to be a row is left to the tables.
pub fn start(line: &str) -> Option<usize> {
    let mut offset = memchr::memchr3(b'[', b'{', b'(', line.as_bytes())?;
    if let Some(sign) = line.find('=').filter(|_| !line[..offset].trim().is_empty()) {
        // Any brackets before the sign, or empty ones after it, are part of a type.
        offset = sign + line[sign..].rfind("[]").map_or(0, |it| it + 2);
        offset += line[offset..].find(['[', '{', '('])?;
    }
    let is_call = line[..offset].ends_with(char::is_alphabetic) && line[offset..].starts_with("([");
    let (before, list) = line.split_at(offset + usize::from(is_call));
    let is_introduced = is_call
        || before.trim().is_empty()
        || before.contains('=') && !before.contains("://")
        || before.trim_end().ends_with(':');

    let first = list.trim_start_matches(|it: char| it.is_whitespace() || "[{(".contains(it));
    let has_data = list.starts_with('{')
        || first.chars().next().is_none_or(|it| it.is_ascii_digit() || "\"'“‘._-]".contains(it))
        || first.starts_with("//")
        || cells::NOTHING.iter().any(|nothing| first.starts_with(nothing));
    if !is_introduced || !has_data || line::runs(before).next().is_some() {
        return None;
    }
    let mut depths = depths(list, 0);
    let is_document = match (depths.next(), depths.next()) {
        (_, Some((end, 0))) => {
            let (inside, after) = (&list[1..end], &list[end + 1..]);
            let has_puzzle = || inside.contains('"') && line::runs(inside).next().is_some();
            let is_flat_puzzle = inside.matches(',').count() > Layout::MAX_SIZE + 1;
            let is_alone = after.trim_start().chars().next().is_none_or(|it| ",;)[{".contains(it));
            is_alone
                && (is_flat_puzzle || list.starts_with('{') && inside.contains(':') || has_puzzle())
        }
        // A smile or a remark can open a round bracket too.
        (_, second) => !list.starts_with('(') || second.is_some() || first.is_empty(),
    };
    is_document.then_some(before.len())
}

/// The offset of each bracket outside a string, and how many are open after it.
fn depths(line: &str, mut depth: usize) -> impl Iterator<Item = (usize, usize)> {
    let (mut quote, mut is_escaped) = (None, false);
    line.bytes().enumerate().filter_map(move |(offset, byte)| {
        match (byte, quote) {
            _ if std::mem::take(&mut is_escaped) => {}
            (b'\\', Some(_)) => is_escaped = true,
            (b'"' | b'\'', None) => quote = Some(byte),
            (_, Some(opening)) if byte == opening => quote = None,
            (b'[' | b'{' | b'(', None) => {
                depth += 1;
                return Some((offset, depth));
            }
            (b']' | b'}' | b')', None) => {
                depth = depth.saturating_sub(1);
                return Some((offset, depth));
            }
            _ => {}
        }
        None
    })
}

pub fn greatest_depth(text: &str) -> usize {
    let (mut depth, mut greatest) = (0, 0);
    for line in text.lines() {
        depths(line, depth).for_each(|(_, it)| (depth, greatest) = (it, greatest.max(it)));
    }
    greatest
}

/// It ends when its brackets close. One that has been cut short ends before the next line of a
/// list of objects or of plain puzzles.
pub fn ending() -> impl FnMut(&str) -> End {
    let (mut depth, mut is_one_of_a_list) = (0, None);
    move |line| {
        let starts_object = line.starts_with("{\"");
        let starts_puzzle = || {
            line.starts_with(|it: char| it == '.' || it.is_ascii_digit())
                && line::runs(line).next().is_some()
        };
        match is_one_of_a_list {
            None => is_one_of_a_list = Some(starts_object && !line.trim_end().ends_with('[')),
            Some(true) if starts_object && line.contains("\"givens\"") => return End::Before,
            Some(_) if starts_puzzle() => return End::Before,
            Some(_) => {}
        }
        depth = depths(line, depth).last().map_or(depth, |(_, depth)| depth);
        if depth == 0 { End::Here } else { End::Later }
    }
}
