//! The programming languages of solutions.

use super::signs::{self, Removal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Python,
    Cpp,
    C,
    Java,
    Javascript,
    Typescript,
    Kotlin,
    Csharp,
    Go,
}
use Dialect::*;

/// All that the core knows of a language.
pub(super) struct Description {
    name: &'static str,
    title: &'static str,
    extensions: &'static [&'static str],
    /// Patterns for text in this language, and for a `solution` that takes something.
    pub(super) looks: &'static str,
    pub(super) solution: &'static str,
    pub(super) redirect: Removal,
    /// Whether statements at the top of the file run as it is loaded.
    pub(super) runs_from_top: bool,
    /// Baekjoon allows so many times the limit, and so many seconds more.
    pub(super) extra_time: (u32, u64),
    /// The same for memory, in megabytes.
    pub(super) extra_memory: (u64, u64),
}

const PYTHON: Description = Description {
    name: "python",
    title: "Python",
    extensions: &["py", "py3", "ipynb"],
    looks: signs::LOOKS_PYTHON,
    solution: signs::PYTHON_SOLUTION,
    redirect: signs::PYTHON_REDIRECT,
    runs_from_top: true,
    extra_time: (3, 2),
    extra_memory: (1, 32),
};
const CPP: Description = Description {
    name: "cpp",
    title: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    looks: signs::LOOKS_CPP,
    solution: signs::TYPED_SOLUTION,
    redirect: signs::C_REDIRECT,
    runs_from_top: false,
    extra_time: (1, 0),
    extra_memory: (1, 0),
};
const PLAIN_C: Description =
    Description { name: "c", extensions: &["c"], looks: signs::LOOKS_C, ..CPP };
const JAVA: Description = Description {
    name: "java",
    title: "Java",
    extensions: &["java"],
    looks: signs::LOOKS_JAVA,
    solution: signs::TYPED_SOLUTION,
    redirect: signs::JAVA_REDIRECT,
    runs_from_top: false,
    extra_time: (2, 1),
    extra_memory: (2, 16),
};
const JAVASCRIPT: Description = Description {
    name: "javascript",
    title: "JavaScript",
    extensions: &["js", "cjs"],
    looks: signs::LOOKS_JAVASCRIPT,
    solution: signs::JAVASCRIPT_SOLUTION,
    redirect: signs::JAVASCRIPT_REDIRECT,
    runs_from_top: true,
    extra_time: (3, 2),
    extra_memory: (2, 0),
};
const TYPESCRIPT: Description = Description {
    name: "typescript",
    title: "TypeScript",
    extensions: &["ts"],
    looks: signs::LOOKS_TYPESCRIPT,
    ..JAVASCRIPT
};
const KOTLIN: Description = Description {
    name: "kotlin",
    title: "Kotlin",
    extensions: &["kt"],
    looks: signs::LOOKS_KOTLIN,
    solution: signs::KOTLIN_SOLUTION,
    redirect: signs::KOTLIN_REDIRECT,
    ..JAVA
};
const CSHARP: Description = Description {
    name: "csharp",
    title: "C#",
    extensions: &["cs"],
    looks: signs::LOOKS_CSHARP,
    redirect: signs::CSHARP_REDIRECT,
    ..JAVA
};
const GO: Description = Description {
    name: "go",
    title: "Go",
    extensions: &["go"],
    looks: signs::LOOKS_GO,
    solution: signs::GO_SOLUTION,
    redirect: signs::GO_REDIRECT,
    runs_from_top: false,
    extra_time: (1, 2),
    extra_memory: (1, 512),
};

impl Dialect {
    pub const ALL: [Dialect; 9] =
        [Python, Cpp, C, Java, Javascript, Typescript, Kotlin, Csharp, Go];
    /// Text that looks like one of these may also look like a later one.
    pub(super) const BY_LOOKS: [Dialect; 9] =
        [Cpp, C, Csharp, Kotlin, Go, Java, Typescript, Javascript, Python];

    pub(super) fn description(self) -> &'static Description {
        match self {
            Python => &PYTHON,
            Cpp => &CPP,
            C => &PLAIN_C,
            Java => &JAVA,
            Javascript => &JAVASCRIPT,
            Typescript => &TYPESCRIPT,
            Kotlin => &KOTLIN,
            Csharp => &CSHARP,
            Go => &GO,
        }
    }

    pub fn name(self) -> &'static str {
        self.description().name
    }

    /// How its files usually end.
    pub fn extension(self) -> &'static str {
        self.description().extensions[0]
    }

    pub fn title(self) -> &'static str {
        self.description().title
    }

    pub fn from_name(name: &str) -> Option<Dialect> {
        Dialect::ALL.into_iter().find(|dialect| dialect.name() == name)
    }

    /// The language that a file's extension stands for.
    pub fn of_file(name: &str) -> Option<Dialect> {
        let extension = extension(name);
        Dialect::ALL.into_iter().find(|it| it.description().extensions.contains(&&*extension))
    }
}

/// Whether a file of this name could hold any language.
pub fn is_plain_text(name: &str) -> bool {
    matches!(&*extension(name), "" | "txt")
}

fn extension(name: &str) -> String {
    name.rsplit_once('.').map_or("", |parts| parts.1).to_lowercase()
}
