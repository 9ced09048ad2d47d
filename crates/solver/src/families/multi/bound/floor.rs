//! The weakest bound: the moves that the runner would need if it could stop anywhere.

use crate::families::multi::board::BOTH_AXES;
use crate::families::multi::position::{Motion, Packed, axes_of, cell_of};
use crate::geometry::Direction;
use crate::search::{Budget, Stop};

/// Cells between two looks at the budget. Barriers can make one slide pass the whole board.
const STRIDE: usize = 512;

/// The bound of a position that cannot win.
pub(in crate::families::multi) const NEVER: u16 = u16::MAX;

/// The bound for `robot`, indexed by its cell and used axes as they lie in its code.
pub(in crate::families::multi) fn floor(
    motion: &Motion<'_>,
    robot: usize,
    budget: &Budget<'_>,
) -> Result<Vec<u16>, Stop> {
    let mut bound = vec![NEVER; 4 * motion.reach.len()];
    if motion.has_barrier(motion.target()) {
        return Ok(bound);
    }
    let must_turn = motion.board.setup().must_turn;
    let mut queue = vec![Packed::pack(motion.target(), BOTH_AXES)];
    bound[usize::from(queue[0])] = 0;
    // Where axes do not count, a lane has nothing to offer a second time.
    let mut is_swept = vec![[false; 2]; motion.reach.len()];
    let mut head = 0;
    while let Some(&end) = queue.get(head) {
        head += 1;
        if head % STRIDE == 0 {
            budget.check(0, 0)?;
        }
        let moves = bound[usize::from(end)] + 1;
        let mut offer = |code: u16| {
            if bound[usize::from(code)] == NEVER {
                bound[usize::from(code)] = moves;
                queue.push(code);
            }
        };
        let skipped = is_swept[usize::from(cell_of(end))];
        for side in Direction::ALL.into_iter().filter(|side| !skipped[side.axis() as usize]) {
            motion.walk(robot, cell_of(end), side, |from, used, direction| match must_turn {
                false => {
                    is_swept[usize::from(from)][direction.axis() as usize] = true;
                    offer(Packed::pack(from, BOTH_AXES));
                }
                true => (0..=BOTH_AXES)
                    .filter(|before| before | used == axes_of(end))
                    .for_each(|before| offer(Packed::pack(from, before))),
            });
        }
    }
    Ok(bound)
}
