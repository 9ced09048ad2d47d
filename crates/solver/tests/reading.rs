//! Boards in the forms that people paste, and the faults that must never pass unnoticed.

use ricochet_reference::Random;
use ricochet_solver::format::{self, Entry, ReadError, Reader};

const ROWS: [&str; 4] = ["......", ".D.D.R", "D...GD", "D.D..."];
const MARBLES: [&str; 4] = ["######", "#..BR#", "#O...#", "######"];

/// A form is text before the rows, around each row, between them, and after them.
const FORMS: &[[&str; 5]] = &[
    ["", "", "", "\n", ""],
    ["", "", "", "\r", "\r"],
    ["", "", "", "\r\r\n", "\u{1a}"],
    ["", "", "", "\n\n", "\n\n"],
    ["", "", "", " ", ""],
    ["", "", "", ", ", ""],
    ["", "", "", "/", ""],
    ["", "", "", "<br>", "<br>"],
    ["", "<p>", "</p>", "\n", ""],
    ["4 6\n\n", "", "", "\n\n", ""],
    ["4x6\n", "\t", "  ", "\n", ""],
    ["4,6\n", "", ",", "\n", "\n,,,\n"],
    ["1\n4 6\n", "", "", "\n", ""],
    ["Sample\n", "", "", "\n", "\nThanks"],
    ["board=\n", "", "", "\n", "\nin.txt"],
    ["**예제**\n", "", "", "\n", ""],
    ["const input = [\"4 6\", ", "\"", "\"", ", ", "];"],
    ["input = [\n  '4 6',\n", "  '", "',", "\n", "\n]"],
    [">>> solution([", "'", "'", ", ", "])\n5"],
    ["board: ", "", "", "\n       ", ""],
    ["", "board[i++] = \"", "\";", "\n", ""],
    ["", "@\"", "\"", ",\n", ""],
    ["Case #1\n", "", "", "\n", "\n(that is all)"],
    ["### Board\n```text\n", "", "", "\n", "\n```\nWhy does it fail?"],
    ["012345\n", "", "", "\n", ""],
    ["/*\n", " * ", "", "\n", "\n */"],
    ["/* ", "", "", "\n   ", " */"],
    ["", "// ", "", "\n", ""],
    ["", "//", "", "\n", ""],
    ["# my board\n#\n", "# ", "", "\n", "\n#"],
    ["", "-- ", "", "\n", ""],
    ["", "> ", "", "\n", ""],
    ["", "; ", "", "\n", ""],
    ["board:\n", "  - ", "", "\n", ""],
    ["board:\n", "  - \"", "\"", "\n", ""],
    ["", "| ", " |", "\n", ""],
    ["", "", "  // a row", "\n", ""],
    ["", "", " <- here", "\n", ""],
    ["board = \"\"\"", "", "", "\n", "\"\"\".split()"],
    ["board = '''\n", "", "", "\n", "\n'''"],
    ["const input = `4 6\n", "", "", "\n", "`;"],
    ["solve(\"", "", "", "\\n", "\".split(\"\\n\"))"],
    ["String s = ", "\"", "\\n\"", " +\n    ", ";"],
    ["[", "'", "\\n'", ", ", "]"],
    ["[", "", "", ", ", "]"],
    ["%w[", "", "", " ", "]"],
    ["[", "", "", ",\n ", "]"],
    ["board := []string{\n", "\t\"", "\",", "\n", "\n}"],
    ["let board = vec![", "\"", "\".to_string()", ", ", "];"],
    ["let board = vec![\n", "    String::from(\"", "\"),", "\n", "\n];"],
    ["vector<string> board;\n", "board.push_back(\"", "\");", "\n", "\ncout << solution(board);"],
    ["const char* board[] =\n{\n", "  \"", "\"", ",\n", "\n};"],
    [
        "System.out.println(\"answer \" + new Solution().solution(new String[]{",
        "\"",
        "\"",
        ",",
        "}));",
    ],
    ["assertEquals(5, solution(List.of(", "\"", "\"", ", ", ")));"],
    ["# print(solution([", "\"", "\"", ",\n#   ", "]))"],
    ["[\n  // \"R....G\",\n", "  \"", "\", // row", "\n", "\n  /* \"DDDDDD\" */\n]"],
    ["[\n", "  \"", "\",", "\n\n", "\n]"],
    ["Let's try [", "\"", "\"", ", ", "], isn't it?"],
    ["\"[", "\\\"", "\\\"", ", ", "]\""],
    ["\"[", "\"\"", "\"\"", ", ", "]\""],
    ["<td>[", "&quot;", "&quot;", ", ", "]</td>"],
    ["&lbrack;", "&apos;", "&#x27;", ",&nbsp;", "&#93;"],
    ["[", "&#x22;", "&rdquo;", ", ", "]"],
    ["\\[", "\"", "\"", ", ", "\\]"],
    ["［", "＂", "＂", "，", "］"],
    ["{\"name\": \"R.G!\", \"board\": [", "\"", "\"", ", ", "], \"moves\": [\"R\", \"D\"]}"],
    [
        "{\n  \"board\": [\n",
        "    \"",
        "\"",
        ",\n",
        "\n  ],\n  \"moves\": [\n    \"R\",\n    \"U\"\n  ]\n}",
    ],
    [
        "def solution(board):\n    if board[0][0] in ('R', 'G', '.') or c == \"D\":\n        print('...')\n    return 0\n\nprint(solution([",
        "'",
        "'",
        ", ",
        "]))\nanswer = 0",
    ],
    [
        "여기서 \".\"은 빈 공간을, \"R\"은 로봇을 나타냅니다.\n원소는 \".\", \"D\", \"R\", \"G\"로만 구성됩니다.\n\n",
        "",
        "",
        "\n",
        "\n\n입니다...",
    ],
];

