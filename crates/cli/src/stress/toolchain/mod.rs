//! Builds a copy of a source file in a temporary folder, as its judge would.

mod build;
mod csharp;
mod go;
mod jvm;
mod native;
mod node;
mod python;

use std::path::Path;

use ricochet_app::fault::Fault;
use ricochet_app::stress::dialect::Dialect;
use ricochet_app::stress::source::Source;
use ricochet_solver::Problem;

use super::process::Workplace;
use build::{Build, Toolchain};
pub(super) use build::{Built, Purpose, command_in};

fn toolchain(dialect: Dialect) -> &'static Toolchain {
    match dialect {
        Dialect::Python => &python::PYTHON,
        Dialect::Cpp => &native::CPP,
        Dialect::C => &native::C,
        Dialect::Java => &jvm::JAVA,
        Dialect::Kotlin => &jvm::KOTLIN,
        Dialect::Javascript => &node::JAVASCRIPT,
        Dialect::Typescript => &node::TYPESCRIPT,
        Dialect::Csharp => &csharp::CSHARP,
        Dialect::Go => &go::GO,
    }
}

/// Whether its compiler can add checks that tell the line of a fault.
pub(super) fn has_sanitizers(source: &Source) -> bool {
    toolchain(source.outline.dialect).has_sanitizers
}

/// Compiles `source` and its `helpers` in `folder`.
pub(super) fn build(
    workplace: &Workplace,
    folder: &Path,
    (source, helpers): (&Source, &[Source]),
    problem: &Problem,
    purpose: Purpose,
) -> Result<Built, Fault> {
    let (toolchain, is_function) =
        (toolchain(source.outline.dialect), source.outline.is_function(problem));
    let source =
        &Source { text: source.outline.completed(problem, &source.text), ..source.clone() };
    (toolchain.build)(&Build {
        toolchain,
        workplace,
        source,
        helpers,
        problem,
        folder,
        is_function,
        purpose,
    })
}

/// The lines of an error, with the person's file name and without the harness's frames.
pub(super) fn own_words(error: &[u8], source: Option<&Source>, folder: &Path) -> Vec<String> {
    let names =
        source.map(|source| (toolchain(source.outline.dialect).copy, &*source.outline.name));
    build::own_words(error, names, folder)
}
