//! Python, with PyPy in reserve.

use ricochet_app::fault::Fault;
use ricochet_app::stress::source::pattern;

use super::build::{Build, Built, Toolchain, words};

pub(super) const PYTHON: Toolchain = Toolchain {
    copy: "submitted.py",
    install: ["sudo apt install python3", "brew install python", "python.org"],
    has_sanitizers: false,
    build,
};

fn build(build: &Build<'_>) -> Result<Built, Fault> {
    // The copy is UTF-8, whatever the file declared.
    let declaration = pattern(r"\A((?:.*\n)?[ \t]*#.*coding[:=] *)[-\w.]+");
    let copy = build.copy(&declaration.replace(&build.source.text, "${1}utf-8"))?;
    let harness = build.write("harness.py", include_str!("../harness/harness.py"))?;
    let python = &interpreter(build)?;
    build.compile(&[python, harness, "check", copy])?;
    let mut built = match build.is_function {
        true => Built {
            is_single_use: !cfg!(unix),
            ..build.runs(words(&[python, harness, "function", copy]))
        },
        false => Built {
            harness: cfg!(unix).then(|| words(&[python, harness, "program", copy])),
            ..build.runs(words(&[python, copy]))
        },
    };
    // Baekjoon offers PyPy, and Programmers does not.
    built.pypy = (build.problem.call != ricochet_solver::Call::Function).then_some("pypy3");
    Ok(built)
}

/// The path of a Python 3, which skips a version manager's slow launcher. A name is tried by
/// running it, since on Windows it may be a stub that only points to the Store.
fn interpreter(build: &Build<'_>) -> Result<String, Fault> {
    let ask = "import sys; assert sys.version_info >= (3,); print(sys.executable)";
    for name in ["python3", "py", "python", "pypy3"] {
        if let Ok(Some(output)) = build.attempt(&[name, "-c", ask])
            && let Some(path) = output.out.lines().last().filter(|_| output.is_success)
        {
            return Ok(path.into());
        }
    }
    Err(build.missing("python3"))
}
