//! What the caller, or a level itself, says beside the cells.

use crate::fault::ErrorKind;
use crate::geometry::{Cell, Size};
use crate::ice::board::Board;
use crate::ice::legend::Legend;
use crate::ice::tile::Edge;

/// A slice of the text that begins at the fault, and the fault.
pub(crate) type Fault<'a> = (&'a str, ErrorKind);

/// A level that has been read.
pub(crate) struct Level {
    pub(crate) board: Board,
    pub(crate) name: Option<String>,
    pub(crate) stated: Option<i64>,
}

#[derive(Clone, Default)]
pub(crate) struct Settings {
    pub(crate) legend: Option<Legend>,
    pub(crate) edge: Option<Edge>,
    pub(crate) start: Option<Cell>,
    pub(crate) goal: Option<Cell>,
    /// A level that is not written in `legend`, but in its own or the judge's letters, is put into it.
    pub(crate) translates: bool,
    pub(super) size: Option<Size>,
    pub(super) name: Option<String>,
    pub(super) stated: Option<i64>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Key {
    Legend,
    Edge,
    Start,
    Goal,
    Size,
    Name,
    Stated,
}

impl Key {
    pub(super) fn named(name: &str) -> Option<Key> {
        const KEYS: [(&str, Key); 13] = [
            ("legend", Key::Legend),
            ("edge", Key::Edge),
            ("start", Key::Start),
            ("goal", Key::Goal),
            ("destination", Key::Goal),
            ("size", Key::Size),
            ("name", Key::Name),
            ("optimum", Key::Stated),
            ("length", Key::Stated),
            ("answer", Key::Stated),
            ("output", Key::Stated),
            ("expected", Key::Stated),
            ("정답", Key::Stated),
        ];
        KEYS.into_iter().find(|key| key.0.eq_ignore_ascii_case(name)).map(|key| key.1)
    }
}

/// The two numbers in `text`, whatever sets them apart.
pub(super) fn pair(text: &str) -> Option<(u32, u32)> {
    let mut numbers = text.split(|it| " \t\r\n,;x×[]()".contains(it)).filter(|it| !it.is_empty());
    let mut next = || numbers.next().map(str::parse);
    match (next(), next(), next()) {
        (Some(Ok(first)), Some(Ok(second)), None) => Some((first, second)),
        _ => None,
    }
}

impl Settings {
    /// Whether the caller has said that the input holds levels.
    pub(crate) fn is_set(&self) -> bool {
        self.legend.is_some() || self.edge.is_some() || self.start.or(self.goal).is_some()
    }

    pub(super) fn set(&mut self, key: Key, value: &str) -> Result<(), ErrorKind> {
        let unlike = |key, example| ErrorKind::BadSetting { key, example };
        let cell = |key| pair(value).map(|it| Cell::new(it.0, it.1)).ok_or(unlike(key, "3,4"));
        let is_new = match key {
            Key::Legend => {
                let legend = value.parse::<Legend>().map_err(|error| error.kind().clone())?;
                self.legend.replace(legend).is_none()
            }
            Key::Edge => {
                let edge = Edge::from_name(&value.to_lowercase()).ok_or(unlike("edge", "pit"))?;
                self.edge.replace(edge).is_none()
            }
            Key::Start => self.start.replace(cell("start")?).is_none(),
            Key::Goal => self.goal.replace(cell("goal")?).is_none(),
            Key::Size => {
                let (rows, columns) = pair(value).ok_or(unlike("size", "8x10"))?;
                self.size.replace(Size::new(rows, columns)).is_none()
            }
            Key::Name => self.name.replace(value.into()).is_none(),
            Key::Stated => {
                self.stated = value.parse().ok().or(self.stated);
                true
            }
        };
        if is_new { Ok(()) } else { Err(ErrorKind::SettingTwice) }
    }

    /// Has `read` read a level that says `own`, under these settings of the caller's, which win.
    pub(super) fn apply<'a>(
        &self,
        own: &Settings,
        read: impl Fn(&Legend, &mut Settings) -> Result<Board, Fault<'a>>,
    ) -> Result<Level, Fault<'a>> {
        let attempt = |legend: &Legend| {
            let (start, goal) = (self.start.or(own.start), self.goal.or(own.goal));
            let mut all = Settings { edge: self.edge.or(own.edge), start, goal, ..own.clone() };
            let board = read(legend, &mut all)?.with_edge(all.edge.unwrap_or_default());
            Ok(Level { board, name: all.name, stated: all.stated })
        };
        let own_legend = || own.legend.clone().unwrap_or_else(Legend::of_judge);
        let Some(legend) = &self.legend else { return attempt(&own_legend()) };
        attempt(legend).or_else(|fault| match self.translates.then(|| attempt(&own_legend())) {
            Some(Ok(level)) => Ok(Level { board: level.board.with_legend(legend), ..level }),
            _ => Err(fault),
        })
    }
}