/// The same, with the cells of a row set apart: around each cell, and between cells.
const SPACED: &[([&str; 5], [&str; 2])] = &[
    (["", "", "", "\n", ""], ["", " "]),
    (["", "", "", "\n", ""], ["", "\t"]),
    (["", "", "", "\n", ""], ["", ";"]),
    (["", ",,", ",,", "\n", ""], ["", ","]),
    (["", "", "", "\n", ""], ["\"", ","]),
    (["4 6\n", "# ", "", "\n", ""], ["", " "]),
    (["| | | | | | |\n|-|-|-|-|-|-|\n", "| ", " |", "\n", ""], ["", " | "]),
    (["+---+---+---+---+---+---+\n", "| ", " |\n+---+---+---+---+---+---+", "\n", ""], ["", " | "]),
    (["[", "[", "]", ", ", "]"], ["", ", "]),
    (["[", "[", "]", "\n ", "]"], ["'", " "]),
    (["", "[", "]", "\n", ""], ["'", ", "]),
    (["char[][] b = {\n", "  {", "},", "\n", "\n};"], ["'", ","]),
];

fn fill([before, open, close, between, after]: [&str; 5], rows: &[String]) -> String {
    format!(
        "{before}{}{after}",
        Vec::from_iter(rows.iter().map(|row| format!("{open}{row}{close}"))).join(between)
    )
}

fn every_form(rows: &[&str]) -> Vec<String> {
    let spaced = |[quote, between]: [&str; 2]| {
        Vec::from_iter(rows.iter().map(|row| {
            Vec::from_iter(row.chars().map(|cell| format!("{quote}{cell}{quote}"))).join(between)
        }))
    };
    let plain = FORMS.iter().map(|&form| fill(form, &spaced(["", ""])));
    plain.chain(SPACED.iter().map(|&(form, cells)| fill(form, &spaced(cells)))).collect()
}

fn boards(text: impl AsRef<[u8]>) -> Vec<Result<String, String>> {
    let brief = |item: Result<Entry, ReadError>| {
        item.map(|entry| entry.puzzle.rows().unwrap().join("/")).map_err(|error| error.to_string())
    };
    format::read(text).into_iter().map(brief).collect()
}

#[track_caller]
fn none_of(failures: impl Iterator<Item = String>) {
    let failures: Vec<String> =
        failures.map(|text| format!("{text:?} => {:?}", boards(&text))).collect();
    assert!(
        failures.is_empty(),
        "{} failures:\n{}",
        failures.len(),
        failures.iter().step_by(1 + failures.len() / 25).cloned().collect::<Vec<_>>().join("\n")
    );
}

#[test]
fn every_form_gives_the_same_board() {
    none_of([ROWS, MARBLES].into_iter().flat_map(|rows| {
        every_form(&rows).into_iter().filter(move |text| boards(text) != [Ok(rows.join("/"))])
    }));
}

#[test]
fn a_damaged_row_is_an_error_in_every_form() {
    let damaged = (0..4).flat_map(|row| {
        ["..X...", "..0...", "..가...", ".....", ".......", "..R..R", "xx.xx."]
            .map(|damage| (row, damage))
    });
    let texts = damaged.flat_map(|(row, damage)| {
        let mut rows = ROWS;
        rows[row] = damage;
        every_form(&rows)
    });
    none_of(texts.filter(|text| boards(text).iter().any(Result::is_ok)));
}

#[test]
fn a_first_row_with_both_pieces_again_is_never_taken_for_a_board_in_silence() {
    let texts = every_form(&["..R..G", ROWS[1], ROWS[2], ROWS[3]]).into_iter();
    none_of(texts.filter(|text| boards(text).iter().all(Result::is_ok)));
}

