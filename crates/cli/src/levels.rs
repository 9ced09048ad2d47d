//! The flags for levels in other characters.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use ricochet_app::fault::Fault;
use ricochet_solver::Cell;
use ricochet_solver::format::Reader;
use ricochet_solver::ice::{Edge, Legend};

use crate::words::help::with_default;
use crate::words::pick;

fn heading() -> &'static str {
    pick("Levels on ice, or in other characters", "얼음 퍼즐, 다른 문자로 쓴 퍼즐")
}

/// What a level may be made with, as well as read with.
#[derive(clap::Args, Clone, Default)]
pub(crate) struct Look {
    // It is parsed late, so that its faults have codes and places in the results like any other.
    #[arg(long, value_name = "LEGEND", help_heading = heading(), help = pick(
        "The role of each character or number: 'wall=# start=S exit=E floor=space,_'. The other roles are goal, grip, pit, up, down, left and right",
        "문자나 숫자의 역할: 'wall=# start=S exit=E floor=space,_'. 그 밖의 역할은 goal, grip, pit, up, down, left, right입니다",
    ))]
    legend: Option<String>,
    #[arg(long, value_parser = edge_parser(), help_heading = heading())]
    #[arg(help = with_default(pick("What lies around a level", "퍼즐 바깥이 벽인지 낭떠러지인지"), "wall"))]
    pub(crate) edge: Option<Edge>,
}

impl Look {
    pub(crate) fn legend(&self) -> Result<Option<Legend>, Fault> {
        Ok(self.legend.as_deref().map(str::parse).transpose()?)
    }
}

#[derive(clap::Args, Clone, Default)]
pub(crate) struct LevelFlags {
    #[command(flatten)]
    pub(crate) look: Look,
    #[arg(long, value_name = "ROW,COLUMN", value_parser = parse_cell, help_heading = heading())]
    #[arg(help = pick("The start, if the level does not show it", "퍼즐에 표시되지 않은 시작 위치"))]
    start: Option<Cell>,
    #[arg(long, value_name = "ROW,COLUMN", value_parser = parse_cell, help_heading = heading())]
    #[arg(help = pick("The goal, if the level does not show it", "퍼즐에 표시되지 않은 목표 지점"))]
    goal: Option<Cell>,
    /// Levels in other characters are put into the legend.
    #[arg(skip)]
    pub(crate) translates: bool,
}

impl LevelFlags {
    pub(crate) fn apply(&self, reader: Reader) -> Result<Reader, Fault> {
        let with_legend = if self.translates { Reader::translate } else { Reader::legend };
        let reader = self.look.legend()?.into_iter().fold(reader, with_legend);
        let reader = self.look.edge.into_iter().fold(reader, Reader::edge);
        let reader = self.start.into_iter().fold(reader, Reader::start);
        Ok(self.goal.into_iter().fold(reader, Reader::goal))
    }

    /// A flag that is set, and that only reading a level can honour.
    pub(crate) fn any_flag(&self) -> Option<&'static str> {
        let flags = [
            (self.look.legend.is_some() && !self.translates, "--legend"),
            (self.look.edge.is_some(), "--edge"),
            (self.start.is_some(), "--start"),
            (self.goal.is_some(), "--goal"),
        ];
        flags.into_iter().find(|flag| flag.0).map(|flag| flag.1)
    }
}

fn edge_parser() -> impl TypedValueParser<Value = Edge> {
    PossibleValuesParser::new([Edge::Wall, Edge::Pit].map(Edge::name))
        .map(|name| Edge::from_name(&name).expect("it is one of the names"))
}

pub(crate) fn parse_cell(text: &str) -> Result<Cell, &'static str> {
    let cell = text.split_once(',').and_then(|(row, column)| {
        Some(Cell::new(row.trim().parse().ok()?, column.trim().parse().ok()?))
    });
    cell.ok_or(pick(
        "give a row and a column from 0, such as 3,4",
        "3,4처럼 행과 열을 0부터 세어 쓰세요",
    ))
}
