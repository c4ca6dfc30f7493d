//! Reading a catalogue, and refusing one that could go wrong later, in front of a player.

use std::collections::HashSet;
use std::fmt;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::{Entry, PatternElement};
use unic_langid::LanguageIdentifier;

use super::syntax::{Inline, expressions};

/// The message that names a catalogue's language, and so its plural rules.
const CODE: &str = "language-code";
/// Fluent's parser calls itself at each bracket, so these bound its stack.
const MOST_BRACKETS: usize = 100;
/// Fluent's plural rules overflow on longer ones.
const LONGEST_NUMBER: usize = 9;

/// A catalogue of translations, in [Fluent](https://projectfluent.org).
pub struct Language {
    pub(super) bundle: FluentBundle<FluentResource>,
}

/// A catalogue that is malformed. Its message names the line and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {flaw}")]
pub struct CatalogueError {
    /// Where, counting from 1.
    pub line: usize,
    flaw: Flaw,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Flaw {
    #[error("the catalogue is over the limit of {} bytes", Language::MAX_BYTES)]
    TooLong,
    #[error("this is not text in UTF-8: save the catalogue as UTF-8")]
    Encoding,
    #[error("this message has more than {MOST_BRACKETS} opening brackets")]
    Brackets,
    #[error("this is not Fluent: {0}")]
    Syntax(String),
    #[error("{0} is defined twice")]
    Twice(String),
    #[error("the term -{0} is not defined")]
    NoTerm(String),
    #[error("only a message can use another's words, and only a term's: write out {0}")]
    Reference(String),
    #[error("there is no function {0}: the only one is CAPITAL, of one argument")]
    Function(String),
    #[error("this number has more than {LONGEST_NUMBER} characters")]
    Number,
    #[error("the catalogue must name its language, as in `{CODE} = es`")]
    Code,
}

/// A flaw, and the offset of its place in the text.
type Flawed = (usize, Flaw);

impl Language {
    /// The size of the largest catalogue.
    pub const MAX_BYTES: usize = 1 << 20;

    /// Reads a file such as those in languages/. It may leave out any message but `language-code`,
    /// and may have others, such as those of your own screens.
    pub fn parse(catalogue: &[u8]) -> Result<Self, CatalogueError> {
        if catalogue.len() > Self::MAX_BYTES {
            return Err(on_line(catalogue, (Self::MAX_BYTES, Flaw::TooLong)));
        }
        #[cfg(feature = "formats")]
        let catalogue = &utf16_to_utf8(catalogue);
        let catalogue = catalogue.strip_prefix("\u{feff}".as_bytes()).unwrap_or(catalogue);
        // Fluent knows no line that ends with a carriage return alone, as those of an old Mac do.
        let ends_line = |at: usize| catalogue[at] == b'\r' && catalogue.get(at + 1) != Some(&b'\n');
        let bytes =
            (0..catalogue.len()).map(|at| if ends_line(at) { b'\n' } else { catalogue[at] });
        let catalogue = &Vec::from_iter(bytes);
        Self::read(catalogue).map_err(|flawed| on_line(catalogue, flawed))
    }

