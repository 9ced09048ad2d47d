//! Which character or number stands for which role.

use std::fmt;
use std::str::FromStr;
use std::sync::{Arc, LazyLock};

use rustc_hash::FxHashMap;

use super::tile::Tile;
use crate::fault::{BoardError, ErrorKind};

/// Each role's name and tile, and the letter that it gets where a legend gives it none.
const ROLES: [(&str, Tile, char); 17] = [
    ("floor", Tile::Floor, '.'),
    ("wall", Tile::Wall, '#'),
    ("start", Tile::Floor, 'S'),
    ("goal", Tile::Goal, 'G'),
    ("exit", Tile::Exit, 'E'),
    ("grip", Tile::Grip, 'x'),
    ("pit", Tile::Pit, 'O'),
    ("up", Tile::Up, '^'),
    ("down", Tile::Down, 'v'),
    ("left", Tile::Left, '<'),
    ("right", Tile::Right, '>'),
    ("portal", Tile::Portal, 'P'),
    ("gem", Tile::Gem, '*'),
    ("key", Tile::Key, 'K'),
    ("door", Tile::Door, 'D'),
    ("brittle", Tile::Brittle, '%'),
    ("crate", Tile::Crate, 'C'),
];
pub(crate) const NAMES: [&str; ROLES.len()] = {
    let (mut names, mut role) = ([""; ROLES.len()], 0);
    while role < ROLES.len() {
        (names[role], role) = (ROLES[role].0, role + 1);
    }
    names
};
const START: usize = 2;
const GOAL: usize = 3;
const GRIP: usize = 5;

/// The most symbols of one role.
const MOST_LOOKS: usize = 256;

const LONGEST_WORD: usize = 31;

/// What is written for a cell. A digit is a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Symbol {
    Letter(char),
    Number(i64),
    /// The name of a tile, filled up with zeros.
    Word([u8; LONGEST_WORD]),
}

impl Symbol {
    pub(crate) fn of(letter: char) -> Symbol {
        letter.to_digit(10).map_or(Symbol::Letter(letter), |digit| Symbol::Number(digit.into()))
    }

    /// Reads a value of a legend, or a field of a table.
    pub(crate) fn parse(text: &str) -> Option<Symbol> {
        match text {
            "space" => Some(Symbol::Letter(' ')),
            "comma" => Some(Symbol::Letter(',')),
            _ if let &[byte @ b' '..=b'~'] = text.as_bytes() => Some(Symbol::of(byte.into())),
            _ => {
                // Spreadsheets and NumPy write `1.0` and `1E+00`.
                let real =
                    || text.parse().ok().filter(|it: &f64| it.fract() == 0.0 && it.abs() < 1e15);
                let number = text.parse().ok().or_else(|| real().map(|it| it as i64));
                let letter = || text.parse().ok().filter(|letter: &char| !letter.is_control());
                number
                    .map(Symbol::Number)
                    .or_else(|| letter().map(Symbol::Letter))
                    .or_else(|| Symbol::word(text))
            }
        }
    }

    fn word(text: &str) -> Option<Symbol> {
        let mut bytes = [0; LONGEST_WORD];
        bytes.get_mut(..text.len())?.copy_from_slice(text.as_bytes());
        let is_name = text.starts_with(char::is_alphabetic)
            && text.chars().all(|it| it.is_alphanumeric() || "_-".contains(it));
        (is_name && text.len() > 2).then_some(Symbol::Word(bytes))
    }

    /// The one character that it is, if it is one.
    pub(crate) fn letter(self) -> Option<char> {
        match self {
            Symbol::Letter(letter) => Some(letter),
            Symbol::Number(number) => char::from_digit(number.try_into().ok()?, 10),
            Symbol::Word(_) => None,
        }
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Symbol::Letter(' ') => f.write_str("space"),
            Symbol::Letter(',') => f.write_str("comma"),
            Symbol::Letter(letter) => letter.fmt(f),
            Symbol::Number(number) => number.fmt(f),
            Symbol::Word(bytes) => String::from_utf8_lossy(bytes).trim_end_matches('\0').fmt(f),
        }
    }
}

