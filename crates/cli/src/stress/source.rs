//! A person's file: its text, its language, its problem, and what was left in it by accident.

use std::io::Read;
use std::path::Path;

use anyhow::{Context, bail, ensure};
use regex_lite::{Captures, Regex};
use ricochet_solver::{Kind, Problem};

const MOST_BYTES: u64 = 4 << 20;

#[derive(clap::ValueEnum, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Language {
    Python,
    Cpp,
    C,
    Java,
    Javascript,
}

#[derive(Clone)]
pub(crate) struct Source {
    /// The file's name, for messages.
    pub(super) name: String,
    pub(super) text: String,
    pub(super) language: Language,
}

pub(super) fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

impl Source {
    pub(crate) fn read(path: &Path, language: Option<Language>) -> anyhow::Result<Source> {
        let mut bytes = Vec::new();
        std::fs::File::open(path)
            .and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes))
            .with_context(|| format!("cannot read {}", path.display()))?;
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        // Either way, a byte order mark has the last word.
        let encoding =
            if str::from_utf8(&bytes).is_ok() { encoding_rs::UTF_8 } else { encoding_rs::EUC_KR };
        let text = encoding.decode(&bytes).0.replace("\r\n", "\n");
        ensure!(
            !text.contains('\0'),
            "{name} is not source code; to run a compiled program, use `--command`"
        );
        ensure!(bytes.len() as u64 <= MOST_BYTES, "{name} is over 4 MiB, which no judge takes");
        ensure!(!text.trim().is_empty(), "{name} is empty");
        let language = language.or_else(|| language_of(path, &text)).with_context(|| {
            format!(
                "cannot tell the language of {name}; name it with `--language`, or use `--command` \
                 for any but Python, C++, C, Java and JavaScript"
            )
        })?;
        Ok(Source { name, text, language })
    }

    fn has(&self, regex: &str) -> bool {
        pattern(regex).is_match(&self.text)
    }

    /// Whether it defines a `solution` that takes something.
    pub(super) fn defines_solution(&self) -> bool {
        self.has(match self.language {
            Language::Python => r"(?m)^(def\s+solution\s*\(\s*[^\s)]|solution\s*=)",
            Language::Javascript => r"function\s+solution\s*\(\s*[^\s)]|\bsolution\s*=[^=]",
            _ => r"\b(int|long|auto|Integer|short|\w+_t|ll)\s+solution\s*\([^)]*(string|String|char|auto|board)",
        })
    }

    /// The problem that the code, or else its path, points to.
    pub(crate) fn problem(&self, path: &Path) -> anyhow::Result<&'static Problem> {
        let is_marbles = self.has(r#"['"][OB#]['"]"#) && !self.has(r#"['"]G['"]"#);
        let path = std::path::absolute(path)?;
        let folder = path.parent().and_then(Path::file_name).unwrap_or_default().to_string_lossy();
        let link = pattern(r"acmicpc\.net/problem/\d+");
        let links: Vec<&str> = link.find_iter(&self.text).map(|link| link.as_str()).collect();
        let named_in = |text: &str| {
            let mut named = Problem::ALL.iter().filter(|problem| {
                let number = problem.id().strip_prefix("boj-");
                text.split(|letter: char| !letter.is_ascii_digit()).any(|word| Some(word) == number)
            });
            named.next().filter(|_| named.next().is_none())
        };
        let of_kind = |kind| Problem::ALL.iter().find(|problem| problem.kind() == kind);
        let problem = if self.text.contains("NO SOLUTION") {
            of_kind(Kind::Multi)
        } else if self.defines_solution() && !is_marbles {
            of_kind(Kind::Single)
        } else {
            [&self.name, &*folder, &links.join(" ")].into_iter().find_map(named_in)
        };
        match problem {
            Some(problem) => Ok(problem),
            None if is_marbles => {
                let marbles = Problem::ALL.iter().filter(|problem| problem.kind() == Kind::Marbles);
                bail!(
                    "{} solves one of Baekjoon's marble problems, which look alike; add `--problem` \
                     with one of {}",
                    self.name,
                    Vec::from_iter(marbles.map(Problem::id)).join(", ")
                )
            }
            None => bail!("cannot tell which problem {} solves; {}", self.name, ask_for_problem()),
        }
    }

    /// For each kind of leftover in the file: the file without it, and what to say if that cures it.
    pub(super) fn without_leftovers(&self, is_function: bool) -> Vec<(Source, String)> {
        let (redirect, instead) = match self.language {
            Language::Python => (
                r"(?m)^([ \t]*)(?:import sys; *)?sys\.std(?:in|out)\s*=\s*open\(.*",
                "${1}import sys",
            ),
            Language::C | Language::Cpp => {
                (r"(?m)^([^/\n]*?)(?:std::)?\bfreopen\s*\([^;\n]*std(?:in|out)\s*\)", "${1}0")
            }
            Language::Java => (r"(?m)^([^/\n]*?)System\.set(?:In|Out)\s*\(.*\)\s*;", "${1};"),
            Language::Javascript => (r#"(readFileSync\()[^)\n]*\.(?:txt|in)['"`]"#, "${1}0"),
        };
        let mut cures = Vec::new();
        let mut add = |at: usize, text: String, what: &str| {
            let line = self.text[..at].matches('\n').count() + 1;
            let sentence =
                format!("Line {line} {what}. Without it, this board is answered correctly.");
            cures.push((Source { text, ..self.clone() }, sentence));
        };
        let redirect = pattern(redirect);
        if let Some(found) = redirect.find(&self.text) {
            let text = redirect.replace_all(&self.text, instead).into();
            add(
                found.start(),
                text,
                "redirects standard input or output to a local file, which the judge lacks",
            );
        }
        // A call at the left margin, with the lines that continue it.
        let call = pattern(
            r#"(?m)^(?:(?:print|console\.log)\s*\(\s*|assert\s+|(?:(?:const|let|var) )?\w+ *= *)?solution\s*\(.*(?:\n[ \t\])"'].*)*"#,
        );
        if is_function
            && matches!(self.language, Language::Python | Language::Javascript)
            && let Some(found) = call.find(&self.text)
        {
            let blank = |found: &Captures<'_>| "\n".repeat(found[0].matches('\n').count());
            let text = call.replace_all(&self.text, blank).into();
            add(
                found.start(),
                text,
                "is a leftover test call of `solution`, which runs first and spoils the real call",
            );
        }
        cures
    }
}

pub(crate) fn ask_for_problem() -> String {
    let ids: Vec<&str> = Problem::ALL.iter().map(Problem::id).collect();
    format!("add `--problem` with one of {}", ids.join(", "))
}

fn language_of(path: &Path, text: &str) -> Option<Language> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let has = |regex| pattern(regex).is_match(text);
    let is_cpp = has(r"using\s+namespace|\bstd::|#\s*include\s*<(\w+|bits/.*)>");
    Some(match &*extension {
        "py" | "py3" => Language::Python,
        "cpp" | "cc" | "cxx" | "c++" => Language::Cpp,
        "c" if is_cpp => Language::Cpp,
        "c" => Language::C,
        "java" => Language::Java,
        "js" | "cjs" => Language::Javascript,
        "" | "txt" if is_cpp => Language::Cpp,
        "" | "txt" if has(r"#\s*include\s*<") => Language::C,
        "" | "txt" if has(r"import java\.|\bString\s*\[\]") => Language::Java,
        "" | "txt" if has(r"(?m)^(def \w+\(|import \w+$|from \w+ import)") => Language::Python,
        "" | "txt" if has(r"(?m)^(function|const|let|var) ") => Language::Javascript,
        _ => return None,
    })
}
