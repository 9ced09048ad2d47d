//! Limits and signals end every kind of work, and leave nothing half done or left behind.

mod support;

use serde_json::json;
use support::run;

const ID: &str = "0765+41+2E21BD0F+1C";

/// Quick to solve, with more shortest solutions than could ever be listed.
fn zigzag() -> String {
    let walls = Vec::from_iter((0..63).map(|column| json!([column % 2, column, "E"])));
    let robots = json!({"red": [0, 0], "green": [1, 0], "blue": [1, 1]});
    let target = json!({"at": [1, 62], "robot": "red"});
    json!({"width": 64, "height": 2, "walls": walls, "robots": robots, "target": target})
        .to_string()
}

/// A board whose GIF has 200 moves on the largest canvas.
fn long_route() -> [String; 2] {
    let mut rows = vec![".".repeat(100); 100];
    rows[0] = format!("RG{}", ".".repeat(98));
    [rows.join("\n"), "RDLU".repeat(50)]
}

#[test]
fn a_time_limit_ends_counting_listing_and_drawing() {
    let listed =
        run(&["solve", &zigzag(), "--all", "--max-solutions", "4000000000", "--time-limit", "0.3"]);
    assert_eq!(listed.code, 3, "{listed:?}");
    let counted = run(&["analyze", &zigzag(), "--time-limit", "0", "--format", "json"]);
    assert!(counted.code == 3 && counted.json()[0]["shortest_solutions"].is_null());
    let steps = run(&["check", "R.G", &"RL".repeat(500), "--steps", "--time-limit", "0"]);
    assert!(steps.out.ends_with("The list of moves stopped at the time limit.\n"), "{steps:?}");

    let folder = tempfile::tempdir().unwrap();
    let ([board, route], out) = (long_route(), folder.path().join("a.gif"));
    let flags = ["--time-limit", "0.05", "--format", "json", "--out", out.to_str().unwrap()];
    let drawn = run(&[&["render", &board, "--route", &route], &flags[..]].concat());
    assert_eq!((drawn.code, &drawn.json()[0]["limit"], out.exists()), (3, &json!("time"), false));
}

#[test]
fn a_cancelled_picture_frees_its_place_and_none_holds_up_a_move() {
    let server = support::server::Server::start(&["--time-limit", "100000"]);
    let [board, route] = long_route();
    let puzzle = format!("single:{}", board.replace('\n', "/"));
    let gif =
        json!({"puzzle": puzzle, "moves": [route], "show": "route", "format": "gif"}).to_string();
    // Drawn to their ends, these would take many minutes.
    let pictures = [(); 40].map(|()| server.send("POST /api/picture", &server.own(), &gif));
    assert_eq!(
        server.ask("view", &json!({"puzzle": "single:R.G", "moves": ["R"]}))["state"],
        "won"
    );
    drop(pictures);
    let svg = json!({"puzzle": "single:R.G", "format": "svg"}).to_string();
    assert_eq!(server.fetch("POST /api/picture", &svg).0, 200);
}

#[test]
fn a_memory_limit_stops_the_same_searches_on_any_number_of_threads() {
    let open = |goal: &str| {
        format!(
            "R{0}\n{1}{goal}{0}\n",
            ".".repeat(299),
            format!("{}\n", ".".repeat(300)).repeat(298)
        )
    };
    let (unsolvable, hard) = (open("G").replace("\nG.", "\n.G"), "1B64+53+DFFAC7B8AC+19");
    let mut codes = std::collections::BTreeSet::new();
    for limit in ["64K", "100K", "1M", "2M", "4M", "8M", "16M"] {
        for command in [
            &["solve", &unsolvable, &unsolvable][..],
            &["analyze", ID, "R.G"],
            &["solve", hard, hard],
        ] {
            let [one, four] = ["1", "4"].map(|threads| {
                run(&[command, &["--memory-limit", limit, "--threads", threads]].concat())
            });
            // How far a stopped search had got may differ.
            let stops = |run: &support::Run| (run.code, run.out.matches("memory limit").count());
            assert_eq!(stops(&one), stops(&four), "{} {limit}", command[0]);
            codes.insert(one.code);
        }
    }
    assert_eq!(Vec::from_iter(codes), [0, 3]);
}

#[test]
fn a_memory_limit_never_changes_a_level() {
    let request = ["generate", "--kind", "multi", "--moves", "13", "--seed", "1"];
    let (free, tight) = (run(&request), run(&[&request[..], &["--memory-limit", "1M"]].concat()));
    assert!(
        tight.brief() == free.brief()
            || (tight.brief() == (3, "") && tight.err.contains("--memory-limit"))
    );
}

#[cfg(unix)]
mod signals {
    use std::io::{BufRead, BufReader, Read, Write};
    use std::os::unix::process::ExitStatusExt;
    use std::path::Path;
    use std::process::{Child, Command, Stdio};
    use std::time::Duration;

    use nix::sys::signal::{Signal, kill};
    use nix::unistd::Pid;

    use super::support::{command, has, program, root};
    use super::{ID, long_route, zigzag};

    fn send(child: &Child, signal: Signal) {
        kill(Pid::from_raw(child.id() as i32), signal).unwrap();
    }

    /// Waits for `is_so`. The limit only keeps a broken program from hanging the test.
    #[track_caller]
    fn await_that(mut is_so: impl FnMut() -> bool) {
        let is_done =
            (0..6000).any(|_| is_so() || (std::thread::sleep(Duration::from_millis(20)), false).1);
        assert!(is_done);
    }

