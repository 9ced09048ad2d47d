use crate::{Cell, Move, Rules, Step, find, letter, neighbour};

/// A marble board, as rows of `.#RBO`.
pub struct Marbles<'a>(pub &'a [String]);

impl Rules for Marbles<'_> {
    type Position = [Cell; 2];

    fn start(&self) -> Step<[Cell; 2]> {
        Step::At([find(self.0, 'R'), find(self.0, 'B')])
    }

    fn step(&self, from: &[Cell; 2], (_, direction): Move) -> Step<[Cell; 2]> {
        let mut marbles = from.map(Some);
        loop {
            let before = marbles;
            for i in 0..2 {
                let Some(at) = marbles[i] else { continue };
                let next = neighbour(at, direction);
                match letter(self.0, next) {
                    None | Some(b'#') => {}
                    Some(b'O') => marbles[i] = None,
                    _ if marbles[1 - i] == Some(next) => {}
                    _ => marbles[i] = Some(next),
                }
            }
            if marbles == before {
                return match marbles {
                    [_, None] => Step::Lost,
                    [None, _] => Step::Won,
                    [Some(red), Some(blue)] => Step::At([red, blue]),
                };
            }
        }
    }
}
