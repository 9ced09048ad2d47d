//! Files change whole or not at all, and whatever is left out or left unused gets a note.

mod support;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde_json::json;
use support::{feed, has, run};

const ID: &str = "0765+41+2E21BD0F+1C";
const NAMED: &str = r#"{"name":"첫째","optimum":1,"width":3,"height":1,"robots":{"black":[0,0]},"target":{"at":[0,2],"robot":"black"}}"#;

fn contents(folder: &Path) -> BTreeMap<String, Option<Vec<u8>>> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    entries.map(|it| (it.file_name().display().to_string(), fs::read(it.path()).ok())).collect()
}

#[test]
fn a_failed_export_changes_nothing_and_names_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let export = |seed| {
        let out = folder.path().to_str().unwrap();
        run(&["export-tests", "--problem", "boj-13460", "--force", "--seed", seed, "--out", out])
    };
    assert_eq!(export("1").code, 0);
    let name = contents(folder.path()).into_keys().nth(50).unwrap();
    fs::remove_file(folder.path().join(&name)).unwrap();
    fs::create_dir(folder.path().join(&name)).unwrap();
    let (before, failed) = (contents(folder.path()), export("2"));
    assert!(failed.code == 2 && failed.err.contains(&name), "{failed:?}");
    assert!(contents(folder.path()) == before);

    fs::remove_dir(folder.path().join(&name)).unwrap();
    fs::write(folder.path().join("mine.in"), "").unwrap();
    let second = export("2");
    assert!(second.code == 0 && second.err.contains("not of this set"), "{second:?}");
    assert!(contents(folder.path()).keys().all(|name| !name.starts_with('.')));
}

#[cfg(unix)]
#[test]
fn a_replaced_picture_keeps_its_mode_and_its_link() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let [file, link, dangling] =
        ["file.svg", "link.svg", "new.svg"].map(|it| folder.path().join(it));
    fs::write(&file, "old").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink("file.svg", &link).unwrap();
    symlink("absent.svg", &dangling).unwrap();
    for out in [&link, &dangling] {
        assert_eq!(run(&["render", "R.G", "--force", "--out", out.to_str().unwrap()]).code, 0);
        assert!(out.is_symlink() && fs::read(out).unwrap().starts_with(b"<svg"));
    }
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn nothing_is_ignored_or_dropped_in_silence() {
    let swerc = "2 3 2 1\n1X.\n..2";
    for (arguments, words) in [
        (&["solve", "R.G", "--all", "--format", "answer"][..], "`--all`"),
        (&["solve", "R.G", "--steps", "--format", "answer"], "`--steps`"),
        (&["solve", "R.G", "--steps", "--format", "json"], "`--steps`"),
        (&["check", "R.G", "R", "--steps", "--format", "json"], "`--steps`"),
        (
            &["solve", "##### #ROB# #####", "--problem", "boj-13460", "--max-moves", "11"],
            "`--max-moves 11`",
        ),
        (&["solve", ID, "--diagonals"], "`--diagonals`"),
        (&["solve", "R.G", "--memory-limit", "1000T"], "lowered"),
        (&["check", swerc, "green:U red:R"], "the input allows 1"),
        (&["convert", ID, "--format", "id", "--must-turn"], "`--must-turn`"),
        (&["convert", "1AC7+42+D9F61DB4+9C", "--format", "id", "--diagonals"], "`--diagonals`"),
        (&["convert", NAMED], "`첫째` is left out"),
        (&["convert", NAMED], "stated answer, 1,"),
        (&["convert", NAMED, "--problem", "swerc-2014"], "numbers the robots"),
    ] {
        let run = run(arguments);
        assert!(
            run.code == 0 && run.err.starts_with("note: ") && run.err.contains(words),
            "{arguments:?} {run:?}"
        );
    }
    for arguments in
        [&["solve", "R.G", "--all", "--steps"][..], &["convert", swerc, "--problem", "swerc-2014"]]
    {
        assert_eq!(run(arguments).err, "");
    }
    if has("python3") {
        assert!(
            run(&["stress", "examples/wrong.py", "--board-limit", "0"])
                .err
                .contains("`--board-limit`")
        );
    }
}

#[test]
fn json_keeps_the_name_and_the_stated_answer() {
    let one_robot = r#"{"name":"첫째","optimum":1,"board":["R.G"]}"#;
    for puzzle in [NAMED, &NAMED.replace("black", "red"), one_robot] {
        let converted = run(&["convert", puzzle, "--format", "json"]);
        let solved = feed(&["solve", "--format", "json"], &converted.out).json().remove(0);
        assert_eq!(
            (&solved["name"], &solved["stated"], &*converted.err),
            (&json!("첫째"), &json!(1), "")
        );
    }
}

#[test]
fn a_last_stop_on_the_first_cell_hides_no_solution() {
    let puzzle = r#"{"width":4,"height":3,"robots":{"red":[2,2],"green":[0,3]},"target":{"at":[0,1],"robot":"any"}}"#;
    let solved = run(&["solve", puzzle, "--all", "--format", "json"]).json().remove(0);
    assert_eq!(solved["solutions"].as_array().unwrap().len(), 4);
}

#[test]
fn a_loss_that_many_files_share_is_named_once() {
    let folder = tempfile::tempdir().unwrap();
    let pack = run(&["generate", "--count", "3", "--seed", "1", "--format", "json"]).out;
    let saved = feed(&["convert", "--out-dir", folder.path().to_str().unwrap()], pack);
    assert_eq!(saved.err.matches("line 1 and 2 more: the stored moves").count(), 1, "{saved:?}");
}
