//! `.tmx`, which is what Tiled saves by default.
//!
//! The `tiled` crate trusts its input: it inflates a layer without bound, and panics on a short one.
//! It also keeps `firstgid` to itself. So a [`Survey`] reads the numbers first, with its XML parser.

use std::io::Cursor;
use std::path::Path;

use quick_xml::events::{BytesStart, Event};
use tiled::{LayerType, Loader, Orientation, PropertyValue, TileLayer};

use super::{DEEPEST, Layer, MOST_CELLS, Map, Placing, TOO_LARGE, unpack};
use crate::fault::ErrorKind;
use crate::format::entry::Entry;
use crate::format::passage::Found;
use crate::format::settings::Settings;
use crate::format::source::{Block, Flaw};
use crate::geometry::Size;

/// Stands in for every tileset in a file of its own. Only the numbers of tiles matter.
const TILESET: &str =
    r#"<tileset name="" tilewidth="1" tileheight="1" tilecount="0" columns="0"></tileset>"#;
const NAME: &str = "\0";

struct Survey<'a> {
    size: Size,
    data: Vec<Layer<'a>>,
}

/// The length of the map that `block` begins with, and its level, if it begins with one.
pub(in crate::format) fn read(block: Block<'_>, caller: &Settings) -> (usize, Option<Vec<Found>>) {
    let tag = block.text.strip_prefix("<map").filter(|it| it.starts_with(char::is_whitespace));
    if !tag.is_some_and(|it| {
        it[..it.floor_char_boundary(1000)]
            .split('>')
            .next()
            .is_some_and(|it| it.contains("tilewidth"))
    }) {
        return (0, None);
    }
    let block = block.part(block.text.split_inclusive("</map>").next().unwrap_or_default());
    let result = level(block, caller).map_err(|flaw| block.error(flaw));
    (block.text.len(), Some(vec![Found::new(block.span(), result)]))
}

fn damaged(why: &impl ToString) -> ErrorKind {
    ErrorKind::TiledXml { why: why.to_string().chars().take(200).collect() }
}

fn level<'a>(block: Block<'a>, caller: &Settings) -> Result<Entry, Flaw<'a>> {
    let (text, mut survey) = (block.text, survey(block.text)?);
    let bytes = std::sync::Arc::<[u8]>::from(text.as_bytes());
    let files = move |path: &Path| {
        Ok::<_, std::io::Error>(Cursor::new(if path == Path::new(NAME) {
            bytes.clone()
        } else {
            TILESET.as_bytes().into()
        }))
    };
    let loaded =
        Loader::with_reader(files).load_tmx_map(NAME).map_err(|error| (text, damaged(&error)))?;
    if !matches!(loaded.orientation, Orientation::Orthogonal | Orientation::Isometric) {
        return Err((text, ErrorKind::TiledOrientation));
    }
    let mut map = Map::default();
    survey.data.reverse();
    loaded.layers().try_for_each(|layer| {
        gather(layer, Placing::default(), &mut survey, &mut map)
            .map_err(|kind| (survey.data.last().map_or(text, |it| it.text), kind))
    })?;
    for (name, value) in std::collections::BTreeMap::from_iter(&loaded.properties) {
        #[expect(clippy::wildcard_enum_match_arm, reason = "no setting has another type")]
        let value = match value {
            PropertyValue::StringValue(text) => text.clone(),
            PropertyValue::IntValue(number) => number.to_string(),
            PropertyValue::FloatValue(number) => number.to_string(),
            _ => continue,
        };
        map.set(name, &value)
            .map_err(|kind| (&text[text.find(&format!("name=\"{name}\"")).unwrap_or(0)..], kind))?;
    }
    map.level(block, survey.size, caller)
}

fn gather<'a>(
    layer: tiled::Layer<'_>,
    outer: Placing,
    survey: &mut Survey<'a>,
    map: &mut Map<'a>,
) -> Result<(), ErrorKind> {
    let (size, placing) =
        (survey.size, outer.inside(layer.visible, [layer.offset_x, layer.offset_y]));
    let misfit = || ErrorKind::TiledData { layer: layer.name.clone(), size };
    match layer.layer_type() {
        LayerType::Group(group) => {
            group.layers().try_for_each(|inner| gather(inner, placing, survey, map))
        }
        LayerType::Tiles(TileLayer::Finite(tiles))
            if Size::new(tiles.height(), tiles.width()) == size =>
        {
            placing.check(&layer.name, survey.data.last().ok_or_else(misfit)?)?;
            map.layers.extend(survey.data.pop());
            Ok(())
        }
        LayerType::Tiles(_) => Err(misfit()),
        LayerType::Objects(_) | LayerType::Image(_) => Ok(()),
    }
}

fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    Some(String::from_utf8_lossy(&tag.try_get_attribute(name).ok()??.value).into())
}

fn survey(text: &str) -> Result<Survey<'_>, Flaw<'_>> {
    let mut survey = Survey { size: Size::new(0, 0), data: Vec::new() };
    let (mut reader, mut depth, mut layer) = (quick_xml::Reader::from_str(text), 0, String::new());
    reader.expand_empty_elements(true);
    loop {
        let place = &text[text.floor_char_boundary(reader.buffer_position().saturating_sub(1))..];
        #[expect(clippy::wildcard_enum_match_arm, reason = "only elements matter")]
        let tag = match reader.read_event().map_err(|error| (place, damaged(&error)))? {
            Event::Start(tag) => tag,
            Event::End(_) if depth == 1 => return Ok(survey),
            Event::End(_) => {
                depth -= 1;
                continue;
            }
            Event::Eof => return Err((text, damaged(&"</map>"))),
            _ => continue,
        };
        let (has, number) = (
            |name| attribute(&tag, name),
            |name| attribute(&tag, name).and_then(|it| it.parse().ok()).unwrap_or(0),
        );
        depth += 1;
        match tag.name().as_ref() {
            _ if depth > DEEPEST + 4 => return Err((place, TOO_LARGE)),
            b"map" if has("infinite").is_some_and(|it| it == "1") => {
                return Err((place, ErrorKind::TiledInfinite));
            }
            b"map" if depth == 1 => survey.size = Size::new(number("height"), number("width")),
            b"layer" | b"objectgroup" => layer = has("name").unwrap_or_default(),
            b"object" if has("gid").or(has("template")).is_some() => {
                return Err((place, ErrorKind::TiledObject { layer }));
            }
            b"data" => {
                let (size, data) = (
                    survey.size,
                    text[reader.buffer_position()..].split('<').next().unwrap_or_default(),
                );
                if size.area().saturating_mul(survey.data.len() as u64 + 1) > MOST_CELLS {
                    return Err((place, TOO_LARGE));
                }
                let numbers = match has("encoding").as_deref() {
                    Some("csv") => Ok(data.split(',').map(|it| it.trim().parse().ok()).collect()),
                    Some("base64") => {
                        unpack(data, &has("compression").unwrap_or_default(), size.area())
                    }
                    _ => Err(ErrorKind::TiledCompression),
                };
                let is_closed = text[reader.buffer_position() + data.len()..].starts_with("</data");
                let numbers = numbers
                    .map_err(|kind| (place, kind))?
                    .filter(|it: &Vec<u32>| it.len() as u64 == size.area() && is_closed)
                    .ok_or_else(|| (data, ErrorKind::TiledData { layer: layer.clone(), size }))?;
                survey.data.push(Layer { text: data, numbers });
            }
            _ => {}
        }
    }
}
