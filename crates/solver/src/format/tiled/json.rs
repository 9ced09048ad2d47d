//! `.tmj`. Its values stay slices of their text, so that a fault has a place and a million cells need no tree.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{DEEPEST, Layer, MOST_CELLS, Map, Placing, TOO_LARGE, unpack};
use crate::fault::ErrorKind;
use crate::format::entry::Entry;
use crate::format::error::ReadError;
use crate::format::settings::Settings;
use crate::format::source::{Block, Flaw};
use crate::geometry::Size;

struct Object<'a> {
    text: &'a str,
    fields: BTreeMap<String, &'a RawValue>,
}

impl<'a> Object<'a> {
    fn parse(text: &'a str) -> Result<Object<'a>, Flaw<'a>> {
        let fields = serde_json::from_str(text).map_err(|error| {
            if error.is_eof() {
                return (text, ErrorKind::JsonCut);
            }
            let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or(text);
            (
                &line[line.floor_char_boundary(error.column().saturating_sub(1))..],
                ErrorKind::JsonSyntax,
            )
        })?;
        Ok(Object { text, fields })
    }

    fn raw(&self, key: &str) -> Option<&'a str> {
        self.fields.get(key).map(|&value| value.get()).filter(|&text| text != "null")
    }

    /// The value under `key`, which must look like `example`.
    fn get<T: Deserialize<'a>>(
        &self,
        key: &'static str,
        example: &'static str,
    ) -> Result<Option<T>, Flaw<'a>> {
        let unlike = |text| (text, ErrorKind::BadSetting { key, example });
        self.raw(key).map(|text| serde_json::from_str(text).map_err(|_| unlike(text))).transpose()
    }

    /// The objects in the list under `key`.
    fn list(&self, key: &'static str) -> Result<Vec<Object<'a>>, Flaw<'a>> {
        let items: Vec<&RawValue> = self.get(key, "[{…}]")?.unwrap_or_default();
        items.into_iter().map(|item| Object::parse(item.get())).collect()
    }
}

/// A string's content, or any other value as it is written.
fn plain(value: &str) -> String {
    serde_json::from_str(value).unwrap_or_else(|_| value.into())
}

pub(in crate::format) fn read(block: Block<'_>, caller: &Settings) -> Result<Entry, ReadError> {
    level(block, caller).map_err(|flaw| block.error(flaw))
}

fn level<'a>(block: Block<'a>, caller: &Settings) -> Result<Entry, Flaw<'a>> {
    let root = Object::parse(block.text)?;
    if root.get("infinite", "false")? == Some(true) {
        return Err((root.raw("infinite").unwrap_or(root.text), ErrorKind::TiledInfinite));
    }
    // An isometric map is drawn at a slant, but its cells have the same neighbours.
    let is_square = |it: &&str| matches!(&*plain(it), "orthogonal" | "isometric");
    if let Some(place) = root.raw("orientation").filter(|it| !is_square(it)) {
        return Err((place, ErrorKind::TiledOrientation));
    }
    let side = |key| {
        let missing = (root.text, ErrorKind::BadSetting { key, example: "10" });
        root.get::<u32>(key, "10")?.filter(|&side| side > 0).ok_or(missing)
    };
    let (size, mut map) = (Size::new(side("height")?, side("width")?), Map::default());
    gather(&root, size, Placing::default(), &mut map)?;
    for property in root.list("properties")? {
        if let Some((name, value)) = property.raw("name").zip(property.raw("value")) {
            map.set(&plain(name), &plain(value)).map_err(|kind| (value, kind))?;
        }
    }
    map.level(block, size, caller)
}

/// Adds the tile layers of a map or a group.
fn gather<'a>(
    group: &Object<'a>,
    size: Size,
    outer: Placing,
    map: &mut Map<'a>,
) -> Result<(), Flaw<'a>> {
    for layer in group.list("layers")? {
        let name = layer.raw("name").map(plain).unwrap_or_default();
        let offset = |keys: [_; 2]| {
            keys.into_iter().try_fold(0.0, |sum, key| {
                Ok(sum + layer.get::<f32>(key, "0")?.unwrap_or(0.0).abs())
            })
        };
        let placing = outer.inside(
            layer.get("visible", "true")? != Some(false),
            [offset(["offsetx", "x"])?, offset(["offsety", "y"])?],
        );
        if let Some(tile) =
            layer.list("objects")?.iter().find_map(|it| it.raw("gid").or(it.raw("template")))
        {
            return Err((tile, ErrorKind::TiledObject { layer: name }));
        } else if placing.depth > DEEPEST {
            return Err((layer.text, TOO_LARGE));
        }
        gather(&layer, size, placing, map)?;
        let Some(text) = layer.raw("data") else { continue };
        if size.area().saturating_mul(map.layers.len() as u64 + 1) > MOST_CELLS {
            return Err((text, TOO_LARGE));
        }
        let compression = layer.raw("compression").unwrap_or(&text[..0]);
        let numbers = match text.starts_with('"') {
            true => unpack(&plain(text), &plain(compression), size.area())
                .map_err(|kind| (compression, kind))?,
            false => serde_json::from_str(text).ok(),
        };
        let numbers = numbers.filter(|it: &Vec<u32>| it.len() as u64 == size.area());
        let numbers =
            numbers.ok_or_else(|| (text, ErrorKind::TiledData { layer: name.clone(), size }))?;
        let tiles = Layer { text, numbers };
        placing.check(&name, &tiles).map_err(|kind| (layer.text, kind))?;
        map.layers.push(tiles);
    }
    Ok(())
}
