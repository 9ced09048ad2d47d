//! Tests the students of a class side by side.
//!
//! A workplace counts all the children of a process as one program's. So each student gets a
//! process of its own: this very command again, with [`CHOSEN`] set to them.

use super::students::Student;
use crate::output::STYLE;
use ricochet_messages::Spelling;
use std::collections::BTreeMap;
use std::io::Read;
use std::process::{Command, Stdio};
use std::sync::{Mutex, mpsc};
use std::time::{Duration, Instant};

use ricochet_app::fault::Fault;
use ricochet_app::stress::findings::Findings;
use ricochet_app::text::{self, Row, Style, Writer};
use ricochet_solver::Budget;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::language::{language, say};
use crate::progress::Progress;
use crate::system::interrupt;
use crate::system::trouble;
use ricochet_messages::fault;

const CHOSEN: &str = "RICOCHET_STRESS_STUDENT";
const POLL: Duration = Duration::from_millis(20);
/// So long a row waits for those above it, which keeps most tables in order.
const PATIENCE: Duration = Duration::from_secs(3);

/// What came of one student, for people and for programs.
#[derive(Serialize, Deserialize)]
pub(crate) struct Marked {
    pub(crate) row: Row,
    pub(crate) json: Value,
    pub(crate) feedback: String,
}

impl Marked {
    pub(crate) fn new(student: &str, file: String, outcome: Result<&Findings, &Fault>) -> Marked {
        let mut json = json!({"student": student, "file": Some(&file).filter(|it| !it.is_empty()), "verdict": "invalid"});
        let fields =
            outcome.map_or_else(|fault| json!(fault.reply(Spelling::Flag)), |it| json!(it.reply()));
        fields.as_object().into_iter().flatten().for_each(|(key, value)| json[key] = value.clone());
        let budget = Budget::default();
        let mut report = Writer::new(Style { colour: false, width: 100, ..*STYLE }, &budget);
        match outcome {
            Ok(findings) => {
                report.outcome(findings);
                report.explanation_of(findings, false);
            }
            Err(fault) => {
                report.text = format!("{}\n\n{}", fault.summary(language()), fault.fix(language()))
            }
        }
        let row = Row::new(language(), student.into(), file, outcome);
        Marked { feedback: text::feedback(language(), &row, &report.text), row, json }
    }
}

/// The one student that this process is to mark, if it was started for one.
pub(crate) fn chosen() -> Option<Student> {
    serde_json::from_str(&std::env::var(CHOSEN).ok()?).ok()
}

/// Calls `each` with every student who has been marked, until all are or the user interrupts.
pub(crate) fn mark(students: &[Student], threads: usize, mut each: impl FnMut(&Student, Marked)) {
    let (waiting, (sender, results)) = (Mutex::new(students.iter().enumerate()), mpsc::channel());
    let next = || waiting.lock().ok()?.next().filter(|_| !interrupt::is_raised());
    std::thread::scope(|scope| {
        for sender in std::iter::repeat_n(sender, threads.min(students.len())) {
            scope.spawn(move || {
                while let Some((index, student)) = next() {
                    let failed = |error| {
                        fault!(no_verdict, name = student.name.clone(), why = trouble(&error))
                            .into()
                    };
                    let marked = match test(student) {
                        Err(_) if interrupt::is_raised() => break,
                        marked => marked.unwrap_or_else(|error| {
                            Marked::new(&student.name, String::new(), Err(&failed(error)))
                        }),
                    };
                    let _ = sender.send((index, (marked, Instant::now())));
                }
            });
        }
        let (progress, count, mut held, mut given) =
            (Progress::new(), students.len(), BTreeMap::new(), vec![false; students.len()]);
        loop {
            let result = results.recv_timeout(POLL);
            let is_over = matches!(result, Err(mpsc::RecvTimeoutError::Disconnected));
            held.extend(result);
            let done = given.iter().filter(|&&it| it).count() + held.len();
            let is_overdue =
                is_over || held.values().any(|it: &(Marked, Instant)| it.1.elapsed() > PATIENCE);
            while let Some(first) =
                held.first_entry().filter(|it| is_overdue || !given[..*it.key()].contains(&false))
            {
                let (index, (marked, _)) = first.remove_entry();
                given[index] = true;
                progress.around(|| each(&students[index], marked));
            }
            if is_over {
                break;
            }
            progress.show(|| say!(progress_class, done, count));
        }
    });
}

fn test(student: &Student) -> std::io::Result<Marked> {
    // The first word is used rather than the executable's path, which would lose Python's environment.
    let mut words = std::env::args_os();
    let mut command = Command::new(words.next().unwrap_or_default());
    command
        .args(words)
        .env(CHOSEN, serde_json::to_string(student)?)
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut child = command.spawn()?;
    let (mut stdout, mut text) = (child.stdout.take().expect("it is piped"), String::new());
    std::thread::scope(|scope| {
        scope.spawn(|| stdout.read_to_string(&mut text));
        while child.try_wait()?.is_none() {
            // What it has started is ended with it, as after any other sudden end.
            if interrupt::is_raised() {
                child.kill()?;
            }
            std::thread::sleep(POLL);
        }
        std::io::Result::Ok(())
    })?;
    Ok(serde_json::from_str(&text)?)
}
