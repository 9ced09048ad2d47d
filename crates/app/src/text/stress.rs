//! What the hunt found.

use ricochet_messages::{Argument, Message, message};
use ricochet_solver::Question;
use ricochet_solver::{Call, Outcome, analyze};

use super::writer::Writer;
use crate::stress::case::Case;
use crate::stress::findings::{Failure, Findings, Mark, Verdict};
use crate::stress::response::{Ending, Response};

/// The most characters shown of an output, or of one line of an error.
const MOST_SHOWN: usize = 400;
/// The most words shown of what one failed test gave.
const MOST_WORDS: usize = 8;
/// The longest route that is spelt out and drawn.
const MOST_MOVES: usize = 60;

/// The verdict, and whether a pass is incomplete.
pub fn verdict(findings: &Findings) -> Message {
    match findings.is_incomplete() && findings.failure.is_none() {
        true => message!(verdict_incomplete),
        false => headline(findings.verdict()),
    }
}

/// The verdict, as the judges word it.
fn headline(verdict: Verdict) -> Message {
    match verdict {
        Verdict::Passed => message!(verdict_passed),
        Verdict::WrongAnswer => message!(verdict_wrong_answer),
        Verdict::TooSlow => message!(verdict_too_slow),
        Verdict::Crashed => message!(verdict_crashed),
    }
}

impl Writer<'_> {
    pub fn findings(&mut self, findings: &Findings) {
        self.outcome(findings);
        self.explanation_of(findings, true);
    }

    /// All that is known before the faulty line is sought.
    pub fn outcome(&mut self, findings: &Findings) {
        let (id, seed, total) = (findings.problem.id(), findings.seed, findings.total());
        let headline = verdict(findings);
        if !findings.marks.is_empty() {
            self.marks(findings);
        } else if findings.failure.is_some() {
            self.say(&message!(stress_failed, headline, id, total, seed));
        } else {
            self.say(&message!(stress_passed, headline, total, id, seed));
            self.stages(findings);
        }
        if let Some(failure) = &findings.failure {
            self.line("");
            self.counterexample(failure);
        }
    }

    fn stages(&mut self, findings: &Findings) {
        for (stage, count) in &findings.tried {
            self.line(&format!("{count:>7} {}", self.word(&stage.description())));
        }
        if findings.is_cut_short {
            self.say(&message!(stress_cut_short));
        }
        self.say(&message!(stress_no_proof));
    }

    fn marks(&mut self, findings: &Findings) {
        let id = findings.problem.id();
        let (passed, count, verdict) =
            (findings.marks_passed(), findings.marks.len(), verdict(findings));
        self.say(&message!(stress_marks, verdict, id, passed, count));
        for Mark { name, expected, miss } in &findings.marks {
            let Some(miss) = miss else { continue };
            let (verdict, got) = (headline(Verdict::of(Some(miss))), self.word(&got(miss)));
            let [name, expected, got] = [name, expected, &got].map(|text| {
                let mut words = Vec::from_iter(text.split_whitespace().take(MOST_WORDS + 1));
                words.iter_mut().skip(MOST_WORDS).for_each(|word| *word = "...");
                printable(&words.join(" "))
            });
            self.line(&format!(
                "  {}",
                self.word(&message!(stress_mark, name, verdict, expected, got))
            ));
        }
    }

    fn counterexample(&mut self, Failure { case, reply, .. }: &Failure) {
        let got = Some(self.word(&got(reply))).filter(|got| !got.is_empty());
        let got = got.unwrap_or_else(|| self.word(&message!(got_nothing)));
        self.facts(&[
            (message!(label_expected), case.expected.clone()),
            (message!(label_got), got),
        ]);
        if case.route_length().is_some() {
            self.say(&message!(stress_any_route));
        }
        if reply.is_exhausted()
            && let Ok(count) = analyze::count(&case.puzzle, self.budget)
            && count >= 1000.into()
        {
            self.say(&message!(stress_many_routes, count = count.to_string()));
        }
        if let count @ 1.. = case.earlier.len() {
            self.say(&message!(stress_earlier_sets, count));
        }
        self.line("");
        self.case(case);
        let expected = &case.expected;
        match case.problem.call {
            Call::Function | Call::Method(_) => {
                self.paragraph(&message!(stress_as_test_case, expected))
            }
            Call::Program => {
                self.paragraph(&message!(stress_as_input));
            }
        }
        self.text += &case.input();
    }

    fn case(&mut self, Case { puzzle, problem, outcome, limit, .. }: &Case) {
        let kind = puzzle.kind();
        if problem.question() == Question::Touched {
            let stops =
                analyze::explain_proven(puzzle, self.budget).map(|it| it.stops).unwrap_or_default();
            if self.fits(puzzle) && self.draw(&self.scene(puzzle).dots(&stops)) {
                self.paragraph(&message!(case_touched));
            }
            return;
        }
        // Past the limit, the route that is too long is the explanation, where it is quick to find.
        let unlimited = match problem.recipe.most_positions {
            None if problem.question().counts_cells() => outcome.clone(),
            None => puzzle.solve(&self.budget.max_moves(if problem.takes_series() {
                limit + 2
            } else {
                u32::MAX
            })),
            Some(_) if outcome.moves().is_some() => outcome.clone(),
            Some(_) => Outcome::OverLimit,
        };
        match unlimited {
            Outcome::Solved(moves) if moves.len() > MOST_MOVES => {
                self.say(&message!(case_long, size = puzzle.size(), kind, count = moves.len()))
            }
            Outcome::Solved(moves) => {
                let (count, route) = (moves.len(), self.spell(puzzle, &moves));
                self.say(
                    &match puzzle.travel(&moves).filter(|_| problem.question().counts_cells()) {
                        Some(cells) => message!(answer_cells, cells, kind, count, route),
                        None => message!(case_route, kind, count, route),
                    },
                );
                if moves.len() > *limit as usize {
                    self.say(&message!(case_over_limit, limit));
                }
                self.route(puzzle, &moves, false);
            }
            Outcome::Unsolvable => {
                self.say(&message!(case_unsolvable));
                self.explanation(puzzle, &analyze::explain_proven(puzzle, self.budget));
            }
            Outcome::OverLimit | Outcome::Stopped(_) => {
                self.say(&message!(case_none_within, kind, count = limit));
                self.route(puzzle, &[], false);
            }
        }
    }
}

