//! The values of options. Each is read from text by one function, however it was given.

use std::num::NonZeroU32;
use std::ops::RangeInclusive;
use std::time::Duration;

use clap::builder::{
    PossibleValue, PossibleValuesParser, TypedValueParser, ValueParser, ValueParserFactory,
};
use ricochet_messages::Language;
use ricochet_solver::ice::Edge;
use ricochet_solver::{Cell, Kind, Problem, Size};
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use crate::stress::dialect::Dialect;

/// What a [`BadValue`] begins with as text.
pub(super) const LIKE: &str = "give a value like ";

pub trait Parse: Clone + Send + Sync + 'static {
    /// Values to show, which need no translating.
    const EXAMPLES: &str = "";

    /// Every value and its name, if it is chosen from a list.
    fn choices() -> Vec<(&'static str, Self)> {
        Vec::new()
    }

    /// Another name for a choice, which no list shows.
    fn alias(&self) -> Option<&'static str> {
        None
    }

    fn parse(text: &str) -> Option<Self> {
        Self::choices()
            .into_iter()
            .find(|choice| choice.0 == text || choice.1.alias() == Some(text))
            .map(|choice| choice.1)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Parsed<T>(pub T);

/// It holds examples of good values.
#[derive(Debug, thiserror::Error)]
#[error("{LIKE}{0}")]
pub struct BadValue(pub String);

pub trait Unwrap<T> {
    fn value(&self) -> Option<T>;
}

impl<T: Clone> Unwrap<T> for Option<Parsed<T>> {
    fn value(&self) -> Option<T> {
        self.as_ref().map(|parsed| parsed.0.clone())
    }
}

impl<T: Parse> Parsed<T> {
    fn names() -> Vec<&'static str> {
        T::choices().iter().map(|choice| choice.0).collect()
    }

    fn read(text: Option<&str>) -> Result<Parsed<T>, BadValue> {
        let bad = || BadValue(Self::names().join(", ") + T::EXAMPLES);
        text.and_then(T::parse).map(Parsed).ok_or_else(bad)
    }
}

impl<T: Parse> ValueParserFactory for Parsed<T> {
    type Parser = ValueParser;

    fn value_parser() -> ValueParser {
        match Self::names() {
            names if names.is_empty() || !T::EXAMPLES.is_empty() => {
                (|text: &str| Self::read(Some(text))).into()
            }
            _ => {
                let names = T::choices()
                    .into_iter()
                    .map(|(name, choice)| PossibleValue::new(name).aliases(choice.alias()));
                PossibleValuesParser::new(names).try_map(|name| Self::read(Some(&name))).into()
            }
        }
    }
}

/// A number or a list is read as the text that a flag would have: `[3, 4]` as `3,4`.
impl<'de, T: Parse> Deserialize<'de> for Parsed<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Parsed<T>, D::Error> {
        Parsed::read(spell(&Value::deserialize(deserializer)?).as_deref()).map_err(Error::custom)
    }
}

fn spell(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        Value::Array(items) => Some(items.iter().map(spell).collect::<Option<Vec<_>>>()?.join(",")),
        Value::Null | Value::Bool(_) | Value::Object(_) => None,
    }
}

/// Reads `{"red": [2, 14]}` as the flags `red=2,14`.
pub(super) fn pairs<'de, D: Deserializer<'de>, T: Parse>(
    from: D,
) -> Result<Vec<Parsed<T>>, D::Error> {
    let pair = |(name, value): (&String, &Value)| {
        Parsed::read(spell(value).map(|value| format!("{name}={value}")).as_deref())
    };
    let pairs = match Value::deserialize(from)?.as_object() {
        Some(object) => object.iter().map(pair).collect(),
        None => Parsed::read(None).map(|one| vec![one]),
    };
    pairs.map_err(Error::custom)
}

#[derive(Clone, Copy)]
pub struct Threads(pub usize);

#[derive(Clone, Copy)]
pub struct Bytes(pub u64);

pub type Lengths = RangeInclusive<u32>;
pub type Sizes = RangeInclusive<Size>;

/// `TYPE, EXAMPLES => PARSER;`
macro_rules! values {
    ($($type:ty, $examples:literal => $parse:expr;)*) => {$(
        impl Parse for $type {
            const EXAMPLES: &str = $examples;

            fn parse(text: &str) -> Option<$type> {
                let parse: fn(&str) -> Option<$type> = $parse;
                parse(text)
            }
        }
    )*};
}