#[test]
fn a_line_that_looks_like_a_row_is_never_prose() {
    let lines = [
        "XXXXXX",
        "000000",
        "______",
        ".. ...",
        "..,...",
        "....,.",
        "*.....",
        ".....*",
        "..[...",
        "..\"...",
        "...... ok",
        "·.....",
        "? ? ? ? ? ?",
    ];
    let beside = |line: &'static str| {
        [
            format!("{line}\n{}", ROWS.join("\n")),
            format!("{}\n{line}", ROWS.join("\n")),
            ROWS.join("\n").replacen('\n', &format!("\n{line}\n"), 1),
        ]
    };
    none_of(
        lines.into_iter().flat_map(beside).filter(|text| !matches!(boards(text)[..], [Err(_)])),
    );
}

#[test]
fn faults_have_their_place() {
    for (text, error) in [
        ("R..\n.X.\n..G", "line 2, column 2: unknown cell `X`"),
        ("R..\n..R\n..G", "line 2, column 3: a second robot `R`"),
        ("title\nR..\n...", "line 2, column 1: the board has no goal `G`"),
        ("R..\n..\n..G", "line 2, column 3: ragged row: its length is 2, where other rows have 3"),
        ("3 2\nR..\n..G", "line 1, column 1: the header says 3x2, but the board is 2x3"),
        ("보드: [“R…”, “.G.G”]", "line 1, column 16: a second goal `G`"),
        ("[\"R..\", \"..G\",", "line 1, column 3: this list is never closed"),
        ("[\"R..\", ..., \"..G\"]", "line 1, column 9: this row lacks a quote"),
        (
            "[\"R..\", \"\", \"..G\"]",
            "line 1, column 10: ragged row: its length is 0, where other rows have 3",
        ),
        ("[\n\"hello\",\n\"R...G\"]", "line 2, column 2: unknown cell `h`"),
        ("R,,.\n.,.,G", "line 1, column 2: an empty spreadsheet cell"),
        ("R.#\n..G", "line 1, column 3: unknown cell `#`"),
        ("#####\n#R.O#\n#####", "line 1, column 1: the board has no blue marble `B`"),
        ("#####\n#RBO#\n#O..#", "line 3, column 2: a second hole `O`"),
        ("#####\n#RB0#\n#####", "line 2, column 4: unknown cell `0`"),
        ("100000 100000\n", "line 1, column 1: no board follows this size"),
        ("PK\u{3}\u{4}\0\0", "line 1, column 1: this is not text: it holds a zero byte"),
        ("hello", "line 1, column 1: no puzzle found"),
        ("", "line 1, column 1: no puzzle found"),
        (&"[".repeat(100_000), "line 1, column 1: no puzzle found"),
    ] {
        assert_eq!(boards(text), [Err(error.into())], "{text:.80}");
    }
}

#[test]
fn the_smallest_boards() {
    for (text, board) in [
        ("RG", "RG"),
        ("R\nG", "R/G"),
        ("[\"R\",\"G\"]", "R/G"),
        ("solution([\"GR\"])", "GR"),
        ("f(['R', '.', 'G'])", "R/./G"),
        ("R\n#\nB\nO", "R/#/B/O"),
        ("#R.\n#.G", "R./.G"),
    ] {
        assert_eq!(boards(text), [Ok(board.into())], "{text}");
    }
}

#[test]
fn a_bad_board_spoils_no_other_and_keeps_its_place() {
    for text in [
        "R.\n.G\n\nR.\n..\n\nG.\n.R",
        "R.\n.G\n\n....\n....\n\nG.\n.R",
        "R.G\n\nR..\n\nG.R",
        "[\"R.G\"]\n[\"abc\", \"def\"]\n[\"G.R\"]",
        "[\"R.G\"]\n[]\n[\"G.R\"]",
        "[\"R.G\"]\n[\"R..\", \"..G\"\n[\"G.R\"]",
        "[[\"R.\", \".G\"], [\"R.\", \".X\"], [\"G.\", \".R\"]]",
        "2 2\nR.\n.G\n2 2\nR.\n.G\n..\n2 2\nG.\n.R",
        "R. .G\nR. ..\nG. .R",
        "R.\n\n.G\n\n\n\nR.\n\n.R\n\n\n\nG.\n\n.R",
        "0765+41+2E21BD0F+1C\n0765+41+2E21BD0F\n0765+41+2E21BD0F+1C",
    ] {
        assert_eq!(
            Vec::from_iter(format::read(text).iter().map(Result::is_ok)),
            [true, false, true],
            "{text}"
        );
    }
}

