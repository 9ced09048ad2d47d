//! Every fault that the library can find, and the message of the catalogue that words it.

use ricochet_messages::{Language, Message, fault, message};

use super::part::Part;
use crate::geometry::{Cell, MAX_CELLS, Size};

/// Declares [`ErrorKind`]. A message takes the values of its fault, unless it lists its arguments.
macro_rules! faults {
    ($($kind:ident $({ $($field:ident: $type:ty),* })? = $id:ident $(($($arguments:tt)*))?,)*) => {
        /// What is wrong with a board, a text, a request or a picture, with the values that tell why.
        ///
        /// ```
        /// use ricochet_solver::{ErrorKind, Language, solution};
        ///
        /// let error = solution(["R..", ".G"]).unwrap_err();
        /// assert!(matches!(error.kind(), ErrorKind::RaggedRow { found: 2, wanted: 3, .. }));
        /// assert_eq!(error.code(), "ragged-row");
        /// assert!(error.kind().message(Language::Korean).contains("행의 길이"));
        /// ```
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[allow(missing_docs, reason = "each is explained by its message")]
        #[non_exhaustive]
        pub enum ErrorKind {
            $($kind $({ $($field: $type),* })?,)*
        }

        impl ErrorKind {
            #[doc(hidden)]
            pub fn wording(&self) -> Message {
                match self {
                    $(ErrorKind::$kind $({ $($field),* })? => {
                        faults!(@ $id $([$($arguments)*])? [$($($field),*)?])
                    })*
                }
            }
        }
    };
    (@ $id:ident [$($arguments:tt)*] $($unused:tt)?) => { fault!($id, $($arguments)*) };
}

impl ErrorKind {
    /// A name for programs, such as `ragged-row`, which never changes.
    pub fn code(&self) -> &'static str {
        self.wording().code()
    }

    /// What is wrong.
    pub fn message(&self, language: Language) -> String {
        self.wording().word(language)
    }

    /// What to change.
    pub fn fix(&self, language: Language) -> String {
        self.wording().attribute("fix", language).unwrap_or_default()
    }
}

fn robot(name: &str) -> Message {
    message!(name, name)
}

fn noun(kind: &str) -> Message {
    message!(family, kind)
}

/// What the nearest level had, of the things that were asked for.
fn near_miss(length: u32, solutions: Option<u32>, dead_ends: Option<u32>) -> Vec<Message> {
    let length = message!(near_miss_moves, count = length);
    let solutions = solutions.map(|count| message!(near_miss_solutions, count));
    let dead_ends = dead_ends.map(|count| message!(near_miss_dead_ends, count));
    [Some(length), solutions, dead_ends].into_iter().flatten().collect()
}

