//! Works through many puzzles on all cores, and prints the reports in order.
//!
//! Each worker in turn reads a group of puzzles, so the data stays on one core. Puzzles that run
//! side by side share the memory limit equally; one that needs more is run again on its own, so
//! whether the limit stops it does not depend on the number of threads.

use ricochet_app::options::{Limits, Unwrap};
use std::collections::{BTreeMap, VecDeque};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, OnceLock, RwLock};
use std::time::{Duration, Instant};

use ricochet_solver::{Budget, Kind};

use crate::input::{Input, Item};
use crate::language::say;
use crate::limits;
use crate::output::{self, Exit};
use crate::progress::Progress;
use crate::report::Report;
use crate::system::interrupt;

/// The cells in a group of puzzles: enough to make locking cheap, and few enough to share the work.
const GROUP: u64 = 1 << 17;
/// The most groups that may be finished while an earlier one is not.
const AHEAD: u64 = 64;

pub(crate) const POISONED: &str = "no worker has panicked";

/// Fills in the report on one puzzle.
pub(crate) type Work<'a> = &'a (dyn Fn(&Item, &Budget<'_>, &mut Report) + Sync);

struct Batch<'a> {
    work: Work<'a>,
    is_census: bool,
    threads: usize,
    memory: usize,
    time_limit: Option<Duration>,
    /// The input, and the number of the next group.
    input: Mutex<(Input, u64)>,
    printer: Mutex<Printer>,
    printed: Condvar,
    /// Held for writing by a puzzle that has all the memory.
    room: RwLock<()>,
    /// Groups taken and not yet printed.
    pending: AtomicU64,
    /// Begins with the first puzzle, so that waiting for a paste does not count.
    progress: OnceLock<Progress>,
}

#[derive(Default)]
struct Printer {
    next: u64,
    waiting: BTreeMap<u64, (Report, interrupt::Guard)>,
    exit: Exit,
}

pub(crate) fn run(mut input: Input, limits: &Limits, work: Work<'_>) -> Exit {
    let threads = limits::threads(limits);
    let workers = if input.may_hold_several() { threads } else { 1 };
    let batch = Batch {
        work,
        is_census: input.is_for_census,
        threads,
        memory: limits::memory(limits),
        time_limit: limits.time_limit.value(),
        input: Mutex::new((input, 0)),
        printer: Mutex::default(),
        printed: Condvar::new(),
        room: RwLock::new(()),
        pending: AtomicU64::new(0),
        progress: OnceLock::new(),
    };
    std::thread::scope(|scope| {
        for _ in 1..workers {
            // With fewer workers the batch only takes longer.
            let _ = std::thread::Builder::new().spawn_scoped(scope, || batch.serve());
        }
        batch.serve();
    });
    batch.printer.into_inner().expect(POISONED).exit
}

/// The same for work that takes less time than learning the machine's limits and watching for Ctrl-C would.
pub(crate) fn run_unwatched(item: &Item, work: Work<'_>) -> Exit {
    let mut report = Report::default();
    report.notes(item);
    work(item, &Budget::default(), &mut report);
    output::complain(&report.diagnostics);
    output::print(&report.results, report.exit);
    report.exit
}

impl Batch<'_> {
    fn serve(&self) {
        let mut items = VecDeque::new();
        while let Some((number, is_last_ready)) = self.take(&mut items) {
            let guard = interrupt::guard();
            let is_alone =
                self.pending.fetch_add(1, Relaxed) == 0 && is_last_ready && items.len() == 1;
            let mut report = Report::default();
            let done = items.back().map_or(0, |item| item.index + 1);
            for item in items.iter().take_while(|_| !interrupt::is_raised()) {
                report.notes(item);
                self.handle(item, is_alone, is_last_ready, &mut report);
            }
            items.clear();
            self.print(number, report, guard);
            self.progress().show(|| say!(progress_done, done));
        }
    }

    fn progress(&self) -> &Progress {
        self.progress.get_or_init(Progress::new)
    }

    /// Takes the next group. Returns its number, and whether no other puzzle is waiting.
    fn take(&self, items: &mut VecDeque<Item>) -> Option<(u64, bool)> {
        let (input, next) = &mut *self.input.lock().expect(POISONED);
        if interrupt::is_raised() || !input.fill() {
            return None;
        }
        let mut cells = 0;
        let fills_group = |item: &Item| {
            cells += item.entry.as_ref().map_or(64, |entry| {
                match (entry.puzzle.kind(), entry.puzzle.size().area()) {
                    (Kind::Marbles, area) => area * area / 32 + 32,
                    (Kind::Multi, _) => GROUP,
                    (_, area) => area + 32,
                }
            });
            cells >= GROUP
        };
        match input.ready.iter().position(fills_group) {
            Some(last) => items.extend(input.ready.drain(..=last)),
            None => std::mem::swap(items, &mut input.ready),
        }
        *next += 1;
        Some((*next - 1, input.ready.is_empty()))
    }

    fn handle(&self, item: &Item, is_alone: bool, may_spread: bool, report: &mut Report) {
        let is_shared = !is_alone && self.threads > 1;
        let mut spent = Duration::ZERO;
        if is_shared {
            let (before, _room) = (report.checkpoint(), self.room.read());
            let threads = if may_spread { self.threads } else { 1 };
            let Some(time) = self.attempt(item, threads, self.memory / self.threads, spent, report)
            else {
                return;
            };
            spent = time;
            report.rewind(before);
        }
        let _room = (self.threads > 1).then(|| self.room.write());
        self.attempt(item, self.threads, self.memory, spent, report);
    }

    /// Runs the work on `item`, and returns the time taken if any part of it wanted more memory.
    fn attempt(
        &self,
        item: &Item,
        threads: usize,
        memory: usize,
        spent: Duration,
        report: &mut Report,
    ) -> Option<Duration> {
        let began = self.time_limit.map(|_| Instant::now());
        let elapsed = || began.map_or(Duration::ZERO, |began| spent + began.elapsed());
        let (progress, wants_more) = (self.progress(), AtomicBool::new(false));
        let watch = |search: ricochet_solver::Progress| {
            wants_more.fetch_or(search.memory > memory, Relaxed);
            let (number, at_least, megabytes) =
                (item.index + 1, search.at_least, search.memory >> 20);
            progress.show(|| match self.is_census {
                true => say!(progress_census, number, at_least),
                false => say!(progress_search, number, at_least, megabytes),
            });
            let is_over =
                interrupt::is_raised() || self.time_limit.is_some_and(|limit| elapsed() >= limit);
            if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        (self.work)(item, &Budget::default().threads(threads).memory(memory).watch(&watch), report);
        wants_more.into_inner().then(elapsed)
    }

    fn print(&self, number: u64, report: Report, guard: interrupt::Guard) {
        let mut printer = self.printer.lock().expect(POISONED);
        printer.waiting.insert(number, (report, guard));
        while let Some(first) = printer
            .waiting
            .first_key_value()
            .filter(|first| *first.0 == printer.next)
            .map(|first| *first.0)
        {
            let (report, _guard) = printer.waiting.remove(&first).expect("it is there");
            printer.next += 1;
            printer.exit.raise(report.exit);
            self.progress().around(|| {
                output::complain(&report.diagnostics);
                output::print(&report.results, printer.exit);
            });
            // Puzzles after one that Ctrl-C cut short may be missing, so nothing later is printed.
            if interrupt::is_raised() {
                self.progress().clear();
                printer.exit.raise(Exit::Stopped);
                std::process::exit(printer.exit as i32);
            }
            self.pending.fetch_sub(1, Relaxed);
        }
        self.printed.notify_all();
        drop(self.printed.wait_while(printer, |printer| number >= printer.next + AHEAD));
    }
}
