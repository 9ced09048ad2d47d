//! C#, with .NET as on the judges, or else with Mono.

use std::path::Path;

use ricochet_app::fault::Fault;

use super::build::{Build, Built, Toolchain, script, words};

pub(super) const CSHARP: Toolchain = Toolchain {
    copy: "Submitted.cs",
    install: ["sudo apt install mono-mcs", "brew install dotnet", "dotnet.microsoft.com"],
    has_sanitizers: false,
    build,
};

/// What a new project of .NET uses without saying so.
const USINGS: [&str; 5] =
    ["System", "System.IO", "System.Linq", "System.Collections.Generic", "System.Threading"];

fn build(build: &Build<'_>) -> Result<Built, Fault> {
    let helpers = build.helpers(str::to_owned)?;
    let mut arguments = vec![
        build.copy(&build.source.text)?,
        "-out:program.exe",
        "-optimize+",
        "-unsafe",
        "-warn:0",
        "-define:ONLINE_JUDGE;BOJ",
    ];
    arguments.extend(helpers.iter().map(|it| &**it));
    if build.is_function {
        let harness =
            build.write("RicochetHarness.cs", include_str!("../harness/RicochetHarness.cs"))?;
        arguments.extend([harness, "-main:RicochetHarness"]);
    }
    let Some(sdk) = newest(build, "--list-sdks", "") else {
        let mono = [script("mcs", "mcs.bat"), "-debug", "-codepage:utf8"];
        build.compile(&[&mono[..], &arguments].concat(), Some(("mcs", 0)))?;
        return Ok(build.runs(words(&["mono", "--debug", "../program.exe"])));
    };
    // The compiler is called itself, since `dotnet build` wants a project, a home and the network.
    let (version, runtime) = newest(build, "--list-runtimes", "Microsoft.NETCore.App ")
        .ok_or_else(|| build.missing("dotnet"))?;
    let libraries = Path::new(&runtime).read_dir().into_iter().flatten().flatten().filter(|file| {
        let name = file.file_name().to_string_lossy().into_owned();
        name.starts_with("System.") && name.ends_with(".dll") && !name.contains("Native")
    });
    let references =
        String::from_iter(libraries.map(|file| format!("-r:\"{}\"\n", file.path().display())));
    let usings = build
        .write("Usings.cs", &String::from_iter(USINGS.map(|it| format!("global using {it};\n"))))?;
    let settings = format!(
        r#"{{"runtimeOptions":{{"framework":{{"name":"Microsoft.NETCore.App","version":"{version}"}}}}}}"#
    );
    build.write("program.runtimeconfig.json", &settings)?;
    build.write("references", &references)?;
    let compiler = format!("{}/Roslyn/bincore/csc.dll", sdk.1);
    let dotnet = Path::new(&sdk.1)
        .ancestors()
        .nth(2)
        .unwrap_or(Path::new(""))
        .join("dotnet")
        .display()
        .to_string();
    build.compile(
        &[
            &[&dotnet, &compiler, "-nologo", "-debug:embedded", "@references", usings][..],
            &arguments,
        ]
        .concat(),
        None,
    )?;
    Ok(build.runs(words(&[&dotnet, "../program.exe"])))
}

/// The version and the folder of the last that `dotnet` lists, in lines such as `8.0.100 [/usr/share/dotnet/sdk]`.
fn newest(build: &Build<'_>, list: &str, name: &str) -> Option<(String, String)> {
    let lines = build.ask(&["dotnet", list])?;
    let (version, folder) = lines
        .iter()
        .rev()
        .find_map(|line| line.strip_prefix(name)?.strip_suffix(']')?.split_once(" ["))?;
    Some((version.into(), format!("{folder}/{version}")))
}
