//! The letters in which a board is written.

use crate::fault::Part;

/// Which byte is floor, which are walls, and which are pieces. Case does not matter.
pub(crate) struct Alphabet {
    pub(super) floor: u8,
    /// The pieces, then the walls.
    pub(super) letters: [u8; Alphabet::MOST],
    pub(super) pieces: usize,
    /// Each byte's place in `letters`, or [`Alphabet::MOST`].
    codes: [u8; 256],
}

impl Alphabet {
    /// The most letters besides the floor.
    pub(super) const MOST: usize = 7;

    pub(crate) const fn new(floor: u8, pieces: &[u8], walls: &[u8]) -> Alphabet {
        let (mut letters, mut codes) = ([floor; Alphabet::MOST], [Alphabet::MOST as u8; 256]);
        let mut code = 0;
        while code < pieces.len() + walls.len() {
            let letter =
                if code < pieces.len() { pieces[code] } else { walls[code - pieces.len()] };
            letters[code] = letter;
            codes[letter.to_ascii_lowercase() as usize] = code as u8;
            codes[letter.to_ascii_uppercase() as usize] = code as u8;
            code += 1;
        }
        Alphabet { floor, letters, pieces: pieces.len(), codes }
    }

    #[inline(always)]
    pub(super) fn code(&self, letter: u8) -> usize {
        usize::from(self.codes[usize::from(letter)]) & Alphabet::MOST
    }
}

/// How one family writes its boards.
pub(crate) struct PieceLetters<const N: usize> {
    /// `N` pieces, each of which must appear exactly once, and one wall.
    pub(crate) alphabet: Alphabet,
    pub(crate) parts: [Part; N],
    pub(crate) family: &'static str,
}
