//! All that is looked for in a solution's text, as patterns.
//! `^` and `$` match at every line.

pub(super) const PYTHON_SOLUTION: &str = r"^(def\s+solution\s*\(\s*[^\s)]|solution\s*=)";
pub(super) const JAVASCRIPT_SOLUTION: &str =
    r"function\s+solution\s*\(\s*[^\s)]|\bsolution\s*=[^=]";
pub(super) const TYPED_SOLUTION: &str =
    r"\b(int|long|auto|Integer|short|\w+_t|ll)\s+solution\s*\([^)]*(string|String|char|auto|board)";

pub(super) const KOTLIN_SOLUTION: &str = r"\bfun\s+solution\s*\(\s*[^\s)]";
pub(super) const GO_SOLUTION: &str = r"^func\s+solution\s*\(\s*[^\s)]";

/// Any way to read standard input, in any language.
pub(super) const READS_INPUT: &str = r"[Ss]td[Ii]n|STDIN|\binput\s*[(),;]|[=(,]\s*input\b|fileinput|[Rr]ead\w*\s*[(.'<]|[Ss]can|\bcin\b|get(c|s|line|delim)|System\W+in\b|FileDescriptor|Console\W+(In|Open)|\bopen\s*\(|mmap|syscall";

pub(super) const MARBLE_LETTER: &str = r#"['"][OB#]['"]"#;
pub(super) const GOAL_LETTER: &str = r#"['"]G['"]"#;

pub(super) const LOOKS_CPP: &str =
    r"using\s+namespace|\bstd::|#\s*include\s*<(\w+|bits/.*)>|\bvector<(vector|int)\b";
pub(super) const LOOKS_C: &str = r"#\s*include\s*<";
pub(super) const LOOKS_JAVA: &str = r"import java\.|\bString\s*\[\]|\(int\[\]\[\] \w+,";
pub(super) const LOOKS_CSHARP: &str = r"^\s*using\s+System\b|\bstring\s*\[\]\s+\w+\s*\)";
pub(super) const LOOKS_KOTLIN: &str = r"\bfun\s+\w+\s*\(";
pub(super) const LOOKS_GO: &str = r"^func\s+\w+\s*\(";
pub(super) const LOOKS_TYPESCRIPT: &str =
    r"^(export\s+)?(function|const|let)\s[^\n'\x22/]*\w\)?\s*:\s*(string|number)\b";
pub(super) const LOOKS_PYTHON: &str = r"^(\s*def \w+\(|import \w+$|from \w+ import)|\binput\(\)";
pub(super) const LOOKS_JAVASCRIPT: &str = r"^(function|const|let|var) |\brequire\(";

/// Takes a leftover out of the text. `${1}` stands for the first group.
#[derive(Clone, Copy)]
pub(super) struct Removal {
    pub(super) pattern: &'static str,
    pub(super) replacement: &'static str,
}

pub(super) const PYTHON_REDIRECT: Removal = Removal {
    pattern: r"^([ \t]*)(?:import sys; *)?sys\.std(?:in|out)\s*=\s*open\(.*",
    replacement: "${1}import sys",
};
pub(super) const C_REDIRECT: Removal = Removal {
    pattern: r"^([^/\n]*?)(?:std::)?\bfreopen\s*\([^;\n]*std(?:in|out)\s*\)",
    replacement: "${1}0",
};
pub(super) const JAVA_REDIRECT: Removal =
    Removal { pattern: r"^([^/\n]*?)System\.set(?:In|Out)\s*\(.*\)\s*;", replacement: "${1};" };
pub(super) const KOTLIN_REDIRECT: Removal =
    Removal { pattern: r"^([ \t]*)System\.set(?:In|Out)\s*\(.*\)", replacement: "${1}" };
pub(super) const CSHARP_REDIRECT: Removal =
    Removal { pattern: r"^([^/\n]*?)Console\.SetIn\s*\(.*\)\s*;", replacement: "${1};" };
pub(super) const GO_REDIRECT: Removal = Removal {
    pattern: r"^([ \t]*)os\.Stdin\s*,\s*_\s*=\s*os\.Open\(.*",
    replacement: "${1}_ = os.Stdin",
};
pub(super) const JAVASCRIPT_REDIRECT: Removal =
    Removal { pattern: r#"(readFileSync\()[^)\n]*\.(?:txt|in)['"`]"#, replacement: "${1}0" };
/// A call at the left margin, with the lines that continue it.
pub(super) const TEST_CALL: Removal = Removal {
    pattern: r#"^(?:(?:print|console\.log)\s*\(\s*|assert\s+|(?:(?:const|let|var) )?\w+ *= *)?solution\s*\(.*(?:\n[ \t\])"'].*)*"#,
    replacement: "",
};

/// Any way in which a compiled program begins.
pub(super) const HAS_MAIN: &str = r"\b[Mm]ain\s*\(";

/// A problem's number, as in a comment or a link.
pub(super) fn mention_of(number: &str) -> String {
    format!(r"(^|\D){number}(\D|$)")
}
