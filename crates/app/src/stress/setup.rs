//! Tells what this machine lacks from what a solution gets wrong.

use ricochet_messages::{Message, fault};

use super::source::pattern;

/// What a runtime or a compiler says of a module or a standard header that is not installed.
const MISSING: [&str; 5] = [
    r"^ModuleNotFoundError: No module named '([\w.]+)'",
    r"Error: Cannot find module '([@\w][^']*)'",
    r"fatal error: '?([\w/]+|(?:bits|ext)/\S+?)'?(?:: No such file| file not found)",
    r"error: package (\S+) does not exist",
    // LeetCode gives JavaScript these from libraries.
    r"ReferenceError: ((?:Min|Max)?PriorityQueue|Queue|Deque|_) is not defined",
];

/// A tool, the first version that has some feature, and what an older one says on meeting that.
const NEWER: [(&str, u32, &str); 9] = [
    ("node", 16, r"\.(at|replaceAll) is not a function"),
    ("node", 18, r"\b(findLast|findLastIndex|structuredClone) is not (a function|defined)"),
    ("node", 20, r"\.(toSorted|toReversed|toSpliced|with) is not a function"),
    (
        "node",
        22,
        r"(entries|keys|values|matchAll)(\(\.\.\.\))?\.(map|filter|find|some|every|reduce|forEach|flatMap|take|drop|toArray) is not a function",
    ),
    (
        "node",
        22,
        r"\b(groupBy|fromAsync|withResolvers|union|intersection|difference|isSubsetOf|Iterator) is not (a function|defined)",
    ),
    ("python", 309, r"'type' object is not subscriptable|cannot import name 'cache'"),
    (
        "python",
        310,
        r"^\s+match \S.*:$|unsupported operand type\(s\) for \|: 'type'|cannot import name 'pairwise'",
    ),
    ("javac", 21, r"preview feature|not supported in -source"),
    (
        "mcs",
        1,
        r"\bnew\s*\(|\bswitch\s*\{|\bis\s+(not|>|<)|\brecord\s|\bPriorityQueue<|\[\^\d|\?\?=|^\s*using\s+var\b|^namespace\s+[\w.]+;",
    ),
];

/// A tool and its version. Python's 3.9 is 309, and Mono's compiler, which stands in for .NET's, is 0.
pub type Version = (&'static str, u32);

/// The module, header or library that `text` says is not there.
pub fn missing(text: &str) -> Option<String> {
    MISSING.iter().find_map(|sign| Some(pattern(sign).captures(text)?[1].to_owned()))
}

/// What the file called `name` needs and does not find here, if `text` about its failure shows that.
pub fn lack(name: &str, text: &str, version: Option<Version>) -> Option<Message> {
    let is_newer = |&(tool, found): &Version| {
        NEWER.iter().any(|it| it.0 == tool && found < it.1 && pattern(it.2).is_match(text))
    };
    let older = || version.filter(is_newer).map(|(tool, _)| fault!(older_tool, name, tool));
    missing(text).map(|module| fault!(missing_module, name, module)).or_else(older)
}

#[test]
fn blames_the_tool_only_if_it_is_old() {
    let code = |text, version| lack("a", text, Some(("node", version))).map(|it| it.code());
    let error = "TypeError: board.entries(...).find is not a function";
    assert_eq!([code(error, 20), code(error, 24)], [Some("older-tool"), None]);
    assert_eq!(code("TypeError: board.fnd is not a function", 20), None);
    assert_eq!(code("ModuleNotFoundError: No module named 'numpy'", 24), Some("missing-module"));
}
