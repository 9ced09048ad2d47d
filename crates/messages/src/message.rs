//! A message and its arguments, as data.

use std::sync::Arc;

use fluent_bundle::{FluentArgs, FluentValue};

use crate::catalogue;
use crate::generated::{COUNT, IDS, Language};

/// A [`Message`]: its ID with `_` for `-`, and then each argument as `name` or `name = value`.
#[macro_export]
macro_rules! message {
    ($id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        const _: $crate::declared::$id = $crate::declared::$id { $($name: ()),* };
        $crate::Message::unchecked($crate::declared::$id::NUMBER, vec![$(
            (stringify!($name), $crate::ToArgument::to_argument(&$crate::message!(@ $name $($value)?)))
        ),*])
    }};
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
}

/// Like [`message!`], for one that has a `.fix`.
#[macro_export]
macro_rules! fault {
    ($id:ident $($arguments:tt)*) => {{
        const _: () = $crate::declared::$id::HAS_FIX;
        $crate::message!($id $($arguments)*)
    }};
}

/// A message of the catalogue and its arguments, which can be worded in any language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    number: u16,
    arguments: Vec<(&'static str, Argument)>,
}

/// A value within a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// A whole number, by which a message can choose its plural.
    Number(i64),
    /// Text that is the same in every language. Only this keeps its control characters.
    Text(String),
    /// Another message.
    Message(Message),
    /// The fix of another message.
    Fix(Message),
    /// One of the user's options.
    Option(OptionName),
    /// Values with commas between them.
    List(Vec<Argument>),
}

/// The name of a request's field, such as `must_turn`, which each front end spells in its own way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OptionName(pub &'static str);

/// How the reader gives options.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Spelling {
    /// `--must-turn`
    #[default]
    Flag,
    /// `must_turn`
    Keyword,
}

/// Whom a message is worded for. A bare [`Language`] stands for a user of the command.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is named for its type")]
pub struct Voice {
    pub language: Language,
    pub spelling: Spelling,
}

impl From<Language> for Voice {
    fn from(language: Language) -> Voice {
        Voice { language, spelling: Spelling::Flag }
    }
}

impl Message {
    #[doc(hidden)]
    pub fn unchecked(number: u16, arguments: Vec<(&'static str, Argument)>) -> Message {
        Message { number, arguments }
    }

    /// Every message, without its arguments, each of which is worded as `{$name}`. This serves
    /// those whose IDs are only known at run time, and so takes a test that they exist.
    pub fn all() -> impl Iterator<Item = Message> {
        (0..COUNT as u16).map(|number| Message::unchecked(number, Vec::new()))
    }

    /// The one of [`Message::all`] that has this ID.
    pub fn find(id: &str) -> Option<Message> {
        Message::all().find(|message| message.id() == id)
    }

    /// Its name in the catalogue.
    pub fn id(&self) -> &'static str {
        IDS.get(self.number)
    }

    /// A fault's name for programs. Wordings of one fault have the IDs `CODE` and `CODE-if-CASE`.
    pub fn code(&self) -> &'static str {
        self.id().split("-if-").next().unwrap_or_default()
    }

    /// Its words.
    pub fn word(&self, voice: impl Into<Voice>) -> String {
        self.format(None, voice.into()).unwrap_or_default()
    }

    /// The words of its attribute `name`, such as `fix`, if it has that.
    pub fn attribute(&self, name: &str, voice: impl Into<Voice>) -> Option<String> {
        self.format(Some(name), voice.into())
    }

    fn format(&self, attribute: Option<&str>, voice: Voice) -> Option<String> {
        let values = self.arguments.iter().map(|(name, argument)| (*name, argument.value(voice)));
        catalogue::format(voice.language, self.number, attribute, &FluentArgs::from_iter(values))
    }
}

impl Argument {
    fn value(&self, voice: Voice) -> FluentValue<'_> {
        match self {
            // Fluent's numbers are floats, which would lose the last digits of a larger one.
            Argument::Number(number) if number.unsigned_abs() < 1 << 53 => number.into(),
            Argument::Text(text) => text.as_str().into(),
            Argument::Number(_)
            | Argument::Message(_)
            | Argument::Fix(_)
            | Argument::Option(_)
            | Argument::List(_) => self.word(voice).into(),
        }
    }

    fn word(&self, voice: Voice) -> String {
        match (self, voice.spelling) {
            (Argument::Number(number), _) => number.to_string(),
            (Argument::Text(text), _) => text.clone(),
            (Argument::Message(message), _) => message.word(voice),
            (Argument::Fix(message), _) => message.attribute("fix", voice).unwrap_or_default(),
            (Argument::Option(name), Spelling::Flag) => format!("--{}", name.0.replace('_', "-")),
            (Argument::Option(name), Spelling::Keyword) => name.0.into(),
            (Argument::List(all), _) => {
                Vec::from_iter(all.iter().map(|it| it.word(voice))).join(", ")
            }
        }
    }
}

/// `text` with its control characters spelt out, so that a terminal shows them and obeys none.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for letter in text.chars() {
        // These reorder the text around them, or cannot be seen.
        let is_hidden =
            matches!(letter, '\u{200b}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        match letter.is_control() || is_hidden {
            true => shown.extend(letter.escape_debug()),
            false => shown.push(letter),
        }
    }
    shown
}

/// What can stand in a message.
pub trait ToArgument {
    /// It, as it stands there.
    fn to_argument(&self) -> Argument;
}

macro_rules! arguments {
    ($($($type:ty),* => $convert:expr;)*) => {$($(
        impl ToArgument for $type {
            fn to_argument(&self) -> Argument {
                let convert: fn(&$type) -> Argument = $convert;
                convert(self)
            }
        }
    )*)*};
}

arguments! {
    u8, u16, u32, u64, usize, i32, i64 => |&number| {
        let digits = number.to_string();
        digits.parse().map_or(Argument::Text(digits), Argument::Number)
    };
    str, String, Arc<str> => |text| Argument::Text(printable(text));
    char, bool, f64 => |value| Argument::Text(printable(&value.to_string()));
    Message => |message| Argument::Message(message.clone());
    OptionName => |&name| Argument::Option(name);
    Argument => Argument::clone;
}

impl<T: ToArgument + ?Sized> ToArgument for &T {
    fn to_argument(&self) -> Argument {
        T::to_argument(self)
    }
}

impl<T: ToArgument> ToArgument for [T] {
    fn to_argument(&self) -> Argument {
        Argument::List(self.iter().map(T::to_argument).collect())
    }
}

impl<T: ToArgument> ToArgument for Vec<T> {
    fn to_argument(&self) -> Argument {
        self[..].to_argument()
    }
}

#[test]
fn arguments_are_worded_for_their_reader() {
    let voice = Voice { language: Language::Korean, spelling: Spelling::Keyword };
    let list =
        vec![OptionName("must_turn").to_argument(), message!(name, name = "red").to_argument()];
    assert_eq!(list.to_argument().word(voice), "must_turn, 빨강");
    assert_eq!(list.to_argument().word(Language::English.into()), "--must-turn, red");
    let moves = |count: u64| message!(move_count, kind = "single", count).word(Language::English);
    assert_eq!(
        [1, 2, (1 << 60) + 1].map(moves),
        ["1 move", "2 moves", "1152921504606846977 moves"]
    );
    assert_eq!(message!(name, name = "a\x1b[2J").word(Language::English), "a\\u{1b}[2J");
    assert_eq!(Message::find("name").expect("it exists").word(Language::English), "{$name}");
}
