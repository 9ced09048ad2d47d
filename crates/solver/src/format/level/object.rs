//! JSON values that are still slices of their text, so that a fault has a place and a million
//! cells need no tree.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::settings::Fault;
use crate::fault::ErrorKind;

pub(super) struct Object<'a> {
    pub(super) text: &'a str,
    fields: BTreeMap<String, &'a RawValue>,
}

impl<'a> Object<'a> {
    pub(super) fn parse(text: &'a str) -> Result<Object<'a>, Fault<'a>> {
        let fields = serde_json::from_str(text).map_err(|error| {
            if error.is_eof() {
                return (text, ErrorKind::JsonCut);
            }
            let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or(text);
            (
                &line[line.floor_char_boundary(error.column().saturating_sub(1))..],
                ErrorKind::LevelJson,
            )
        })?;
        Ok(Object { text, fields })
    }

    /// Each key and the text of its value, unless that is `null`.
    pub(super) fn fields(&self) -> impl Iterator<Item = (&str, &'a str)> {
        self.fields.iter().map(|(key, &value)| (&**key, value.get())).filter(|it| it.1 != "null")
    }

    pub(super) fn raw(&self, key: &str) -> Option<&'a str> {
        self.fields.get(key).map(|&value| value.get()).filter(|&text| text != "null")
    }

    /// The value under `key`, which must look like `example`.
    pub(super) fn get<T: Deserialize<'a>>(
        &self,
        key: &'static str,
        example: &'static str,
    ) -> Result<Option<T>, Fault<'a>> {
        let unlike = |text| (text, ErrorKind::BadSetting { key, example });
        self.raw(key).map(|text| serde_json::from_str(text).map_err(|_| unlike(text))).transpose()
    }

    /// The objects in the list under `key`.
    pub(super) fn list(&self, key: &'static str) -> Result<Vec<Object<'a>>, Fault<'a>> {
        let items: Vec<&RawValue> = self.get(key, "[{…}]")?.unwrap_or_default();
        items.into_iter().map(|item| Object::parse(item.get())).collect()
    }
}

/// A string's content, or any other value as it is written.
pub(super) fn plain(value: &str) -> String {
    serde_json::from_str(value).unwrap_or_else(|_| value.into())
}
