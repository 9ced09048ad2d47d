//! The faults of files, flags, processes and requests over HTTP.

use std::io::ErrorKind;

use ricochet_solver::faults;

/// What the system said of a failed call.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Trouble {
    kind: ErrorKind,
    english: String,
}

impl From<std::io::Error> for Trouble {
    fn from(error: std::io::Error) -> Trouble {
        // Any other text may name a temporary file.
        let is_plain = error.raw_os_error().is_some();
        Trouble {
            kind: error.kind(),
            english: if is_plain { error.to_string() } else { error.kind().to_string() },
        }
    }
}

impl Trouble {
    #[expect(clippy::wildcard_enum_match_arm, reason = "rarer ones keep the system's words")]
    fn korean(&self) -> &str {
        match self.kind {
            ErrorKind::NotFound => "그런 파일이나 폴더가 없습니다",
            ErrorKind::PermissionDenied => "권한이 없습니다",
            ErrorKind::IsADirectory => "파일이 아니라 폴더입니다",
            ErrorKind::NotADirectory => "경로 중간에 폴더가 아닌 것이 있습니다",
            ErrorKind::AlreadyExists => "같은 이름이 이미 있습니다",
            ErrorKind::StorageFull => "디스크에 빈 공간이 없습니다",
            ErrorKind::ReadOnlyFilesystem => "읽기 전용 디스크입니다",
            ErrorKind::InvalidFilename => "파일 이름이 너무 길거나 올바르지 않습니다",
            ErrorKind::FileTooLarge => "파일이 너무 큽니다",
            ErrorKind::AddrInUse => "이미 쓰이고 있습니다",
            _ => &self.english,
        }
    }
}