/// What the program did, in short.
pub fn got(reply: &Response) -> Message {
    match reply {
        Response::Answer(output) => {
            message!(got_output, output = Argument::Text(printable(&shortened(output))))
        }
        Response::Crashed(ending, lines) => {
            let lines =
                String::from_iter(lines.iter().map(|line| format!("\n{}", shortened(line))));
            message!(got_crash, ending = ended(*ending), lines = Argument::Text(printable(&lines)))
        }
        Response::OutOfTime(time) => {
            let seconds = time.as_secs_f64();
            message!(got_late, seconds)
        }
        Response::OutOfMemory(bytes) => message!(got_memory, megabytes = bytes >> 20),
        Response::Flooded(bytes) => {
            message!(got_flood, megabytes = bytes >> 20)
        }
    }
}

fn ended(ending: Ending) -> Message {
    match ending {
        Ending::ExitCode(code) => message!(ended_with_code, code),
        Ending::Segfault => {
            message!(ended_by_segfault)
        }
        Ending::Signal(number, name) => {
            message!(ended_by_signal, number, name)
        }
        Ending::BeforeReturn => message!(ended_before_return),
    }
}

pub(super) fn shortened(text: &str) -> String {
    match text.char_indices().nth(MOST_SHOWN) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.into(),
    }
}

/// A program's output must not steer the terminal, but keeps its lines.
pub(super) fn printable(text: &str) -> String {
    let lines = text.split('\n').map(|line| {
        ricochet_messages::printable(&line.trim_end_matches('\r').replace('\t', "    "))
    });
    Vec::from_iter(lines).join("\n")
}
