//! Text for the page, which holds every language so that it can switch between them at once.

use std::collections::BTreeMap;

use ricochet_messages::{Language, Message, Spelling, Voice, message};
use ricochet_solver::generate::Request;
use ricochet_solver::{Direction, Kind, format};
use serde_json::json;

use crate::stress::dialect::Dialect;

/// Something in each language, by its tag.
pub(super) type Worded<T = String> = BTreeMap<&'static str, T>;

pub(super) fn in_each<T>(word: impl Fn(Voice) -> T) -> Worded<T> {
    let voice = |language| Voice { language, spelling: Spelling::Keyword };
    Language::ALL.iter().map(|&language| (language.tag(), word(voice(language)))).collect()
}

pub(super) fn worded(message: &Message) -> Worded {
    in_each(|voice| message.word(voice))
}

pub(super) fn as_sentence(clause: &Message) -> Worded {
    in_each(|voice| capitalised(&clause.word(voice)) + ".")
}

pub(super) fn capitalised(clause: &str) -> String {
    let mut letters = clause.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The catalogue's `page-` messages, and the directions by their letters.
pub(super) fn phrases() -> BTreeMap<String, Worded> {
    let own =
        Message::all().filter_map(|it| Some((it.id().strip_prefix("page-")?.into(), worded(&it))));
    let way =
        |way: Direction| (way.to_string(), worded(&message!(direction, direction = way.name())));
    own.chain(Direction::ALL.map(way)).collect()
}

/// The module `phrases.js`: what the page must know before its first request.
pub fn script() -> String {
    let name = |name| (name, in_each(|voice| capitalised(&message!(name, name).word(voice))));
    let family = |&kind: &Kind| (kind.name(), Request::new(kind).size.rows);
    let exports = [
        ("LANGUAGES", json!(worded(&message!(language_name)))),
        ("PHRASES", json!(phrases())),
        ("NAMES", json!(BTreeMap::from(format::NAMES.map(name)))),
        ("PROBLEMS", json!(super::judges::statements())),
        ("DIALECTS", json!(Dialect::ALL.map(|it| (it.name(), it.title())))),
        ("FAMILIES", json!(Vec::from_iter(Kind::ALL.iter().map(family)))),
    ];
    exports.map(|(name, value)| format!("export const {name} = {value};\n")).concat()
}
