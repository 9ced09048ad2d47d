use std::collections::BTreeMap;
use std::ffi::OsString;
use std::num::NonZeroU32;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Instant;

use ricochet_app::fault::Fault;
use ricochet_app::jobs::over_limit;
use ricochet_app::jobs::render::{Image, Marks, NoPicture, Request, Show};
use ricochet_app::options::{Limits, Parsed, Reading, Unwrap, excludes, needs};
use ricochet_app::stop::StopReason;
use ricochet_messages::{fault, message};
use ricochet_solver::format::Entry;
use ricochet_solver::render::Sheet;
use ricochet_solver::{Budget, Stop};
use serde_json::json;

use crate::batch::{self, POISONED};
use crate::format::{Format, formats};
use crate::input::{Input, Item};
use crate::language::{language, say};
use crate::output::{self, Exit};
use crate::report::Report;
use crate::system::{files, interrupt};

const MOST_BOARDS: usize = 1000;

#[derive(clap::Args)]
#[command(after_help = r#"ricochet render '["R..D", "....", "D.G."]' --out route.svg
ricochet render '["R..D", "....", "D.G."]' --show distances --out map.png
ricochet render 0765+41+2E21BD0F+1C --out round.gif
ricochet render examples/pack.jsonl --sheet --title 'Week 3' --out worksheet.svg
ricochet render examples/pack.jsonl --sheet --show route --out key.svg"#)]
pub(crate) struct Render {
    input: Option<OsString>,
    #[arg(long, short, value_name = "FILE")]
    out: PathBuf,
    #[command(flatten)]
    request: Request,
    #[arg(long)]
    sheet: bool,
    #[arg(long, value_name = "N")]
    per_page: Option<Parsed<NonZeroU32>>,
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    #[arg(long)]
    force: bool,
    #[arg(long, value_parser = formats(&[]), default_value = "text")]
    format: Format,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    limits: Limits,
}

impl Render {
    pub(crate) fn run(mut self) -> Result<Exit, Fault> {
        let image = self.image()?;
        if self.sheet {
            self.request.show.get_or_insert(Parsed(Show::Puzzle));
            return self.sheets(image);
        }
        files::check(&self.out, self.force)?;
        let input = Input::only(self.input.as_ref(), &self.reading);
        Ok(batch::run(input, &self.limits, &|item, budget, report| {
            let Some((entry, marks)) = self.prepare(item, budget, report) else { return };
            if self.request.names && entry.name.is_none() {
                report.diagnostics += &output::note(&message!(note_no_names));
            }
            let drawn = self.request.draw(entry, &marks, image, budget);
            match drawn.and_then(|bytes| self.save(&[(&self.out, &bytes)], budget)) {
                Ok(()) => self
                    .tell(&json!({"status": "written", "out": self.out.to_string_lossy()}), report),
                Err(why) => self.excuse(why, &item.source, report),
            }
        }))
    }

