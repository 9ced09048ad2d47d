//! The languages, and the words of each message.
//!
//! A message is parsed when it is first needed: a whole file would take longer than most boards.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::generated::{COUNT, IDS, LANGUAGES, Language, SOURCES, TAGS};

type Bundle = FluentBundle<FluentResource>;

/// A string for each message, in the order of their IDs. Offsets need no relocation at start-up.
pub(crate) struct Table {
    pub(crate) text: &'static str,
    pub(crate) starts: &'static [u32],
}

impl Table {
    pub(crate) fn get(&self, number: u16) -> &'static str {
        let at = usize::from(number);
        &self.text[self.starts[at] as usize..self.starts[at + 1] as usize]
    }
}

impl Language {
    /// Every language, English first.
    pub const ALL: &[Language] = &LANGUAGES;

    /// Its tag, such as `ko`.
    pub fn tag(self) -> &'static str {
        TAGS[self as usize]
    }

    /// The language of a tag or a locale, such as `ko` or `ko-KR`.
    pub fn from_tag(tag: &str) -> Option<Language> {
        LANGUAGES.into_iter().find(|language| tag.split('-').next() == Some(language.tag()))
    }
}

/// The message with this `number`, or its `attribute`, unless there is none.
pub(crate) fn format(
    language: Language,
    number: u16,
    attribute: Option<&str>,
    arguments: &FluentArgs<'_>,
) -> Option<String> {
    let bundle = bundle(language, number);
    let message = bundle.get_message(IDS.get(number))?;
    let pattern = match attribute {
        Some(name) => message.get_attribute(name)?.value(),
        None => message.value()?,
    };
    // Fluent writes an argument that it lacks as `{$name}`, which is what a template needs.
    Some(bundle.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned())
}

fn bundle(language: Language, number: u16) -> &'static Bundle {
    static BUNDLES: [[OnceLock<Box<Bundle>>; COUNT]; LANGUAGES.len()] =
        [const { [const { OnceLock::new() }; _] }; _];
    BUNDLES[language as usize][usize::from(number)].get_or_init(|| {
        let checked = "the build has checked the catalogue";
        let mut bundle = Bundle::new_concurrent(vec![language.tag().parse().expect(checked)]);
        // Terminals print the marks that isolate an argument's direction of writing.
        bundle.set_use_isolating(false);
        bundle.add_function("PARTICLE", particle).expect(checked);
        let source = SOURCES[language as usize].get(number);
        let resource = FluentResource::try_new(source.into()).expect(checked);
        bundle.add_resource(resource).expect(checked);
        Box::new(bundle)
    })
}

/// `PARTICLE($noun, "이", "가")`: a Korean noun, with the particle for a closed or an open syllable.
fn particle<'a>(values: &[FluentValue<'a>], _: &FluentArgs<'_>) -> FluentValue<'a> {
    let [FluentValue::String(noun), FluentValue::String(closed), FluentValue::String(open)] =
        values
    else {
        return FluentValue::Error;
    };
    let last = noun.chars().next_back().filter(|letter| ('가'..='힣').contains(letter));
    match last.map(|letter| (letter as u32 - '가' as u32).is_multiple_of(28)) {
        Some(true) => format!("{noun}{open}"),
        Some(false) => format!("{noun}{closed}"),
        None => format!("{noun}{closed}({open})"),
    }
    .into()
}

#[test]
fn particles_follow_the_last_syllable() {
    let subject =
        |noun: &'static str| particle(&[noun, "이", "가"].map(Into::into), &FluentArgs::new());
    assert_eq!(["로봇", "보드", "x"].map(subject), ["로봇이", "보드가", "x이(가)"].map(Into::into));
}