#[test]
fn stated_answers() {
    for (text, stated) in [
        ("[\"R.G\"]\t1", Some(1)),
        ("| 3 | [\"R.G\"] | −1 |", Some(-1)),
        ("\"[\"\"R.G\"\"]\",\"7\"", Some(7)),
        ("board\nresult\n[\"R.G\"]\n7", Some(7)),
        ("입력값 〉\t[\"R.G\"]\n기댓값 〉\t7", Some(7)),
        ("Input:\n```\nR.G\n```\nOutput:\n```\n7\n```", Some(7)),
        ("예제 입력 1 복사\n3 5\n#####\n#ROB#\n#####\n예제 출력 1 복사\n7\nRLRLRLR", Some(7)),
        ("{\"length\": 7, \"board\": [\"R.G\"]}", Some(7)),
        ("1 3 1 5\n1.X\nSample Output\n7", Some(7)),
        ("R.G\n예제 출력 1", None),
        ("R.G\n\n2\n", None),
        ("[\"R.G\"]\t(1)", None),
        ("solve([\"R.G\"], 10)", None),
        ("b = [\"R.G\"]\nanswer = 0", None),
    ] {
        let entries = format::read(text);
        assert_eq!(
            Vec::from_iter(entries.into_iter().map(|entry| entry.map(|entry| entry.stated))),
            [Ok(stated)],
            "{text}"
        );
    }
}

#[test]
fn encodings() {
    let text = "예제\r\n[“R…”, “D.G.”]\r\n";
    let wide = |bytes: fn(u16) -> [u8; 2], mark: &str| {
        Vec::from_iter(format!("{mark}{text}").encode_utf16().flat_map(bytes))
    };
    let korean = b"\xbf\xb9\xc1\xa6 [\xa1\xb0R\xa1\xa6\xa1\xb1, \xa1\xb0D.G.\xa1\xb1]";
    let western = b"caf\xe9 [\x93R\x85\x94, \x93D.G.\x94]";
    for bytes in [
        &wide(u16::to_le_bytes, "\u{feff}")[..],
        &wide(u16::to_be_bytes, "\u{feff}"),
        korean,
        western,
    ] {
        assert_eq!(boards(bytes), [Ok("R.../D.G.".into())], "{bytes:?}");
    }
}

fn in_pieces(
    text: &[u8],
    mut size: impl FnMut() -> usize,
) -> (Vec<Result<Entry, ReadError>>, usize) {
    let (mut reader, mut rest, mut entries) = (Reader::default(), text, Vec::new());
    while !rest.is_empty() {
        let (piece, later) = rest.split_at(size().min(rest.len()));
        entries.extend(reader.feed(piece));
        rest = later;
    }
    let early = entries.len();
    entries.extend(reader.read([]));
    (entries, early)
}

#[test]
fn how_the_input_is_cut_changes_nothing() {
    let mut random = Random(1);
    // The legend that these are offered comes from lines after their first fault.
    let foreign = ["R..\n\n.G.\n\n['RG']\n\nS_#_\n__#E\n____", "R..\n\n.G.\n\0__#E\n____"];
    for text in every_form(&ROWS).into_iter().chain(foreign.map(String::from)) {
        assert_eq!(
            in_pieces(text.as_bytes(), || random.between(1, 9)).0,
            format::read(&text),
            "{text}"
        );
    }
}

#[test]
fn one_long_line_streams() {
    let mut random = Random(2);
    let many = Vec::from_iter((0..20_000).map(|_| random.single(4, 5, 20)));
    let tall = vec![random.single(100_000, 7, 20)];
    let escaped = format!("'{}'", tall[0].join("\\n"));
    let objects = format!(
        "[{}]",
        Vec::from_iter(many.iter().map(|rows| format!("{{\"board\": {rows:?}}}"))).join(",")
    );
    for (text, expected) in [
        (format!("{many:?}"), &many),
        (objects, &many),
        (format!("{:?}", tall[0]), &tall),
        (escaped, &tall),
    ] {
        let (entries, early) = in_pieces(text.as_bytes(), || 1 << 16);
        assert!(
            entries
                .iter()
                .map(|entry| entry.as_ref().unwrap().puzzle.rows().unwrap())
                .eq(expected.iter().cloned())
        );
        assert!(early >= expected.len() / 2);
    }
}

#[test]
fn one_long_row_is_not_read_again_for_each_piece() {
    let text = format!("R{}G", ".".repeat(16 << 20));
    assert!(matches!(in_pieces(text.as_bytes(), || 1 << 12).0[..], [Ok(_)]));
}

