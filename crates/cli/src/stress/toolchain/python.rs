//! Python, with PyPy in reserve.

use std::sync::OnceLock;

use ricochet_app::fault::Fault;
use ricochet_app::stress::setup::Version;
use ricochet_app::stress::source::pattern;

use super::build::{Build, Built, Purpose, Toolchain, words};

pub(super) const PYTHON: Toolchain = Toolchain {
    copy: "submitted.py",
    install: ["sudo apt install python3", "brew install python", "python.org"],
    has_sanitizers: false,
    build,
};

fn build(build: &Build<'_>) -> Result<Built, Fault> {
    // The copy is UTF-8, whatever the file declared.
    let declaration = pattern(r"\A((?:.*\n)?[ \t]*#.*coding[:=] *)[-\w.]+");
    let in_utf8 = |text: &str| declaration.replace(text, "${1}utf-8").into_owned();
    build.helpers(in_utf8)?;
    let copy = build.copy(&in_utf8(&build.source.text))?;
    let harness = build.write("harness.py", include_str!("../harness/harness.py"))?;
    build.write("ricochet_prelude.py", build.source.outline.prelude(build.problem))?;
    let (python, version) = &interpreter(build)?;
    if build.purpose == Purpose::Variants {
        build.write("variants.py", include_str!("../harness/variants.py"))?;
        return Ok(build.drives(&[python, "../variants.py"], None));
    }
    build.compile(&[python, harness, "check", copy], *version)?;
    let (harness, copy) = (&format!("../{harness}"), &format!("../{copy}"));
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
    // The judges that call a function offer no PyPy.
    built.pypy = (build.problem.call == ricochet_solver::Call::Program).then_some("pypy3");
    Ok(Built { version: *version, ..built })
}

/// The version and the path of a Python 3, which skips a version manager's slow launcher. A name is tried by
/// running it, since on Windows it may be a stub that only points to the Store.
fn interpreter(build: &Build<'_>) -> Result<(String, Option<Version>), Fault> {
    static ABOUT: OnceLock<Option<Vec<String>>> = OnceLock::new();
    let ask = "import sys; assert sys.version_info >= (3,); print(sys.executable); print(300 + sys.version_info[1])";
    let about = ABOUT.get_or_init(|| {
        ["python3", "py", "python", "pypy3"].iter().find_map(|name| build.ask(&[name, "-c", ask]))
    });
    match about.as_deref() {
        Some([.., path, version]) => {
            Ok((path.clone(), version.parse().ok().map(|it| ("python", it))))
        }
        _ => Err(build.missing("python3")),
    }
}
