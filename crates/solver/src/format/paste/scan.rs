//! Takes the strings out of code, in any language, and tells where their lists end.
//!
//! No grammar is needed: a list is a bracket that strings follow, and all else in it is a fault.

use super::event::Event;
use super::frame::{self, Frame};
use super::tokens::{Token, tokens};
use super::words::{self, is_bracket, is_opener, is_quote, is_separator, is_wordy};
use crate::fault::ErrorKind;
use crate::format::error::{Mark, ReadError};
use crate::format::line::Line;

/// The most brackets that may open in a row.
const DEEPEST: usize = 64;

#[derive(Debug, PartialEq)]
pub(in crate::format) enum Piece<'a> {
    /// A line that is no code.
    Bare(&'a [u8]),
    Quoted(Quoted<'a>),
    Event(Event<'a>),
}

#[derive(Debug, PartialEq)]
pub(in crate::format) struct Quoted<'a> {
    pub(in crate::format) text: &'a [u8],
    pub(super) role: Role,
    pub(super) frame: Frame,
    pub(super) is_in_code: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Role {
    /// One line of a longer string.
    Line,
    /// A string on its own.
    Loose,
    /// A string in a list, which is a row whatever it holds.
    Item,
}

/// The last bracket, for as long as it may be a list of rows.
#[derive(Default)]
struct List {
    bracket: u8,
    is_comment: bool,
    is_in_code: bool,
    /// Since the last comma: whether there has been a string, and the place of any code.
    has_string: bool,
    code: Option<Box<Mark>>,
    /// The first thing in it that is no string.
    flaw: Option<ReadError>,
}

#[derive(Default)]
pub(in crate::format) struct Scanner {
    list: Option<List>,
    /// Whole strings since the last end, and whether there has been any string or part of one.
    strings: usize,
    has_run: bool,
    /// The quote of a string that goes on past a line break, and its lines so far.
    quote: Option<u8>,
    lines: usize,
    /// The name that was last given a list.
    variable: Vec<u8>,
    series: Series,
    here: Here,
}

/// How far the text matches `[rows], null, [`, where a list of boards has lost one.
#[derive(Default)]
enum Series {
    #[default]
    Broken,
    Board,
    /// Something that is no board, and whether its comma has come.
    Hole(Box<Mark>, bool),
}

/// What is known of the present line, which may come in several parts.
#[derive(Default)]
struct Here {
    goes_on: bool,
    is_comment: bool,
    is_in_code: bool,
    /// Brackets opened less brackets closed.
    depth: i64,
    strings: usize,
    /// Strings of one letter.
    letters: usize,
}

/// Tells whether a string holds rows, a size, or the start of another notation.
pub(in crate::format) type IsTelling = fn(&[u8]) -> bool;

impl Scanner {
    /// Whether a line of nothing but cells would leave it as it is.
    pub(in crate::format) fn is_idle(&self) -> bool {
        self.list.is_none() && !self.has_run && !self.here.goes_on
    }

    /// The pieces of a tidied line. An error ends the input.
    pub(in crate::format) fn line<'a>(
        &mut self,
        line: &Line<'a>,
        is_telling: IsTelling,
    ) -> Result<Vec<Piece<'a>>, ReadError> {
        if let Some(at) = too_deep(line.text) {
            return Err(line.mark(at).error(ErrorKind::NestedTooDeeply { most: DEEPEST as u32 }));
        }
        let (mut out, mut text) = (Vec::new(), line.text);
        let is_fresh = !self.here.goes_on;
        if is_fresh {
            self.here = Here { is_comment: frame::is_comment(text), ..Here::default() };
            // A string goes on past the end of its line if cells follow.
            let head = |quote| &text[..memchr::memchr(quote, text).unwrap_or(text.len())];
            let has_cells = |head: &[u8]| {
                (line.is_split || !text.is_empty()) && head.iter().all(|&it| words::is_cell(it))
            };
            self.quote = self.quote.filter(|&quote| has_cells(head(quote)));
            if self.quote.is_none() {
                (self.lines, text) = (0, self.without_margin(text));
            }
        }
        if is_fresh && self.list.is_none() && self.grows_variable(text) {
            out.push(Piece::Event(Event::Flaw(line.mark_of(text).error(ErrorKind::RowInCode))));
        }
        self.here.goes_on = line.is_cut || line.is_split;
        let end = match self.quote {
            Some(quote) => Some(memchr::memchr(quote, text).unwrap_or(text.len())),
            None => end_of_string(text).filter(|_| !self.is_inside()),
        };
        if let Some(end) = end {
            let (head, rest) = text.split_at(end);
            if rest.is_empty() || !head.trim_ascii().is_empty() {
                self.quoted(head, Role::Line, b"", &mut out);
            }
            if let Some(quote) = rest.first() {
                self.quote = None;
                let rest = &rest[rest.iter().take(3).take_while(|&it| it == quote).count()..];
                self.code(line, rest, Some(rest), &mut out);
            }
        } else if is_fresh && self.is_remark_in_list(text) {
        } else if self.is_code(line, text, is_telling) {
            self.code(line, text, None, &mut out);
        } else {
            if !text.trim_ascii().is_empty() || self.list.is_none() {
                out.extend(self.abandon(|| line.mark(0)).map(Piece::Event));
                self.note_opener(text);
                let item = text.trim_ascii().strip_suffix(b",");
                self.note_item(line, item.unwrap_or(text.trim_ascii()), item.is_some());
            }
            out.push(Piece::Bare(line.text));
        }
        Ok(out)
    }

    /// Ends any list where its closing bracket should have been.
    pub(in crate::format) fn abandon(&mut self, at: impl Fn() -> Mark) -> Option<Event<'static>> {
        let is_unclosed =
            self.is_inside() && self.list.as_ref().is_some_and(|it| it.bracket != b'(');
        (self.list, self.strings, self.has_run) = (None, 0, false);
        is_unclosed.then(|| Event::Flaw(at().error(ErrorKind::UnclosedList)))
    }

    /// Whether the statement `text` adds to the last list, as `board.append(row)` does.
    fn grows_variable(&mut self, text: &[u8]) -> bool {
        let is_letter = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
        let verbs =
            [".append", ".push", ".add", ".insert", ".extend", ".unshift", ".emplace", "+=", "<<"];
        let is_verb = |rest: &[u8]| {
            verbs.iter().any(|verb| {
                rest.trim_ascii_start().to_ascii_lowercase().starts_with(verb.as_bytes())
            })
        };
        if !self.variable.is_empty()
            && text.trim_ascii_start().strip_prefix(&self.variable[..]).is_some_and(is_verb)
        {
            return true;
        } else if let Some(at) =
            memchr::memchr(b'=', text).filter(|&at| text[at..].iter().any(|&it| is_opener(it)))
        {
            self.variable = text[..at]
                .rsplit(|it| !is_letter(it))
                .find(|it| !it.is_empty())
                .unwrap_or_default()
                .into();
        }
        false
    }

    fn is_inside(&self) -> bool {
        self.list.is_some() && self.has_run
    }

    /// `text` without Python's `...` prompt, or the marks before a list that stands in a comment.
    fn without_margin<'a>(&self, text: &'a [u8]) -> &'a [u8] {
        let after = |marks: &[u8]| &text[text.iter().take_while(|it| marks.contains(it)).count()..];
        let is_item = |rest: &[u8]| rest.first().is_some_and(|&it| is_quote(it) || is_bracket(it));
        match &self.list {
            Some(_) if text.starts_with(b"... ") && is_item(after(b". ")) => after(b". "),
            Some(list) if !list.is_comment => text,
            _ if text[..text.len() - after(b"/#*->; \t").len()]
                .windows(2)
                .any(|it| it == b"##") =>
            {
                text
            }
            _ if is_item(after(b"/#*->; \t")) => after(b"/#*->; \t"),
            _ => text,
        }
    }

    /// Whether `text` is a comment or a disabled row in a live list.
    fn is_remark_in_list(&self, text: &[u8]) -> bool {
        self.list.is_some()
            && frame::is_comment(text)
            && (self.has_run || text.iter().any(|&byte| is_quote(byte)))
    }

    fn is_code(&self, line: &Line<'_>, text: &[u8], is_telling: IsTelling) -> bool {
        let text = text.trim_ascii();
        let is_prefix =
            matches!(text, [b'r' | b'b' | b'R', b'"' | b'\'', ..] | [b'r', b'#', b'"', ..]);
        let first = text.split(|&byte| is_separator(byte)).next().unwrap_or(text);
        if self.is_inside() {
            return !words::is_cells(text);
        } else if text.strip_prefix(b"' ").is_some_and(|rest| !rest.contains(&b'\'')) {
            // A comment in Basic.
            return false;
        } else if first.len() > 1 && words::is_row(first) && words::is_cell(first[0]) && !is_prefix
        {
            let is_ellipsis = first == b"..." && text.iter().any(|&byte| is_opener(byte));
            if !is_ellipsis {
                return false;
            }
        }
        let is_punctuation = |text: &[u8]| text.iter().all(|&it| is_separator(it) || it == b'+');
        let (mut has_rows, mut has_string, mut has_bracket, mut has_code) =
            (false, false, false, false);
        let (mut only_letters, mut has_words_after) = (true, false);
        for (token, _) in tokens(text) {
            match token {
                Token::Unclosed(..) if line.is_split || line.is_cut => return true,
                Token::String(content, _) | Token::Unclosed(_, content) => {
                    let is_word = matches!(token, Token::Unclosed(_, [_, _, ..]))
                        && text[0] != b'`'
                        && !content.contains(&b' ');
                    has_rows |= is_word || is_telling(content);
                    only_letters &= content.len() == 1;
                    has_string |= !content.is_empty() && text[0] != b'`';
                    if has_rows && !only_letters {
                        return true;
                    }
                }
                Token::Open(bracket) | Token::Close(bracket) => {
                    has_bracket = true;
                    only_letters &= b"()".contains(&bracket);
                }
                Token::Code(code) => {
                    has_code |= !is_punctuation(code);
                    has_words_after |= has_string && is_wordy(code);
                }
                Token::Comment(_) if has_string || has_bracket => break,
                Token::Comment(_) | Token::Comma(_) => {}
            }
        }
        // A sentence may quote letters, as in `"R" never gets to "G"`.
        let names_letters = only_letters && has_words_after;
        let is_element = self.list.is_some()
            && (text.first().is_some_and(|&byte| is_quote(byte)) && has_string
                || text.ends_with(b",") && !is_telling(text));
        (has_rows && !names_letters) || is_element || ((has_string || has_bracket) && !has_code)
    }

    /// Remembers a bracket at the end of a line that holds no rows, such as `board = [`.
    fn note_opener(&mut self, text: &[u8]) {
        let code = tokens(text).map(|(token, _)| token);
        let code =
            code.enumerate().take_while(|it| it.0 == 0 || !matches!(it.1, Token::Comment(_)));
        let last =
            code.filter(|it| !matches!(it.1, Token::Code(code) if code.trim_ascii().is_empty()));
        if let Some((_, Token::Open(bracket))) = last.last() {
            let (is_comment, is_in_code) = (self.here.is_comment, is_wordy(text));
            self.list = Some(List { bracket, is_comment, is_in_code, ..List::default() });
        }
    }

    /// Takes `code` without strings as the next item after a list, if it can stand for a board.
    fn note_item(&mut self, line: &Line<'_>, code: &[u8], has_comma: bool) {
        let is_nothing = ["null", "none", "nil", "undefined"]
            .iter()
            .any(|word| code.eq_ignore_ascii_case(word.as_bytes()));
        let is_list = code.first().is_some_and(|it| b"[{".contains(it)) && is_wordy(code);
        self.series = match std::mem::take(&mut self.series) {
            Series::Board if is_nothing || is_list => {
                Series::Hole(Box::new(line.mark_of(code)), has_comma)
            }
            hole @ Series::Hole(..) if is_nothing || is_list => hole,
            Series::Broken | Series::Board | Series::Hole(..) => Series::Broken,
        };
    }

    /// Reads `text` as code. `beside` is what has followed the last rows on this line.
    fn code<'a>(
        &mut self,
        line: &Line<'a>,
        text: &'a [u8],
        mut beside: Option<&'a [u8]>,
        out: &mut Vec<Piece<'a>>,
    ) {
        let (mut previous, mut here) = (&text[..0], text);
        for (token, rest) in tokens(text) {
            let is_key = rest.trim_ascii_start().starts_with(b":");
            match token {
                Token::Open(bracket) => {
                    let inherits =
                        self.list.as_ref().is_some_and(|it| it.is_in_code) && !self.has_run;
                    out.extend(self.abandon(|| line.mark_of(here)).map(Piece::Event));
                    self.end(Event::End, out);
                    if let Series::Hole(mark, true) = std::mem::take(&mut self.series) {
                        let error = mark.error(ErrorKind::LineWithoutPuzzle);
                        out.push(Piece::Event(Event::Fault(error)));
                    }
                    let (is_comment, is_in_code) =
                        (self.here.is_comment, self.here.is_in_code || inherits);
                    let is_sum =
                        bracket == b'[' && self.here.is_in_code && previous.trim_ascii() == b"+";
                    let flaw = is_sum.then(|| line.mark_of(previous).error(ErrorKind::RowInCode));
                    self.list =
                        Some(List { bracket, is_comment, is_in_code, flaw, ..List::default() });
                    self.here.depth += 1;
                }
                Token::Close(bracket) => {
                    if let (b']', true, [b'+', ..] | [b'*', b' ' | b'0'..=b'9', ..]) =
                        (bracket, self.has_run, rest.trim_ascii_start())
                    {
                        out.push(Piece::Event(Event::Flaw(
                            line.mark_of(rest).error(ErrorKind::RowInCode),
                        )));
                    }
                    self.close(bracket, || line.mark_of(here), out);
                    beside = Some(rest).filter(|_| self.here.strings > 0 || !self.here.is_in_code);
                }
                Token::Comma(comma) => self.comma(comma, out),
                Token::String(content, _) if is_key => self.key(content, out),
                // The argument of a method, as in `"R..".split("")`.
                Token::String(_, true)
                    if self.has_run
                        && previous.first() == Some(&b'.')
                        && previous.ends_with(b"split") => {}
                // A number in a table or a tuple.
                Token::String(content, _) if self.is_number(content, rest) => {}
                Token::String(content, is_argument) => {
                    let name = previous.rsplit(|byte| !byte.is_ascii_alphanumeric()).next();
                    let callee = name.filter(|_| is_argument).unwrap_or_default();
                    let is_item =
                        self.list.as_ref().is_some_and(|it| it.bracket != b'(' || self.strings > 0);
                    self.quoted(
                        content,
                        if is_item { Role::Item } else { Role::Loose },
                        callee,
                        out,
                    );
                    beside = Some(rest);
                }
                Token::Unclosed(quote, content) => {
                    (self.quote, self.lines) = (Some(quote), 0);
                    if !matches!(content.trim_ascii(), b"" | b"\\") {
                        self.quoted(content, Role::Line, b"", out);
                    }
                }
                Token::Comment([_]) if self.list.is_some() || self.here.strings > 0 => break,
                Token::Comment(_) => {}
                Token::Code(code) => self.between(line, code.trim_ascii(), out),
            }
            previous = if let Token::Code(code) = token { code } else { &text[..0] };
            here = rest;
        }
        if !self.here.goes_on && self.list.is_none() {
            // `".", "D", "R"` without brackets is one row of a spreadsheet.
            if self.here.letters > 1 {
                self.end(Event::End, out);
            }
            out.extend(
                beside.filter(|_| self.here.depth <= 0).map(Event::Beside).map(Piece::Event),
            );
        }
    }

    fn is_number(&self, content: &[u8], rest: &[u8]) -> bool {
        let is_in_list = self.list.as_ref().is_some_and(|it| it.bracket != b'(');
        let is_cell =
            (self.strings > 0 && self.here.letters > 0) || matches!(rest, [_, b'"', _, b'"', ..]);
        content.len() <= 2 && words::integer(content).is_some() && !is_in_list && !is_cell
    }

    fn quoted<'a>(&mut self, text: &'a [u8], role: Role, callee: &[u8], out: &mut Vec<Piece<'a>>) {
        let is_in_code = self.list.as_ref().map_or(self.here.is_in_code, |list| list.is_in_code);
        let frame = Frame::in_code(callee, self.here.is_comment);
        out.push(Piece::Quoted(Quoted { text, role, frame, is_in_code }));
        self.lines = if role == Role::Line { self.lines + 1 } else { 0 };
        self.strings += usize::from(role != Role::Line);
        self.here.strings += 1;
        self.here.letters += usize::from(role != Role::Line && text.len() == 1);
        (self.has_run, self.series) = (true, Series::Broken);
        if let Some(list) = &mut self.list {
            list.has_string = true;
        }
    }

    fn end<'a>(&mut self, event: Event<'a>, out: &mut Vec<Piece<'a>>) {
        (self.list, self.strings, self.has_run, self.lines) = (None, 0, false, 0);
        out.push(Piece::Event(event));
    }

    /// A key shows that the brackets are an object's, unless it numbers the rows.
    fn key(&mut self, name: &[u8], out: &mut Vec<Piece<'_>>) {
        if is_wordy(name) {
            self.here.is_in_code = true;
            self.end(Event::End, out);
        }
    }

    fn comma(&mut self, comma: u8, out: &mut Vec<Piece<'_>>) {
        if let Series::Hole(_, has_comma) = &mut self.series {
            *has_comma = true;
        }
        let is_block = comma == b';' && self.list.as_ref().is_some_and(|list| list.bracket == b'{');
        // A string of several lines is a whole board.
        if is_block || self.lines > 1 {
            self.end(Event::End, out);
        } else if let Some(list) = &mut self.list {
            let code = list.code.take().filter(|_| !list.has_string);
            list.flaw = list.flaw.take().or(code.map(|mark| mark.error(ErrorKind::RowInCode)));
            list.has_string = false;
        }
    }

    fn close(&mut self, bracket: u8, at: impl Fn() -> Mark, out: &mut Vec<Piece<'_>>) {
        self.lines = 0;
        self.comma(b',', out);
        self.here.depth -= 1;
        let flaw = match self.list.take() {
            Some(list) => list.flaw.filter(|_| list.bracket != b'(' || self.strings > 1),
            None if bracket == b']' && self.strings > 0 => {
                Some(at().error(ErrorKind::UnopenedList))
            }
            None => None,
        };
        out.extend(flaw.filter(|_| self.has_run).map(Event::Flaw).map(Piece::Event));
        let is_list = bracket != b')' && self.strings > 0;
        self.series = if is_list { Series::Board } else { Series::Broken };
        let event = if self.has_run { Event::End } else { Event::Gap };
        self.end(if is_list { Event::ListEnd } else { event }, out);
    }

    /// Reads the `code` between strings.
    fn between(&mut self, line: &Line<'_>, code: &[u8], out: &mut Vec<Piece<'_>>) {
        if code.is_empty() {
            return;
        }
        self.note_item(line, code, false);
        let error = |part, kind| line.mark_of(part).error(kind);
        let is_row = |word: &&[u8]| {
            word.len() > 1
                && *word != b"r#"
                && words::is_row(word)
                && (words::has_ground(word) || !word[0].is_ascii_lowercase())
        };
        let unquoted =
            words::split(code).find(is_row).map(|row| error(row, ErrorKind::MissingQuote));
        let operand =
            code.strip_prefix(b"+").map(|rest| words::trim(rest, |it| b" +".contains(&it)));
        let is_name = |name: &[u8]| is_wordy(name) && !name.iter().any(|byte| b".(".contains(byte));
        let is_key = is_wordy(code) && code.ends_with(b":");
        match &mut self.list {
            _ if is_key => self.key(code, out),
            _ if self.has_run && operand.is_some_and(is_name) => {
                out.push(Piece::Event(Event::Flaw(error(code, ErrorKind::RowInCode))));
            }
            Some(list) if list.bracket != b'(' && self.has_run && unquoted.is_some() => {
                out.extend(unquoted.map(Event::Flaw).map(Piece::Event));
            }
            Some(list) => {
                let is_sum = self.strings > 0 && list.bracket == b'[' && b"+*".contains(&code[0]);
                let sum = || is_sum.then(|| error(code, ErrorKind::RowInCode));
                list.flaw = list.flaw.take().or(unquoted).or_else(sum);
                if is_wordy(code) || words::has_ground(code) {
                    list.code.get_or_insert_with(|| Box::new(line.mark_of(code)));
                }
            }
            None if self.has_run && self.here.strings > 0 && unquoted.is_some() => {
                out.extend(unquoted.map(Event::Flaw).map(Piece::Event));
            }
            None if code == b"[]" && !self.here.is_in_code => {
                out.push(Piece::Event(Event::Fault(error(code, ErrorKind::EmptyBoard))));
            }
            None if is_wordy(code) => self.end(Event::End, out),
            None => {}
        }
        self.here.is_in_code |= is_wordy(code) || (operand.is_some() && !self.has_run);
    }
}

