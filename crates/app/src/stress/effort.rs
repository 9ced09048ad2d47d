//! Keeps boards as easy as the judge's own.

use std::collections::HashSet;

use super::case::Case;

/// `case`, with its move limit lowered as far as a plain search needs.
pub(super) fn eased(case: Case) -> Option<Case> {
    if case.has_brittle_walls() {
        return Some(case).filter(super::model::is_light);
    }
    let Some(most) = case.problem.recipe.most_positions else { return Some(case) };
    let width = case.grid[0].len() + 1;
    // One line of cells, with walls all round.
    let edge = vec![b'W'; width];
    let cells = [edge.clone(), case.grid.join(&b'W'), vec![b'W'], edge].concat();
    let start =
        b"1234".map(|robot| cells.iter().position(|&cell| cell == robot).unwrap_or(0) as u8);
    let (mut layer, mut seen) = (vec![start], HashSet::from([start]));
    for moves in 1..=case.outcome.length().map_or(case.limit, |length| length as u32) {
        for from in std::mem::take(&mut layer) {
            for robot in (0..4).filter(|&robot| from[robot] != 0) {
                for step in [1, -1, width as i8, -(width as i8)] {
                    let mut to = from;
                    while let next = to[robot].wrapping_add_signed(step)
                        && cells[usize::from(next)] != b'W'
                        && !from.contains(&next)
                    {
                        to[robot] = next;
                    }
                    layer.extend(seen.insert(to).then_some(to));
                }
            }
            if seen.len() > most {
                return Case::new(case.problem, case.grid, moves - 1);
            }
        }
    }
    Some(case)
}

#[test]
fn lowers_only_a_costly_limit() {
    let problem = ricochet_solver::Problem::from_id("swerc-2014").unwrap();
    let limit = |first: &str| {
        let rows = "...W...... .W....W... ....W...W. ..W....... .....W.... W......W.. ...W...... WW...W..W. XW.W......";
        let grid = super::case::grid_of([first].into_iter().chain(rows.split(' ')));
        eased(Case::new(problem, grid, 10).unwrap()).unwrap().limit
    };
    assert_eq!(limit("1..2......"), 10);
    assert!(limit("1..2..3..4") < 10);
}
