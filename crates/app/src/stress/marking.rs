//! Tries someone's own tests in place of the hunt's boards.

use std::time::Duration;

use ricochet_solver::Problem;
use ricochet_solver::format::{self, Entry};

use super::boards::{Boards, Stage};
use super::case::Case;
use super::examine::Examination;
use super::findings::{Failure, Findings, Mark};
use super::runner::Runner;
use super::trial::{Step, Trial};
use super::warning::Warning;
use crate::fault::Fault;
use ricochet_messages::fault;

/// So many of the largest tests are run under the sanitizers.
const SANITIZED: usize = 8;

pub struct SuppliedTest {
    name: String,
    case: Case,
    /// The right output, where the test expects another.
    right: Option<String>,
}

impl SuppliedTest {
    /// The test whose files hold `input` and `output`.
    pub fn new(
        problem: &'static Problem,
        name: String,
        input: &[u8],
        output: &[u8],
    ) -> Result<SuppliedTest, Fault> {
        let not_a_test = || fault!(not_a_test, name = format!("{name}.in"), problem = problem.id());
        let in_file = |fault: Fault| fault.in_file(format!("{name}.in"));
        let entries = format::Reader::default()
            .problem(problem)
            .read(input)
            .into_iter()
            .collect::<Result<Vec<_>, _>>();
        let entries = entries.map_err(|error| in_file(error.into()))?;
        if entries.len() > 1 && !problem.takes_series() {
            return Err(not_a_test().into());
        }
        let cases = entries
            .iter()
            .map(|entry| SuppliedTest::of(problem, name.clone(), entry).map(|it| it.case));
        let mut case = cases
            .collect::<Result<Vec<_>, _>>()
            .map_err(in_file)?
            .into_iter()
            .reduce(Case::then)
            .ok_or_else(not_a_test)?;
        let stated = format::decode(output).replace('\r', "").trim().to_owned();
        let right = (!case.accepts(&stated)).then(|| case.expected.clone());
        case.expected = stated;
        Ok(SuppliedTest { name, case, right })
    }

    /// The test of someone's own board, with our answer.
    pub fn of(
        problem: &'static Problem,
        name: String,
        entry: &Entry,
    ) -> Result<SuppliedTest, Fault> {
        problem
            .check(&entry.puzzle, entry.max_moves)
            .map_err(|error| Fault::from(error).on_line(entry.line))?;
        let limit = entry.max_moves.or(problem.max_moves()).unwrap_or(u32::MAX);
        let case = Case::of(problem, &entry.puzzle, limit).ok_or(fault!(
            not_a_test,
            name = name.clone(),
            problem = problem.id()
        ))?;
        Ok(SuppliedTest { name, case, right: None })
    }
}

/// Tries every test that `time` allows, and explains the smallest failure.
pub async fn mark<R: Runner>(
    program: &mut R,
    boards: &Boards,
    tests: &[SuppliedTest],
    time: Option<Duration>,
    show: impl Fn(Step),
) -> Result<Findings, R::Error> {
    let (stage, count, end) = (Stage::Supplied, tests.len(), time.map(|time| program.now() + time));
    let (mut findings, mut trial) = (Findings::new(boards.problem, boards.seed), Trial::until(end));
    for (SuppliedTest { name, case, right }, number) in tests.iter().zip(1..) {
        if number > 1 && end.is_some_and(|end| program.now() > end) {
            findings.is_cut_short = true;
            findings.warnings.push(Warning::Incomplete { stage, tried: number - 1, count });
            break;
        }
        show(Step::Trying { stage, number, count });
        let noted = trial.notes.len();
        let miss = trial.miss(program, case, &show).await?;
        findings.marks.push(Mark { name: name.clone(), expected: case.expected.clone(), miss });
        if let Some(right) = right {
            // A wrong test says nothing about the program.
            trial.notes.truncate(noted);
            let [stated, right] =
                [&case.expected, right].map(|it| it.replace('\n', " ").chars().take(80).collect());
            findings.warnings.push(Warning::WrongTest { name: name.clone(), stated, right });
        }
    }
    findings.tried.push((stage, findings.marks.len()));
    let misses = tests
        .iter()
        .zip(&findings.marks)
        .filter_map(|(test, mark)| Some((test, mark.miss.clone()?)));
    match misses.min_by_key(|(test, _)| (test.right.is_some(), test.case.area())) {
        Some((SuppliedTest { case, right: None, .. }, reply)) => {
            show(Step::Examining);
            let deadline = end.unwrap_or(Duration::MAX);
            let notes = std::mem::take(&mut trial.notes);
            let examination = Examination { boards, notes, growth: None, deadline, shrinks: false };
            examination.run(program, case.clone(), reply, &mut findings).await?;
        }
        Some((SuppliedTest { case, .. }, reply)) => {
            findings.failure = Some(Failure::new(case.clone(), reply));
        }
        None if end.is_some_and(|end| program.now() > end) => {}
        None => {
            show(Step::Sanitizing);
            let mut cases = Vec::from_iter(tests.iter().map(|test| test.case.clone()));
            cases.sort_by_key(|case| std::cmp::Reverse(case.area()));
            cases.truncate(SANITIZED);
            findings.warnings.extend(program.sanitize(&cases).await?.map(Warning::Sanitizer));
        }
    }
    trial.conclude(program, &mut findings);
    Ok(findings)
}
