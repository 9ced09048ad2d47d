//! The counts, and the map of distances.

use ricochet_messages::message;

use super::pack::rounded;
use super::writer::Writer;
use crate::jobs::analyze::Analysis;

const LONGEST_BAR: u64 = 40;

/// A line for each number of moves.
fn histogram(counts: &[u64]) -> String {
    let most = counts.iter().copied().max().unwrap_or(0).max(1);
    let width = most.ilog10() as usize + 1;
    let line = |(moves, &count): (usize, &u64)| {
        format!(
            "{moves:>2} {count:>width$} {}",
            "#".repeat((LONGEST_BAR * count).div_ceil(most) as usize)
        )
    };
    Vec::from_iter(counts.iter().enumerate().map(line)).join("\n")
}

impl Writer<'_> {
    pub fn analysis(&mut self, analysis: &Analysis<'_>) {
        let Analysis { solution, count, effort, census, rests, .. } = analysis;
        let puzzle = &solution.entry.puzzle;
        self.answer(solution);
        // `solve --all` lists fewer of the board game's, so say which are counted here.
        let has_orders = puzzle.kind().moves_name_a_piece() && solution.outcome.length() > Some(1);
        let count = count.clone().map(|count| match count.to_string() {
            count if has_orders => self.word(&message!(figure_every_order, count)),
            count => count,
        });
        let mut facts = vec![
            (message!(label_solutions), count),
            (message!(label_reachable), census.map(|it| it.reachable.to_string())),
            (message!(label_dead_ends), census.map(|it| it.dead_ends.to_string())),
        ];
        facts
            .extend(effort.transpose().map(|effort| (message!(label_effort), effort.map(rounded))));
        facts.extend(
            analysis.touched.map(|it| (message!(label_touched), it.map(|count| count.to_string()))),
        );
        let farthest = match analysis.last_rest().filter(|rest| rest.moves > 0) {
            Some(rest) => message!(figure_farthest, at = rest.at, count = rest.moves),
            None => message!(figure_no_farthest),
        };
        facts.extend(rests.as_ref().map(|rests| match rests {
            Ok(_) => (message!(label_farthest), Ok(self.word(&farthest))),
            Err(stop) => (message!(label_distances), Err(*stop)),
        }));
        facts.extend(analysis.lengths.as_ref().map(|it| {
            (message!(label_census), it.as_deref().map(histogram).map_err(|stop| *stop))
        }));
        let unknown =
            |stop| self.word(&message!(figure_unknown, excuse = self.reason(stop).excuse()));
        let facts = Vec::from_iter(
            facts.into_iter().map(|(label, value)| (label, value.unwrap_or_else(unknown))),
        );
        self.facts(&facts);
        match rests {
            Some(Ok(rests))
                if self.fits(puzzle) && self.draw(&self.scene(puzzle).distances(rests)) =>
            {
                self.paragraph(&message!(map_key))
            }
            Some(Ok(_)) => self.too_large(puzzle),
            Some(Err(_)) => {}
            None => _ = self.draw(&self.scene(puzzle)),
        }
    }
}