    fn image(&self) -> Result<Image, Fault> {
        let image = match self.out.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("svg") => Image::Svg,
            Some("png") => Image::Png,
            Some("gif") => Image::Gif,
            _ => Err(fault!(unknown_image_format, name = self.out.display().to_string()))?,
        };
        needs(("per_page", self.per_page.is_some()), ("sheet", self.sheet))?;
        needs(("title", self.title.is_some()), ("sheet", self.sheet))?;
        excludes(("route", self.request.route.is_some()), &[("sheet", self.sheet)])?;
        if self.sheet && (image == Image::Gif || self.request.show.value() == Some(Show::Search)) {
            return Err(fault!(sheet_gif).into());
        }
        self.request.check(Some(image)).map(|()| image)
    }

    /// Searches all puzzles as a batch, and then draws the pages.
    fn sheets(&self, image: Image) -> Result<Exit, Fault> {
        let input = Input::up_to(MOST_BOARDS, self.input.as_ref(), &self.reading);
        let input = input.ok_or(fault!(too_many_boards, most = MOST_BOARDS))?;
        let paths = self.page_paths(input.ready.len());
        paths.iter().try_for_each(|path| files::check(path, self.force))?;
        let prepared = Mutex::new(BTreeMap::new());
        let exit = batch::run(input, &self.limits, &|item, budget, report| {
            if let Some((entry, marks)) = self.prepare(item, budget, report) {
                prepared.lock().expect(POISONED).insert(item.index, (entry.clone(), marks));
            }
        });
        if exit != Exit::Answered {
            return Ok(exit);
        }
        let (prepared, mut report) = (prepared.into_inner().expect(POISONED), Report::default());
        if self.request.names && prepared.values().all(|(entry, _)| entry.name.is_none()) {
            report.diagnostics += &output::note(&message!(note_no_names));
        }
        let items = Vec::from_iter(prepared.values().map(|(entry, marks)| {
            (self.request.scene(entry, marks), marks.note(&entry.puzzle, language()))
        }));
        let (began, _guard) = (Instant::now(), interrupt::guard());
        let watch = |_| {
            let is_late =
                self.limits.time_limit.value().is_some_and(|limit| began.elapsed() >= limit);
            match is_late || interrupt::is_raised() {
                true => ControlFlow::Break(()),
                false => ControlFlow::Continue(()),
            }
        };
        let budget = Budget::default().watch(&watch);
        let pages = Sheet::pages(&items, self.per_page().unwrap_or(MOST_BOARDS));
        let is_key = self.request.show.value() != Some(Show::Puzzle);
        let drawn: Result<Vec<_>, _> = pages
            .into_iter()
            .map(|page| {
                image.print(&page.headed(self.title.as_deref(), is_key, language()), &budget)
            })
            .collect();
        let saved = drawn.and_then(|pages| {
            let files = paths.iter().zip(&pages).map(|(path, bytes)| (&**path, &**bytes));
            self.save(&Vec::from_iter(files), &budget)
        });
        match saved {
            Ok(()) => paths.iter().for_each(|path| {
                self.tell(
                    &json!({"status": "written", "out": path.to_string_lossy()}),
                    &mut report,
                );
            }),
            Err(why) => self.excuse(why, "", &mut report),
        }
        Ok(report.print())
    }

    fn per_page(&self) -> Option<usize> {
        self.per_page.value().map(|count| count.get() as usize)
    }

    /// `--out`, or under `--per-page` that name with the number of each page.
    fn page_paths(&self, puzzles: usize) -> Vec<PathBuf> {
        let Some(per_page) = self.per_page() else { return vec![self.out.clone()] };
        let pages = puzzles.div_ceil(per_page);
        let path = |page: usize| {
            let mut name = self.out.file_stem().unwrap_or_default().to_owned();
            name.push(format!("-{page:00$}.", pages.to_string().len()));
            name.push(self.out.extension().unwrap_or_default());
            self.out.with_file_name(name)
        };
        (1..=pages).map(path).collect()
    }

    /// The puzzle and what to draw on it. If there is none, `report` says why.
    fn prepare<'a>(
        &self,
        item: &'a Item,
        budget: &Budget<'_>,
        report: &mut Report,
    ) -> Option<(&'a Entry, Marks)> {
        let entry =
            item.entry.as_ref().map_err(|it| report.refuse(it, &item.source, self.format)).ok()?;
        match self.request.marks(&entry.puzzle, budget) {
            Ok(marks) => {
                if let Marks::Route(moves) = &marks {
                    report.note(entry, over_limit(entry, moves.len()));
                } else if matches!(marks, Marks::NoRoute) && !self.sheet {
                    report.diagnostics += &(say!(picture_lacks_route) + "\n");
                }
                return Some((entry, marks));
            }
            Err(NoPicture::Fault(fault)) if self.sheet => {
                report.refuse(&fault.on_line(entry.line), &item.source, self.format)
            }
            // Only the moves can be at fault in some place.
            Err(why) => self.excuse(why, &say!(source_moves), report),
        }
        None
    }

    fn save(&self, files: &[(&Path, &[u8])], budget: &Budget<'_>) -> Result<(), NoPicture> {
        // A finished picture is worth keeping after the time limit, but not after Ctrl-C.
        if interrupt::is_raised() {
            budget.check(0, 0).map_err(NoPicture::Stopped)?;
        }
        files::write_all(files, self.force).map_err(|fault| NoPicture::Fault(fault.into()))
    }

    fn excuse(&self, why: NoPicture, source: &str, report: &mut Report) {
        match why {
            NoPicture::Fault(fault) => report.refuse(&fault, source, self.format),
            NoPicture::Stopped(stop) => self.tell(&stopped(stop, report), report),
        }
    }

    fn tell(&self, result: &serde_json::Value, report: &mut Report) {
        if self.format == Format::Json {
            report.json(result);
        }
    }
}

fn stopped(stop: Stop, report: &mut Report) -> serde_json::Value {
    let reason = StopReason::of(stop, interrupt::is_raised);
    report.diagnostics += &(say!(picture_not_written, excuse = reason.excuse()) + "\n");
    report.stopped(Some(stop));
    json!({"status": "stopped", "at_least": stop.at_least, "limit": reason})
}