/// Each of these took minutes while it was quadratic, or was cut short in silence.
#[test]
fn long_padding_is_read_in_one_pass_up_to_the_limit() {
    let json = |padding: usize| {
        let padding = " \n".repeat(padding / 2);
        format!(
            r#"{{"width":2,"height":1,"robots":{{"a":[0,0]}},{padding}"target":{{"at":[0,1],"robot":"a"}}}}"#
        )
    };
    let facts = |padding: usize| {
        let padding = "%\n".repeat(padding / 2);
        format!("dim(1..4). pos(red,1,1). target(red,4,1).\n{padding}barrier(2,1,east).")
    };
    let comments = format!("[\"R..\",\n{}\n\"..G\"]", "/**/ ".repeat(200_000));
    let header = format!("1 2 1 9{}{}1X", " ".repeat(200_000), "\n".repeat(400_000));
    for text in [json(5 << 20), facts(1 << 20), comments, header] {
        assert!(matches!(format::read(text)[..], [Ok(_)]));
    }
    let [Err(error)] = &format::read(facts(5 << 20))[..] else { panic!("it was read") };
    assert_eq!(error.to_string(), "line 1, column 1: this puzzle takes more than 4 MiB");
}

#[test]
fn any_number_of_boards_that_might_be_code_are_read() {
    for count in [1, 999, 1000, 2500] {
        let entries = format::read("check(\"R.G\");\nnext();\n".repeat(count));
        assert_eq!(entries.iter().flatten().count(), count);
    }
}

#[test]
fn nothing_that_may_be_a_cell_or_a_row_is_dropped_in_silence() {
    let (empty, commented) = ("an empty spreadsheet cell", "only some rows");
    for (text, fault) in [
        ("R,,\n,,\n,,G\n", empty),
        ("R\t\t\r\n\t\t\r\n\t\tG\r\n", empty),
        ("\tR\t\nD\t\t\n\t\tG\n", empty),
        ("R;D;\nD;G;\n", empty),
        ("R,D\n,\nD,G\n", "no goal"),
        ("b.push_back(\"R..\");\n// b.push_back(\"DDD\");\nb.push_back(\"G..\");", commented),
        ("b.append('R..')\n# b.append('DDD')\nb.append('G..')", commented),
        ("R..\n# DDD\nG..\n", commented),
        ("// R..\n// ..G\n...\n", commented),
        ("R..\n\n-- DDD\n\nG..\n", commented),
        ("R.D.\n...G\n····\n", "unknown cell `·`"),
        ("ㆍㆍㆍㆍ\nR.D.\n...G\n", "unknown cell `ㆍ`"),
        ("R.D.\n...G\n・・D・\n", "unknown cell `・`"),
        ("*D*\nR..\n..G\n", "unknown cell `*`"),
        ("5 5\n####3\n#..B#\n#.#.#\n#RO.#\n#####", "unknown cell `3`"),
        ("#####\n#RBO#\n[김철수] [오후 3:12] #####", "other text beside"),
        ("+---+---+---+\n| R   r*\n+---+---+---+\n", "cut short"),
    ] {
        let [Err(error)] = &format::read(text)[..] else { panic!("{text:?} was read") };
        assert!(error.message().contains(fault), "{text:?}: {error}");
    }
    for text in
        ["────\nR.D.\n...G\n────", ",R,.,D,.,\n,.,.,.,G,\n,,,,,", "// [\"R.D.\",\n\"...G\"]"]
    {
        assert_eq!(boards(text), boards("R.D.\n...G"), "{text:?}");
    }
}

#[test]
fn the_expected_answer_outranks_a_programs_output() {
    for (remarks, stated) in [
        ("wrong answer: -1\ncorrect answer: 1", Some(1)),
        ("my output: -1\nexpected: 1", Some(1)),
        ("Output: -1\nExpected: 1", Some(1)),
        ("Expected: 1\nOutput: -1", Some(1)),
        ("출력\n-1\n\n정답\n1", Some(1)),
        ("오답: -1\n정답: 1", Some(1)),
        ("my output: -1", None),
        ("정답 1\n\n2", None),
        ("output: 3\ncorrect: 1", Some(1)),
        ("expected: 1, output: 3", None),
    ] {
        let entry = format::read(format!("3 5\n#####\n#ROB#\n#####\n{remarks}")).remove(0);
        assert_eq!(entry.unwrap().stated, stated, "{remarks}");
    }
}

