//! Finds a free place for each arrow's number: on its shaft, or else beside it on a leader line.

use std::sync::LazyLock;

use rustc_hash::{FxHashMap, FxHashSet};

use super::arrows::Track;
use crate::family::ink::{CELL, Point, centre, distance, towards};
use crate::geometry::{Cell, Size};

pub(super) const HEIGHT: f32 = 14.0;
/// Half the side of what is drawn on a cell.
const PIECE: f32 = 14.0;
/// From one place that is tried to the next.
const STEP: f32 = 3.0;
/// The most places that are tried to either side of a shaft's middle, of the shaft, and of a head.
const ALONG: i32 = 40;
const BESIDE: i32 = 14;
const AWAY: i32 = 20;
/// Past this many things a cell is hopelessly full, and more would only slow the layout.
const THRONG: usize = 160;

/// Steps to all sides, the shortest first.
static AROUND: LazyLock<Vec<Point>> = LazyLock::new(|| {
    let mut steps =
        Vec::from_iter((-AWAY..=AWAY).flat_map(|x| (-AWAY..=AWAY).map(move |y| (x, y))));
    steps.sort_by_key(|(x, y)| x * x + y * y);
    steps.iter().map(|&(x, y)| (x as f32 * 2.0 * STEP, y as f32 * 2.0 * STEP)).collect()
});

/// Where a number is drawn.
pub(super) struct Badge {
    pub(super) at: Point,
    /// The point of the shaft that it belongs to, which is `at` unless it stands aside.
    pub(super) anchor: Point,
}

#[derive(Clone, Copy)]
struct Rectangle {
    low: Point,
    high: Point,
}

impl Rectangle {
    fn around(points: &[Point], (across, down): Point) -> Rectangle {
        let corner = |pick: fn(f32, f32) -> f32| {
            points.iter().fold(points[0], |a, b| (pick(a.0, b.0), pick(a.1, b.1)))
        };
        let (low, high) = (corner(f32::min), corner(f32::max));
        Rectangle { low: (low.0 - across, low.1 - down), high: (high.0 + across, high.1 + down) }
    }

    fn meets(&self, other: &Rectangle) -> bool {
        self.low.0 < other.high.0
            && other.low.0 < self.high.0
            && self.low.1 < other.high.1
            && other.low.1 < self.high.1
    }

    fn cells(self) -> impl Iterator<Item = (i32, i32)> {
        let span = |low: f32, high: f32| (low / CELL) as i32..=(high / CELL) as i32;
        span(self.low.0, self.high.0)
            .flat_map(move |x| span(self.low.1, self.high.1).map(move |y| (x, y)))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Thing {
    /// The shaft of the track with this index, which a leader may cross.
    Shaft(usize),
    Head(usize),
    /// A piece, a label, a number or a leader.
    Solid,
}

/// What is drawn, by the cells that it touches.
#[derive(Default)]
struct Crowd(FxHashMap<(i32, i32), Vec<(Rectangle, Thing)>>);

impl Crowd {
    fn new(tracks: &[Track], taken: &FxHashSet<Cell>) -> Crowd {
        let mut crowd = Crowd::default();
        for &cell in taken {
            crowd.add(Rectangle::around(&[centre(cell)], (PIECE, PIECE)), Thing::Solid);
        }
        for (index, track) in tracks.iter().enumerate() {
            let half = track.width() / 2.0;
            for ends in track.shaft().windows(2) {
                crowd.add(Rectangle::around(ends, (half, half)), Thing::Shaft(index));
            }
            crowd.add(Rectangle::around(&track.head(), (0.0, 0.0)), Thing::Head(index));
        }
        crowd
    }

    fn add(&mut self, place: Rectangle, thing: Thing) {
        for cell in place.cells() {
            let things = self.0.entry(cell).or_default();
            things.extend((things.len() < THRONG).then_some((place, thing)));
        }
    }

    fn is_free(&self, place: Rectangle, matters: impl Fn(Thing) -> bool) -> bool {
        place.cells().filter_map(|cell| self.0.get(&cell)).all(|things| {
            things.len() < THRONG && !things.iter().any(|it| it.0.meets(&place) && matters(it.1))
        })
    }
}

/// The points of a `shaft`, from the middle of each leg outwards, and whether the leg is level.
fn anchors(shaft: &[Point]) -> impl Iterator<Item = (Point, bool)> {
    shaft.windows(2).flat_map(|ends| {
        let half = distance(ends[0], ends[1]) / 2.0;
        let steps = (0..=ALONG).flat_map(|step| [-step, step]).skip(1);
        steps
            .map(|step| step as f32 * STEP)
            .take_while(move |shift| shift.abs() <= half)
            .map(move |shift| (towards(ends[0], ends[1], half + shift), ends[0].1 == ends[1].1))
    })
}

/// A way to place a number. All arrows try one before any tries the next, so that no leader takes
/// a place that a number could have had on its own shaft.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    OnShaft,
    /// On a leader square to the shaft.
    Beside,
    /// On a leader at any angle, for a short arrow that is hemmed in.
    Aslant,
    /// The same, though the leader runs beneath other numbers.
    Anywhere,
    /// On the shaft, whatever it covers.
    Regardless,
}

impl Way {
    const ALL: [Way; 5] = [Way::OnShaft, Way::Beside, Way::Aslant, Way::Anywhere, Way::Regardless];

