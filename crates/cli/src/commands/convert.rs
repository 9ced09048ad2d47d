use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use ricochet_app::fault::Fault;
use ricochet_app::results::Given;
use ricochet_app::results::convert::{self, Written};
use ricochet_solver::Problem;
use ricochet_solver::format::Entry;
use ricochet_solver::ice::TiledMap;
use ricochet_solver::unstable::plural;

use crate::batch;
use crate::input::{Input, Item};
use crate::limits::Limits;
use crate::options::{self, Inputs, Rules, json_help, problem_parser};
use crate::output::Exit;
use crate::report::Report;
use crate::system::files;
use crate::words::faults::CommandFault;
use crate::words::help::examples;
use crate::words::{advice, language, pick, say};

#[derive(clap::Args)]
#[command(about = pick("Write puzzles in another notation", "퍼즐을 다른 형식으로 바꿔 씁니다"))]
#[command(after_help = examples(&[
    "ricochet convert 0765+41+2E21BD0F+1C",
    "ricochet convert --problem programmers-169199 'R..D .... D.G.'",
    "ricochet convert --legend 'wall=# start=S goal=G' 'R..D .... D.G.'",
], ""))]
pub(crate) struct Convert {
    #[command(flatten)]
    inputs: Inputs,
    #[arg(long, value_enum, default_value_t, help = pick("The notation to write", "바꿔 쓸 형식"))]
    format: Format,
    #[arg(long, value_name = "ID", value_parser = problem_parser(), conflicts_with = "format")]
    #[arg(help = pick("Write this judge's input instead", "이 문제의 입력 형식으로 씁니다"))]
    problem: Option<&'static Problem>,
    #[arg(long, value_name = "DIR")]
    #[arg(help = pick(
        "Write a numbered file for each puzzle into this folder, and for Tiled the picture of the tiles",
        "퍼즐마다 번호를 붙인 파일로 이 폴더에 저장합니다. Tiled용 타일 그림도 함께 저장합니다",
    ))]
    out_dir: Option<PathBuf>,
    #[arg(long, requires = "out_dir")]
    #[arg(help = pick("Replace files of the same names", "이름이 같은 파일을 덮어씁니다"))]
    force: bool,
    #[command(flatten)]
    rules: Rules,
}

#[derive(clap::ValueEnum, Clone, Copy, Default, PartialEq, Eq)]
enum Format {
    #[default]
    #[value(alias = "picture", help = pick("Rows, or the board game's text picture", "행, 또는 보드게임의 텍스트 그림"))]
    Text,
    #[value(help = json_help())]
    Json,
    #[value(help = pick("The DriftingDroids game ID", "DriftingDroids의 게임 ID"))]
    Id,
    #[value(help = pick("A level's numbers, under its legend", "범례와 숫자 표"))]
    Csv,
    #[value(alias = "tiled", help = pick("A map for the editor Tiled", "맵 편집기 Tiled의 맵"))]
    Tmj,
}

impl Format {
    fn extension(self) -> &'static str {
        match self {
            Format::Text | Format::Id => "txt",
            Format::Json => "json",
            Format::Csv => "csv",
            Format::Tmj => "tmj",
        }
    }
}

impl Convert {
    pub(crate) fn run(mut self) -> Result<Exit, Fault> {
        self.rules.levels.translates = true;
        let input = Input::new(&self.inputs.inputs, &self.rules);
        if let Some(folder) = &self.out_dir {
            return self.save(input, folder);
        }
        Ok(batch::run(input, &Limits::default(), &|item, _, report| {
            match self.format {
                _ if item.index == 0 || self.problem.is_some() => {}
                Format::Text => report.line(format_args!("\n# puzzle {}", item.index + 1)),
                Format::Csv => report.line(""),
                Format::Json | Format::Id | Format::Tmj => {}
            }
            match self.write(item, report) {
                Ok((text, _)) => report.text(&text),
                Err(fault) => {
                    let format = options::Format::json_if(self.format == Format::Json);
                    report.invalid(&fault, &item.source, format, "?\n");
                }
            }
        }))
    }

    /// The puzzle's text and, for Tiled, its map. What the text leaves out goes into `report`.
    fn write(&self, item: &Item, report: &mut Report) -> Result<(String, Option<TiledMap>), Fault> {
        let entry = item.entry.as_ref().map_err(Fault::clone)?;
        let (written, map) = self.notation(entry).map_err(|fault| fault.on_line(entry.line))?;
        written.dropped.iter().for_each(|dropped| report.note(entry, &dropped.message(language())));
        Ok((written.text, map))
    }

    fn notation(&self, entry: &Entry) -> Result<(Written, Option<TiledMap>), Fault> {
        let legend = if entry.level.is_none() { self.rules.levels.look.legend()? } else { None };
        let level =
            legend.map(|legend| convert::level(&entry.puzzle, Some(&legend))).transpose()?;
        let given = Given { level: level.as_ref().or(entry.level.as_deref()), ..entry.into() };
        let written = match (self.problem, self.format) {
            (Some(problem), _) => convert::as_input(given, problem).map_err(advice::on_judging)?,
            (None, Format::Text) => convert::as_text(given),
            (None, Format::Json) => convert::as_json(given),
            (None, Format::Id) => convert::as_game_id(given)?,
            (None, Format::Csv) => convert::as_csv(given)?,
            (None, Format::Tmj) => return convert::as_map(given).map(|it| (it.0, Some(it.1))),
        };
        Ok((written, None))
    }

    /// Writes a numbered file for each puzzle, or nothing if any is bad.
    fn save(&self, mut input: Input, folder: &Path) -> Result<Exit, Fault> {
        let (mut texts, mut maps, mut report) = (Vec::new(), BTreeMap::new(), Report::default());
        while input.fill() {
            for item in std::mem::take(&mut input.ready) {
                match self.write(&item, &mut report) {
                    Ok((text, map)) => {
                        texts.push(text.into_bytes());
                        maps.extend(map.map(|map| (folder.join(map.picture_name()), map)));
                    }
                    Err(fault) => {
                        report.invalid(&fault, &item.source, options::Format::Text, "");
                        return Ok(report.print());
                    }
                }
            }
        }
        let (count, end) = (texts.len(), self.format.extension());
        let digits = count.to_string().len().max(2);
        let paths = (1..=count).map(|number| folder.join(format!("{number:0digits$}.{end}")));
        let pictures = maps.into_iter().map(|(path, map)| (path, map.picture()));
        let all = Vec::from_iter(paths.zip(texts).chain(pictures));
        let name = folder.display().to_string();
        std::fs::create_dir_all(folder)
            .map_err(|error| CommandFault::CannotWrite { name: name.clone(), why: error.into() })?;
        files::write_all(&Vec::from_iter(all.iter().map(|it| (&*it.0, &*it.1))), self.force)?;
        report.line(say!(
            ["Wrote {} to {name}.", plural(count, "puzzle")],
            ["퍼즐 {count}개를 {name}에 저장했습니다."],
        ));
        Ok(report.print())
    }
}
