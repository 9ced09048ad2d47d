use crate::{Cell, Move, Rules, Step, letter, neighbour};

/// An [`Ice`](crate::Ice) level that may also have `*` gems, `k` keys, `D` doors, `%` brittle walls,
/// `C` crates and digits for portals. A position is the piece's cell and the whole board.
pub struct Tiles<'a> {
    /// The level.
    pub rows: &'a [String],
    /// What lies around it: `#`, `O`, or `~` if it wraps.
    pub edge: u8,
}

/// The piece's cell and the rows.
type Position = (Cell, Vec<String>);

fn put(rows: &mut [String], (row, column): Cell, tile: &str) {
    rows[row as usize].replace_range(column as usize..=column as usize, tile);
}

fn has(rows: &[String], tile: char) -> bool {
    rows.iter().any(|row| row.contains(tile))
}

fn cells_of(rows: &[String], tiles: &[u8]) -> Vec<Cell> {
    let cells = (0..rows.len() as i32)
        .flat_map(|row| (0..rows[0].len() as i32).map(move |column| (row, column)));
    cells.filter(|&cell| letter(rows, cell).is_some_and(|tile| tiles.contains(&tile))).collect()
}

fn push(rows: &mut [String], mut at: Cell, direction: char, piece: Cell) {
    put(rows, at, ".");
    while letter(rows, neighbour(at, direction)) == Some(b'.') && neighbour(at, direction) != piece
    {
        at = neighbour(at, direction);
    }
    match letter(rows, neighbour(at, direction)) {
        Some(b'O') => put(rows, neighbour(at, direction), "."),
        _ => put(rows, at, "C"),
    }
}

impl Tiles<'_> {
    /// The legend of these letters.
    pub const LEGEND: &'static str = "wall=# start=S,s goal=G,g exit=E grip=x,s,g pit=O up=^ down=v left=< right=> \
        gem=* key=k door=D brittle=% crate=C portal=1,2,3";

    /// Plays one move, and gives each cell that the piece stands on, with the cells travelled by then.
    pub fn trace(
        &self,
        (from, rows): &Position,
        mut direction: char,
    ) -> (Step<Position>, Vec<(Cell, usize)>) {
        let (mut at, mut rows, mut trail, mut travelled) = (*from, rows.clone(), Vec::new(), 0);
        let (height, width) = (rows.len() as i32, rows[0].len() as i32);
        // A slide that changes nothing for this long has been somewhere twice in one direction.
        let mut patience = 4 * height * width;
        loop {
            let mut next = neighbour(at, direction);
            if self.edge == b'~' {
                next = (next.0.rem_euclid(height), next.1.rem_euclid(width));
            }
            let tile = letter(&rows, next).unwrap_or(self.edge);
            match tile {
                b'O' => return (Step::Lost, trail),
                b'%' if travelled > 0 => put(&mut rows, next, "."),
                b'C' => push(&mut rows, next, direction, at),
                _ => {}
            }
            if b"#D%C".contains(&tile) {
                break;
            }
            (at, travelled, patience) = (next, travelled + 1, patience - 1);
            trail.push((at, travelled));
            match tile {
                b'E' if !has(&rows, '*') => return (Step::Won, trail),
                b'x' | b'g' => break,
                b'^' => direction = 'U',
                b'v' => direction = 'D',
                b'<' => direction = 'L',
                b'>' => direction = 'R',
                b'*' | b'k' => {
                    put(&mut rows, at, ".");
                    if !has(&rows, 'k') {
                        rows = rows.iter().map(|row| row.replace('D', ".")).collect();
                    }
                    patience = 4 * height * width;
                }
                b'0'..=b'9' => {
                    at = cells_of(&rows, &[tile])
                        .into_iter()
                        .find(|&it| it != at)
                        .expect("it has a twin");
                    trail.push((at, travelled));
                }
                _ => {}
            }
            if patience < 0 {
                return (Step::Lost, trail);
            }
        }
        let wins = matches!(letter(&rows, at), Some(b'G' | b'g')) && !has(&rows, '*');
        (if wins { Step::Won } else { Step::At((at, rows)) }, trail)
    }

    /// The fewest cells travelled to a win, and how many cells the piece can stand on.
    pub fn ways(&self) -> (Option<usize>, usize) {
        let Step::At(start) = self.start() else { unreachable!("no level begins won") };
        let mut touched = std::collections::HashSet::from([start.0]);
        let mut far = std::collections::HashMap::from([(start.clone(), 0)]);
        let (mut waiting, mut nearest) = (std::collections::VecDeque::from([start]), None::<usize>);
        while let Some(from) = waiting.pop_front() {
            for direction in "UDLR".chars() {
                let (step, trail) = self.trace(&from, direction);
                let total = far[&from] + trail.last().map_or(0, |it| it.1);
                touched.extend(trail.iter().map(|it| it.0));
                match step {
                    Step::Won => nearest = Some(nearest.map_or(total, |it| it.min(total))),
                    Step::At(to) if far.get(&to).is_none_or(|&known| total < known) => {
                        far.insert(to.clone(), total);
                        waiting.push_back(to);
                    }
                    Step::At(_) | Step::Lost => {}
                }
            }
        }
        (nearest, touched.len())
    }
}

impl Rules for Tiles<'_> {
    type Position = Position;

    fn start(&self) -> Step<Position> {
        let rows = self.rows.iter().map(|row| row.replace('S', ".").replace('s', "x")).collect();
        Step::At((cells_of(self.rows, b"Ss")[0], rows))
    }

    fn step(&self, from: &Position, (_, direction): Move) -> Step<Position> {
        self.trace(from, direction).0
    }
}
