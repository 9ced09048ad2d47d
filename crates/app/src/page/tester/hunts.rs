//! The hunts that are under way.

use ricochet_messages::fault;
use std::collections::BTreeMap;
use std::pin::Pin;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use crate::page::reply::Answer;
use crate::page::words::{Worded, worded};
use serde::{Deserialize, Serialize};

use super::findings::{Found, describe};
use super::relay::{Mailbox, Ran, Relay, Run};
use super::subject::Subject;
use crate::fault::Fault;
use crate::stress::boards::Boards;
use crate::stress::findings::Findings;
use crate::stress::hunt::{Allowance, hunt};
use crate::stress::runner::time_limit;

/// A page never says that it has given a hunt up, so the oldest are dropped.
const MOST_HUNTS: usize = 8;
/// The command's own, so that both find the same board.
const SEED: u64 = 1;
/// A solution gets so many times what the browser's slowness on one loop would suggest.
const MARGIN: f64 = 1.5;
const MOST_SLOWNESS: f64 = 30.0;

struct Hunt {
    mailbox: Mailbox,
    rest: Pin<Box<dyn Future<Output = Findings> + Send>>,
}

#[derive(Default)]
pub(in crate::page) struct Hunts {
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

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub(in crate::page) enum Turn<'a> {
    Next { hunt: u64, run: Run, step: Option<Worded> },
    Over { findings: Box<Found<'a>> },
}

impl Hunts {
    pub(in crate::page) fn begin(&self, request: HuntRequest) -> Result<Answer, Fault> {
        let ((outline, problem), mailbox) = (request.subject.resolve()?, Mailbox::default());
        let mut relay = Relay {
            mailbox: mailbox.clone(),
            is_function: outline.is_function(problem),
            time_limit: time_limit(problem, Some(outline.dialect)),
            slowness: MARGIN * request.slowness.clamp(1.0, MOST_SLOWNESS),
            outline,
        };
        let rest = async move {
            let (boards, mailbox) = (Boards::new(problem, SEED, || false), relay.mailbox.clone());
            let show = move |step| mailbox.open().step = Some(step);
            let Ok(findings) = hunt(&mut relay, &boards, Allowance::default(), show).await;
            findings
        };
        Ok(self.advance(self.begun.fetch_add(1, Relaxed), Hunt { mailbox, rest: Box::pin(rest) }))
    }

    pub(in crate::page) fn resume(&self, request: ReplyRequest) -> Result<Answer, Fault> {
        let hunt = self.waiting().remove(&request.hunt).ok_or(fault!(hunt_is_over))?;
        hunt.mailbox.open().now = Duration::from_millis(request.milliseconds.into());
        hunt.mailbox.open().ran = Some(request.ran);
        Ok(self.advance(request.hunt, hunt))
    }

    /// Goes on until the hunt has its findings or needs the next `run`.
    fn advance(&self, number: u64, mut hunt: Hunt) -> Answer {
        let polled = hunt.rest.as_mut().poll(&mut Context::from_waker(Waker::noop()));
        let mut exchange = hunt.mailbox.open();
        if let Poll::Ready(findings) = polled {
            return Answer::json(&Turn::Over {
                findings: describe(&findings, exchange.skipped).into(),
            });
        }
        let step = exchange.step.map(|step| worded(&step.message()));
        let next = Answer::json(&Turn::Next {
            hunt: number,
            run: exchange.run.take().expect("a hunt rests only for a run"),
            step,
        });
        drop(exchange);
        let mut waiting = self.waiting();
        waiting.insert(number, hunt);
        if waiting.len() > MOST_HUNTS {
            waiting.pop_first();
        }
        next
    }

    fn waiting(&self) -> MutexGuard<'_, BTreeMap<u64, Hunt>> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
