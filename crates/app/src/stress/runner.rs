//! What the hunt needs of a front end: a program to ask, and a clock.

use std::time::Duration;

use ricochet_solver::Problem;

use super::case::Case;
use super::dialect::Dialect;
use super::line::variants::{Batch, BatchResult};
use super::outline::Outline;
use super::response::Response;
use super::source::Source;
use super::warning::{Complaint, Warning};

/// The memory that a program may take where its judge does not tell.
pub const USUAL_MEMORY: u64 = 2 << 30;
/// The most bytes that are kept of what it prints for one board.
pub const MOST_OUTPUT: usize = 1 << 20;
const BRIEF_TIME: Duration = Duration::from_millis(600);
const PROBE_TIME: Duration = Duration::from_secs(2);
/// No machine is the judge's, so a verdict waits for twice the limit, or at most this much longer.
const MOST_GRACE: Duration = Duration::from_secs(5);
/// A program that takes longer on a tiny board never ends. Only a limit above any judge's waits longer.
const ENDLESS_TIME: Duration = Duration::from_secs(8);
const LONGEST_LIMIT: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RunMode {
    /// For as long as the judge would wait.
    Usual,
    /// Without waiting long.
    Probe,
    /// Of a program that may well hang.
    Brief,
    /// For a verdict: of a program that has seen no other board, and well past the judge's limit.
    Afresh,
}

impl RunMode {
    /// How long to wait for a program that is `allowed` so long for `case`.
    pub fn patience(self, allowed: Duration, case: &Case) -> Duration {
        match self {
            RunMode::Afresh if case.is_tiny() && allowed <= LONGEST_LIMIT => {
                ENDLESS_TIME.min(2 * allowed)
            }
            RunMode::Usual => allowed,
            RunMode::Probe => allowed.min(PROBE_TIME),
            RunMode::Brief => allowed.min(BRIEF_TIME),
            RunMode::Afresh => allowed + allowed.min(MOST_GRACE),
        }
    }
}

/// A program under test. The command's blocks on a child process. The page's cannot block, so the
/// hunt is a future, which rests while a board is out.
#[expect(async_fn_in_trait, reason = "a hunt never moves to another thread")]
pub trait Runner {
    /// What ends the whole hunt, such as the user's asking.
    type Error;

    async fn ask(&mut self, case: &Case, mode: RunMode) -> Result<Response, Self::Error>;

    /// Puts `text` in the place of its source for the next boards, or else its own again. False if that does not build.
    async fn substitute(&mut self, _text: Option<&str>) -> Result<bool, Self::Error> {
        Ok(false)
    }

    /// Runs edited copies of it, as confined as it is itself.
    async fn run_variants(&mut self, _batch: &Batch) -> Result<BatchResult, Self::Error> {
        Ok(BatchResult::Unable)
    }

    /// Whether `error` is the user's asking to stop, which keeps a failure that has been found.
    fn is_interruption(_error: &Self::Error) -> bool {
        false
    }

    /// What a build with run-time checks says of the first of `cases` on which it has a complaint.
    async fn sanitize(&mut self, _cases: &[Case]) -> Result<Option<Complaint>, Self::Error> {
        Ok(None)
    }

    fn source(&self) -> Option<&Source>;

    fn outline(&self) -> Option<&Outline> {
        self.source().map(|it| &it.outline)
    }

    /// Whether it is a function that is called, which is cheap, rather than a program that is started.
    fn is_function(&self) -> bool;

    /// Whether it can be asked some hundreds of times in a second or two.
    fn is_quick(&self) -> bool {
        self.is_function()
    }

    /// The time since some fixed moment.
    fn now(&self) -> Duration;

    /// The time that it has for one board, where that is not the judge's [`time_limit`].
    fn allowed(&self) -> Option<Duration> {
        None
    }

    /// What its last board took, where that is known better than the clock tells.
    fn spent(&self) -> Option<Duration> {
        None
    }

    /// What is to be said of how it was built and run.
    fn warnings(&self) -> Vec<Warning> {
        Vec::new()
    }
}

/// The reply, and the time that it took.
pub(super) async fn timed<R: Runner>(
    program: &mut R,
    case: &Case,
    mode: RunMode,
) -> Result<(Response, Duration), R::Error> {
    let began = program.now();
    let reply = program.ask(case, mode).await?;
    Ok((reply, program.spent().unwrap_or_else(|| program.now().saturating_sub(began))))
}

/// The time that `program` has for one board.
pub(super) fn allowed(program: &impl Runner, problem: &Problem) -> Duration {
    program.allowed().unwrap_or_else(|| time_limit(problem, program.outline().map(|it| it.dialect)))
}

/// The judge's time limit for one board.
pub fn time_limit(problem: &Problem, dialect: Option<Dialect>) -> Duration {
    // Programmers gives every language the same time. Baekjoon gives the slower ones more.
    match dialect.filter(|_| problem.is_on_baekjoon) {
        Some(dialect) => {
            let (factor, seconds) = dialect.description().extra_time;
            factor * problem.time_limit() + Duration::from_secs(seconds)
        }
        None => problem.time_limit(),
    }
}

/// The judge's memory limit, in bytes.
pub fn memory_limit(problem: &Problem, dialect: Option<Dialect>) -> u64 {
    let (factor, more) = dialect.map_or((1, 0), |it| it.description().extra_memory);
    problem.megabytes.map_or(USUAL_MEMORY, |megabytes| (factor * megabytes + more) << 20)
}
