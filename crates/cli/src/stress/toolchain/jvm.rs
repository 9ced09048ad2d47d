//! Java and Kotlin, which share a harness.

use ricochet_app::fault::Fault;
use ricochet_app::stress::source::pattern;

use super::build::{Build, Built, Toolchain, script, words};

pub(super) const JAVA: Toolchain = Toolchain {
    copy: "Submitted.java",
    install: ["sudo apt install default-jdk", "brew install openjdk", "adoptium.net"],
    has_sanitizers: false,
    build: java,
};
pub(super) const KOTLIN: Toolchain = Toolchain {
    copy: "Submitted.kt",
    install: [
        "sudo apt install kotlin default-jdk",
        "brew install kotlin",
        "kotlinlang.org and adoptium.net",
    ],
    has_sanitizers: false,
    build: kotlin,
};

/// These make a compiler, which soon ends, start faster.
const QUICK: [&str; 3] = ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData"];
/// The stack and the heap are Baekjoon's.
const OPTIONS: &str = "-Xss512m -Xmx1920m -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 \
                       -Djava.io.tmpdir=. -DONLINE_JUDGE=1 -DBOJ=1";

fn java(build: &Build<'_>) -> Result<Built, Fault> {
    // Without public types, any file name will do. Every line and column keeps its number.
    let public = pattern(
        r"\bpublic(\s+(?:(?:final|abstract|strictfp)\s+)*(?:class|interface|enum|record)\s)",
    );
    let private = |text: &str| public.replace_all(text, "      $1").into_owned();
    // A public class that others import keeps its name, and its own file.
    let helpers = build.helpers(str::to_owned)?;
    let copy = build.copy(&private(&build.source.text))?;
    compile_with_harness(
        build,
        &Vec::from_iter([copy].into_iter().chain(helpers.iter().map(|it| &**it))),
    )?;
    let mut built = build.runs(harness(build, "..", None));
    // A program that reaches past `System.in`, or outlives its `main`, needs a machine of its own.
    if !build.is_function
        && !pattern("FileDescriptor|/dev/std|Thread|ShutdownHook").is_match(&build.source.text)
    {
        built.harness = Some(harness(build, "..", Some("program")));
    }
    Ok(built)
}

fn kotlin(build: &Build<'_>) -> Result<Built, Fault> {
    let (copy, jar) = (build.copy(&build.source.text)?, "submitted.jar");
    let mut command =
        vec![script("kotlinc", "kotlinc.bat"), copy, "-nowarn", "-include-runtime", "-d", jar];
    // A batch file would split these at each `=`.
    command.extend(QUICK.into_iter().filter(|_| cfg!(unix)));
    let helpers = build.helpers(str::to_owned)?;
    command.extend(helpers.iter().map(|it| &**it));
    build.compile(&command, None)?;
    compile_with_harness(build, &[])?;
    Ok(build.runs(harness(build, "../submitted.jar", None)))
}

fn compile_with_harness(build: &Build<'_>, files: &[&str]) -> Result<(), Fault> {
    let harness =
        build.write("RicochetHarness.java", include_str!("../harness/RicochetHarness.java"))?;
    build.compile(
        &[
            &["javac", "-encoding", "UTF-8", "-nowarn", "-cp", ".", "-d", ".", harness],
            files,
            &QUICK,
        ]
        .concat(),
        Some(("javac", 0)),
    )
}

/// The command for the classes in `place`.
fn harness(build: &Build<'_>, place: &str, mode: Option<&str>) -> Vec<std::ffi::OsString> {
    let mode = mode.unwrap_or(if build.is_function { "function" } else { "main" });
    let path = &["..", place].join(if cfg!(windows) { ";" } else { ":" });
    words(
        &[
            &["java"],
            &Vec::from_iter(OPTIONS.split(' '))[..],
            &["-cp", path, "RicochetHarness", mode, place],
        ]
        .concat(),
    )
}