/// Where the bracket stands that is one too many in a row.
fn too_deep(text: &[u8]) -> Option<usize> {
    let is_too_deep =
        |&at: &usize| at >= DEEPEST && text[at - DEEPEST..at].iter().rev().all(|&it| is_opener(it));
    memchr::memchr3_iter(b'[', b'{', b'(', text).find(is_too_deep)
}

/// Where the quote stands that ends a string from an earlier line, as in `..G""".split()`.
fn end_of_string(text: &[u8]) -> Option<usize> {
    let end = memchr::memchr3(b'"', b'\'', b'`', text)?;
    let (head, rest) = (text[..end].trim_ascii_start(), words::trim(&text[end..], is_quote));
    let next = rest.split(|&byte| is_separator(byte) || is_quote(byte)).next()?;
    let is_word = head.len() > 2 && !head.iter().any(|&byte| is_separator(byte) || is_opener(byte));
    let is_cells =
        head != b"r#" && words::split(head).all(words::is_cells) && words::is_cell(*head.last()?);
    let opens = b"=:@".contains(head.last()?)
        || next.first().is_some_and(|&byte| byte.is_ascii_alphanumeric() || is_opener(byte))
        || (next.len() > 1 && words::is_row(next));
    ((is_word || is_cells) && !opens).then_some(end)
}
