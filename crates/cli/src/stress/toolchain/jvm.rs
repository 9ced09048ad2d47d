//! Java and Kotlin, which share a harness.

use ricochet_app::fault::Fault;
use ricochet_app::stress::source::pattern;

use super::build::{Build, Built, Purpose, Toolchain, script, words};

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
    let files = Vec::from_iter([copy].into_iter().chain(helpers.iter().map(|it| &**it)));
    if build.purpose == Purpose::Variants {
        // Errors of flow are told along with those of types, which spares a build.
        let options = ["-Xmaxerrs", "9999", "-XDshould-stop.ifError=FLOW", "-proc:none"];
        let compiled = build.tool(&compiler(build, &[&files[..], &options].concat())?)?;
        // Each run loads the classes anew, and checking them would take most of its time.
        let quick = "-XX:TieredStopAtLevel=1 -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote";
        let options = Vec::from_iter(OPTIONS.split(' ').chain(quick.split(' ')));
        return Ok(build.drives(
            &[&["java"], &options[..], &["-cp", "..", "RicochetHarness", "variants", ".."]]
                .concat(),
            Some(&compiled),
        ));
    }
    build.compile(&compiler(build, &files)?, Some(("javac", 0)))?;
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
    build.compile(&compiler(build, &[])?, None)?;
    Ok(build.runs(harness(build, "../submitted.jar", None)))
}

/// The command that compiles `files` with the harness.
fn compiler<'a>(build: &Build<'_>, files: &[&'a str]) -> Result<Vec<&'a str>, Fault> {
    let harness =
        build.write("RicochetHarness.java", include_str!("../harness/RicochetHarness.java"))?;
    Ok([&["javac", "-encoding", "UTF-8", "-nowarn", "-cp", ".", "-d", ".", harness], files, &QUICK]
        .concat())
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
