//! A program that is given as `--command`.

use std::ffi::OsString;
use std::path::Path;

use ricochet_app::fault::Fault;
use ricochet_app::stress::dialect::Dialect;
use ricochet_app::stress::source::pattern;
use ricochet_solver::Problem;

use super::Program;
use crate::stress::Workplace;
use crate::stress::students::Handed;

/// The current folder is mirrored for a command only if it has at most so many entries.
const MOST_LINKS: usize = 300;

impl<'a> Program<'a> {
    /// `words`, with the file `tested` as the last if there is one. A student's command runs among copies of their `files`.
    pub(crate) fn from_command(
        workplace: &'a Workplace,
        mut words: Vec<OsString>,
        (tested, files): (Option<&Path>, &[Handed]),
        problem: &'static Problem,
    ) -> Result<Program<'a>, Fault> {
        // The interpreter's name tells which of the judge's limits applies.
        let name = Path::new(&words[0]).file_name().unwrap_or_default().to_string_lossy();
        let dialect = match &*name {
            name if pattern("^(python|pypy|node|ruby|perl|php)").is_match(name) => {
                Some(Dialect::Python)
            }
            "java" | "kotlin" | "scala" | "dotnet" | "mono" => Some(Dialect::Java),
            _ => None,
        };
        let mut program = Program::new(workplace, problem, dialect)?;
        let here = std::env::current_dir().unwrap_or_default();
        if files.is_empty() {
            words.extend(tested.map(OsString::from));
        }
        program.stays_here = files.is_empty() && program.rights.is_none();
        for word in words.iter_mut().filter(|word| {
            here.join(word).exists() && (files.is_empty() || here.join(word).is_file())
        }) {
            *word = here.join(&word).into();
            program.rights.iter_mut().for_each(|rights| rights.allow(word.as_ref()));
        }
        if let Some(rights) = &mut program.rights
            && files.is_empty()
        {
            rights.allow(&here);
            let entries = Vec::from_iter(
                here.read_dir()
                    .into_iter()
                    .flatten()
                    .flatten()
                    .take(MOST_LINKS + 1)
                    .map(|it| it.path()),
            );
            program.scratch.links = if entries.len() <= MOST_LINKS { entries } else { Vec::new() };
        }
        // A name that begins with `-` must not become an option.
        words.extend(
            tested.filter(|_| !files.is_empty()).map(|own| Path::new(".").join(own).into()),
        );
        program.scratch.copies = files.iter().map(|it| (it.path.clone(), it.own.clone())).collect();
        program.built.plain = Some(words);
        program.allow_tools();
        Ok(program)
    }
}
