//! Cell-by-cell searches, written as a good competitive programmer would. Each returns its route.

use std::collections::{HashSet, VecDeque};
use std::path::Path;
use std::process::Command;

const STEPS: [(isize, isize, u8); 4] = [(-1, 0, b'U'), (1, 0, b'D'), (0, -1, b'L'), (0, 1, b'R')];

type Cell = (usize, usize);

fn find(rows: &[impl AsRef<str>], piece: char) -> Cell {
    rows.iter()
        .enumerate()
        .find_map(|(row, text)| Some((row, text.as_ref().find(piece)?)))
        .expect("the piece is there")
}

#[inline]
fn slide(
    rows: &[impl AsRef<str>],
    (mut row, mut column): Cell,
    (down, right, _): (isize, isize, u8),
) -> Cell {
    loop {
        let next = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
        match rows.get(next.0).and_then(|text| text.as_ref().as_bytes().get(next.1)) {
            None | Some(b'D') => return (row, column),
            _ => (row, column) = next,
        }
    }
}

/// Breadth-first search with a queue and a flat array of parents.
pub(crate) fn single(rows: &[impl AsRef<str>]) -> Option<Vec<u8>> {
    let (start, goal, width) = (find(rows, 'R'), find(rows, 'G'), rows[0].as_ref().len());
    let number = |(row, column): Cell| row * width + column;
    // The parent's number plus one, times four, plus the direction; 0 if unseen.
    let mut parents = vec![0u32; rows.len() * width];
    parents[number(start)] = 1;
    let mut queue = VecDeque::from([start]);
    while let Some(from) = queue.pop_front() {
        for (way, step) in (0..).zip(STEPS) {
            let to = slide(rows, from, step);
            if parents[number(to)] != 0 {
                continue;
            }
            parents[number(to)] = (number(from) as u32 + 1) * 4 + way;
            if to == goal {
                let links = std::iter::successors(Some(parents[number(goal)]), |&link| {
                    (link > 1).then(|| parents[link as usize / 4 - 1])
                });
                let mut route: Vec<u8> =
                    links.filter(|&link| link > 1).map(|link| STEPS[link as usize % 4].2).collect();
                route.reverse();
                return Some(route);
            }
            queue.push_back(to);
        }
    }
    None
}

pub(crate) fn single_with_pathfinding(rows: &[String]) -> Option<Vec<Cell>> {
    let goal = find(rows, 'G');
    pathfinding::prelude::bfs(
        &find(rows, 'R'),
        |&from| STEPS.map(|step| slide(rows, from, step)),
        |&at| at == goal,
    )
}

/// Looks at every cell once, which no solver can avoid.
pub(crate) fn read_only(rows: &[String]) -> u8 {
    rows.iter().map(|row| row.bytes().fold(0, u8::wrapping_add)).fold(0, u8::wrapping_add)
}

/// Builds one of the C++ programs in `baselines/` into `folder`, and returns its path.
pub(crate) fn compiled(name: &str, flags: &[&str], folder: &Path) -> String {
    let source = format!("{}/baselines/{name}.cpp", env!("CARGO_MANIFEST_DIR"));
    let program = folder.join(name).display().to_string();
    let status =
        Command::new("g++").args(flags).args(["-std=c++17", &source, "-o", &program]).status();
    assert!(status.expect("g++ is installed").success());
    program
}

/// Breadth-first search with a hash set of both marbles' cells. The board must have its border.
pub(crate) fn marbles(rows: &[String], most_tilts: u32) -> Option<Vec<u8>> {
    let letter = |(row, column): Cell| rows[row].as_bytes()[column];
    let roll = |mut at: Cell, (down, right, _): (isize, isize, u8)| {
        let mut distance = 0;
        loop {
            let next = (at.0.wrapping_add_signed(down), at.1.wrapping_add_signed(right));
            if letter(at) == b'O' || letter(next) == b'#' {
                return (at, distance);
            }
            (at, distance) = (next, distance + 1);
        }
    };
    let key = |red: Cell, blue: Cell| (red.0 << 48 | red.1 << 32 | blue.0 << 16 | blue.1) as u64;
    let mut nodes = vec![(find(rows, 'R'), find(rows, 'B'), 0, 0, 0)];
    let mut seen = HashSet::from([key(nodes[0].0, nodes[0].1)]);
    let mut head = 0;
    while let Some(&(red, blue, _, _, tilts)) = nodes.get(head).filter(|node| node.4 < most_tilts) {
        for step in STEPS {
            let ((mut red, red_distance), (mut blue, blue_distance)) =
                (roll(red, step), roll(blue, step));
            if letter(blue) == b'O' {
                continue;
            } else if letter(red) == b'O' {
                let earlier = std::iter::successors(Some(head), |&at| Some(nodes[at].2))
                    .take_while(|&at| at != 0)
                    .map(|at| nodes[at].3);
                let mut route: Vec<u8> = [step.2].into_iter().chain(earlier).collect();
                route.reverse();
                return Some(route);
            } else if red == blue {
                let later = if red_distance > blue_distance { &mut red } else { &mut blue };
                *later =
                    (later.0.wrapping_add_signed(-step.0), later.1.wrapping_add_signed(-step.1));
            }
            if seen.insert(key(red, blue)) {
                nodes.push((red, blue, head, step.2, tilts + 1));
            }
        }
        head += 1;
    }
    None
}