/// What a symbol stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Meaning {
    pub(crate) tile: Tile,
    pub(crate) is_start: bool,
    /// Which of the symbols for this it is, so that a level keeps its several kinds of wall.
    pub(crate) look: u8,
}

impl Meaning {
    /// A cell that a sketch leaves free.
    pub(crate) const FREE: Meaning = Meaning { tile: Tile::Floor, is_start: false, look: u8::MAX };

    pub(crate) const fn plain(tile: Tile) -> Meaning {
        Meaning { tile, is_start: false, look: 0 }
    }

    pub(crate) const fn start(tile: Tile) -> Meaning {
        Meaning { tile, is_start: true, look: 0 }
    }

    /// Both portals of a pair have the same look.
    pub(crate) const fn portal(pair: u8) -> Meaning {
        Meaning { tile: Tile::Portal, is_start: false, look: pair }
    }

    /// The roles that make it up.
    fn roles(self) -> Vec<usize> {
        match (self.is_start, self.tile) {
            (true, Tile::Grip) => vec![START, GRIP],
            (true, _) => vec![START],
            (false, Tile::GripGoal) => vec![GOAL, GRIP],
            (false, tile) => Vec::from_iter(ROLES.iter().position(|role| role.1 == tile)),
        }
    }
}

/// The role of each character or number in which levels are written.
///
/// It parses from, and prints as, `ROLE=VALUE,VALUE ...`. `space` and `comma` name those two
/// characters, and `.` is floor unless it is given another role.
///
/// ```
/// use ricochet_solver::ice::Legend;
///
/// let legend: Legend = "wall=# start=S exit=E floor=space,_".parse()?;
/// assert_eq!(legend.to_string(), "wall=# start=S exit=E floor=space,_");
/// assert_eq!("wall=# pit=#".parse::<Legend>().unwrap_err().code(), "two-roles");
/// # Ok::<(), ricochet_solver::BoardError>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Legend(Arc<Tables>);

#[derive(PartialEq, Eq)]
struct Tables {
    /// As it was given.
    roles: Vec<(usize, Vec<Symbol>)>,
    meanings: FxHashMap<Symbol, Meaning>,
    symbols: FxHashMap<Meaning, Symbol>,
    /// For each byte, its tile and [bit](Tile::bit) if it is a plain cell, and else all bits.
    bytes: [(Tile, u32); 256],
    ascii: [Option<Meaning>; 128],
}

impl Legend {
    fn new(roles: Vec<(usize, Vec<Symbol>)>) -> Result<Legend, ErrorKind> {
        Legend::build(roles, false)
    }

    /// This legend, in which `?` is a free cell unless it has a role.
    pub(crate) fn sketching(&self) -> Legend {
        Legend::build(self.0.roles.clone(), true).expect("its roles have been checked")
    }

