//! Go.

use ricochet_app::fault::Fault;
use ricochet_app::stress::source::pattern;

use super::build::{Build, Built, Toolchain};

pub(super) const GO: Toolchain = Toolchain {
    copy: "submitted.go",
    install: ["sudo apt install golang-go", "brew install go", "go.dev"],
    has_sanitizers: false,
    build,
};

fn build(build: &Build<'_>) -> Result<Built, Fault> {
    // Programmers' files have no package line. Every line keeps its number.
    let (text, package) = (&build.source.text, pattern(r"^package\s+\w+"));
    let text = if package.is_match(text) {
        package.replace(text, "package main").into()
    } else {
        format!("package main; {text}")
    };
    let program = format!("program{}", std::env::consts::EXE_SUFFIX);
    let mut command = vec!["go", "build", "-o", &program, build.copy(&text)?];
    let helpers = build.helpers(str::to_owned)?;
    command.extend(helpers.iter().map(|name| &name[2..]).filter(|name| !name.starts_with('-')));
    if build.is_function {
        command.push(build.write("the_harness.go", include_str!("../harness/harness.go"))?);
        if !pattern(r"^func\s+main\s*\(").is_match(&text) {
            command.push(build.write("main.go", "package main\nfunc main() {}\n")?);
        }
    }
    // Without its cache, Go would build its standard library each time. No program can read that.
    let cache = build.ask(&["go", "env", "GOCACHE"]).ok_or_else(|| build.missing("go"))?.remove(0);
    let cache = if std::fs::create_dir_all(&cache).is_ok() && cache != "off" {
        cache
    } else {
        build.folder.join("cache").display().to_string()
    };
    let output = build.attempt_with(&command, Some(&cache))?.ok_or_else(|| build.missing("go"))?;
    if !output.is_success {
        return Err(build.rejected(&output, None));
    }
    Ok(Built {
        is_native: true,
        is_single_use: true,
        ..build.runs(vec![build.folder.join(&program).into()])
    })
}