faults! {
    // Rows of cells.
    TooManyCells = too_many_cells(most = MAX_CELLS),
    RaggedRow { found: usize, wanted: usize } = ragged_row(found, wanted, gap = found.abs_diff(*wanted), is_short = found < wanted),
    UnknownCell { text: String, family: &'static str } = unknown_cell(text, kind = family),
    SecondPiece { part: Part, letter: char } = second_piece,
    MissingPiece { part: Part, letter: char } = missing_piece,
    SharedCell { first: Part, second: Part, cell: Cell } = shared_cell,
    OutsideBoard { part: Part, cell: Cell, size: Size } = outside_board,
    OnBlockedCell { part: Part, cell: Cell } = on_blocked_cell,

    // Legends, and levels on ice.
    BadLegend { text: String } = bad_legend,
    UnknownRole { name: String, known: &'static [&'static str] } = unknown_role,
    BadSymbol { text: String } = bad_symbol,
    RoleTwice { role: &'static str } = role_twice,
    TwoRoles { symbol: String, roles: Vec<&'static str> } = two_roles,
    LegendTooLong { most: usize } = legend_too_long,
    NoRole { text: String } = no_role,
    NotOneCell { text: String } = not_one_cell,
    EmptyTile { number: i64 } = no_role_if_empty,
    EmptyCell = empty_cell,
    EmptyRow = empty_row,
    NoStart = no_start,
    SecondStart = second_start,
    NoGoal = no_goal,
    LonePortal { cell: Cell } = lone_portal,
    ThirdPortal { cell: Cell } = third_portal,
    DoorWithoutKey { cell: Cell } = door_without_key,
    TooManyFixtures { most: usize, crates: usize } = too_many_fixtures,
    ShownElsewhere { part: Part, shown: Cell, given: Cell } = shown_elsewhere,
    NotOnFloor { part: Part, cell: Cell } = not_on_floor,
    BadSetting { key: &'static str, example: &'static str } = bad_setting,
    Misspelt { key: String, known: &'static str } = misspelt,
    StraySetting = stray_setting,
    UnknownWidth { rows: usize, width: usize } = unknown_width,
    SettingTwice = setting_twice,
    NeedsLegend { guess: String, roles: &'static [&'static str] } = other_alphabet_if_guessed(guess, roles, quoted = guess.replace('\'', r"'\''")),

    // Tiled's maps.
    TiledXml { why: String } = tiled_xml,
    TiledOffset { layer: String } = tiled_offset,
    TiledInfinite = tiled_infinite,
    TiledOrientation = tiled_orientation,
    TiledCompression = tiled_compression,
    TiledData { layer: String, size: Size } = tiled_data,
    TiledHidden { layer: String } = tiled_hidden,
    TiledObject { layer: String } = tiled_object,
    TiledNoLayer = tiled_no_layer,
    TiledTooLarge { most: u64 } = tiled_too_large,

    // The board game's parts.
    BoardSize { size: Size, square: u32, longest: u32 } = board_size(size, square, longest, cells = square * square),
    RobotCount { count: usize, most: usize } = robot_count,
    BadName { name: String } = bad_name(name = String::from_iter(name.chars().take(40))),
    UnknownColour { name: String, known: &'static [&'static str] } = unknown_colour,
    SecondRobot { name: String } = second_robot(name = robot(name)),
    RobotsOverlap { first: String, second: String, cell: Cell } = robots_overlap(first = robot(first), second = robot(second), cell),
    SecondBarrier { cell: Cell } = second_barrier,
    RobotOnBarrier { name: String, cell: Cell } = robot_on_barrier(name = robot(name), cell),
    MissingFinisher { name: String } = missing_finisher(name = robot(name)),
    NoTarget = no_target,
    SecondTarget = second_target,
    BadTarget { text: String } = bad_target,
    NoPrintedTargets = no_printed_targets,
    TargetNotPrinted { text: String, printed: Vec<String> } = target_not_printed(text, printed, count = printed.len()),

    // A board that a judge could not give.
    JudgesFamily { problem: &'static str, found: &'static str, wanted: &'static str } = judges_family(problem, found = noun(found), wanted = noun(wanted)),
    JudgesSize { problem: &'static str, size: Size, least: u32, most: u32 } = judges_size,
    JudgesLimit { problem: &'static str, limit: u32, most: u32 } = judges_limit,
    JudgesRules { problem: &'static str } = judges_rules,
    JudgesTiles { problem: &'static str, legend: &'static str, edge: &'static str } = judges_tiles,
    JudgesStart { problem: &'static str, cell: Cell } = judges_start,
    SetSize = set_size,
    OpenBorder { problem: &'static str, cell: Cell } = open_border,

    // Text as a whole.
    NoPuzzle = no_puzzle,
    SecondPuzzle = second_puzzle,
    NotText = not_text,
    PuzzleTooLong { most: usize } = puzzle_too_long,
    BadLink = bad_link,
    NewerLink = newer_link,

    // Pasted rows.
    EmptyBoard = empty_board,
    EmptyField = empty_field,
    GapInBoard = gap_in_board,
    RowInCode = row_in_code,
    LineWithoutPuzzle = line_without_puzzle,
    UnopenedList = unopened_list,
    DamagedRow { letter: char } = damaged_row,
    TextBesideRow = text_beside_row,
    PartlyCommented = partly_commented,
    SizeMismatch { rows: u64, columns: u64, size: Size } = size_mismatch(rows, columns, size, height = size.rows, width = size.columns),
    SizeWithoutBoard = size_without_board,
    UnclosedList = unclosed_list,
    MissingQuote = missing_quote,
    NestedTooDeeply { most: u32 } = nested_too_deeply,

    // The JSON puzzle.
    JsonSyntax = json_syntax,
    JsonComma = json_comma,
    JsonTooLarge { most: usize } = json_too_large,
    JsonCut = json_cut,
    JsonUnknownKey { key: String, known: &'static [&'static str] } = json_unknown_key,
    JsonSecondKey { key: String } = json_second_key,
    JsonMissingKey { key: &'static str } = json_missing_key,
    JsonValue { key: String, example: &'static str } = json_value,
    JsonCell { row: i64, column: i64 } = json_cell,

    // The text picture.
    PictureNotAscii = picture_not_ascii,
    PictureMisaligned = picture_misaligned,
    PictureRowCut = picture_row_cut,
    BadWall = bad_wall,
    UnknownLetter { letter: char } = unknown_letter,
    BadNames = bad_names,
    UnknownRule = unknown_rule,
    StrayRule = stray_rule,
    TargetsDisagree = targets_disagree,

    // The game ID.
    IdCharacter = id_character,
    IdParts { found: usize } = id_parts,
    IdDigits { found: usize, wanted: usize } = id_digits,
    IdColour = id_colour,
    IdOtherTarget { cell: Cell, printed: String, robot: Option<String> } = id_other_target(cell, printed, name = robot.as_deref().unwrap_or("any")),
    IdNoTarget { cell: Cell } = id_no_target,

    // The dump.
    DumpCut = dump_cut,
    DumpHeading = dump_heading,
    DumpChecksum { sum: u32 } = dump_checksum(sum = format!("{sum:08X}")),
    DumpVersion { version: u8 } = dump_version,
    DumpDamaged = dump_damaged,
    DumpTooLong { needed: u64 } = dump_too_long,
    DumpLength { claimed: u32, needed: u64 } = dump_length,

    // The ASP competition's facts.
    BadFact = bad_fact,
    UnknownFact = unknown_fact,
    BadSide = bad_side,
    BadCoordinate { most: u32 } = bad_coordinate,
    MissingDim { dim: u32 } = missing_dim,

    // The planning competition's problems.
    PddlCut = pddl_cut,
    PddlCell { most: u32 } = pddl_cell,
    PddlFact = pddl_fact,

    // SWERC's input.
    SwercCell { letter: char, robots: u32 } = swerc_cell,
    SwercWidth { found: u32, stated: u32 } = swerc_width,
    SwercHeight { found: usize, stated: u32 } = swerc_height,
    SwercRobots { found: usize, stated: u32 } = swerc_robots,

    // Moves.
    NeedlessRobot = needless_robot,
    UnknownRobot { name: String, robots: Vec<String> } = unknown_robot,
    MoveWithoutRobot { robots: Vec<String> } = move_without_robot(robots, first = robots.first().map_or("red", String::as_str)),
    MoveWithoutDirection = move_without_direction,
    UnknownDirection { letter: char } = unknown_direction,

    // A request for levels.
    LevelTooLarge { longest: u32 } = level_too_large(longest),
    LevelTooSmall { family: &'static str, size: Size } = level_too_small(family = noun(family), size),
    BadLength = bad_length,
    NotBoardGame = not_board_game,
    LevelRobots { most: usize } = level_robots,
    BarriersNeedTiles = barriers_need_tiles,
    WallsAreFixed = walls_are_fixed,
    TooManyPositions = too_many_positions,
    NeedsSolution = needs_solution,
    CannotBeUnsolvable = cannot_be_unsolvable,
    CurveNeedsLengths = curve_needs_lengths,
    NotIce = not_ice,
    KeyAndDoor = key_and_door,
    SizesShrink = sizes_shrink,
    IdleTiles = idle_tiles,
    NoCensus { obstacle: &'static str } = no_census,
    NoCandidate = no_candidate,
    OnlyRepeats = only_repeats,
    NearMiss { length: u32, solutions: Option<u32>, dead_ends: Option<u32> } = near_miss(traits = near_miss(*length, *solutions, *dead_ends)),
    LevelNeedsMemory = level_needs_memory,

    // A scene that is too much for a picture.
    PictureTooLarge { size: Size, longest: u32 } = picture_too_large,
    TooManyMarks { marks: usize, most: usize } = too_many_marks,
    GifTooLarge { size: Size, longest: u32 } = gif_too_large,
    SearchTooDeep { depth: u32, most: usize } = search_too_deep,
    SheetTooFull { cells: u64, most: u64 } = sheet_too_full,
    NoGlyph { letter: char } = no_glyph,
    GifTooLong { moves: usize, most: usize } = gif_too_long,

    // A change by hand.
    CellTaken = taken,
    NoRoom = no_room,
    NoSuchTile = no_such_tile,
    EditNeedsGame = edit_needs_game,
    EditNeedsIce = edit_needs_ice,
}
