//! How many seeded mutants of two right solutions `stress` explains, and how many falsely.
//!
//! Each explanation is held against the mutant's answers on boards of another seed.

use std::convert::Infallible;
use std::io::{BufRead, BufReader, Write};
use std::process::{ChildStdin, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use ricochet_app::stress::boards::Boards;
use ricochet_app::stress::case::Case;
use ricochet_app::stress::clue::{Clue, Symptom};
use ricochet_app::stress::culprit::Culprit;
use ricochet_app::stress::diagnose::explains;
use ricochet_app::stress::feature::Feature;
use ricochet_app::stress::hunt::{Allowance, hunt};
use ricochet_app::stress::outline::Outline;
use ricochet_app::stress::response::{Ending, Response};
use ricochet_app::stress::runner::{RunMode, Runner};
use ricochet_app::stress::signs::Removal;
use ricochet_app::stress::source::pattern;
use ricochet_reference::Random;
use ricochet_solver::{Language, Problem};

use crate::measure::heading;

const MUTANTS: usize = 100;
const HELD_OUT: usize = 1000;
/// The time for a board, which is short so that endless loops cost little.
const ALLOWED: Duration = Duration::from_millis(100);

/// Any word of a group may take the place of another.
const GROUPS: &[&str] = &[
    "< <= > >=",
    "== !=",
    "+ -",
    "+= -=",
    "and or",
    "0 1",
    "9 10 11",
    "rows columns",
    "r c",
    "dr dc",
    "n m",
    "a b",
    "i j",
    "nr nb",
    "red blue",
    "popleft pop",
    "append appendleft",
    "continue break pass",
    "here start",
];

pub(crate) fn run() {
    heading(&[
        "Mutants of",
        "Wrong",
        "Cause named",
        "Else a pattern",
        "Else a tally",
        "False causes",
        "Patterns that break on new boards",
    ]);
    let marbles = include_str!("../../cli/tests/solutions/learners/break-on-blue-13460.py");
    let marbles = marbles.replace("hole: break", "hole: continue");
    let robot = include_str!("../../../examples/solutions/solution.py");
    let mut command = Command::new("python3");
    command.args(["-c", include_str!("mutants.py")]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut python = command.spawn().expect("python3 is installed");
    let (input, output) =
        (python.stdin.take().expect("it is piped"), python.stdout.take().expect("it is piped"));
    let mut mutant = Mutant {
        source: String::new(),
        input,
        output: BufReader::new(output),
        began: Instant::now(),
    };
    for (id, source) in [("programmers-169199", robot), ("boj-13460", &marbles)] {
        let problem = Problem::from_id(id).expect("it is a problem");
        let [boards, others] = [1, 2].map(|seed| Boards::new(problem, seed, || false));
        let held_out = Vec::from_iter((0..HELD_OUT).filter_map(|number| others.small(number)));
        let (mut dice, mut seen, mut counts) = (Random(1), Vec::new(), [0; 6]);
        while seen.len() < MUTANTS {
            // One mutant in four has two changes.
            mutant.source = (0..1 + usize::from(seen.len() % 4 == 3))
                .fold(source.into(), |text: String, _| mutated(&text, &mut dice));
            if !seen.contains(&mutant.source) {
                seen.push(mutant.source.clone());
                let marks = judge(&mut mutant, &boards, &held_out);
                counts.iter_mut().zip(marks).for_each(|(count, mark)| *count += usize::from(mark));
            }
        }
        println!("| {id} | {} |", counts.map(|count| count.to_string()).join(" | "));
    }
    drop(mutant);
    python.wait().expect("it ends with its input");
}

/// `source` with one word of its code replaced.
fn mutated(source: &str, dice: &mut Random) -> String {
    let mut changes = Vec::new();
    for word in pattern(r#""""[^"]*"""|#.*|'.'|->|\w+|[-+<>=!]=?"#).find_iter(source) {
        let group = GROUPS.iter().find(|group| group.split(' ').any(|it| it == word.as_str()));
        let others =
            group.into_iter().flat_map(|group| group.split(' ')).filter(|it| *it != word.as_str());
        changes.extend(others.map(|other| (word.range(), other)));
    }
    let (range, other) = &changes[dice.below(changes.len())];
    [&source[..range.start], other, &source[range.end..]].concat()
}

/// Whether it counts in each column of the table.
fn judge(mutant: &mut Mutant, boards: &Boards, held_out: &[Case]) -> [bool; 6] {
    let allowance = Allowance { boards: Some(600), time: None };
    let Ok(findings) = pollster::block_on(hunt(mutant, boards, allowance, |_| ()));
    let Some(failure) = findings.failure else { return [false; 6] };
    let (mut replies, mut late) = (Vec::new(), Vec::new());
    for case in held_out {
        match mutant.answer(case, ALLOWED) {
            Response::OutOfTime(_) if late.len() == 10 => break,
            Response::OutOfTime(_) => late.push(case),
            reply @ (Response::Answer(_)
            | Response::Crashed(..)
            | Response::OutOfMemory(_)
            | Response::Flooded(_)) => replies.push((case.clone(), reply)),
        }
    }
    let failures =
        Vec::from_iter(replies.iter().filter(|(case, reply)| !case.is_answered_by(reply)));
    #[expect(
        clippy::wildcard_enum_match_arm,
        reason = "a cause that is not checked here counts as false"
    )]
    let is_false = failure.culprit.is_some_and(|culprit| !match culprit {
        Culprit::Mistakes(mistakes) => explains(mistakes, replies.clone()),
        Culprit::SameAnswer | Culprit::NoAnswer => {
            replies.iter().all(|it| it.1.output() == failure.reply.output())
        }
        Culprit::MissesNone => replies
            .iter()
            .all(|(case, reply)| case.is_answered_by(reply) == Feature::Route.is_in(case)),
        Culprit::NeverEnds => {
            !late.is_empty() && replies.iter().all(|it| Feature::Route.is_in(&it.0))
        }
        _ => false,
    });
    let breaks = failure.clues.iter().any(|clue| {
        matches!(clue, Clue::OnlyWith { feature, .. } if failures.iter().any(|it| !feature.is_in(&it.0)))
            || matches!(clue, Clue::Always { miss, .. } if failures.iter().any(|it| !Symptom::all_of(&it.0, &it.1).contains(miss)))
    });
    if let Some(culprit) = failure.culprit.filter(|_| is_false) {
        eprintln!("False: {}\n{}", culprit.sentence().word(Language::English), mutant.source);
    }
    let has_pattern = failure
        .clues
        .iter()
        .any(|clue| !matches!(clue, Clue::Tally { .. } | Clue::RightBefore { .. }));
    let is_named = failure.culprit.is_some();
    [
        true,
        is_named,
        !is_named && has_pattern,
        !is_named && !has_pattern && !failure.clues.is_empty(),
        is_false,
        breaks,
    ]
}