    /// The tiles of its roles, in the order in which they were given.
    pub(crate) fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.0.roles.iter().map(|role| ROLES[role.0].1)
    }

    /// Only the start, and the roles of the tiles that it is to `keep`.
    pub(crate) fn only(&self, keep: impl Fn(Tile) -> bool) -> Legend {
        let roles = self
            .0
            .roles
            .iter()
            .filter(|role| ROLES[role.0].1 == Tile::Floor || keep(ROLES[role.0].1));
        Legend::new(roles.cloned().collect()).expect("fewer roles clash no more")
    }

    fn build(roles: Vec<(usize, Vec<Symbol>)>, is_sketch: bool) -> Result<Legend, ErrorKind> {
        let pairs = || roles.iter().flat_map(|(role, all)| all.iter().map(move |&it| (it, *role)));
        let mut given: FxHashMap<Symbol, Vec<usize>> = FxHashMap::default();
        pairs().for_each(|(symbol, role)| given.entry(symbol).or_default().push(role));
        let dot = Symbol::Letter('.');
        given.entry(dot).or_insert(vec![0]);
        let (mut meanings, mut symbols) = (FxHashMap::default(), FxHashMap::default());
        for symbol in pairs().map(|pair| pair.0).chain([dot]) {
            let Some(mut roles) = given.remove(&symbol) else { continue };
            roles.sort_unstable();
            roles.dedup();
            let first = match roles[..] {
                [START] | [0, START] => Meaning::start(Tile::Floor),
                [START, GRIP] => Meaning::start(Tile::Grip),
                [GOAL, GRIP] => Meaning::plain(Tile::GripGoal),
                [role] | [0, role @ GOAL] => Meaning::plain(ROLES[role].1),
                _ => {
                    let roles = roles.iter().map(|&role| NAMES[role]).collect();
                    return Err(ErrorKind::TwoRoles { symbol: symbol.to_string(), roles });
                }
            };
            let mut looks = (0..=u8::MAX).map(|look| Meaning { look, ..first });
            let meaning = looks.find(|it| !symbols.contains_key(it)).unwrap_or(first);
            meanings.insert(symbol, meaning);
            symbols.entry(meaning).or_insert(symbol);
        }
        if is_sketch {
            meanings.entry(Symbol::Letter('?')).or_insert(Meaning::FREE);
        }
        let bytes =
            std::array::from_fn(|byte| match meanings.get(&Symbol::of(byte as u8 as char)) {
                Some(&it) if byte < 128 && it == Meaning::plain(it.tile) => {
                    (it.tile, it.tile.bit())
                }
                _ => (Tile::Floor, u32::MAX),
            });
        let ascii =
            std::array::from_fn(|byte| meanings.get(&Symbol::of(byte as u8 as char)).copied());
        Ok(Legend(Arc::new(Tables { roles, meanings, symbols, bytes, ascii })))
    }

    /// The letters of the one-robot puzzle.
    pub(crate) fn of_judge() -> Legend {
        "wall=D start=R goal=G".parse().expect("it is a legend")
    }

    /// The letters of both judges' puzzles, for a sketch of either. Blue is a look of the floor.
    pub(crate) fn of_judges() -> Legend {
        "wall=D,# start=R goal=G exit=O floor=.,B".parse().expect("it is a legend")
    }

    /// The digits of LeetCode's mazes.
    pub(crate) fn of_maze() -> Legend {
        "floor=0 wall=1".parse().expect("it is a legend")
    }

    /// Every role, and the two pairs of roles, as the numbers from 1.
    pub(crate) fn numbered() -> Legend {
        "floor=1 wall=2 start=3,12 goal=4,13 exit=5 grip=6,12,13 pit=7 up=8 down=9 left=10 right=11 gem=14 key=15 door=16 brittle=17 crate=18 portal=19,20,21,22,23,24"
            .parse()
            .expect("it is a legend")
    }

    pub(crate) fn meaning(&self, symbol: Symbol) -> Option<Meaning> {
        self.0.meanings.get(&symbol).copied()
    }

    #[inline]
    pub(crate) fn letter(&self, letter: char) -> Option<Meaning> {
        self.0
            .ascii
            .get(letter as usize)
            .copied()
            .unwrap_or_else(|| self.meaning(Symbol::of(letter)))
    }

    /// Adds the tiles of `text` and returns the set of them, if all are ASCII, none is the start
    /// and none has a second look. Most rows are so.
    pub(crate) fn extend_plain(&self, tiles: &mut Vec<Tile>, text: &str) -> Option<u32> {
        let (length, bytes, mut set) = (tiles.len(), &self.0.bytes, 0);
        tiles.resize(length + text.len(), Tile::Floor);
        for (tile, byte) in tiles[length..].iter_mut().zip(text.bytes()) {
            let (plain, bit) = bytes[usize::from(byte)];
            (*tile, set) = (plain, set | bit);
        }
        if set == u32::MAX {
            tiles.truncate(length);
        }
        Some(set).filter(|&set| set != u32::MAX)
    }

    pub(crate) fn has(&self, letter: char) -> bool {
        self.letter(letter).is_some()
    }

    pub(crate) fn symbol(&self, meaning: Meaning) -> Option<Symbol> {
        let find = |meaning| self.0.symbols.get(&meaning).copied();
        find(meaning).or_else(|| {
            find(Meaning { look: 0, ..meaning }).filter(|_| meaning.tile != Tile::Portal)
        })
    }

    /// The symbols that it names, which `.` need not be among.
    pub(crate) fn symbols(&self) -> impl Iterator<Item = Symbol> {
        self.0.roles.iter().flat_map(|role| role.1.iter().copied())
    }

    /// Whether some symbol is longer than a character, so that cells must be set apart.
    pub(crate) fn is_wide(&self) -> bool {
        self.symbols().any(|symbol| symbol.letter().is_none())
    }

    /// This legend, with a new symbol for each of `meanings` that it lacks.
    pub(crate) fn covering(&self, meanings: impl IntoIterator<Item = Meaning>) -> Legend {
        let is_number = |symbol| matches!(symbol, Symbol::Number(_));
        let is_numeric = self.symbols().next().is_some() && self.symbols().all(is_number);
        meanings.into_iter().fold(self.clone(), |legend, meaning| {
            let is_known = legend.symbol(meaning).is_some_and(|it| is_number(it) || !is_numeric);
            let (false, wanted @ [first, ..]) = (is_known, &meaning.roles()[..]) else {
                return legend;
            };
            let usual = ROLES[*first].2;
            let letters = [usual, usual.to_ascii_lowercase()].into_iter().chain('A'..='Z');
            let letters = letters.filter(|_| !is_numeric).map(Symbol::Letter);
            let mut spare = letters.chain((1..).map(Symbol::Number));
            let symbol = spare.find(|&it| legend.meaning(it).is_none()).expect("numbers go on");
            let mut roles = legend.0.roles.clone();
            for &role in wanted {
                match roles.iter_mut().find(|given| given.0 == role) {
                    Some(given) => given.1.push(symbol),
                    None => roles.push((role, vec![symbol])),
                }
            }
            Legend::new(roles).expect("a new symbol clashes with none")
        })
    }
}

