//! C and C++.

use ricochet_app::fault::Fault;
use ricochet_app::stress::warning::Warning;

use super::build::{Build, Built, Output, Toolchain};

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
    build.write("spare/bits/stdc++.h", &all_headers())?;
    let mut files = vec![build.copy(&build.source.text)?];
    if build.is_function {
        files = vec![
            build.write(compilers.harness[0], include_str!("../harness/call.c"))?,
            build.write(compilers.harness[1], include_str!("../harness/harness.c"))?,
        ];
    }
    let program = format!("program{}", std::env::consts::EXE_SUFFIX);
    let mut flags = [
        &["-o", &program, "-w", "-DONLINE_JUDGE", "-DBOJ", "-idirafter", "spare"],
        compilers.flags,
    ]
    .concat();
    flags.extend(if build.is_checked { CHECKS } else { &["-O2"] });
    flags.extend(cfg!(windows).then_some("-Wl,--stack,268435456"));
    flags.extend(files.into_iter().chain(helpers.iter().map(|it| &**it)).chain(["-lm"]));
    // Programmers uses Clang, and Baekjoon GCC, whose sanitizers also need nothing more to name a line.
    let wants_clang = build.problem.call == ricochet_solver::Call::Function && !build.is_checked;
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
            if output.is_success {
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

/// What stands in for GCC's `bits/stdc++.h`, which other libraries lack.
fn all_headers() -> String {
    const HEADERS: &str = "algorithm array bit bitset cassert cctype cfloat chrono cinttypes climits cmath complex cstddef cstdint cstdio \
        cstdlib cstring ctime deque fstream functional iomanip iostream iterator limits list map memory numeric optional queue random \
        ranges regex set span sstream stack stdexcept string string_view tuple unordered_map unordered_set utility valarray variant vector";
    String::from_iter(
        HEADERS
            .split(' ')
            .map(|name| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n")),
    )
}