#[test]
fn more_forms_that_people_paste() {
    let rows = ["...D..R", ".D.G...", "....D.D"];
    let each = |before: &str, after: &str| rows.map(|row| format!("{before}{row}{after}")).concat();
    let (lines, list) = (rows.join("\n"), format!("{rows:?}"));
    let cells = |row: &str| row.chars().map(|cell| format!(" '{cell}' │")).collect::<String>();
    let table = rows.map(|row| format!("│ 0 │{}\n", cells(row))).concat();
    let legend = "칸은 \".\", \"D\", \"R\", \"G\" 중 하나이고\n\"R\"과 \"G\"는 하나씩입니다.";
    for text in [
        format!("{legend}\n{list}\n{legend}"),
        format!("{lines}\n\"R\" never gets to \"G\".\n\"G\" is the goal."),
        format!("┌─────┬───┐\n│ (index) │ 0 │\n├─────┼───┤\n{table}└─────┴───┘"),
        format!("String s = \"\"\n{};", each("  + \"", "\\n\"\n")),
        each("text.append(\"", "\\n\");\n"),
        format!("\"{}\"", each("", "\\n\\\n")),
        format!("R\"({lines})\""),
        format!("r#\"{lines}\"#"),
        format!("@\"{lines}\""),
        format!("\"{lines}\"\t7"),
        format!(">>> b = [\n{}... ]", each("...     \"", "\",\n")),
        rows.join("\u{b}"),
        each("' ", "\n"),
        format!("반례는 {}입니다.", rows.join(", ")),
        lines.replace('D', "\u{1b}[1;31mD\u{1b}[0m"),
        lines.replace('.', "\\."),
        format!("R, B, O\n\n{lines}"),
        format!("bob — Today at 3:12 PM\n{lines}"),
        format!("{lines}\n\nrr, rb = 0, 0"),
    ] {
        assert_eq!(boards(&text), boards(&lines), "{text}");
    }
}

#[test]
fn a_row_or_a_rule_that_has_strayed_is_an_error() {
    for (text, fault) in [
        ("b.add(\"R..\");\nb.add(\"..G\");\n\nb.add(\"...\");", "line 4, column 8: a gap"),
        ("R..\n\n..G\n\n\n...", "line 6, column 1: a gap"),
        ("R...\n...G\n\n\n....", "line 5, column 1: a gap"),
        (
            "rules: must-turn\n\n+---+---+\n| R   r*|\n+---+---+",
            "line 1, column 1: this rule follows no picture",
        ),
    ] {
        let error = format::read(text).remove(0).unwrap_err();
        assert!(error.to_string().starts_with(fault), "{text}: {error}");
    }
}

#[test]
fn an_answer_is_never_given_to_another_board() {
    for (text, first) in [
        ("# answer: 1\nsolve([\"R.G\"])\n# answer: -1\nsolve([\"RDG\"])", None),
        ("입력 1\nR.G\n입력 2\nRDG\n출력 1\n1\n출력 2\n-1", None),
        ("{\"board\":[\"R.G\"],\"expected\":1,\"output\":3}\n[\"RDG\"]", Some(1)),
    ] {
        let entries = Vec::from_iter(format::read(text).into_iter().map(Result::unwrap));
        assert_eq!(Vec::from_iter(entries.iter().map(|it| it.stated)), [first, None], "{text}");
        assert!(first.is_some() || entries.iter().any(|it| !it.notes.is_empty()), "{text}");
    }
}

/// The same forms with decoration that every row shares.
const DECORATED: &[[&str; 5]] = &[
    ["", "• ", "", "\n", ""],
    ["", "* ", "", "\n", ""],
    ["", "1. ", "", "\n", ""],
    ["", "row 0: ", "", "\n", ""],
    ["", "2024-05-01 12:00:01,123 [main] INFO  Solver - ", "", "\n", ""],
    ["", "D/Board(1234): ", "", "\n", ""],
    ["", "[", "]", "\n", ""],
    ["", "", " | ok", "\n", ""],
    ["[김철수] [오후 3:12] ", "", "", "\n", ""],
    ["<bob> ", "", "", "\n", "\n<amy> looks fine"],
    ["The rows are ", "", "", ", ", " but it says 9."],
    ["보드는 ", "", "", " / ", " 입니다"],
    ["$1 = std::vector of length 4, capacity 4 = {", "\"", "\"", ", ", "}"],
    ["board = {String[4]@816}\n", " 0 = \"", "\"", "\n", ""],
    ["(std::vector<std::string>) b = size=4 {\n", "  [0] = \"", "\"", "\n", "\n}"],
    ["", "0: \"", "\"", "\n", "\nlength: 4"],
    ["s = (", "'", "\\n'", "\n     ", ")"],
    ["cases = [(\"", "", "", "\\n", "\", \"0\"), ]"],
    ["[", "list(\"", "\")", ", ", "]"],
    ["[", "'", "'.split('')", ", ", "]"],
    ["int main() {\n", "  b.push_back(\"", "\");", "\n", "\n  cout << solution(b);\n}"],
    ["======\n", "", "", "\n", "\n======"],
];

#[test]
fn what_all_rows_share_is_decoration() {
    none_of([ROWS, MARBLES].into_iter().flat_map(|rows| {
        let texts = DECORATED.iter().map(move |&form| fill(form, &rows.map(String::from)));
        texts.filter(move |text| boards(text) != [Ok(rows.join("/"))])
    }));
}

