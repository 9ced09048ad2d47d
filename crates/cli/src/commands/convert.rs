use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use ricochet_app::fault::Fault;
use ricochet_app::jobs::convert::{self, Notation, Request, Written};
use ricochet_app::options::{Limits, Reading, needs};
use ricochet_messages::message;

use crate::batch;
use crate::format::Format;
use crate::input::{Input, Item};
use crate::language::say;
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
            match self.write(notation, item, report) {
                Ok(written) => report.text(&written.text),
                Err(fault) => report.invalid(&fault, &item.source, format),
            }
        }))
    }

    /// What the text leaves out goes into `report`.
    fn write(
        &self,
        notation: Notation,
        item: &Item,
        report: &mut Report,
    ) -> Result<Written, Fault> {
        let entry = item.entry.as_ref().map_err(Fault::clone)?;
        let translated = convert::in_legend(entry.clone(), self.reading.legend()?.as_ref());
        let written = translated
            .and_then(|entry| notation.write(&entry))
            .map_err(|fault| fault.on_line(entry.line))?;
        report.note(entry, &written.dropped);
        Ok(written)
    }

    /// Writes a numbered file for each puzzle, or nothing if any is bad.
    fn save(&self, notation: Notation, input: Input, folder: &Path) -> Result<Exit, Fault> {
        let (mut texts, mut maps, mut report) = (Vec::new(), BTreeMap::new(), Report::default());
        for item in input {
            report.notes(&item);
            let written = self
                .write(notation, &item, &mut report)
                .map_err(|it| it.in_file(item.source.to_string()))?;
            texts.push(written.text.into_bytes());
            maps.extend(written.map.map(|map| (map.picture_name(), map)));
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
