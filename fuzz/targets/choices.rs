//! What people type as arguments: moves and targets.
#![no_main]

use ricochet_solver::format::{self, Reader};

const ID: &str = "CDEF+4F+2E21BD0F+A7";

libfuzzer_sys::fuzz_target!(|text: &str| {
    let entries = Reader::default().diagonals().target(text).read(ID);
    assert_eq!(entries.len(), 1);
    for puzzle in ["R.G", "RBO", "2 3 2 10\n1X.\n..2"]
        .map(|text| format::read(text).remove(0).unwrap().puzzle)
    {
        let mut play = puzzle.play();
        format::read_moves(&puzzle, text)
            .into_iter()
            .flatten()
            .for_each(|step| _ = play.step(step));
    }
});
