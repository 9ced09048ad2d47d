//! The languages, and Fluent's bundle for each, which is parsed when it is first needed.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::generated::{LANGUAGES, Language, SOURCES, TAGS};

type Bundle = FluentBundle<FluentResource>;

impl Language {
    /// Every language, English first.
    pub const ALL: &[Language] = &LANGUAGES;

    #[doc(hidden)]
    pub fn pick<T>(self, english: T, korean: T) -> T {
        if self == Language::Korean { korean } else { english }
    }

    /// Its tag, such as `ko`.
    pub fn tag(self) -> &'static str {
        TAGS[self as usize]
    }

    /// The language of a tag or a locale, such as `ko` or `ko-KR`.
    pub fn from_tag(tag: &str) -> Option<Language> {
        LANGUAGES.into_iter().find(|language| tag.split('-').next() == Some(language.tag()))
    }
}

/// The message `id`, or its `attribute`, unless there is none.
pub(crate) fn format(
    language: Language,
    id: &str,
    attribute: Option<&str>,
    arguments: &FluentArgs<'_>,
) -> Option<String> {
    let bundle = bundle(language);
    let message = bundle.get_message(id)?;
    let pattern = match attribute {
        Some(name) => message.get_attribute(name)?.value(),
        None => message.value()?,
    };
    // Fluent writes an argument that it lacks as `{$name}`, which is what a template needs.
    Some(bundle.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned())
}

fn bundle(language: Language) -> &'static Bundle {
    static BUNDLES: [OnceLock<Bundle>; LANGUAGES.len()] = [const { OnceLock::new() }; _];
    BUNDLES[language as usize].get_or_init(|| {
        let checked = "the build has checked the catalogue";
        let mut bundle = Bundle::new_concurrent(vec![language.tag().parse().expect(checked)]);
        // Terminals print the marks that isolate an argument's direction of writing.
        bundle.set_use_isolating(false);
        bundle.add_function("PARTICLE", particle).expect(checked);
        let resource = FluentResource::try_new(SOURCES[language as usize].into()).expect(checked);
        bundle.add_resource(resource).expect(checked);
        bundle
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