    fn read(catalogue: &[u8]) -> Result<Self, Flawed> {
        let text = str::from_utf8(catalogue).map_err(|it| (it.valid_up_to(), Flaw::Encoding))?;
        if let Some(offset) = text.find('\0') {
            return Err((offset, Flaw::Encoding));
        }
        check_brackets(text)?;
        check_escapes(text)?;
        let resource = FluentResource::try_new(text.to_owned()).map_err(|(_, errors)| {
            let first = &errors[0];
            // A bracket left open is noticed only where the next message starts.
            let last = first.slice.as_ref().map_or(usize::MAX, |it| it.end.saturating_sub(1));
            (first.pos.start.min(last), Flaw::Syntax(first.kind.to_string()))
        })?;
        check_entries(&resource)?;

        let mut bundle = FluentBundle::new_concurrent(vec![language_of(&resource)?]);
        // Many game fonts would draw the marks that isolate each argument.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource);
        bundle.add_function("CAPITAL", capital).map_err(|_| (0, Flaw::Twice("CAPITAL".into())))?;
        Ok(Self { bundle })
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Language({})", self.bundle.locales[0])
    }
}

#[cfg(feature = "formats")]
fn utf16_to_utf8(catalogue: &[u8]) -> Vec<u8> {
    let mut decoded = Vec::new();
    let mut reader =
        encoding_rs_io::DecodeReaderBytesBuilder::new().utf8_passthru(true).build(catalogue);
    std::io::Read::read_to_end(&mut reader, &mut decoded).expect("reading a slice cannot fail");
    decoded
}

fn on_line(catalogue: &[u8], (offset, flaw): Flawed) -> CatalogueError {
    let breaks = catalogue.iter().take(offset).filter(|&&byte| byte == b'\n');
    CatalogueError { line: breaks.count() + 1, flaw }
}

/// Where a slice of a text starts in it.
fn offset_in(text: &str, slice: &str) -> usize {
    slice.as_ptr().addr() - text.as_ptr().addr()
}

fn check_brackets(text: &str) -> Result<(), Flawed> {
    let is_id = |word: &str| {
        !word.is_empty() && word.chars().all(|it| it.is_ascii_alphanumeric() || "-_".contains(it))
    };
    let mut brackets = 0;
    for line in text.lines().filter(|line| !line.starts_with('#')) {
        let starts_a_message = line.split_once('=').is_some_and(|(id, _)| is_id(id.trim_end()));
        brackets = line.matches(['{', '(']).count() + if starts_a_message { 0 } else { brackets };
        if brackets > MOST_BRACKETS {
            return Err((offset_in(text, line), Flaw::Brackets));
        }
    }
    Ok(())
}

/// Fluent's parser panics where a character beyond ASCII cuts a `\u` short.
fn check_escapes(text: &str) -> Result<(), Flawed> {
    for (escape, length) in [("\\u", 4), ("\\U", 6)] {
        for (offset, _) in text.match_indices(escape) {
            let mut digits = text[offset + escape.len()..].chars().take(length);
            if digits.find(|it| !it.is_ascii_hexdigit()).is_some_and(|it| !it.is_ascii()) {
                return Err((offset, Flaw::Syntax(format!("{escape} needs {length} hex digits"))));
            }
        }
    }
    Ok(())
}

/// A message may use a term, and nothing else may use anything. So no message can loop or explode,
/// and the variables of each are all in its own text.
fn check_entries(resource: &FluentResource) -> Result<(), Flawed> {
    let at = |slice: &str, flaw| Err((offset_in(resource.source(), slice), flaw));
    let entries = Vec::from_iter(resource.entries().filter_map(|entry| match entry {
        Entry::Message(it) => Some((it.id.name, false, it.value.as_ref(), &it.attributes)),
        Entry::Term(it) => Some((it.id.name, true, Some(&it.value), &it.attributes)),
        _ => None,
    }));
    let terms: HashSet<_> = entries.iter().filter(|it| it.1).map(|it| it.0).collect();
    let mut defined = HashSet::new();
    for &(id, is_term, value, attributes) in &entries {
        if !defined.insert(id) {
            return at(id, Flaw::Twice(id.into()));
        }
        let patterns = value.into_iter().chain(attributes.iter().map(|it| &it.value));
        for expression in patterns.flat_map(expressions) {
            match expression {
                Inline::TermReference { id, .. } if !terms.contains(id.name) => {
                    return at(id.name, Flaw::NoTerm(id.name.into()));
                }
                Inline::TermReference { .. } if !is_term => {}
                Inline::TermReference { id, .. } | Inline::MessageReference { id, .. } => {
                    return at(id.name, Flaw::Reference(id.name.into()));
                }
                Inline::FunctionReference { id, arguments }
                    if id.name != "CAPITAL" || arguments.positional.len() != 1 =>
                {
                    return at(id.name, Flaw::Function(id.name.into()));
                }
                Inline::NumberLiteral { value } if value.len() > LONGEST_NUMBER => {
                    return at(value, Flaw::Number);
                }
                _ => {}
            }
        }
    }
    Ok(())
}

fn language_of(resource: &FluentResource) -> Result<LanguageIdentifier, Flawed> {
    let message = resource.entries().find_map(|entry| match entry {
        Entry::Message(message) if message.id.name == CODE => Some(message),
        _ => None,
    });
    let message = message.ok_or((0, Flaw::Code))?;
    let language = match message.value.as_ref().map(|pattern| &pattern.elements[..]) {
        Some([PatternElement::TextElement { value }]) => value.parse().ok(),
        _ => None,
    };
    language.ok_or((offset_in(resource.source(), message.id.name), Flaw::Code))
}

/// For a name that starts a sentence.
fn capital<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::String(text)] = arguments else { return arguments[0].clone() };
    let mut letters = text.chars();
    let initial = letters.next().into_iter().flat_map(char::to_uppercase);
    initial.chain(letters).collect::<String>().into()
}
