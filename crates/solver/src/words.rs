//! Messages that are not in the catalogue yet.

use std::fmt::Display;

pub(crate) use ricochet_messages::Language;

/// Formats one of two lists of `format!` arguments: the English, or the Korean.
#[doc(hidden)]
#[macro_export]
macro_rules! worded {
    ($language:expr, [$($english:tt)*], [$($korean:tt)*] $(,)?) => {
        match $language {
            $crate::Language::Korean => std::fmt::format(format_args!($($korean)*)),
            _ => std::fmt::format(format_args!($($english)*)),
        }
    };
}

/// Declares an enum of faults. Each has its values, its code, its message in English and Korean,
/// and then its fix in both, so one that lacks any of these does not compile.
#[doc(hidden)]
#[macro_export]
macro_rules! faults {
    (
        $(#[$meta:meta])*
        $visibility:vis enum $name:ident {
            $($(#[$about:meta])* $kind:ident $({ $($field:ident: $type:ty),* })? = $code:literal {
                $english:tt, $korean:tt;
                $english_fix:tt, $korean_fix:tt
            })*
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[allow(missing_docs, reason = "each value is named for its part in the message")]
        $visibility enum $name {
            $(
                #[doc = concat!("Code `", $code, "`.")]
                $(#[$about])*
                $kind $({ $($field: $type),* })?,
            )*
        }

        #[allow(unused_variables, reason = "a sentence need not use every value")]
        impl $name {
            /// A name for programs, such as `ragged-row`, which never changes.
            $visibility fn code(&self) -> &'static str {
                match self { $(Self::$kind { .. } => $code,)* }
            }

            /// What is wrong.
            $visibility fn message(&self, language: $crate::Language) -> String {
                match self {
                    $(Self::$kind $({ $($field),* })? => $crate::worded!(language, $english, $korean),)*
                }
            }

            /// What to change. Empty if there is no advice to give.
            $visibility fn fix(&self, language: $crate::Language) -> String {
                match self {
                    $(Self::$kind $({ $($field),* })? => {
                        $crate::worded!(language, $english_fix, $korean_fix)
                    })*
                }
            }
        }
    };
}

/// `1 move`, `2 moves`.
pub fn plural(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// A Korean `noun` with its particle, which depends on whether the last syllable is closed.
pub fn with_particle(noun: &str, [closed, open]: [&str; 2]) -> String {
    let last = noun.chars().next_back().filter(|letter| ('가'..='힣').contains(letter));
    match last.map(|letter| (letter as u32 - '가' as u32).is_multiple_of(28)) {
        Some(true) => format!("{noun}{open}"),
        Some(false) => format!("{noun}{closed}"),
        None => format!("{noun}{closed}({open})"),
    }
}

/// The English names of pieces and shapes, and the Korean.
pub const NAMES: [(&str, &str); 14] = [
    ("robot", "로봇"),
    ("red", "빨강"),
    ("green", "초록"),
    ("blue", "파랑"),
    ("yellow", "노랑"),
    ("silver", "은색"),
    ("purple", "보라"),
    ("orange", "주황"),
    ("cyan", "청록"),
    ("circle", "원"),
    ("square", "사각형"),
    ("triangle", "삼각형"),
    ("hexagon", "육각형"),
    ("vortex", "소용돌이"),
];

/// A piece or a shape in `language`. A robot of the user's own naming keeps its name.
pub fn name_in(language: Language, name: &str) -> &str {
    NAMES.iter().find(|known| known.0 == name).map_or(name, |known| language.pick(name, known.1))
}

/// The label before the game ID that `solve` prints for the position after the moves.
pub fn next_round_label(language: Language) -> &'static str {
    language.pick("Next round", "다음 라운드")
}

#[test]
fn particles_follow_the_last_syllable() {
    let subjects = ["로봇", "보드", "x"].map(|noun| with_particle(noun, ["이", "가"]));
    assert_eq!(subjects, ["로봇이", "보드가", "x이(가)"]);
}
