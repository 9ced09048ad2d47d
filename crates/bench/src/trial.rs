//! One run of `ricochet` under a cap on memory and time. This needs Linux.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use crate::measure::{RICOCHET, Run, supervised, time};

/// 4 GiB of addresses, and two minutes of processor time.
const CAP: [&str; 4] = ["sh", "-c", r#"ulimit -v 4194304 && ulimit -t 120 && exec "$@""#, "sh"];

/// A text as pieces and how often each repeats, so that it need not fit in memory.
#[derive(Clone, Default)]
pub(crate) struct Text(Vec<(String, u64)>);

pub(crate) fn text(piece: impl Into<String>) -> Text {
    Text::default().then(piece)
}

impl Text {
    pub(crate) fn then(self, piece: impl Into<String>) -> Text {
        self.repeat(piece, 1)
    }

    pub(crate) fn repeat(mut self, piece: impl Into<String>, times: u64) -> Text {
        self.0.push((piece.into(), times));
        self
    }

    fn len(&self) -> u64 {
        self.0.iter().map(|(piece, times)| piece.len() as u64 * times).sum()
    }

    fn write(&self, out: &mut dyn Write) -> std::io::Result<()> {
        for (piece, times) in &self.0 {
            let at_once = ((1 << 16) / piece.len().max(1) as u64).clamp(1, *times.max(&1));
            let block = piece.repeat(at_once as usize);
            (0..times / at_once).try_for_each(|_| out.write_all(block.as_bytes()))?;
            out.write_all(&block.as_bytes()[..piece.len() * (times % at_once) as usize])?;
        }
        Ok(())
    }
}

/// Runs `command` on `input`, and returns its time and peak memory as table cells. A command that
/// begins with `/` is a request to a fresh server.
///
/// # Panics
/// Unless it ends with `code`, and `says` those words.
pub(crate) fn trial(command: &str, input: &Text, code: i32, says: &str) -> String {
    let run = if command.starts_with('/') {
        request(command, input)
    } else {
        let folder = tempfile::tempdir().expect("there is a temporary folder");
        let words = Vec::from_iter(CAP.into_iter().chain([&**RICOCHET]).chain(command.split(' ')));
        supervised(&words, folder.path(), |stdin| input.write(stdin))
    };
    let Run { code: actual, output, errors, .. } = &run;
    assert!(
        *actual == code && (output.contains(says) || errors.contains(says)),
        "`{command:.80}` should give {code} and `{says}`, not {actual}: {output:.300} {errors:.300}"
    );
    format!("{} | {:.0} MB", time(run.seconds), run.peak_bytes / 1e6)
}

fn request(path: &str, body: &Text) -> Run {
    let mut server = Command::new(CAP[0]);
    server.args(&CAP[1..]).args([&RICOCHET, "serve", "--port", "0", "--no-open"]);
    let mut server =
        server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("the server starts");
    let mut address = String::new();
    let stdout = server.stdout.as_mut().expect("it is piped");
    BufReader::new(stdout).read_line(&mut address).expect("it prints its address");
    let host = address.trim_start_matches("http://").trim_end_matches("/\n");

    let (began, mut reply) = (Instant::now(), Vec::new());
    let stream = TcpStream::connect(host).expect("it listens");
    let head = format!(
        "POST {path} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\nContent-Length: {}\r\n\r\n",
        body.len()
    );
    std::thread::scope(|scope| {
        // A server that refuses a request hangs up, which fails both the writing and the reading.
        scope
            .spawn(|| (&stream).write_all(head.as_bytes()).and_then(|()| body.write(&mut &stream)));
        let _ = (&stream).read_to_end(&mut reply);
    });
    let seconds = began.elapsed().as_secs_f64();
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.id()));
    let _ = (server.kill(), server.wait());

    let number_after = |text: &str, label| -> Option<f64> {
        text.split_once(label)?.1.split_whitespace().next()?.parse().ok()
    };
    let output = String::from_utf8_lossy(&reply).into_owned();
    let code = number_after(&output, "HTTP/1.1").expect("the server replies") as i32;
    let peak = number_after(&status.unwrap_or_default(), "VmHWM:").expect("the server lives");
    Run { code, output, errors: String::new(), seconds, peak_bytes: 1024.0 * peak }
}

/// An empty board, which takes two moves.
pub(crate) fn open_board(rows: u64, columns: u64) -> Text {
    let floor = ".".repeat(columns as usize - 1);
    text(format!("R{floor}\n")).repeat(format!(".{floor}\n"), rows - 2).then(format!("{floor}G\n"))
}

/// A board whose only route is `RDRU` for so many `moves`, then `R`.
pub(crate) fn winding_board(moves: u64) -> Text {
    let bends = moves / 4 - 1;
    text("R.D.").repeat("..D.", bends).then("G\n").repeat("D...", bends + 1).then("D\n")
}

/// A Tiled map of 1,024 columns, whose first row takes one move.
pub(crate) fn tmx(rows: u64) -> Text {
    let size = format!(r#"width="1024" height="{rows}""#);
    text(format!(r#"<map version="1.10" orientation="orthogonal" {size} tilewidth="8" tileheight="8">"#))
        .then(r#"<properties><property name="legend" value="floor=1 wall=2 start=3 exit=4"/></properties>"#)
        .then(r#"<tileset firstgid="1" source="tiles.tsx"/>"#)
        .then(format!(r#"<layer id="1" name="ice" {size}><data encoding="csv">3,4"#))
        .repeat(",1", 1024 * rows - 2)
        .then("</data></layer></map>")
}

/// A class's zip in `folder`, with so many `students`. Each has `files` files of this `content`.
pub(crate) fn class(
    folder: &Path,
    students: u64,
    files: u64,
    name: &str,
    content: &Text,
) -> String {
    let path = folder.join(format!("{students}-{files}-{}.zip", content.len()));
    let write = || -> zip::result::ZipResult<()> {
        let mut zip = zip::ZipWriter::new(std::io::BufWriter::new(std::fs::File::create(&path)?));
        for file in 0..students * files {
            let entry = format!("student{}/{file}-{name}", file / files);
            zip.start_file(entry, zip::write::SimpleFileOptions::default())?;
            content.write(&mut zip)?;
        }
        Ok(zip.finish()?.flush()?)
    };
    write().expect("the zip is writable");
    path.display().to_string()
}