    /// The best free place for the number of `track`.
    fn find(self, track: &Track, is_free: impl Fn(&Badge) -> bool) -> Option<Badge> {
        let shaft = track.shaft();
        let aside = |shift: f32| {
            anchors(&shaft).map(move |(anchor @ (x, y), is_level)| Badge {
                at: if is_level { (x, y + shift) } else { (x + shift, y) },
                anchor,
            })
        };
        let neck = shaft[shaft.len() - 1];
        match self {
            Way::OnShaft => aside(0.0).find(is_free),
            Way::Beside => {
                let steps = (3..=BESIDE).flat_map(|step| [-step, step]);
                steps.flat_map(|step| aside(step as f32 * STEP)).find(is_free)
            }
            Way::Aslant | Way::Anywhere => {
                let badge = |&(x, y): &Point| Badge { at: (neck.0 + x, neck.1 + y), anchor: neck };
                AROUND.iter().map(badge).find(is_free)
            }
            Way::Regardless => aside(0.0).next(),
        }
    }
}

impl Badge {
    /// Small squares along its leader.
    fn leader(&self) -> impl Iterator<Item = Rectangle> {
        let steps = 0..=(distance(self.anchor, self.at) / STEP) as i32;
        let square = |point| Rectangle::around(&[point], (1.0, 1.0));
        steps.map(move |step| square(towards(self.anchor, self.at, step as f32 * STEP)))
    }
}

/// A badge for each of `tracks` that has one of `widths`.
pub(super) fn place(
    tracks: &[Track],
    widths: &[Option<f32>],
    taken: &FxHashSet<Cell>,
    size: Size,
) -> Vec<Option<Badge>> {
    let mut badges = Vec::from_iter(tracks.iter().map(|_| None));
    if widths.iter().all(Option::is_none) {
        return badges;
    }
    let mut crowd = Crowd::new(tracks, taken);
    let (right, bottom) = (size.columns as f32 * CELL, size.rows as f32 * CELL);
    // The picture's margin has room for a little.
    let is_inside = |Rectangle { low, high }| {
        low.0.min(low.1) >= -5.0 && (high.0 - right).max(high.1 - bottom) <= 5.0
    };
    for way in Way::ALL {
        for (index, (track, width)) in tracks.iter().zip(widths).enumerate() {
            let Some(width) = width.filter(|_| badges[index].is_none()) else { continue };
            let half = (width / 2.0 + 0.5, HEIGHT / 2.0 + 0.5);
            let body = |badge: &Badge| Rectangle::around(&[badge.at], half);
            let own = [Thing::Shaft(index), Thing::Head(index)];
            let is_free = |badge: &Badge| {
                let is_in_the_way = |it| !matches!(it, Thing::Shaft(_)) && it != own[1];
                let is_led = || badge.leader().all(|step| crowd.is_free(step, is_in_the_way));
                // A dot where two arrows cross would belong to either.
                let dot = Rectangle::around(&[badge.anchor], (2.0, 2.0));
                is_inside(body(badge))
                    && crowd.is_free(body(badge), |it| way != Way::OnShaft || it != own[0])
                    && (way != Way::Beside || crowd.is_free(dot, |it| !own.contains(&it)))
                    && (way == Way::Anywhere || is_led())
            };
            badges[index] = way.find(track, is_free);
            if let Some(badge) = &badges[index] {
                crowd.add(body(badge), Thing::Solid);
                badge.leader().for_each(|step| crowd.add(step, Thing::Solid));
            }
        }
    }
    badges
}

#[cfg(test)]
mod tests {
    use ricochet_reference::Random;

    use super::*;
    use crate::render::Scene;
    use crate::{Budget, Puzzle, marbles, single};

    /// Compares every pair, without the crowd.
    fn check(puzzle: &Puzzle) -> usize {
        let outcome = puzzle.solve(&Budget::default());
        let scene = Scene::new(puzzle).route(outcome.moves().unwrap_or_default());
        let tracks = scene.tracks();
        let pill = |index: usize| {
            let letters = scene.arrows[index].number.to_string().len() + puzzle.start().len() - 1;
            let half = [7.0, 8.4, 11.6][letters - 1];
            Rectangle::around(&[tracks[index].1.as_ref().unwrap().at], (half, HEIGHT / 2.0))
        };
        let head = |index: usize| Rectangle::around(&tracks[index].0.head(), (-0.01, -0.01));
        let shaft = |index: usize| Rectangle::around(&tracks[index].0.shaft(), (0.5, 0.5));
        for one in 0..tracks.len() {
            for cell in puzzle.start().into_iter().chain([puzzle.goal()]) {
                let piece = Rectangle::around(&[centre(cell)], (13.5, 13.5));
                assert!(!pill(one).meets(&piece), "a number is on a piece in\n{puzzle}");
            }
            for other in 0..tracks.len() {
                assert!(!pill(one).meets(&head(other)), "a number is on a head in\n{puzzle}");
                let is_clear = !pill(one).meets(&pill(other))
                    && !pill(one).meets(&shaft(other))
                    && !head(one).meets(&shaft(other));
                assert!(is_clear || one == other, "arrows {one} and {other} meet in\n{puzzle}");
            }
        }
        tracks.iter().flat_map(|track| &track.1).filter(|it| it.at != it.anchor).count()
    }

    #[test]
    fn numbers_and_heads_cover_nothing() {
        let (mut random, mut aside) = (Random(1), 0);
        for _ in 0..1500 {
            let (rows, columns) = (random.between(4, 10), random.between(5, 10));
            let percent = random.between(10, 45);
            let one = single::Board::from_rows(random.single(rows, columns, percent)).unwrap();
            let two = marbles::Board::from_rows(random.marbles(rows, columns, percent)).unwrap();
            aside += check(&Puzzle::Single(one)) + check(&Puzzle::Marbles(two));
        }
        assert!(aside > 50, "the boards are crowded enough to need leaders");
    }
}
