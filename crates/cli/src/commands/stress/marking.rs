//! `stress` on a folder or a zip.

use std::path::Path;

use ricochet_app::fault::Fault;
use ricochet_app::options::Unwrap;
use ricochet_app::stress::dialect::{Dialect, is_plain_text};
use ricochet_app::stress::findings::Findings;
use ricochet_messages::fault;

use super::Stress;
use crate::limits;
use crate::report::Report;
use crate::stress::class::{self, Marked};
use crate::stress::students::{self, Handed, Student};
use crate::stress::{Workplace, files};

/// So many of a student's files are tried.
const MOST_DRAFTS: usize = 20;

impl Stress {
    /// Marks every student. What would fail them all fails at once.
    pub(super) fn class(&self, workplace: &Workplace, class: &Path) -> Result<Report, Fault> {
        self.command.as_deref().map(|command| self.command_words(command)).transpose()?;
        self.tests.as_deref().map(files::test_inputs).transpose()?;
        self.request.problem.value().map(|problem| self.supplied(problem)).transpose()?;
        let own = Vec::from_iter(
            self.tests.iter().chain(&self.feedback).filter_map(|path| path.canonicalize().ok()),
        );
        let is_own = |path: &Path| {
            let is_test = self.tests.is_some()
                && path.extension().is_some_and(|end| end == "in" || end == "out");
            is_test || path.canonicalize().is_ok_and(|path| own.contains(&path))
        };
        let spare = workplace.new_folder()?;
        let students = students::roll(class, spare.path(), is_own)?;
        let (mut table, mut result) =
            (self.table(students.iter().map(|it| it.name.clone()).collect())?, Ok(()));
        class::mark(&students, limits::threads(&self.limits), |student, marked| {
            result = table.add(&student.name, &marked).and(result.clone());
        });
        Ok(result.map(|()| table.end())?)
    }

    /// Tries each file of `student` until one passes, and tells of the one that got furthest.
    pub(super) fn best(
        &self,
        workplace: &Workplace,
        class: &Path,
        student: &Student,
    ) -> Result<Marked, Fault> {
        let spare = workplace.new_folder()?;
        let (handed, fault) = student.files(spare.path());
        let source = |file: &Handed| {
            files::source(
                &file.path,
                self.language.value().filter(|_| {
                    is_plain_text(&file.shown) || Dialect::of_file(&file.shown).is_some()
                }),
            )
        };
        let is_code = |file: &&Handed| {
            self.command.is_some()
                || Dialect::of_file(&file.shown).is_some()
                || is_plain_text(&file.shown) && source(file).is_ok()
        };
        let mut drafts = Vec::from_iter(handed.iter().filter(is_code));
        drafts.sort_by_cached_key(|file| !source(file).is_ok_and(|it| it.outline.has_entry()));
        let nothing = fault.unwrap_or_else(|| {
            fault!(
                nothing_to_run,
                names = Vec::from_iter(handed.iter().take(5).map(|it| &it.shown)),
                count = handed.len()
            )
        });
        let mut best: (Option<&Handed>, Result<Findings, Fault>) = (None, Err(nothing.into()));
        for file in drafts.into_iter().take(MOST_DRAFTS) {
            let folders = Vec::from_iter(
                file.shown.rsplit('/').map(String::from).chain(files::folders(&class.join("_"))),
            );
            let outcome = self
                .program(workplace, Some(&file.path), &handed, &folders)
                .and_then(|program| self.findings(program, false));
            let rank = |outcome: &Result<Findings, Fault>| {
                outcome
                    .as_ref()
                    .ok()
                    .map(|it| (it.failure.is_none(), it.marks_passed(), it.total()))
            };
            if best.0.is_none() || rank(&outcome) > rank(&best.1) {
                best = (Some(file), outcome);
            }
            if rank(&best.1).is_some_and(|it| it.0) {
                break;
            }
        }
        Ok(Marked::new(
            &student.name,
            best.0.map(|it| it.shown.clone()).unwrap_or_default(),
            best.1.as_ref(),
        ))
    }
}
