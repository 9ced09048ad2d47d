use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use ricochet_app::fault::Fault;
use ricochet_app::jobs::convert::{self, Notation, Request, Written};
use ricochet_app::options::{Limits, Reading, needs};
use ricochet_messages::message;
use ricochet_solver::format::Entry;

use crate::batch;
use crate::format::Format;
use crate::input::{Input, Item};
use crate::language::{say, word};
use crate::output::{self, Exit};
use crate::report::Report;
use crate::system::files;

#[derive(clap::Args)]
#[command(after_help = "ricochet convert 0765+41+2E21BD0F+1C
ricochet convert --problem programmers-169199 'R..D .... D.G.'
ricochet convert --legend 'wall=# start=S goal=G' 'R..D .... D.G.'")]
pub(crate) struct Convert {
    input: Vec<OsString>,
    #[command(flatten)]
    request: Request,
    #[arg(long, value_name = "DIR")]
    out_dir: Option<PathBuf>,
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    reading: Reading,
}

impl Convert {
    pub(crate) fn run(mut self) -> Result<Exit, Fault> {
        needs(("force", self.force), ("out_dir", self.out_dir.is_some()))?;
        self.reading.translates = true;
        let (notation, input) = (self.request.notation()?, Input::new(&self.input, &self.reading));
        if let Some(folder) = &self.out_dir {
            return self.save(notation, input, folder);
        }
        Ok(batch::run(input, &Limits::default(), &|item, _, report| {
            if item.index > 0 && notation == Notation::Text {
                report.line(format_args!("\n# puzzle {}", item.index + 1));
            } else if item.index > 0 && notation == Notation::Csv {
                report.line("");
            }
            let format = if notation == Notation::Json { Format::Json } else { Format::Answer };
            match self.write(notation, item) {
                Ok((entry, written)) => {
                    report.note(entry, &written.dropped);
                    report.text(&written.text);
                }
                Err(fault) => report.invalid(&fault, &item.source, format),
            }
        }))
    }

    fn write<'a>(&self, notation: Notation, item: &'a Item) -> Result<(&'a Entry, Written), Fault> {
        let entry = item.entry.as_ref().map_err(Fault::clone)?;
        let translated = convert::in_legend(entry.clone(), self.reading.legend()?.as_ref());
        let written = translated.and_then(|entry| notation.write(&entry));
        Ok((entry, written.map_err(|fault| fault.on_line(entry.line))?))
    }

    /// Writes a numbered file for each puzzle, or nothing if any is bad.
    fn save(&self, notation: Notation, input: Input, folder: &Path) -> Result<Exit, Fault> {
        let (mut texts, mut maps, mut report) = (Vec::new(), BTreeMap::new(), Report::default());
        // For each loss, the first line that has it, and how many do.
        let mut losses = BTreeMap::new();
        for item in input {
            report.notes(&item);
            let (entry, written) =
                self.write(notation, &item).map_err(|it| it.in_file(item.source.to_string()))?;
            for loss in &written.dropped {
                losses.entry(word(loss)).or_insert((entry.line, 0u64)).1 += 1;
            }
            texts.push(written.text.into_bytes());
            maps.extend(written.map.map(|map| (map.picture_name(), map)));
        }
        for (message, (line, count)) in losses {
            report.diagnostics +=
                &output::note(&message!(note_on_lines, line, more = count - 1, message));
        }
        let (count, end) = (texts.len(), notation.extension());
        let digits = count.to_string().len().max(2);
        let names = (1..=count).map(|number| format!("{number:0digits$}.{end}"));
        let pictures = maps.into_iter().map(|(name, map)| (name, map.picture()));
        if let Some(other) = files::write_into(
            folder,
            &Vec::from_iter(names.zip(texts).chain(pictures)),
            self.force,
        )? {
            report.diagnostics += &output::note(&message!(note_other_puzzles, other));
        }
        report.line(say!(wrote_puzzles, count, name = folder.display().to_string()));
        Ok(report.print())
    }
}
