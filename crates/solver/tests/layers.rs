//! Imports run one way: a module uses only those in the layers below its own.

use std::path::{Path, PathBuf};

/// From the bottom up, as docs/architecture.md draws them.
const LAYERS: [&[&str]; 8] = [
    &["geometry", "search"],
    &["fault"],
    &["grid"],
    &["family"],
    &["families", "single", "marbles", "multi", "ice"],
    &["puzzle", "play", "judges"],
    &["analyze", "format"],
    &["generate", "render"],
];

fn sources(path: &Path) -> Vec<PathBuf> {
    match std::fs::read_dir(path) {
        Ok(folder) => folder.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) if path.ends_with("tests.rs") || path.ends_with("lib.rs") => Vec::new(),
        Err(_) => vec![path.into()],
    }
}

#[test]
fn imports_run_downwards_and_no_family_uses_another() {
    let layer = |name: &str| LAYERS.iter().position(|layer| layer.contains(&name));
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut wrong = Vec::new();
    for path in sources(&root) {
        let within = path.strip_prefix(&root).unwrap().with_extension("");
        let parts = Vec::from_iter(within.iter().map(|part| part.to_str().unwrap()));
        let own = if let ["families", family, _, ..] = parts[..] { family } else { parts[0] };
        let text = std::fs::read_to_string(&path).unwrap();
        let code = text.lines().take_while(|line| !["#[test]", "#[cfg(test)]"].contains(line));
        for import in code
            .filter(|line| !line.trim().starts_with("//"))
            .flat_map(|line| line.split("crate::").skip(1))
        {
            let mut names = import.split(|letter: char| !letter.is_alphanumeric());
            let used = match names.next().unwrap() {
                "families" if layer(own) == layer("families") && own != "families" => {
                    names.nth(1).unwrap()
                }
                first => first,
            };
            if used != own && (layer(used).is_none() || layer(used) >= layer(own)) {
                wrong.push(format!("{} uses {used}", within.display()));
            }
        }
    }
    assert_eq!(wrong, [""; 0]);
}
