//! Lays arrows out in lanes, so that none runs along another and no head touches another arrow.

use rustc_hash::{FxHashMap, FxHashSet};

use super::scene::Arrow;
use crate::family::ink::{Point, centre, towards};
use crate::geometry::Cell;

/// The length of a head, half its width, and the width of a shaft, at full weight.
const HEAD: (f32, f32) = (9.0, 5.0);
const SHAFT: f32 = 3.0;
/// How far from a cell's centre an arrow ends when something is drawn there.
const CLEARANCE: f32 = 14.0;
/// The most from one lane to the next, and from a cell's first lane to its last.
const LANE: f32 = 15.0;
const SPREAD: f32 = 26.0;

/// Where one arrow is drawn.
pub(super) struct Track {
    /// From its tail to its tip.
    pub(super) points: Vec<Point>,
    /// 1, or less where narrow lanes make it thinner.
    weight: f32,
}

impl Track {
    pub(super) fn width(&self) -> f32 {
        SHAFT * self.weight.sqrt()
    }

    /// Its corners, from the tail to where the head begins.
    pub(super) fn shaft(&self) -> Vec<Point> {
        let mut points = self.points.clone();
        let last = points.len() - 1;
        points[last] = towards(points[last], points[last - 1], HEAD.0 * self.weight.sqrt());
        points
    }

    /// The corners of its head, the tip first.
    pub(super) fn head(&self) -> [Point; 3] {
        let last = self.points.len() - 1;
        let (tip, neck) = (self.points[last], self.shaft()[last]);
        let half = HEAD.1 * self.weight;
        let (x, y) = if tip.1 == neck.1 { (0.0, half) } else { (half, 0.0) };
        [tip, (neck.0 + x, neck.1 + y), (neck.0 - x, neck.1 - y)]
    }
}

/// Whether it is level, and its row or column.
type Line = (bool, u32);

/// A straight part of an arrow: its line, and its extent along that.
fn leg(ends: &[Cell]) -> (Line, (u32, u32)) {
    let (low, high) = (ends[0].min(ends[1]), ends[0].max(ends[1]));
    match low.row == high.row {
        true => ((true, low.row), (low.column, high.column)),
        false => ((false, low.column), (low.row, high.row)),
    }
}

#[derive(Clone, Copy, Default)]
struct Lane {
    /// How far it lies beside the middle of its row or column.
    offset: f32,
    width: f32,
}

/// The lane of each of `legs`.
fn lanes(legs: &[(Line, (u32, u32))]) -> Vec<Lane> {
    let mut legs: Vec<_> = legs.iter().copied().zip(0..).collect();
    legs.sort_unstable();
    let mut lanes = vec![Lane::default(); legs.len()];
    let mut rest = &legs[..];
    while let Some(&((line, (_, mut reach)), _)) = rest.first() {
        // A bundle is a run of overlapping legs. Each takes the first lane that is free by then.
        let (mut lane_ends, mut bundle) = (Vec::new(), Vec::new());
        for &((other, (low, high)), index) in rest {
            if other != line || (low >= reach && !bundle.is_empty()) {
                break;
            }
            reach = reach.max(high);
            let lane = lane_ends.iter().position(|&end| end <= low).unwrap_or(lane_ends.len());
            lane_ends.resize(lane_ends.len().max(lane + 1), 0);
            lane_ends[lane] = high;
            bundle.push((index, lane));
        }
        let gaps = lane_ends.len() as f32 - 1.0;
        let width = (SPREAD / gaps).min(LANE);
        for &(index, lane) in &bundle {
            lanes[index] = Lane { offset: (lane as f32 - gaps / 2.0) * width, width };
        }
        rest = &rest[bundle.len()..];
    }
    lanes
}

/// A track for each of `arrows`, which stop short of the `taken` cells.
pub(super) fn lay_out(arrows: &[Arrow], taken: &FxHashSet<Cell>) -> Vec<Track> {
    let legs = Vec::from_iter(arrows.iter().flat_map(|arrow| arrow.slide.path.windows(2).map(leg)));
    let lanes = lanes(&legs);
    let mut on_line: FxHashMap<Line, Vec<_>> = FxHashMap::default();
    for (&(line, (low, high)), lane) in legs.iter().zip(&lanes) {
        on_line.entry(line).or_default().push((low..=high, lane.offset));
    }
    // How far before the centre of `end` the first arrow lies that crosses the way from `before`.
    let first_crossing = |before: Cell, end: Cell| {
        let (line, place) = match before.row == end.row {
            true => ((false, end.column), end.row),
            false => ((true, end.row), end.column),
        };
        let crossing = on_line.get(&line).into_iter().flatten().filter(|it| it.0.contains(&place));
        crossing.map(|it| if before < end { -it.1 } else { it.1 }).fold(-1.0, f32::max)
    };
    let mut lanes = lanes.iter();
    let track = |arrow: &Arrow| {
        let (path, mut weight) = (&arrow.slide.path, 1f32);
        let (mut points, mut last_line) = (vec![centre(path[0])], None);
        for (ends, lane) in path.windows(2).zip(&mut lanes) {
            // An arrow that turns back steps across to its new lane.
            let turns_back = last_line.replace(leg(ends).0) == Some(leg(ends).0);
            points.extend(ends[usize::from(!turns_back)..].iter().map(|&cell| centre(cell)));
            weight = weight.min(lane.width / (2.0 * HEAD.1));
            for (x, y) in points.iter_mut().rev().take(2) {
                *(if ends[0].row == ends[1].row { y } else { x }) += lane.offset;
            }
        }
        let last = path.len() - 1;
        let gap = |end: usize| if taken.contains(&path[end]) { CLEARANCE } else { 2.0 };
        let short = gap(last).max(first_crossing(path[last - 1], path[last]) + SHAFT);
        points[0] = towards(points[0], points[1], gap(0));
        let tip = points.len() - 1;
        points[tip] = towards(points[tip], points[tip - 1], short);
        Track { points, weight }
    };
    arrows.iter().map(track).collect()
}

#[test]
fn only_overlapping_arrows_leave_the_middle() {
    let lanes = lanes(&[(0, 3), (1, 3), (3, 5)].map(|extent| ((true, 0), extent)));
    assert_eq!(Vec::from_iter(lanes.iter().map(|lane| lane.offset)), [-7.5, 7.5, 0.0]);
}
