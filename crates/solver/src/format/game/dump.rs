//! DriftingDroids dumps: `!DriftingDroids_game!CRC!BASE64!`.

use std::io::Read;

use base64::Engine;
use flate2::read::ZlibDecoder;

use super::is_margin;
use crate::fault::{BoardError, ErrorKind};
use crate::format::entry::Entry;
use crate::format::error::ReadError;
use crate::format::options::Options;
use crate::format::source::Block;
use crate::geometry::{Cell, Direction, Size};
use crate::multi::{COLOURS, NOWHERE, Setup, Shape, Target};

pub(super) fn begins(line: &str) -> bool {
    line.contains("!Drifting")
}

/// A dump ends at its fourth `!`, or where the next begins.
pub(super) fn extent(text: &str) -> usize {
    let mut marks = text
        .match_indices('!')
        .map(|it| it.0)
        .skip_while(|&at| !text[at..].starts_with("!Drifting"))
        .skip(1);
    let next = marks.clone().take(3).find(|&at| text[at..].starts_with("!Drifting"));
    next.or(marks.nth(2).map(|at| at + 1)).unwrap_or(text.len())
}

pub(super) fn read(block: Block<'_>, options: &Options) -> Result<Entry, ReadError> {
    let text = &block.text[block.text.find("!Drifting").unwrap_or(0)..];
    let squeeze = |part: &str| part.replace(is_margin, "");
    let [_, name, checksum, body, _] = text.split('!').collect::<Vec<_>>()[..] else {
        return Err(block.error((text, ErrorKind::DumpCut)));
    };
    let (base64, mut crc) = (squeeze(body), flate2::Crc::new());
    crc.update(base64.as_bytes());
    if squeeze(name) != "DriftingDroids_game" {
        return Err(block.error((name, ErrorKind::DumpHeading)));
    } else if u32::from_str_radix(&squeeze(checksum), 16) != Ok(crc.sum()) {
        return Err(block.error((checksum, ErrorKind::DumpChecksum { sum: crc.sum() })));
    }
    let bytes = base64::prelude::BASE64_STANDARD
        .decode(base64)
        .map_err(|_| block.error((body, ErrorKind::DumpDamaged)))?;
    let entry = unpack(&bytes).and_then(|setup| options.entry(setup, block.first_line()));
    entry.map_err(|error| block.error((body, error.into())))
}

/// Inflates only what is asked for, so a dump cannot take more memory than its board needs.
struct Payload<'a>(ZlibDecoder<&'a [u8]>);

impl Payload<'_> {
    fn bytes<const N: usize>(&mut self) -> Result<[u8; N], BoardError> {
        let mut bytes = [0; N];
        self.0.read_exact(&mut bytes).map_err(|_| ErrorKind::DumpDamaged)?;
        Ok(bytes)
    }

    fn byte(&mut self) -> Result<u8, BoardError> {
        self.bytes::<1>().map(|[byte]| byte)
    }

    fn number(&mut self) -> Result<u32, BoardError> {
        self.bytes().map(u32::from_be_bytes)
    }

    fn cell(&mut self, size: Size) -> Result<Cell, BoardError> {
        self.number()
            .map(|number| if number == u32::MAX { NOWHERE } else { size.cell(number as usize) })
    }

    fn target(&mut self, size: Size) -> Result<Target, BoardError> {
        let (at, [robot, shape]) = (self.cell(size)?, self.bytes()?);
        let shape = [Shape::Circle, Shape::Triangle, Shape::Square, Shape::Hexagon]
            .get(usize::from(shape))
            .copied();
        match COLOURS.get(usize::from(robot)) {
            Some(&name) => Ok(Target { at, robot: Some(name.into()), shape }),
            None if robot == u8::MAX || at == NOWHERE => {
                Ok(Target { at, robot: None, shape: Some(Shape::Vortex) })
            }
            None => Err(ErrorKind::DumpDamaged.into()),
        }
    }
}

fn unpack(bytes: &[u8]) -> Result<Setup, BoardError> {
    let fail = |kind: ErrorKind| Err(kind.into());
    let Some((&length, stream)) = bytes.split_first_chunk() else {
        return fail(ErrorKind::DumpDamaged);
    };
    let mut payload = Payload(ZlibDecoder::new(stream));
    let version = payload.byte()?;
    if version != 0 {
        return fail(ErrorKind::DumpVersion { version });
    }
    let (columns, rows) = (payload.number()?, payload.number()?);
    let size = Size::new(rows, columns);
    Setup::check_size(size)?;
    let mut setup = Setup::blank(size);
    for robot in 0..usize::from(payload.byte()?) {
        setup.robots.push((COLOURS[robot % COLOURS.len()].into(), payload.cell(size)?));
    }
    payload.bytes::<4>()?;
    let mut sides = vec![0; size.area() as usize];
    for side in [Direction::Up, Direction::Right, Direction::Down, Direction::Left] {
        for cell in size.cells() {
            if payload.byte()? != 0 {
                setup.walls.push((cell, side));
                sides[size.index(cell)] += 1;
            }
        }
    }
    let targets = payload.number()?;
    if u64::from(targets) > size.area() {
        return fail(ErrorKind::DumpDamaged);
    }
    setup.printed = (0..targets).map(|_| payload.target(size)).collect::<Result<_, _>>()?;
    setup.target = payload.target(size)?;
    // Four walls block a cell, unless they shut in a robot or the target.
    let is_used =
        |cell| cell == setup.target.at || setup.robots.iter().any(|robot| robot.1 == cell);
    setup.blocked = size.cells().filter(|&it| sides[size.index(it)] == 4 && !is_used(it)).collect();
    setup.printed.retain(|printed| setup.blocked.binary_search(&printed.at).is_err());
    payload.byte()?;
    let needed = payload.0.total_out();
    match payload.0.read(&mut [0]) {
        Ok(0) if u64::from(u32::from_be_bytes(length)) == needed => Ok(setup),
        Ok(0) => fail(ErrorKind::DumpLength { claimed: u32::from_be_bytes(length), needed }),
        Ok(_) => fail(ErrorKind::DumpTooLong { needed }),
        Err(_) => fail(ErrorKind::DumpDamaged),
    }
}