faults! {
    pub(crate) enum CommandFault {
        // Files.
        CannotRead { name: String, why: Trouble } = "cannot-read" {
            ["cannot read `{name}`: {}", why.english], ["`{name}` 파일을 읽을 수 없습니다: {}", why.korean()];
            ["give a file that exists, and that you may read"], ["파일 이름과 읽기 권한을 확인하세요"]
        }
        CannotWrite { name: String, why: Trouble } = "cannot-write" {
            ["cannot write `{name}`: {}", why.english], ["`{name}`에 쓸 수 없습니다: {}", why.korean()];
            ["nothing was changed; give `--out` a place in a folder that exists, and that you may write to"],
            ["바뀐 파일은 없습니다. 쓰기 권한이 있는 폴더 안을 `--out`으로 지정하세요"]
        }
        NotAFile { name: String } = "not-a-file" {
            ["`{name}` is no ordinary file, so nothing was written"], ["`{name}`: 일반 파일이 아니어서 아무것도 쓰지 않았습니다"];
            ["take it away, or give another `--out`"], ["그것을 치우거나 `--out`을 바꾸세요"]
        }
        Exists { name: String } = "file-exists" {
            ["`{name}` exists, so nothing was written"], ["`{name}` 파일이 이미 있어서 아무것도 쓰지 않았습니다"];
            ["add `--force` to replace it"], ["덮어쓰려면 `--force` 옵션을 주세요"]
        }
        CannotPrint { why: Trouble } = "cannot-print" {
            ["cannot write the results: {}", why.english], ["결과를 출력할 수 없습니다: {}", why.korean()];
            ["send them elsewhere"], ["다른 곳으로 출력하세요"]
        }
        TemporaryFile { why: Trouble } = "temporary-file" {
            ["cannot write a temporary file: {}", why.english], ["임시 파일을 만들 수 없습니다: {}", why.korean()];
            ["make room in the temporary folder"], ["임시 폴더의 공간과 권한을 확인하세요"]
        }

        // Flags.
        NeedsOneTarget = "needs-one-target" {
            ["`--target all` gives a puzzle for each target, and this command takes one"],
            ["`--target all` 옵션은 목표마다 퍼즐을 만드는데, 이 명령은 퍼즐을 하나만 받습니다"];
            ["name one target, such as `--target \"red circle\"`"], ["`--target \"red circle\"`처럼 목표를 하나만 고르세요"]
        }
        UnknownImage { name: String } = "unknown-image-format" {
            ["`{name}` names no picture format"], ["파일 이름으로 그림 형식을 알 수 없습니다: `{name}`"];
            ["end it with .svg, .png or .gif"], [".svg, .png, .gif 중 하나로 끝나게 하세요"]
        }
        StillGif = "still-gif" {
            ["a GIF plays the route or, with `--show search`, the search"], ["GIF는 경로나 탐색 과정(`--show search`)을 재생하는 데에만 씁니다"];
            ["write .svg or .png for a still picture"], ["정지 그림은 .svg나 .png로 저장하세요"]
        }
        SearchNeedsGif = "search-needs-gif" {
            ["the search is played layer by layer, which takes a GIF"], ["탐색 과정은 한 단계씩 재생하므로 GIF로만 저장할 수 있습니다"];
            ["write .gif, or draw its end with `--show distances`"], [".gif로 저장하거나, `--show distances`로 마지막 모습을 그리세요"]
        }
        TooManyBoards { most: usize } = "too-many-boards" {
            ["`--sheet` takes at most {most} puzzles"], ["`--sheet` 옵션으로는 퍼즐을 {most}개까지 그릴 수 있습니다"];
            ["split the input"], ["입력을 나누세요"]
        }
        UnknownCommand { name: String } = "unknown-command" {
            ["there is no command `{name}`"], ["그런 명령은 없습니다: `{name}`"];
            ["`ricochet --help` lists them"], ["`ricochet --help`로 명령 목록을 보세요"]
        }
        CommandNeedsProblem { ids: String } = "command-needs-problem" {
            ["`--command` cannot tell the problem"], ["`--command`만으로는 어느 문제인지 알 수 없습니다"];
            ["add `--problem` with one of {ids}"], ["`--problem` 옵션으로 {ids} 중 하나를 고르세요"]
        }
        OpenQuote = "open-quote" {
            ["`--command` has a quote that is not closed"], ["`--command`의 따옴표가 닫히지 않았습니다"];
            ["close it"], ["따옴표를 닫으세요"]
        }
        EmptyCommand = "empty-command" {
            ["`--command` is empty"], ["`--command`가 비어 있습니다"];
            ["give the command that runs your program"], ["프로그램을 실행하는 명령을 쓰세요"]
        }

        // Other programs.
        CannotStart { program: String, why: Trouble } = "cannot-start" {
            ["cannot start `{program}`: {}", why.english], ["`{program}` 명령을 실행할 수 없습니다: {}", why.korean()];
            ["check its name, and that it may be run"], ["이름과 실행 권한을 확인하세요"]
        }
        MissingTool { name: String, tool: String, linux: &'static str, mac: &'static str, windows: &'static str } = "missing-tool" {
            ["{name} needs `{tool}`, which is not on the PATH"], ["{name} 파일에 필요한 `{tool}` 명령이 PATH에 없습니다"];
            ["get it with `{linux}` on Debian or Ubuntu, `{mac}` on macOS, or from {windows} on Windows"],
            ["Debian과 Ubuntu에서는 `{linux}`, macOS에서는 `{mac}` 명령으로 설치하고, Windows에서는 {windows}에서 받으세요"]
        }
        CompilerExhausted { name: String, tool: String } = "compiler-exhausted" {
            ["`{tool}` ran out of time or memory on {name}"], ["`{tool}` 명령이 {name} 파일을 처리하다 시간이나 메모리 제한을 넘었습니다"];
            ["look for a huge array or template"], ["지나치게 큰 배열이나 템플릿이 있는지 살펴보세요"]
        }
        NoVerdict { name: String, why: Trouble } = "no-verdict" {
            ["the test of {name} ended without a verdict: {}", why.english], ["{name} 파일의 시험이 결과 없이 끝났습니다: {}", why.korean()];
            ["test that file alone to see why"], ["그 파일만 따로 시험해서 까닭을 확인하세요"]
        }
        NoSolutions { name: String } = "no-solutions" {
            ["the folder `{name}` holds no solution"], ["`{name}` 폴더에 풀이 파일이 없습니다"];
            ["give a folder with source files, such as `kim.py` or `lee/Main.java`"], ["`kim.py`나 `lee/Main.java` 같은 소스 파일이 든 폴더를 넘기세요"]
        }
        NoTests { name: String } = "no-tests" {
            ["`{name}` holds no test"], ["`{name}`에 테스트가 없습니다"];
            ["give `--tests` a folder with NAME.in and NAME.out files"], ["NAME.in과 NAME.out 파일이 든 폴더를 `--tests` 옵션에 넘기세요"]
        }
        HalfTest { name: String } = "half-test" {
            ["a test lacks its file `{name}`"], ["테스트의 짝이 되는 `{name}` 파일이 없습니다"];
            ["give each NAME.in its NAME.out"], ["NAME.in과 NAME.out을 한 쌍으로 두세요"]
        }
        Interrupted = "interrupted" {
            ["stopped by Ctrl-C"], ["Ctrl-C로 멈췄습니다"];
            ["run it again"], ["다시 실행하세요"]
        }

        // The server.
        CannotListen { port: u16, why: Trouble } = "cannot-listen" {
            ["cannot listen on port {port}: {}", why.english], ["{port}번 포트를 열 수 없습니다: {}", why.korean()];
            ["`--port 0` picks a free one"], ["`--port 0` 옵션을 주면 빈 포트를 고릅니다"]
        }
        ForeignSite = "foreign-site" {
            ["the request comes from another site"], ["다른 사이트에서 온 요청입니다"];
            ["open the address that was printed"], ["출력된 주소를 여세요"]
        }
        Busy = "busy" {
            ["the server is busy"], ["서버가 바쁩니다"];
            ["try again"], ["다시 시도하세요"]
        }
        SlowRequest = "slow-request" {
            ["the request took too long to arrive"], ["요청이 도착하는 데 너무 오래 걸렸습니다"];
            ["try again"], ["다시 시도하세요"]
        }
        LongRequest = "long-request" {
            ["the request is over 1 MiB"], ["요청이 1 MiB를 넘습니다"];
            ["paste one puzzle"], ["퍼즐을 하나만 붙여 넣으세요"]
        }
        ServerFailed = "server-failed" {
            ["the server failed"], ["서버에 오류가 생겼습니다"];
            ["please report this puzzle"], ["이 퍼즐을 제보해 주세요"]
        }
    }
}

ricochet_app::fault_from!(CommandFault);
