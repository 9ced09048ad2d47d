//! Runs the examples in the documents. With `BLESS=1`, rewrites what they are said to print.

mod support;

use std::path::{Path, PathBuf};

use support::{feed, has, root, run};

/// Splits a command at spaces outside single quotes.
fn words(command: &str) -> Vec<&str> {
    command
        .split('\'')
        .enumerate()
        .flat_map(
            |(i, part)| if i % 2 == 1 { vec![part] } else { part.split_whitespace().collect() },
        )
        .collect()
}

#[test]
fn documented_commands_print_what_is_shown() {
    for name in ["README.md", "docs/usage.md", "docs/levels.md", "docs/ice.md"] {
        let text = std::fs::read_to_string(root().join(name)).unwrap().replace("\r\n", "\n");
        let mut parts = text.split("```console\n");
        let mut actual = parts.next().unwrap().to_owned();
        for part in parts {
            let (block, rest) = part.split_once("```").unwrap();
            actual += "```console\n";
            if block.contains(".py") && !has("python3") {
                actual += part;
                continue;
            }
            for command in block.lines().filter_map(|line| line.strip_prefix("$ ricochet ")) {
                let run = run(&words(command));
                actual += &format!("$ ricochet {command}\n{}{}", run.err, run.out);
            }
            actual += &format!("```{rest}");
        }
        assert!(actual.contains("$ ricochet"));
        if std::env::var_os("BLESS").is_some() {
            std::fs::write(root().join(name), &actual).unwrap();
        } else {
            assert_eq!(actual, text, "{name} is out of date");
        }
    }
}

#[test]
fn documented_formats_are_read() {
    let text = std::fs::read_to_string(root().join("docs/formats.md")).unwrap();
    let blocks = Vec::from_iter(
        text.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap().1),
    );
    assert_eq!(blocks.len(), 4);
    for block in blocks {
        assert_eq!(
            feed(&["solve", "--format", "json"], block).json()[0]["status"],
            "solved",
            "{block}"
        );
    }
}

#[test]
fn every_command_has_examples_and_they_are_accepted() {
    let help = run(&["--help"]).out;
    let listed =
        help.split("Commands:\n").nth(1).unwrap().lines().take_while(|line| !line.is_empty());
    for name in listed
        .filter(|line| !line.starts_with("   "))
        .filter_map(|line| line.split_whitespace().next())
        .filter(|name| *name != "help")
    {
        let help = run(&[name, "--help"]).out;
        let examples =
            Vec::from_iter(help.lines().filter_map(|line| line.strip_prefix("  ricochet ")));
        assert!(!examples.is_empty(), "{name}");
        examples.into_iter().for_each(try_example);
    }
}

/// Runs `example` in a folder of its own, unless it listens, needs the reader's own files or is slow by design.
fn try_example(example: &str) {
    let words = words(example.split("  # ").next().unwrap());
    let needs_more = ["serve", "Main.java", "solution.py", "input.txt", "submissions", "--command"];
    let slow = ["--census", "--hardest"];
    if words.iter().any(|word| needs_more.contains(word) || slow.contains(word))
        || (words[0] == "stress" && !has("python3"))
    {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("examples")).unwrap();
    for file in words.iter().filter(|word| word.starts_with("examples/")) {
        std::fs::copy(root().join(file), folder.path().join(file)).unwrap();
    }
    let output = support::command(&words).current_dir(folder.path()).output().unwrap();
    assert_eq!(output.status.code(), Some(i32::from(words[0] == "stress")), "{example}");
}

fn documents() -> impl Iterator<Item = (PathBuf, String)> {
    let pages = std::fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = pages.filter(|path| path.is_file()).chain([root().join("README.md")]);
    pages.map(|path| (path.clone(), std::fs::read_to_string(path).unwrap()))
}

#[test]
fn documented_commands_without_output_are_accepted() {
    let mut count = 0;
    for (_, text) in documents() {
        let examples = text.lines().filter_map(|line| line.strip_prefix("ricochet "));
        count += examples.map(try_example).count();
    }
    assert!(count > 10);
}

#[test]
fn links_lead_somewhere() {
    let anchors = |path: &Path| -> Vec<String> {
        let text = std::fs::read_to_string(path).unwrap().to_lowercase();
        let headings =
            text.lines().filter_map(|line| Some(line.strip_prefix('#')?.split_once(' ')?.1));
        let is_kept = |letter: char| letter.is_alphanumeric() || " -".contains(letter);
        headings
            .map(|heading| heading.replace(|letter| !is_kept(letter), "").replace(' ', "-"))
            .collect()
    };
    for (path, text) in documents() {
        let links = text.split("](").skip(1).map(|rest| rest.split_once(')').unwrap().0);
        for link in links.filter(|link| !link.starts_with("https:")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            assert!(target.exists(), "{path:?}: {link}");
            assert!(
                anchor.is_empty() || anchors(&target).contains(&anchor.into()),
                "{path:?}: {link}"
            );
        }
    }
}
