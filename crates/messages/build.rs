//! Checks the catalogue, and declares its languages and messages for the compiler.
//!
//! English is the measure. The build fails if another language lacks one of its messages or
//! attributes, has one of its own, or uses other arguments.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::Path;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Message, Pattern, PatternElement, Resource,
};

/// The functions that `src/catalogue.rs` provides.
const FUNCTIONS: [&str; 1] = ["PARTICLE"];

type Messages<'a> = BTreeMap<&'a str, &'a Message<&'a str>>;

/// What code must know of a message.
#[derive(Debug, PartialEq)]
struct Signature<'a> {
    arguments: BTreeSet<&'a str>,
    attributes: BTreeSet<&'a str>,
}

/// What a message refers to, also through those that it quotes.
#[derive(Default)]
struct Uses<'a> {
    arguments: BTreeSet<&'a str>,
    messages: BTreeSet<&'a str>,
}

fn main() {
    println!("cargo::rerun-if-changed=locales");
    let files = std::fs::read_dir("locales").expect("the catalogue is there").flatten();
    let mut sources = Vec::from_iter(files.filter_map(|file| {
        let tag = file.file_name().to_str()?.strip_suffix(".ftl")?.to_owned();
        Some((tag, std::fs::read_to_string(file.path()).expect("the file is UTF-8")))
    }));
    sources.sort_by_key(|(tag, _)| (tag != "en", tag.clone()));
    let resources = Vec::from_iter(sources.iter().map(|(tag, text)| parse(tag, text)));
    let languages = Vec::from_iter(resources.iter().map(messages));

    let mut code = String::new();
    declare_languages(&mut code, &sources, &languages);
    declare_messages(&mut code, &languages[0]);
    for ((tag, _), language) in sources.iter().zip(&languages).skip(1) {
        compare(tag, language, &languages[0]);
    }
    let out = std::env::var_os("OUT_DIR").expect("cargo sets it");
    std::fs::write(Path::new(&out).join("catalogue.rs"), code).expect("cargo made the folder");
}

fn fail(complaint: &str) {
    println!("cargo::error={complaint}");
}

fn parse<'a>(tag: &str, text: &'a str) -> Resource<&'a str> {
    fluent_syntax::parser::parse(text).unwrap_or_else(|(resource, errors)| {
        for error in errors {
            let line = text[..error.pos.start].split('\n').count();
            let source = text.lines().nth(line - 1).unwrap_or_default();
            fail(&format!("{tag}.ftl, line {line}: {error}: {source}"));
        }
        resource
    })
}

fn messages<'a>(resource: &'a Resource<&'a str>) -> Messages<'a> {
    let mut messages = Messages::new();
    for entry in &resource.body {
        if let Entry::Message(message) = entry
            && messages.insert(message.id.name, message).is_some()
        {
            fail(&format!("`{}` stands twice in one language", message.id.name));
        }
    }
    messages
}

fn compare(tag: &str, language: &Messages<'_>, english: &Messages<'_>) {
    for id in BTreeSet::from_iter(english.keys().chain(language.keys())) {
        let [own, wanted] =
            [language, english].map(|all| all.get(id).map(|message| signature(message, all)));
        if own != wanted {
            fail(&format!("`{id}` is {own:?} in {tag}.ftl, but {wanted:?} in en.ftl"));
        }
    }
}

fn signature<'a>(message: &'a Message<&'a str>, all: &Messages<'a>) -> Signature<'a> {
    let attributes = message.attributes.iter().map(|it| it.id.name).collect();
    Signature { arguments: uses(message, all).arguments, attributes }
}

fn uses<'a>(message: &'a Message<&'a str>, all: &Messages<'a>) -> Uses<'a> {
    let mut used = Uses { messages: [message.id.name].into(), ..Uses::default() };
    for pattern in message.value.iter().chain(message.attributes.iter().map(|it| &it.value)) {
        visit_pattern(pattern, all, &mut used);
    }
    used
}

/// `message` and those that it quotes, as a file of their own.
fn standalone(message: &Message<&str>, all: &Messages<'_>) -> String {
    let entry = |id| Entry::Message(Message { comment: None, ..Message::clone(all[id]) });
    let body = uses(message, all).messages.into_iter().map(entry).collect();
    fluent_syntax::serializer::serialize(&Resource { body })
}

