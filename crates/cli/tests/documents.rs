//! Runs the examples in the documents. With `BLESS=1`, rewrites what they are said to print.

mod support;

use support::{feed, root, run};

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
    for name in ["README.md", "docs/usage.md", "docs/levels.md"] {
        let text = std::fs::read_to_string(root().join(name)).unwrap().replace("\r\n", "\n");
        let mut parts = text.split("```console\n");
        let mut actual = parts.next().unwrap().to_owned();
        for part in parts {
            let (block, rest) = part.split_once("```").unwrap();
            actual += "```console\n";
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
        // The others write files, listen or need a person's program, and have tests of their own.
        for example in examples.into_iter().filter(|_| {
            ["solve", "check", "analyze", "convert", "generate", "completions", "man"]
                .contains(&name)
        }) {
            assert_eq!(run(&words(example)).code, 0, "{example}");
        }
    }
}