    fn shell(script: &str) -> Command {
        let mut shell = Command::new("bash");
        shell.args(["-c", script]).arg(program()).current_dir(root()).env("LC_ALL", "C");
        shell.env_remove("LANGUAGE").stdin(Stdio::piped()).stdout(Stdio::piped());
        shell
    }

    #[test]
    fn ctrl_c_ends_a_list_of_solutions() {
        let all = ["--all", "--max-solutions", "4000000000", "--format", "json", "--threads", "1"];
        let mut child = command(&[&["solve", ID, &zigzag()], &all[..]].concat()).spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        lines.next();
        std::thread::sleep(Duration::from_millis(300));
        send(&child, Signal::SIGINT);
        assert!(lines.next().unwrap().unwrap().contains(r#""solutions":null"#));
        assert_eq!(child.wait().unwrap().code(), Some(3));
    }

    #[test]
    fn ctrl_c_during_a_gif_keeps_the_old_file() {
        let folder = tempfile::tempdir().unwrap();
        let ([board, route], out) = (long_route(), folder.path().join("a.gif"));
        std::fs::write(&out, "old").unwrap();
        let arguments =
            ["render", &board, "--route", &route, "--force", "--out", out.to_str().unwrap()];
        let mut child = command(&arguments).spawn().unwrap();
        std::thread::sleep(Duration::from_millis(500));
        send(&child, Signal::SIGINT);
        assert!(!child.wait().unwrap().success());
        assert_eq!(std::fs::read(&out).unwrap(), b"old");
        assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[test]
    fn a_signal_ends_a_command_whose_output_nobody_reads() {
        for signal in [Signal::SIGINT, Signal::SIGTERM] {
            // The one result is far more than a pipe holds.
            let mut child =
                command(&["check", "R.G", &"RL".repeat(20_000), "--steps"]).spawn().unwrap();
            child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
            send(&child, signal);
            await_that(|| child.try_wait().unwrap().is_some());
            assert_eq!(child.wait().unwrap().code(), Some(130));
        }
    }

    #[test]
    fn a_hang_up_is_ignored_under_nohup() {
        let mut child = shell(r#"trap '' HUP; exec "$0" solve --format answer"#).spawn().unwrap();
        let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let mut lines = BufReader::new(stdout).lines();
        stdin.write_all(&b"[\"R.G\"]\n".repeat(50)).unwrap();
        lines.next();
        send(&child, Signal::SIGHUP);
        std::thread::sleep(Duration::from_millis(200));
        stdin.write_all(b"[\"R.G\"]\n").unwrap();
        drop(stdin);
        assert_eq!((lines.count(), child.wait().unwrap().code()), (50, Some(0)));
    }

    #[test]
    fn stress_leaves_other_peoples_processes_alone() {
        if has("python3") {
            let output = shell(r#"exec "$0" stress examples/wrong.py > >(cat)"#).output().unwrap();
            assert!(output.stdout.starts_with(b"Wrong answer"), "{output:?}");
        }
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn the_tested_program_ends_however_stress_does() {
        for signal in [Signal::SIGQUIT, Signal::SIGKILL].into_iter().filter(|_| has("python3")) {
            let [folder, temporary] = [(); 2].map(|()| tempfile::tempdir().unwrap());
            let (source, id) = (folder.path().join("spin.py"), folder.path().join("id"));
            let code = format!(
                "import os\ndef solution(board):\n    open({id:?}, 'w').write(f'{{os.getpid()}}\\n')\n    while True: pass\n"
            );
            std::fs::write(&source, code).unwrap();
            let mut stress =
                shell(r#"ulimit -c 0; exec "$0" stress --trust --board-limit 1000 "$1""#);
            let mut child = stress.arg(&source).env("TMPDIR", temporary.path()).spawn().unwrap();
            await_that(|| std::fs::read_to_string(&id).is_ok_and(|id| id.ends_with('\n')));
            send(&child, signal);
            // A shell ignores Ctrl-\ in what it runs in the background, and its children inherit that.
            std::thread::sleep(Duration::from_millis(100));
            child.kill().unwrap();
            assert!(child.wait().unwrap().signal().is_some());
            let stat =
                Path::new("/proc").join(std::fs::read_to_string(&id).unwrap().trim()).join("stat");
            await_that(|| !std::fs::read_to_string(&stat).is_ok_and(|stat| !stat.contains(") Z ")));
            await_that(|| std::fs::read_dir(&temporary).unwrap().count() == 0);
        }
    }

    #[test]
    fn a_terminal_cuts_no_line_of_a_paste_and_gets_its_settings_back() {
        let mut rows = vec![".".repeat(100); 100];
        (rows[0], rows[99]) = (format!("R{}", ".".repeat(99)), format!("{}G", ".".repeat(99)));
        let terminal = nix::pty::openpty(None, None).unwrap();
        let settings = || nix::sys::termios::tcgetattr(&terminal.slave).unwrap().local_flags;
        let (before, mut solve) = (settings(), command(&["solve", "--format", "answer"]));
        let mut child = solve.stdin(terminal.slave.try_clone().unwrap()).spawn().unwrap();
        let mut stderr = BufReader::new(child.stderr.take().unwrap());
        stderr.read_line(&mut String::new()).unwrap();
        let mut keys = std::fs::File::from(terminal.master);
        let mut screen = keys.try_clone().unwrap();
        std::thread::spawn(move || std::io::copy(&mut screen, &mut std::io::sink()));
        keys.write_all(format!("{rows:?}한\x7f\r\x04").as_bytes()).unwrap();
        assert_eq!(child.wait_with_output().unwrap().stdout, b"2\n");
        assert_eq!(settings(), before);
    }
}