/// A `Table` of `items`.
fn table(items: impl Iterator<Item = String>) -> String {
    let (mut text, mut starts) = (String::new(), vec![0]);
    for item in items {
        text += &item;
        starts.push(text.len());
    }
    format!("crate::catalogue::Table {{ text: {text:?}, starts: &{starts:?} }}")
}

fn visit_pattern<'a>(pattern: &Pattern<&'a str>, all: &Messages<'a>, used: &mut Uses<'a>) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            visit_expression(expression, all, used);
        }
    }
}

fn visit_expression<'a>(expression: &Expression<&'a str>, all: &Messages<'a>, used: &mut Uses<'a>) {
    match expression {
        Expression::Inline(inline) => visit_inline(inline, all, used),
        Expression::Select { selector, variants } => {
            visit_inline(selector, all, used);
            variants.iter().for_each(|variant| visit_pattern(&variant.value, all, used));
        }
    }
}

fn visit_inline<'a>(inline: &InlineExpression<&'a str>, all: &Messages<'a>, used: &mut Uses<'a>) {
    match inline {
        InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        InlineExpression::VariableReference { id } => _ = used.arguments.insert(id.name),
        InlineExpression::Placeable { expression } => visit_expression(expression, all, used),
        InlineExpression::FunctionReference { id, arguments } if FUNCTIONS.contains(&id.name) => {
            arguments.positional.iter().for_each(|argument| visit_inline(argument, all, used));
        }
        InlineExpression::FunctionReference { id, .. }
        | InlineExpression::TermReference { id, .. } => {
            fail(&format!("`{}` is no message, and no function of ours", id.name));
        }
        // A message that is quoted sees the arguments of the one that quotes it.
        InlineExpression::MessageReference { id, attribute } => {
            let pattern = all.get(id.name).and_then(|quoted| match attribute {
                Some(name) => {
                    quoted.attributes.iter().find(|it| it.id == *name).map(|it| &it.value)
                }
                None => quoted.value.as_ref(),
            });
            match pattern {
                Some(pattern) => {
                    used.messages.insert(id.name);
                    visit_pattern(pattern, all, used);
                }
                None => fail(&format!("`{}` is quoted, and is missing", id.name)),
            }
        }
    }
}

fn declare_languages(code: &mut String, sources: &[(String, String)], languages: &[Messages<'_>]) {
    let (mut variants, mut all, mut tags, mut texts) =
        <(String, String, String, String)>::default();
    for ((tag, _), messages) in sources.iter().zip(languages) {
        let name = messages.get("language-in-english").and_then(|it| it.value.as_ref());
        let Some([PatternElement::TextElement { value: name }]) = name.map(|it| &it.elements[..])
        else {
            return fail(&format!("{tag}.ftl must give its name as `language-in-english`"));
        };
        _ = write!(variants, "#[doc = \"The tag `{tag}`.\"] {name},");
        _ = write!(all, "Language::{name},");
        _ = write!(tags, "{tag:?},");
        _ = write!(texts, "{},", table(messages.values().map(|it| standalone(it, messages))));
    }
    let count = sources.len();
    _ = writeln!(
        code,
        "/// A language in which every message exists. The default is English, which `Display` uses.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Language {{ #[default] {variants} }}
        pub(crate) const LANGUAGES: [Language; {count}] = [{all}];
        pub(crate) static TAGS: [&str; {count}] = [{tags}];
        pub(crate) static SOURCES: [crate::catalogue::Table; {count}] = [{texts}];"
    );
}

/// A struct for each message, with a field for each argument, which `message!` must fill.
fn declare_messages(code: &mut String, english: &Messages<'_>) {
    *code += "#[doc(hidden)] #[allow(non_camel_case_types)] pub mod declared {\n";
    for (number, (id, message)) in english.iter().enumerate() {
        let Signature { arguments, attributes } = signature(message, english);
        let name = id.replace('-', "_");
        let fields = String::from_iter(arguments.iter().map(|it| format!("pub {it}: (),")));
        let fault = if attributes.contains("fix") { "pub const HAS_FIX: () = ();" } else { "" };
        _ = writeln!(
            code,
            "pub struct {name} {{ {fields} }} impl {name} {{ pub const NUMBER: u16 = {number}; {fault} }}"
        );
    }
    let (ids, count) = (table(english.keys().map(|&id| id.into())), english.len());
    _ = writeln!(code, "}}\npub(crate) static IDS: crate::catalogue::Table = {ids};");
    _ = writeln!(code, "pub(crate) const COUNT: usize = {count};");
}