struct Mutant {
    source: String,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    began: Instant,
}

impl Mutant {
    fn answer(&mut self, case: &Case, time: Duration) -> Response {
        let (request, mut line) =
            (serde_json::json!([self.source, case.input(), time.as_secs_f64()]), String::new());
        self.input
            .write_all(format!("{request}\n").as_bytes())
            .and_then(|()| self.output.read_line(&mut line))
            .expect("Python runs");
        let [end, text]: [String; 2] = serde_json::from_str(&line).expect("Python replies");
        match &*end {
            "answer" => Response::Answer(text),
            "late" => Response::OutOfTime(time),
            _ => Response::crashed(Ending::ExitCode(1), vec![text]),
        }
    }
}

impl Runner for Mutant {
    type Error = Infallible;

    async fn ask(&mut self, case: &Case, mode: RunMode) -> Result<Response, Infallible> {
        Ok(self.answer(case, mode.patience(ALLOWED, case)))
    }

    async fn ask_without(&mut self, _: Removal, _: &Case) -> Result<Option<Response>, Infallible> {
        Ok(None)
    }

    fn outline(&self) -> Option<&Outline> {
        None
    }

    fn is_function(&self) -> bool {
        true
    }

    fn now(&self) -> Duration {
        self.began.elapsed()
    }

    fn allowed(&self) -> Option<Duration> {
        Some(ALLOWED)
    }
}