/// `wall=# start=S goal=G exit=E grip=x pit=O up=^ down=v left=< right=>`.
impl Default for Legend {
    fn default() -> Legend {
        static USUAL: LazyLock<Legend> = LazyLock::new(|| {
            let roles = (1..ROLES.len())
                .filter(|&role| !ROLES[role].1.is_fixture())
                .map(|role| (role, vec![Symbol::Letter(ROLES[role].2)]));
            Legend::new(roles.collect()).expect("the letters differ")
        });
        USUAL.clone()
    }
}

impl FromStr for Legend {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Legend, BoardError> {
        let short = |text: &str| String::from_iter(text.chars().take(40));
        let mut roles: Vec<(usize, Vec<Symbol>)> = Vec::new();
        for part in text.split_whitespace() {
            let (name, values) =
                part.split_once('=').ok_or_else(|| ErrorKind::BadLegend { text: short(part) })?;
            let role = NAMES.iter().position(|known| known.eq_ignore_ascii_case(name));
            let role =
                role.ok_or_else(|| ErrorKind::UnknownRole { name: short(name), known: &NAMES })?;
            let symbols: Option<Vec<_>> = values.split(',').map(Symbol::parse).collect();
            let symbols = symbols.ok_or_else(|| ErrorKind::BadSymbol { text: short(part) })?;
            if roles.iter().any(|given| given.0 == role) {
                return Err(ErrorKind::RoleTwice { role: NAMES[role] }.into());
            } else if symbols.len() > MOST_LOOKS {
                return Err(ErrorKind::LegendTooLong { most: MOST_LOOKS }.into());
            }
            roles.push((role, symbols));
        }
        match roles.is_empty() {
            true => Err(ErrorKind::BadLegend { text: String::new() }.into()),
            false => Ok(Legend::new(roles)?),
        }
    }
}

impl fmt::Display for Legend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let part = |(role, symbols): &(usize, Vec<Symbol>)| {
            let values = Vec::from_iter(symbols.iter().map(Symbol::to_string));
            format!("{}={}", NAMES[*role], values.join(","))
        };
        f.write_str(&Vec::from_iter(self.0.roles.iter().map(part)).join(" "))
    }
}

impl fmt::Debug for Legend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Legend").field(&self.to_string()).finish()
    }
}
