//! What the caller, or a level itself, says beside the cells.

use super::words::{is_slip, pair};
use crate::fault::ErrorKind;
use crate::geometry::Cell;
use crate::ice::{Edge, Legend};
use crate::judges::Problem;

#[derive(Clone, Default)]
pub(super) struct Settings {
    pub(super) legend: Option<Legend>,
    pub(super) edge: Option<Edge>,
    pub(super) start: Option<Cell>,
    pub(super) goal: Option<Cell>,
    pub(super) exit: Option<Cell>,
    pub(super) size: Option<(u32, u32)>,
    pub(super) name: Option<String>,
    pub(super) stated: Option<i64>,
    /// A level that is not written in `legend`, but in its own or the judge's letters, is put into it.
    pub(super) translates: bool,
    /// The input is a sketch, in this legend unless it is given one.
    pub(super) sketch: Option<Legend>,
    pub(super) may_lack_goal: bool,
    /// The judge whose input the caller expects.
    pub(super) problem: Option<&'static Problem>,
}

/// Each key, the one that it stands for, and a value that fits.
const KEYS: [(&str, &str, &str); 11] = [
    ("legend", "legend", "wall=# start=S exit=E"),
    ("edge", "edge", "pit"),
    ("start", "start", "3,4"),
    ("ball", "start", "3,4"),
    ("goal", "goal", "3,4"),
    ("destination", "goal", "3,4"),
    ("exit", "exit", "3,4"),
    ("hole", "exit", "3,4"),
    ("size", "size", "8x10"),
    ("name", "name", "First steps"),
    ("optimum", "optimum", "7"),
];

/// The key of ours that `name` is or stands for.
pub(super) fn key(name: &str) -> Option<&'static str> {
    KEYS.iter().find(|key| key.0.eq_ignore_ascii_case(name)).map(|key| key.1)
}

/// The fault of a value that does not fit `key`.
pub(super) fn unfit(key: &'static str) -> ErrorKind {
    let example = KEYS.iter().find(|known| known.0 == key).map_or("", |known| known.2);
    ErrorKind::BadSetting { key, example }
}

impl Settings {
    /// `value` under one of our keys, unless it does not fit.
    fn of(key: &str, value: &str) -> Result<Option<Settings>, ErrorKind> {
        let (mut one, cell) =
            (Settings::default(), pair(value).map(|(row, column)| Cell::new(row, column)));
        let fits = match key {
            // `. = floor` under a board is no legend of ours.
            "legend"
                if value.split_once('=').is_some_and(|it| {
                    format!("{}=0", it.0).parse::<Legend>().is_ok()
                        || !it.0.contains(' ') && it.0.len() > 2
                }) =>
            {
                one.legend = Some(value.parse::<Legend>()?);
                true
            }
            "edge" => fill(&mut one.edge, Edge::from_name(&value.to_lowercase())),
            "start" => fill(&mut one.start, cell),
            "goal" => fill(&mut one.goal, cell),
            "exit" => fill(&mut one.exit, cell),
            "size" => fill(&mut one.size, pair(value)),
            "name" => fill(&mut one.name, Some(value.into())),
            "optimum" => fill(&mut one.stated, super::words::integer(value)),
            _ => false,
        };
        Ok(fits.then_some(one))
    }

    /// Takes `value` under `name`, and tells whether that is a setting of ours.
    ///
    /// Other programs use the same words, so a value that does not fit is theirs, but for an edge.
    pub(super) fn set(&mut self, name: &str, value: &str) -> Result<bool, ErrorKind> {
        let Some(key) = key(name) else {
            let is_meant = |known: &&(&str, &str, &str)| {
                known.0 != "name"
                    && is_slip(name, known.0)
                    && !matches!(Settings::of(known.1, value), Ok(None))
            };
            return KEYS.iter().find(is_meant).map_or(Ok(false), |known| {
                Err(ErrorKind::Misspelt { key: name.into(), known: known.0 })
            });
        };
        match Settings::of(key, value)? {
            Some(one) => self.join(&one).map(|()| true),
            None if key == "edge" && !value.contains(' ') => Err(unfit(key)),
            None => Ok(false),
        }
    }

    /// Adds `other`, which must contradict none of these.
    pub(super) fn join(&mut self, other: &Settings) -> Result<(), ErrorKind> {
        let [ours, theirs] = [self.over(other), other.over(self)];
        let facts = |it: &Settings| {
            (
                it.legend.clone(),
                it.edge,
                it.start,
                it.goal,
                it.exit,
                it.size,
                it.name.clone(),
                it.stated,
            )
        };
        (facts(&ours) == facts(&theirs)).then(|| *self = ours).ok_or(ErrorKind::SettingTwice)
    }

    /// These, and those of `other` that they leave open.
    pub(super) fn over(&self, other: &Settings) -> Settings {
        Settings {
            legend: self.legend.clone().or_else(|| other.legend.clone()),
            edge: self.edge.or(other.edge),
            start: self.start.or(other.start),
            goal: self.goal.or(other.goal),
            exit: self.exit.or(other.exit),
            size: self.size.or(other.size),
            name: self.name.clone().or_else(|| other.name.clone()),
            stated: self.stated.or(other.stated),
            translates: self.translates,
            sketch: self.sketch.clone(),
            may_lack_goal: self.may_lack_goal,
            problem: self.problem,
        }
    }

    /// The caller's legend, or else `own`, as the caller has rows read.
    pub(super) fn legend_over(&self, own: Option<&Legend>) -> Option<Legend> {
        let legend = self.legend.as_ref().or(own).or(self.sketch.as_ref())?;
        Some(if self.sketch.is_some() { legend.sketching() } else { legend.clone() })
    }

    /// Those that also hold for the rows that follow their own level.
    pub(super) fn lasting(&self) -> Settings {
        let size = self.size.filter(|_| self.legend.is_some());
        Settings { name: None, stated: None, size, ..self.clone() }
    }

    /// Whether they make rows a level.
    pub(super) fn is_set(&self) -> bool {
        self.legend.is_some()
            || self.sketch.is_some()
            || self.edge.is_some()
            || self.start.or(self.goal).or(self.exit).is_some()
    }
}

fn fill<T>(field: &mut Option<T>, value: Option<T>) -> bool {
    *field = value;
    field.is_some()
}
