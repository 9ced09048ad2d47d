//! JavaScript and TypeScript.

use ricochet_app::fault::Fault;
use ricochet_app::stress::source::pattern;

use super::build::{Build, Built, Purpose, Toolchain, script, words};

pub(super) const JAVASCRIPT: Toolchain = Toolchain {
    copy: "submitted.cjs",
    install: ["sudo apt install nodejs", "brew install node", "nodejs.org"],
    has_sanitizers: false,
    build: javascript,
};
pub(super) const TYPESCRIPT: Toolchain = Toolchain {
    copy: "submitted.ts",
    install: [
        "sudo apt install node-typescript",
        "brew install typescript",
        "nodejs.org and typescriptlang.org",
    ],
    has_sanitizers: false,
    build: typescript,
};

fn javascript(build: &Build<'_>) -> Result<Built, Fault> {
    build.helpers(str::to_owned)?;
    run(build, build.copy(&build.source.text)?, &[])
}

fn typescript(build: &Build<'_>) -> Result<Built, Fault> {
    let (helpers, copy) = (build.helpers(str::to_owned)?, build.copy(&build.source.text)?);
    let options = "--target es2020 --module commonjs --esModuleInterop --sourceMap --noLib --noResolve --pretty false";
    let output = build.tool(
        &[
            &[script("tsc", "tsc.cmd"), copy],
            &Vec::from_iter(options.split(' ').chain(helpers.iter().map(|it| &**it)))[..],
        ]
        .concat(),
    )?;
    // Types are not checked, since few people have those of Node installed. Syntax errors are TS1xxx.
    if pattern(r"\berror TS1\d{3}:").is_match(&output.out)
        || !build.folder.join("submitted.js").exists()
    {
        return Err(build.rejected(&output, None));
    }
    run(build, "submitted.js", &["--enable-source-maps"])
}

fn run(build: &Build<'_>, file: &str, options: &[&str]) -> Result<Built, Fault> {
    build.write("judge.cjs", include_str!("../harness/judge.cjs"))?;
    // Whatever lies above the folder, what is in it is CommonJS.
    build.write("package.json", "{}")?;
    // Its own path skips a version manager's launcher.
    let about = build
        .ask(&["node", "-p", "process.execPath + '\\n' + parseInt(process.versions.node)"])
        .ok_or_else(|| build.missing("node"))?;
    let (node, version) =
        (&*about[0], about.last().and_then(|it| Some(("node", it.parse().ok()?))));
    if build.purpose == Purpose::Variants {
        build.write("process.mjs", ricochet_app::page::NODE_PROCESS)?;
        build.write("variants.mjs", include_str!("../harness/variants.mjs"))?;
        return Ok(build.drives(&[node, "../variants.mjs"], None));
    }
    build.compile(&[node, "--check", file], version)?;
    let (file, mut command) =
        (format!("../{file}"), [&[node, "--require", "../judge.cjs"], options].concat());
    // Baekjoon's stack, or a little less than the most that macOS gives. On Windows it is fixed.
    let stack = if cfg!(target_os = "linux") { "--stack-size=65536" } else { "--stack-size=56000" };
    command.extend(cfg!(unix).then_some(stack));
    if build.is_function {
        build.write("harness.cjs", include_str!("../harness/harness.cjs"))?;
        command.push("../harness.cjs");
    }
    command.push(&file);
    Ok(Built { version, ..build.runs(words(&command)) })
}
