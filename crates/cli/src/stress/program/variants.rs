//! Runs a batch of variants in one process.
//!
//! Its driver reads lines. The first holds the lives, the most characters kept and the number of boards.
//! Each board has its steps, its word and its input, apart by tabs, with `|` for a line break. Each
//! further line is a variant: its number, or its text in JSON.
//!
//! It replies with a trip's steps, its answer after a `=`, its prints and its log, each ended by [`FIELD`].
//! [`VARIANT`] follows the last trip of each variant.

use std::fs::File;
use std::time::Duration;

use ricochet_app::fault::Fault;
use ricochet_app::stress::line::variants::{Batch, BatchResult, Trip};
use ricochet_app::stress::runner::{RunMode, Runner};

use super::{BOARD_FILE, Program, unwritable};
use crate::stress::process::{End, Quota};
use crate::stress::toolchain::Purpose;

const FIELD: char = '\x1f';
const VARIANT: char = '\x1d';
/// Steps end every loop, so only a variant that waits or swells comes near these: the time for a
/// batch, and for one of its many variants.
const MOST_TIME: Duration = Duration::from_secs(12);
const MOST_SILENCE: Duration = Duration::from_secs(3);
/// One process holds all variants, so it may need more than the judge gives the solution.
const LEAST_MEMORY: u64 = 1 << 30;

impl Program<'_> {
    pub(super) fn variants(&mut self, batch: &Batch) -> Result<BatchResult, Fault> {
        let (Some(own), is_function) = (&self.source, self.is_function()) else {
            return Ok(BatchResult::Unable);
        };
        let (text, outline) =
            (batch.program.clone().unwrap_or(own.text.clone()), own.outline.clone());
        self.harness = None;
        if self.rig.as_ref().and_then(|it| it.source.as_ref()).is_none_or(|it| it.text != text) {
            self.rig = match self
                .sibling(self.with_text(&text).expect("it has a source"), Purpose::Variants)
            {
                Ok(rig) => Some(rig.into()),
                Err(fault) if Self::is_interruption(&fault) => return Err(fault),
                Err(_) => None,
            };
        }
        let Some(rig) = &self.rig else { return Ok(BatchResult::Unable) };
        if rig.built.harness.is_none() {
            return Ok(BatchResult::Rejected(rig.built.rejected.clone()));
        }
        let mut lines = vec![format!("{} {} {}", batch.lives, batch.most_kept, batch.boards.len())];
        for probe in &batch.boards {
            let input = if is_function {
                probe.case.rows().join(" ")
            } else {
                probe.input.replace('\n', "|")
            };
            lines.push(format!("{}\t{}\t{input}", probe.steps, probe.word));
        }
        lines.extend(batch.variants.iter().map(|it| {
            if batch.program.is_some() {
                it.clone()
            } else {
                serde_json::json!(outline.completed(self.problem, it)).to_string()
            }
        }));
        let path = rig.folder.path().join(BOARD_FILE);
        let file = rig
            .scratch
            .reset()
            .and_then(|()| std::fs::write(&path, lines.join("\n") + "\n"))
            .and_then(|()| File::open(&path));
        let mut process = rig.start(
            rig.built.harness.as_deref(),
            file.map_err(|error| unwritable(&error))?.into(),
            RunMode::Probe,
        )?;
        let silence = if batch.variants.len() > 1 { MOST_SILENCE } else { MOST_TIME };
        let (mut left, memory) = (MOST_TIME, self.quota.memory.max(LEAST_MEMORY));
        while let (known, time) = (process.out.len(), left.min(silence))
            && !left.is_zero()
            && let End::Replied = process.wait(Quota { time, memory }, |out| out.len() > known)?
        {
            left = left.saturating_sub(process.spent);
        }
        let trip = |[steps, answer, prints, log]: &[&str; 4]| Trip {
            steps: steps.parse().unwrap_or(0),
            answer: answer.strip_prefix('=').map(String::from),
            prints: (*prints).into(),
            log: (*log).into(),
        };
        let trips = |text: &str| {
            Some(
                Vec::from_iter(text.strip_suffix(VARIANT)?.split(FIELD))
                    .as_chunks()
                    .0
                    .iter()
                    .map(trip)
                    .collect(),
            )
        };
        Ok(BatchResult::Ran(
            String::from_utf8_lossy(&process.out)
                .split_inclusive(VARIANT)
                .map_while(trips)
                .take(batch.variants.len())
                .collect(),
        ))
    }
}
