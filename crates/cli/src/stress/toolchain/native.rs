//! C and C++.

use ricochet_app::fault::Fault;
use ricochet_app::stress::warning::Warning;

use super::build::{Build, Built, Output, Purpose, Toolchain};

pub(super) const CPP: Toolchain = Toolchain {
    copy: "submitted.cpp",
    install: ["sudo apt install g++", "xcode-select --install", "msys2.org"],
    has_sanitizers: true,
    build: |it| build(it, &CPP_COMPILERS),
};
pub(super) const C: Toolchain =
    Toolchain { copy: "submitted.c", build: |it| build(it, &C_COMPILERS), ..CPP };

struct Compilers {
    gcc: &'static str,
    clang: &'static str,
    /// What the two files of the harness are called.
    harness: [&'static str; 2],
    /// The standards to try, each with its name if it is one that a person must be told to choose.
    standards: &'static [(&'static str, Option<&'static str>)],
    flags: &'static [&'static str],
}

const CPP_COMPILERS: Compilers = Compilers {
    gcc: "g++",
    clang: "clang++",
    harness: ["call.cpp", "harness.cpp"],
    standards: &[
        ("-std=gnu++17", None),
        ("-std=gnu++20", None),
        ("-std=gnu++2b", None),
        ("-std=gnu++14", Some("C++14")),
        ("-std=gnu++11", Some("C++11")),
        ("-std=gnu++98", Some("C++98")),
    ],
    flags: &[],
};
const C_COMPILERS: Compilers = Compilers {
    gcc: "gcc",
    clang: "clang",
    harness: ["call.c", "harness.c"],
    standards: &[("-std=gnu11", None)],
    // The judges' compilers only warn of these, as when `string.h` is missing.
    flags: &[
        "-Wno-implicit-function-declaration",
        "-Wno-implicit-int",
        "-Wno-int-conversion",
        "-Wno-incompatible-pointer-types",
    ],
};
const CHECKS: &[&str] =
    &["-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS", "-g"];

fn build(build: &Build<'_>, compilers: &Compilers) -> Result<Built, Fault> {
    let helpers = build.helpers(str::to_owned)?;
    build.write("spare/bits/stdc++.h", ricochet_app::page::ALL_HEADERS)?;
    let mut files = vec![build.copy(&build.source.text)?];
    if build.is_function {
        build.write("ricochet_prelude.h", build.source.outline.prelude(build.problem))?;
        files = vec![build.write(compilers.harness[0], include_str!("../harness/call.c"))?];
    }
    if build.purpose == Purpose::Variants {
        files.push(build.write("variants.cpp", include_str!("../harness/variants.cpp"))?);
        files.extend(build.is_function.then_some("-DRICOCHET_FUNCTION"));
    } else if build.is_function {
        files.push(build.write(compilers.harness[1], include_str!("../harness/harness.c"))?);
    }
    let program = format!("program{}", std::env::consts::EXE_SUFFIX);
    let mut flags = [
        &["-o", &program, "-w", "-DONLINE_JUDGE", "-DBOJ", "-idirafter", "spare"],
        compilers.flags,
    ]
    .concat();
    flags.extend(match build.purpose {
        Purpose::Judging => &["-O2"],
        Purpose::Checking => CHECKS,
        Purpose::Variants => &["-O0", "-Wno-narrowing"],
    });
    flags.extend(cfg!(windows).then_some("-Wl,--stack,268435456"));
    flags.extend(files.into_iter().chain(helpers.iter().map(|it| &**it)).chain(["-lm"]));
    // Programmers and LeetCode use Clang, and Baekjoon GCC, whose sanitizers also need nothing more to name a line.
    let wants_clang =
        build.problem.call != ricochet_solver::Call::Program && build.purpose == Purpose::Judging;
    let order = if wants_clang {
        [compilers.clang, compilers.gcc]
    } else {
        [compilers.gcc, compilers.clang]
    };
    let mut refusal: Option<(&str, Output)> = None;
    for &(standard, old_name) in compilers.standards {
        for compiler in order {
            let Some(output) = build.attempt(&[&[compiler, standard], &flags[..]].concat())? else {
                continue;
            };
            if build.purpose == Purpose::Variants {
                return Ok(
                    build.drives(&[&build.folder.join(&program).to_string_lossy()], Some(&output))
                );
            } else if output.is_success {
                let mut built = build.runs(vec![build.folder.join(&program).into()]);
                (built.is_native, built.is_single_use) = (true, !cfg!(unix));
                built.warnings.extend(old_name.map(Warning::OldStandard));
                let is_other = refusal.is_some_and(|first| first.0 != compiler);
                built.warnings.extend((wants_clang && is_other).then_some(Warning::NotClang));
                return Ok(built);
            }
            refusal.get_or_insert((compiler, output));
            if !wants_clang {
                break;
            }
        }
    }
    Err(refusal
        .map_or_else(|| build.missing(compilers.gcc), |first| build.rejected(&first.1, None)))
}