/// Changes, drops or adds one character of a row, or breaks a line there.
fn damage(random: &mut Random, row: &str) -> String {
    let letters = Vec::from_iter("..DRG#OBX0?~x_·가 ,\n".chars());
    let (at, letter) = (random.below(row.len()), letters[random.below(letters.len())]);
    match random.below(4) {
        0 => format!("{}{letter}{}", &row[..at], &row[at + 1..]),
        1 => format!("{}{}", &row[..at], &row[at + 1..]),
        2 => format!("{}{letter}{}", &row[..at], &row[at..]),
        _ => format!("{}\n{}", &row[..=at], &row[at + 1..]),
    }
}

#[test]
fn a_damaged_paste_is_never_read_as_a_part() {
    let (mut random, mut read, mut failures) = (Random(3), 0, Vec::new());
    for round in 0..400 {
        let (height, width) = (random.between(3, 6), random.between(4, 9));
        let mut rows = match round % 3 {
            0 => random.marbles(height + 1, width + 1, 20),
            _ => random.single(height, width, 20),
        };
        let whole = rows.clone();
        let at = [0, rows.len() - 1, random.below(rows.len())][random.below(3)];
        rows[at] = damage(&mut random, &rows[at]);
        let size = format!("{} {}", whole.len(), whole[0].len());
        let written = rows.iter().map(|row| row.replace([' ', ',', '\n'], ""));
        let written = Vec::from_iter(written).join("/");
        let decorated = DECORATED.iter().map(|&form| fill(form, &rows));
        for text in
            every_form(&Vec::from_iter(rows.iter().map(|row| &**row))).into_iter().chain(decorated)
        {
            let text = text.replace("4 6", &size).replace("4x6", &size).replace("4,6", &size);
            for board in boards(&text).into_iter().flatten() {
                read += 1;
                if !board.eq_ignore_ascii_case(&written) {
                    failures.push(text.clone());
                }
            }
            let in_pieces = in_pieces(text.as_bytes(), || random.between(1, 60)).0;
            assert_eq!(in_pieces, format::read(&text), "{text}");
        }
    }
    none_of(failures.into_iter());
    assert!(read > 1000, "{read}");
}

#[test]
fn plain_rows_bypass_the_lexer_with_the_same_result() {
    let mut random = Random(4);
    for round in 0..300 {
        let mut text = String::new();
        for _ in 0..8 {
            let (height, width) = (random.between(1, 5), [3, 4, 31, 32, 33, 100][round % 6]);
            let mut rows = match random.below(3) {
                0 => random.marbles(height + 3, width + 2, 20),
                _ => random.single(height, width, 20),
            };
            let at = random.below(4 * rows.len());
            rows.iter_mut().skip(at).take(1).for_each(|row| *row = damage(&mut random, row));
            text += &rows.join("\n");
            text += ["\n\n", "\n\n", "\n\n\n", "\n", "\nOutput: 1\n", "\n\n4 6\n"][random.below(6)];
        }
        let text = if round % 5 == 0 { text.replace('\n', "\r\n") } else { text };
        // The bypass needs 34 bytes at a time.
        for most in [9, 500] {
            let in_pieces = in_pieces(text.as_bytes(), || random.between(1, most)).0;
            assert_eq!(in_pieces, format::read(&text), "{text}");
        }
    }
}

#[test]
fn no_part_of_a_board_is_answered() {
    let texts = [
        "R..\n..G\n\n...\n.D.",
        "...\n.D.\n\nR..\n..G",
        "R...\n...G\n// one more\n....",
        "R...\n...G\n----",
        "R...\n...G\n****",
        "XDX\nR..\n..G",
        "- R..\n- ..G\n- ???",
        "[1] LOG R...\n[2] LOG ...G\n[3] LOG xx.x",
        "  R..\n- ...\n+ .D.\n  ..G",
        "It is R..., ...G, XXXX and it fails",
        "[e, \"R..\", \"..G\"]",
        "[\n  e,\n  \"R..\",\n  \"..G\"\n]",
        "List.of(\"R..\", \"..G\", e)",
        "{\"R..\", \"..G\", string(3, '.')}",
        "[\"R.\" + \"..\", \"..\" + \"G.\"]",
        "b = [\"R..\", \"..G\"] + [\"...\"]",
        "b = [\"R..\", \"..G\"]\nb += [\"...\"]",
        "s = \"R..\\n\" + e + \"..G\"",
        "\"R..\", \"..G\"]",
        "b = [\"R..\", \"..G\"]\nb.append(e)",
        "b = [e] + [\"R..\", \"..G\"]",
        "b = [\"R..\", \"..G\"] * 2",
        ". floor\nD obstacle\nR robot\nG goal",
        "robot: R\ngoal: G",
        "if (c == 'R') a();\nif (c == 'G') b();",
        "rrier(2,1,east).\ndim(1..4). pos(red,1,1). target(red,2,4).",
        "east).\ndim(1..4). pos(red,1,1). target(red,2,4).",
    ];
    none_of(
        texts.into_iter().map(String::from).filter(|it| format::read(it).iter().any(Result::is_ok)),
    );
}

