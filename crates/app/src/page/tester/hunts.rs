//! The hunts that are under way.

use std::collections::BTreeMap;
use std::pin::Pin;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use ricochet_messages::fault;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::findings::describe;
use super::relay::{Halt, Mailbox, Ran, Relay, Task};
use super::subject::{Subject, outline};
use crate::fault::Fault;
use crate::page::reply::Answer;
use crate::page::routes::{not_found, parse};
use crate::page::words::{Worded, worded};
use crate::stress::boards::Boards;
use crate::stress::dialect::Dialect;
use crate::stress::findings::Findings;
use crate::stress::hunt::{Allowance, hunt};
use crate::stress::line::locate;
use crate::stress::runner::time_limit;
use crate::stress::source::text_of;

/// A page never says that it has given a hunt up, so the oldest are dropped.
const MOST_HUNTS: usize = 8;
/// The command's own, so that both find the same board.
const SEED: u64 = 1;
/// A solution gets so many times what the browser's slowness on one loop would suggest.
const MARGIN: f64 = 1.5;
const MOST_SLOWNESS: f64 = 30.0;

struct Hunt {
    mailbox: Mailbox,
    rest: Pin<Box<dyn Future<Output = Result<Findings, Halt>> + Send>>,
}

#[derive(Default)]
pub struct Hunts {
    begun: AtomicU64,
    waiting: Mutex<BTreeMap<u64, Hunt>>,
}

#[derive(Deserialize)]
pub(in crate::page) struct HuntRequest {
    subject: Subject,
    /// How many times as long as a judge's machine this browser took for a fixed loop.
    slowness: f64,
}

#[derive(Deserialize)]
pub(in crate::page) struct ReplyRequest {
    hunt: u64,
    ran: Ran,
    /// Since the hunt began.
    milliseconds: u32,
}

/// The findings come as soon as there is a board, and again at the end, when there is no `task`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::page) struct Turn {
    hunt: u64,
    task: Option<Task>,
    step: Option<Worded>,
    #[cfg_attr(test, ts(type = "Found | null"))]
    findings: Option<Value>,
}

impl Hunts {
    /// Answers a route that begins with `test-`. They stand apart, so that the site can load its parsers late.
    pub fn answer(&self, route: &str, body: &[u8]) -> Answer {
        match route {
            "test-file" => text_of("solution", body).map_or_else(
                |fault| Answer::fault(200, fault),
                |code| Answer::json(&json!({"code": code})),
            ),
            "test-outline" => parse(body, outline),
            "test-begin" => parse(body, |ask| self.begin(ask)),
            "test-resume" => parse(body, |ask| self.resume(ask)),
            _ => not_found(),
        }
    }

    fn begin(&self, request: HuntRequest) -> Result<Answer, Fault> {
        let ((source, problem), mailbox) = (request.subject.resolve()?, Mailbox::default());
        let dialect = source.outline.dialect;
        let mut relay = Relay {
            mailbox: mailbox.clone(),
            is_function: source.outline.is_function(problem),
            time_limit: time_limit(problem, Some(dialect)),
            slowness: MARGIN * request.slowness.clamp(1.0, MOST_SLOWNESS),
            source,
            edited: None,
        };
        let rest = async move {
            let (boards, mailbox) = (Boards::new(problem, SEED, || false), relay.mailbox.clone());
            let show = |step| mailbox.open().step = Some(step);
            let mut findings = hunt(&mut relay, &boards, Allowance::default(), show).await?;
            // The board shows at once, and what a trace tells does not wait for a repair.
            for repairs in [false, true] {
                // Each batch of C++ would take the browser's compiler too long.
                if !(repairs && dialect == Dialect::Cpp) {
                    mailbox.open().found = Some(json!(describe(&findings, 0)));
                    locate(&mut relay, &boards, &mut findings, None, repairs, show).await?;
                }
            }
            Ok(findings)
        };
        self.advance(self.begun.fetch_add(1, Relaxed), Hunt { mailbox, rest: Box::pin(rest) })
    }

    fn resume(&self, request: ReplyRequest) -> Result<Answer, Fault> {
        let hunt = self.waiting().remove(&request.hunt).ok_or(fault!(hunt_is_over))?;
        hunt.mailbox.open().now = Duration::from_millis(request.milliseconds.into());
        hunt.mailbox.open().ran = Some(request.ran);
        self.advance(request.hunt, hunt)
    }

    /// Goes on until the hunt is over or has its next task.
    fn advance(&self, number: u64, mut hunt: Hunt) -> Result<Answer, Fault> {
        let polled = hunt.rest.as_mut().poll(&mut Context::from_waker(Waker::noop()));
        let mut exchange = hunt.mailbox.open();
        let step = exchange.step.map(|step| worded(&step.message()));
        let mut turn = Turn {
            hunt: number,
            task: exchange.task.take(),
            step,
            findings: exchange.found.take(),
        };
        let skipped = exchange.skipped;
        drop(exchange);
        match polled {
            Poll::Ready(Ok(findings)) => turn.findings = Some(json!(describe(&findings, skipped))),
            Poll::Ready(Err(Halt::Fault(fault))) => return Err(fault),
            Poll::Ready(Err(Halt::Stopped)) => {}
            Poll::Pending => {
                let mut waiting = self.waiting();
                waiting.insert(number, hunt);
                if waiting.len() > MOST_HUNTS {
                    waiting.pop_first();
                }
            }
        }
        Ok(Answer::json(&turn))
    }

    fn waiting(&self) -> MutexGuard<'_, BTreeMap<u64, Hunt>> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