values! {
    String, "\"...\"" => |text| Some(text.into());
    u16, "0, 1, ..., 65535" => |text| text.parse().ok();
    u32, "0, 1, ..., 4294967295" => |text| text.parse().ok();
    u64, "0, 1, 2, ..." => |text| text.parse().ok();
    NonZeroU32, "1, 2, ..., 4294967295" => |text| text.parse().ok();
    Threads, "1, 2, ..., 256" => |text| text.parse().ok().filter(|count| (1..=256).contains(count)).map(Threads);
    Bytes, "1K, 512M, 2G" => |text| {
        let bytes = parse_size::Config::new().with_binary().parse_size(text).ok();
        bytes.filter(|&bytes| bytes >= 1024).map(Bytes)
    };
    Duration, "10, 0.5" => |text| {
        let seconds: f64 = text.strip_suffix('s').unwrap_or(text).parse().ok()?;
        // A century is as good as for ever, and cannot overflow a clock.
        (seconds >= 0.0).then(|| Duration::from_secs_f64(seconds.min(3e9)))
    };
    Cell, "3,4" => |text| two(text.trim_matches([' ', '(', ')', '[', ']']), &[',']).map(|(row, column)| Cell::new(row, column));
    Size, "10x10" => |text| two(text, &['x', 'X', '×', ',']).map(|(rows, columns)| Size::new(rows, columns));
    Sizes, "10x10, 6x6..10x10" => |text| {
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        Some(Size::parse(first)?..=Size::parse(last)?)
    };
    Lengths, "12, 10..14" => |text| {
        let ends = two(&text.replace("..=", ",").replace("..", ","), &[',']);
        ends.or(text.parse().ok().map(|length| (length, length))).map(|(least, most)| least..=most)
    };
    (String, Cell), "red=2,14" => |text| {
        let (name, cell) = text.split_once('=').filter(|parts| !parts.0.trim().is_empty())?;
        Some((name.trim().into(), Cell::parse(cell)?))
    };
}

fn two(text: &str, between: &[char]) -> Option<(u32, u32)> {
    let (first, second) = text.split_once(between)?;
    first.trim().parse().ok().zip(second.trim().parse().ok())
}

/// `TYPE: ALL => NAME;`
macro_rules! choices {
    ($($type:ty: $all:expr => $name:expr;)*) => {$(
        impl Parse for $type {
            fn choices() -> Vec<(&'static str, $type)> {
                $all.map(|choice| ($name(choice), choice)).collect()
            }
        }
    )*};
}

/// What a route is measured in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    Moves,
    Cells,
}

impl Parse for Measure {
    fn choices() -> Vec<(&'static str, Measure)> {
        vec![("moves", Measure::Moves), ("cells", Measure::Cells)]
    }
}

impl Parse for &'static Problem {
    fn choices() -> Vec<(&'static str, Self)> {
        Problem::ALL.iter().map(|problem| (problem.id(), problem)).collect()
    }

    fn alias(&self) -> Option<&'static str> {
        self.number.or(self.id().rsplit('-').next().filter(|end| end.parse::<u32>().is_ok()))
    }
}

choices! {
    Kind: Kind::ALL.iter().copied() => Kind::name;
    Edge: Edge::ALL.iter().copied() => Edge::name;
    Dialect: Dialect::ALL.into_iter() => Dialect::name;
    Language: Language::ALL.iter().copied() => Language::tag;
}

#[test]
fn sizes_times_and_ranges() {
    let bytes = |text| Bytes::parse(text).map(|bytes| bytes.0);
    assert_eq!(["512M", "1.5gib", "4096"].map(bytes), [512 << 20, 3 << 29, 4096].map(Some));
    assert_eq!(["512", "M", "-1G", "1X", "", "nanM", "1MIIB"].map(bytes), [None; 7]);
    assert_eq!(Duration::parse("0.5"), Some(Duration::from_millis(500)));
    assert_eq!(["-1", "nan", "soon"].map(Duration::parse), [None; 3]);
    assert_eq!(
        ["7", "2..9", "2..=9", "2.."].map(Lengths::parse),
        [Some(7..=7), Some(2..=9), Some(2..=9), None]
    );
}
