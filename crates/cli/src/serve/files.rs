//! The page's files, which are part of the program.

use super::Reply;

macro_rules! embed {
    ($($name:literal),*) => { &[$(($name, include_str!(concat!("page/", $name)))),*] };
}

const FILES: &[(&str, &str)] = embed![
    "index.html",
    "style.css",
    "icon.svg",
    "api.js",
    "board.js",
    "dom.js",
    "editor.js",
    "export.js",
    "link.js",
    "main.js",
    "open.js",
    "player.js",
    "session.js",
    "study.js",
    "tiles.js",
    "words.js"
];

pub(super) fn find(path: &str) -> Option<Reply> {
    let name = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    let (_, text) = FILES.iter().find(|file| file.0 == name)?;
    let media_type = match name.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    Some(Reply { status: 200, media_type, body: text.as_bytes().into() })
}
