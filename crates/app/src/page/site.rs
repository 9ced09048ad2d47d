//! The page's files, which are part of the program.

use super::reply::Answer;
use super::words;

#[derive(rust_embed::Embed)]
#[folder = "src/page/files"]
struct Files;

pub(super) fn find(path: &str) -> Option<Answer> {
    let name = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    let media_type = match name.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => "text/plain; charset=utf-8",
    };
    let body =
        if name == "phrases.js" { words::script().into() } else { Files::get(name)?.data.into() };
    Some(Answer { status: 200, media_type, body })
}

#[test]
fn the_page_uses_every_phrase_and_no_other() {
    let text = |name: &str| String::from_utf8(Files::get(name).unwrap().data.into()).unwrap();
    let (page, phrases) =
        (String::from_iter(Files::iter().map(|name| text(&name))), words::phrases());
    let used = crate::stress::source::pattern(r#"(?:say\(|data-say=|data-label=)"([\w-]+)""#);
    for key in used.captures_iter(&page) {
        assert!(phrases.contains_key(&key[1]), "{} is missing", &key[1]);
    }
    let mut built =
        Vec::from_iter(ricochet_solver::ice::TOOLS.iter().map(|tool| format!("tile-{}", tool.0)));
    for kind in ricochet_solver::Kind::ALL {
        built.extend([kind.name().into(), format!("{}-rules", kind.name())]);
    }
    assert_eq!(built.iter().find(|&key| !phrases.contains_key(key)), None);
    let is_used = |key: &&String| page.contains(&format!("\"{key}\"")) || built.contains(key);
    assert_eq!(phrases.keys().find(|key| !is_used(key)), None);
}