#[test]
fn other_alphabets_are_named() {
    for text in [
        "S..#\n.#.E",
        "R.X.\nX..X\n..XG",
        "0100\n0S0E\n1000",
        "[\"S__\", \"_XF\"]",
        "R.#\n#..\n.#G",
    ] {
        let [Err(error)] = &format::read(text)[..] else { panic!("{text:?} was read") };
        assert_eq!(error.code(), "other-alphabet", "{text}");
    }
}

#[test]
fn any_notation_may_stand_in_strings() {
    let picture = "+---+---+\n| R   r*|\n+---+---+\nrules: must-turn";
    for text in ["1 2 2 9\n1X\n..", picture, "dim(1..2).\npos(red,1,1).\ntarget(red,2,1)."] {
        let (lines, puzzle) =
            (Vec::from_iter(text.lines()), text.parse::<ricochet_solver::Puzzle>());
        let joined = Vec::from_iter(lines.iter().map(|line| format!("\"{line}\\n\""))).join(" +\n");
        for code in [
            format!("{lines:?}"),
            format!("x = {lines:#?};"),
            format!("run({text:?}, 3)"),
            format!("s = {joined};"),
        ] {
            assert_eq!(code.parse(), puzzle, "{code}");
        }
    }
}

#[test]
fn each_line_of_a_list_and_each_answer_keeps_its_place() {
    let id = "0765+41+2E21BD0F+1C";
    for (text, wanted) in [
        ("Input\n2\nR.G\n\nRDG\nOutput\n1\n-1", "1 -1"),
        ("R.G\n\nRDG\nOutput\n1\n-1\n1", "_ _"),
        ("R.G\nOutput: 1\nRDG\nOutput: -1", "1 -1"),
        ("R.G\n\nOutput: 1\n\nRDG\n\nOutput: -1", "1 -1"),
        ("R.G\nOutput: 1\n\nRDG", "1 _"),
        ("R.G\n# expected: -1\nRDG", "_ _"),
        ("R.G\nOutput: 1\nOutput: 3", "_"),
        ("R.G\nanswer = 8", "8"),
        ("R.G\n-> 8", "8"),
        ("R.G\nThe answer is 8.", "8"),
        ("R.G\n정답은 8입니다", "8"),
        ("ID\t5\t12 ms", "5"),
        ("{\"board\": [\"R.G\"]}\n{\"board\": null}", "_ ?"),
        ("[\"ID\", \"0765-41-2E21BD0F-1C\"]", "_ ?"),
        ("R.G\nresult count: 8", "_"),
        ("| # | board | mine | expected | ms |\n|-|-|-|-|-|\n| 1 | [\"R.G\"] | 3 | 4 | 5 |", "4"),
        ("board,time\n\"[\"\"R.G\"\"]\",12", "_"),
        ("board\tresult\nTODO\t3\n[\"R.G\"]\t1\n\t2", "? 1 ?"),
        ("[\"R.G\"]\t1\nsee above\tnone\n[\"R.G\"]\t1", "1 ? 1"),
        ("assert solution([\"R.G\"]) == 4", "4"),
        ("{'name': 'a', 'board': ['R.G'], 'my_output': 3, 'answer': 4.0,}", "4"),
        ("ID\t5\nID 5 moves\nID took 3\nID # 4\nsolve(\"ID\", 9)", "5 5 _ _ _"),
        ("0765 41 2E21BD0F 1C\nID\n2E21BD0F+1C\nRound 2\n3) ID", "? _ ? _"),
        ("ID\n#NAME?\nID\n#VALUE!\t5\n# note\nID", "_ ? _ ? _"),
        ("[[\"R.G\"], null, [\"RG\"], [oops], [\"RG\"]]", "_ ? _ ? _"),
        ("boards = [\n  ['R.G'],\n  None,\n  ['RG'],\n  [oops],\n  ['RG']\n]", "_ ? _ ? _"),
        ("[(['RDG'], None), (['RG'], None)]\n[Case 3]\n['RG']\nNone\n['RG']", "_ _ _ _"),
    ] {
        let word = |entry: Result<Entry, _>| {
            entry.map_or("?".into(), |it| it.stated.map_or("_".into(), |it| it.to_string()))
        };
        let found = Vec::from_iter(format::read(text.replace("ID", id)).into_iter().map(word));
        assert_eq!(found.join(" "), wanted, "{text}");
    }
    let entry = format::read("{\"name\": \"첫째\", \"board\": [\"#RBO#\"]}").remove(0);
    assert_eq!(entry.unwrap().name.as_deref(), Some("첫째"));
}
