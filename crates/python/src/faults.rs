//! What can be wrong with a call, and the exception that any fault becomes.

use pyo3::prelude::*;
use ricochet_app::fault::Fault;
use ricochet_solver::{Language, faults};

faults! {
    pub(crate) enum CallFault {
        BadArgument { name: &'static str, value: String, wanted: String } = "bad-argument" {
            ["`{name}` cannot be {value}"], ["`{name}` 인자의 값이 올바르지 않습니다: {value}"];
            ["give `{wanted}`"], ["`{wanted}` 형태로 넘기세요"]
        }
        UnknownOption { name: String } = "unknown-option" {
            ["this function has no option `{name}`"], ["이 함수에는 `{name}` 옵션이 없습니다"];
            ["correct its spelling, or leave it out"], ["철자를 고치거나 그 옵션을 빼세요"]
        }
        Conflict { first: &'static str, second: &'static str } = "conflicting-options" {
            ["`{first}` cannot be used with `{second}`"], ["`{first}` 옵션은 `{second}` 옵션과 함께 쓸 수 없습니다"];
            ["leave one out"], ["둘 중 하나를 빼세요"]
        }
        SecondPuzzle = "second-puzzle" {
            ["a second puzzle begins here"], ["여기서 두 번째 퍼즐이 시작됩니다"];
            ["give one at a time, or call `solve_all`"], ["하나씩 넘기거나 `solve_all` 함수를 쓰세요"]
        }
        NeedsOneTarget = "needs-one-target" {
            ["`target='all'` gives many puzzles"], ["`target='all'` 옵션은 퍼즐을 여러 개 만듭니다"];
            ["name one target, or call `solve_all`"], ["목표를 하나만 고르거나 `solve_all` 함수를 쓰세요"]
        }
    }
}

ricochet_app::fault_from!(CallFault);

/// `fault` as an `InputError`.
pub(crate) fn exception(py: Python<'_>, language: Language, fault: &Fault) -> PyErr {
    let fix = fault.fix.get(language);
    let build = || {
        let class = py.import("ricochet_solver._results")?.getattr("InputError")?;
        let error = class.call1((format!("{}\n{fix}", fault.summary(language)),))?;
        error.setattr("code", fault.code)?;
        error.setattr("line", fault.line)?;
        error.setattr("column", fault.place.as_ref().map(|place| place.column))?;
        error.setattr("fix", fix)?;
        Ok(error)
    };
    build().map_or_else(|failure| failure, PyErr::from_value)
}
