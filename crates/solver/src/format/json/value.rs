//! The values of a JSON object, each with its place, and their faults as data.

use jsonc_parser::ast::{Object, Value};
use jsonc_parser::common::Ranged;
use jsonc_parser::errors::ParseErrorKind;
use jsonc_parser::{CollectOptions, ParseOptions};

use crate::fault::ErrorKind;
use crate::geometry::Cell;

/// The offset of the text at fault, and the fault.
pub(super) type Misfit = (usize, ErrorKind);

/// Reads one object. Trailing commas, comments, single quotes and bare keys are allowed.
pub(super) fn parse(text: &str) -> Result<Value<'_>, Misfit> {
    let options = ParseOptions { allow_missing_commas: false, ..ParseOptions::default() };
    let parsed = jsonc_parser::parse_to_ast(text, &CollectOptions::default(), &options);
    let parsed = parsed.map_err(|error| {
        #[expect(clippy::wildcard_enum_match_arm, reason = "the place explains the others")]
        let kind = match error.kind() {
            ParseErrorKind::UnterminatedArray | ParseErrorKind::UnterminatedObject => {
                ErrorKind::JsonCut
            }
            ParseErrorKind::ExpectedComma => ErrorKind::JsonComma,
            _ => ErrorKind::JsonSyntax,
        };
        (error.range().start, kind)
    })?;
    parsed.value.ok_or((0, ErrorKind::JsonSyntax))
}

/// A value, and the key under which it stands.
#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    pub(super) key: &'a str,
    pub(super) value: &'a Value<'a>,
}

impl<'a> Field<'a> {
    /// The fault of a value that should look like `example`.
    pub(super) fn unlike(self, example: &'static str) -> Misfit {
        (self.value.start(), ErrorKind::JsonValue { key: self.key.into(), example })
    }

    /// `3`, `3.0` or `"3"`.
    pub(super) fn integer(self) -> Option<i64> {
        let number: f64 = self.scalar()?.trim().parse().ok()?;
        (number.fract() == 0.0).then_some(number as i64)
    }

    /// A string, or a number as it is written.
    pub(super) fn scalar(self) -> Option<&'a str> {
        self.text().or(self.value.as_number_lit().map(|it| it.value))
    }

    /// Its items, if it is a list.
    pub(super) fn elements(self) -> impl Iterator<Item = Field<'a>> + Clone {
        self.value
            .as_array()
            .into_iter()
            .flat_map(|it| &it.elements)
            .map(move |value| Field { value, ..self })
    }

    pub(super) fn text(self) -> Option<&'a str> {
        self.value.as_string_lit().map(|text| &*text.value)
    }

    pub(super) fn items(self, example: &'static str) -> Result<Vec<Field<'a>>, Misfit> {
        self.value.as_array().map(|_| self.elements().collect()).ok_or_else(|| self.unlike(example))
    }

    /// The cell of `[row, column]`, or of a list with `more` items after those, and the last item.
    pub(super) fn cell(
        self,
        more: usize,
        example: &'static str,
    ) -> Result<(Cell, Field<'a>), Misfit> {
        let items = self.items(example)?;
        let number = |at: usize| items.get(at).and_then(|item| item.integer());
        let pair = number(0).zip(number(1)).filter(|_| items.len() == 2 + more);
        let (row, column) = pair.ok_or_else(|| self.unlike(example))?;
        let (Ok(row), Ok(column)) = (row.try_into(), column.try_into()) else {
            return Err((self.value.start(), ErrorKind::JsonCell { row, column }));
        };
        Ok((Cell::new(row, column), items[1 + more]))
    }

    /// Its fields, with any repeated key kept.
    pub(super) fn fields(self) -> impl Iterator<Item = Field<'a>> + Clone {
        let properties = self.value.as_object().into_iter().flat_map(|it| &it.properties);
        properties.map(|it| Field { key: it.name.as_str(), value: &it.value })
    }

    /// Checks that this is an object like `example`, with `known` keys only and none twice.
    pub(super) fn object(
        self,
        known: &'static [&'static str],
        example: &'static str,
    ) -> Result<Field<'a>, Misfit> {
        let Object { properties, .. } =
            self.value.as_object().ok_or_else(|| self.unlike(example))?;
        match properties.iter().find(|it| !known.contains(&it.name.as_str())) {
            Some(other) => Err((
                other.start(),
                ErrorKind::JsonUnknownKey { key: other.name.as_str().into(), known },
            )),
            None => self.check_keys().map(|()| self),
        }
    }

    /// Fails at a key that stands twice.
    pub(super) fn check_keys(self) -> Result<(), Misfit> {
        let mut seen = rustc_hash::FxHashSet::default();
        let second = self.fields().find(|field| !seen.insert(field.key));
        second.map_or(Ok(()), |field| {
            Err(field.at_key(self, ErrorKind::JsonSecondKey { key: field.key.into() }))
        })
    }

    /// A fault at the key of this field of `object`.
    pub(super) fn at_key(self, object: Field<'_>, kind: ErrorKind) -> Misfit {
        let mut properties = object.value.as_object().into_iter().flat_map(|it| &it.properties);
        (
            properties
                .find(|it| std::ptr::eq(&it.value, self.value))
                .map_or(self.value.start(), Ranged::start),
            kind,
        )
    }

    /// The value under `key`, unless it is `null`.
    pub(super) fn get(self, key: &str) -> Option<Field<'a>> {
        self.fields().find(|field| field.key == key && field.value.as_null_keyword().is_none())
    }

    pub(super) fn require(self, key: &'static str) -> Result<Field<'a>, Misfit> {
        self.get(key).ok_or((self.value.start(), ErrorKind::JsonMissingKey { key }))
    }
}
