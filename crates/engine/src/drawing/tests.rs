//! The four topics that read drawn boards, on one table of the ways to draw a grid.

use oorandom::Rand32;

use crate::board::Square;
use crate::{ParseError, control, magic, queens, tictactoe};

/// A 3x3 grid in each style. The capitals `A` to `I` stand for its cells, top row first.
const STYLES: &[&str] = &[
    "A B C\nD E F\nG H I",
    "\n  A   B   C\n\n  D   E   F\n\n  G   H   I\n\n",
    "Week 3, task 2\n==============\n\nA B C\nD E F\nG H I\n\nthat was the board\n",
    "```text\nA B C\nD E F\nG H I\n```",
    "3\nA B C\nD E F\nG H I",
    "+-------+\n| A B C |\n| D E F |\n| G H I |\n+-------+",
    "3  A B C\n2  D E F\n1  G H I\n   a b c",
    "   0 1 2\n2  A B C\n1  D E F\n0  G H I",
    "  a b c\n3 A B C 3\n2 D E F 2\n1 G H I 1\n  a b c",
    "A B C  3\nD E F  2\nG H I  1\n1 2 3",
    "2: A B C\n1: D E F\n0: G H I",
    "3. A B C\n2. D E F\n1. G H I",
    "⎡A B C⎤\n⎢D E F⎥\n⎣G H I⎦",
    "[[A B C]\n [D E F]\n [G H I]]",
    "[[A, B, C], [D, E, F], [G, H, I]]",
    "   +---------+\n 3 | A  B  C |\n 2 | D  E  F |\n 1 | G  H  I |\n   +---------+\n     a  b  c",
];

/// Styles in which an empty square may also be blank.
const TABLES: &[&str] = &[
    "A,B,C\nD,E,F\nG,H,I\n",
    "A;B;C\nD;E;F\nG;H;I",
    "A\tB\tC\nD\tE\tF\nG\tH\tI\n",
    "\"A\",\"B\",\"C\"\n\"D\",\"E\",\"F\"\n\"G\",\"H\",\"I\"",
    ",a,b,c\n3,A,B,C\n2,D,E,F\n1,G,H,I",
    "|A|B|C|\n|D|E|F|\n|G|H|I|",
    "A|B|C\n-+-+-\nD|E|F\n-+-+-\nG|H|I",
    " A | B | C \n-----------\n D | E | F \n-----------\n G | H | I ",
    "| A || B || C |\n| D || E || F |\n| G || H || I |",
    "|| A || B || C ||\n|| D || E || F ||\n|| G || H || I ||",
    "+---+---+---+\n| A | B | C |\n+---+---+---+\n| D | E | F |\n+---+---+---+\n| G | H | I |\n+---+---+---+",
    "┌───┬───┬───┐\n│ A │ B │ C │\n├───┼───┼───┤\n│ D │ E │ F │\n├───┼───┼───┤\n│ G │ H │ I │\n└───┴───┴───┘",
    "┏━┳━┳━┓\n┃A┃B┃C┃\n┣━╋━╋━┫\n┃D┃E┃F┃\n┣━╋━╋━┫\n┃G┃H┃I┃\n┗━┻━┻━┛",
    "  ╔═══╤═══╤═══╗\n3 ║ A │ B │ C ║\n2 ║ D │ E │ F ║\n1 ║ G │ H │ I ║\n  ╚═══╧═══╧═══╝\n    a   b   c",
    " | A | B | C | 3\n +---+---+---+\n | D | E | F | 2\n +---+---+---+\n | G | H | I | 1\n   a   b   c",
    "  -------\n3 |A|B|C|\n  -------\n2 |D|E|F|\n  -------\n1 |G|H|I|\n  -------\n   a b c",
    "3  A | B | C\n  ---+---+---\n2  D | E | F\n  ---+---+---\n1  G | H | I\n   a   b   c",
    "   |   |\n A | B | C\n___|___|___\n   |   |\n D | E | F\n___|___|___\n   |   |\n G | H | I\n   |   |",
    "| a | b | c |\n|---|---|---|\n| A | B | C |\n| D | E | F |\n| G | H | I |",
    "|   |   |   |\n|:-:|:-:|:-:|\n| A | B | C |\n| D | E | F |\n| G | H | I |",
    "| A | B | C |\n|-|-|-|\n| D | E | F |\n| G | H | I |",
    "|   | a | b | c |\n|-|-|-|-|\n| 3 | A | B | C |\n| 2 | D | E | F |\n| 1 | G | H | I |",
    "|A,B,C|\n|D,E,F|\n|G,H,I|",
    "[A][B][C]\n[D][E][F]\n[G][H][I]",
    "board = [['A', 'B', 'C'],\n         ['D', 'E', 'F'],\n         ['G', 'H', 'I']]",
    "['A', 'B', 'C']\n['D', 'E', 'F']\n['G', 'H', 'I']",
    "[\n  [\n    \"A\",\n    \"B\",\n    \"C\"\n  ],\n  [\"D\", \"E\", \"F\"],\n  [\"G\", \"H\", \"I\"]\n]",
    "[['A' 'B' 'C']\n ['D' 'E' 'F']\n ['G' 'H' 'I']]",
    "array([['A', 'B', 'C'],\n       ['D', 'E', 'F'],\n       ['G', 'H', 'I']], dtype='<U1')",
];

/// Styles whose labels turn the board over. Only a magic square is kept as it is drawn.
const TURNED: &[&str] = &[
    "  0 1 2\n0 G H I\n1 D E F\n2 A B C",
    "1 G H I\n2 D E F\n3 A B C",
    "1 I H G\n2 F E D\n3 C B A\n  c b a",
    "C B A\nF E D\nI H G\n3 2 1",
    ",0,1,2\n0,G,H,I\n1,D,E,F\n2,A,B,C",
    "  1 2 3\na G D A\nb H E B\nc I F C",
];

/// Styles in which marks touch, as numbers cannot.
const PACKED: &[&str] = &[
    "ABC\nDEF\nGHI",
    "[\"ABC\", \"DEF\", \"GHI\"]",
    " abc\n3ABC\n2DEF\n1GHI",
    "|ABC|\n|DEF|\n|GHI|",
];

fn draw(style: &str, cells: &str, empty: &str) -> String {
    let cells: Vec<String> =
        cells.chars().map(|cell| cell.to_string().replace('.', empty)).collect();
    let fill = |sign: char| match sign {
        'A'..='I' => cells[sign as usize - 'A' as usize].clone(),
        _ => sign.to_string(),
    };
    style.chars().map(fill).collect()
}

fn queens(text: &str) -> Result<String, ParseError> {
    match text.parse()? {
        queens::Position::Board(board) => Ok(board.to_string().replace('\n', "")),
        queens::Position::Placement(placement) => Ok(format!("{:?}", placement.rows())),
    }
}

fn tictactoe(text: &str) -> Result<String, ParseError> {
    Ok(text.parse::<tictactoe::Position>()?.to_string().replace('/', ""))
}

fn control(text: &str) -> Result<String, ParseError> {
    let board = control::Board::read(text, None)?;
    let letter =
        |x, y| board.piece_at(Square::new(x, y)).map_or('.', |piece| piece.figure().letter());
    let row = |y| (0..board.size().width()).map(move |x| letter(x, y));
    Ok((0..board.size().height()).rev().flat_map(row).collect())
}

fn magic(text: &str) -> Result<String, ParseError> {
    Ok(magic::read(text)?.grid.rows().flatten().map(i64::to_string).collect())
}

type Topic = fn(&str) -> Result<String, ParseError>;

/// Each has no symmetry. The second of each has an empty row and an empty column.
const BOARDS: [(Topic, &str); 6] = [
    (queens, ".Q...#Q.."),
    (queens, "....Q.#.."),
    (tictactoe, "X.O.X...O"),
    (tictactoe, ".X.O....."),
    (control, "r.k.P..NB"),
    (control, "...R...n."),
];

#[test]
fn every_topic_reads_every_style() {
    let mut failures = Vec::new();
    let mut check = |topic: Topic, text: String, right: &str| match topic(&text) {
        Ok(found) if found == right => {}
        found => failures.push(format!("{text}\nis {found:?}, not {right}\n")),
    };
    for (topic, cells) in BOARDS {
        for style in [STYLES, TABLES, TURNED, PACKED].concat() {
            for empty in [".", "-", "_", "·", "⭘", "□"] {
                check(topic, draw(style, cells, empty), cells);
            }
        }
        for style in TABLES {
            check(topic, draw(style, cells, " "), cells);
        }
        for style in &TABLES[..5] {
            check(topic, draw(style, cells, ""), cells);
        }
    }
    for style in [STYLES, TABLES].concat() {
        check(magic, draw(style, "816357492", ""), "816357492");
    }
    for style in TURNED {
        let grid = magic::read(&draw(style, "816357492", "")).unwrap().grid;
        assert!(magic::check(&grid).is_magic(), "{style}");
    }
    assert!(failures.is_empty(), "{} failures:\n{}", failures.len(), failures.join("\n"));
}

#[test]
fn labels_that_contradict_are_refused_at_their_place() {
    for (style, line, cause) in [
        ("3 A B C 1\n2 D E F 2\n1 G H I 3", 1, "labelled both 3 and 1"),
        ("  a b c\nA B C\nD E F\nG H I\n  c b a", 5, "differ from those above"),
        ("a b c d\nA B C\nD E F\nG H I", 1, "4 labels here, but the board has 3 columns"),
        ("A B C\nD E F\nG H I\na c b", 4, "missing or repeated beside column c"),
        ("4 A B C\n2 D E F\n1 G H I\n  a b c", 2, "missing or repeated beside row 2"),
        ("1 A B C\n2 D E F\n2 G H I\n  a b c", 3, "missing or repeated beside row 2"),
        ("7 A B C\n6 D E F\n5 G H I\n  a b c", 3, "missing or repeated beside row 5"),
    ] {
        for (topic, cells) in BOARDS.into_iter().chain([(magic as Topic, "816357492")]) {
            let text = draw(style, cells, ".");
            let error = topic(&text).expect_err(&text);
            // Numbers that are out of turn may be a column of a grid, which is then not square.
            if error.cause == "the grid has 3 rows of 4 numbers" {
                continue;
            }
            assert!(error.cause.to_string().contains(cause), "{text}\n{error}");
            assert_eq!(error.place.map(|place| place.line), Some(line), "{text}\n{error}");
        }
    }
}

#[test]
fn textbooks_have_their_own_marks() {
    for (queen, free) in [
        ("1", "0"),
        ("1.", "0."),
        ("True", "False"),
        ("Q", "*"),
        ("Q", "x"),
        ("X", "-"),
        ("X", "O"),
        ("■", "□"),
    ] {
        for style in [
            "A B C\nD E F\nG H I",
            "[[A, B, C], [D, E, F], [G, H, I]]",
            "  0 1 2\n2 A B C\n1 D E F\n0 G H I",
        ] {
            let text = draw(style, ".Q...QQ..", free).replace('Q', queen);
            assert_eq!(queens(&text).as_deref(), Ok(".Q...QQ.."), "{text}");
        }
    }
    assert_eq!(queens("□ ♛ □\n■ □ ■\n♛ ■ □").as_deref(), Ok(".Q....Q.."));
    assert_eq!(control("⬜♜⬜\n⬛⬜⬛").as_deref(), Ok(".r...."));
    // It may be meant as a blocked square.
    assert!(queens(".X.\n...\n...").unwrap_err().cause.to_string().contains("`X` is not a square"));
    for text in [
        " X | 2 | O\n---+---+---\n 4 | X | 6\n---+---+---\n 7 | 8 | 9",
        "_X_|___|_O_\n___|_X_|___\n   |   |   ",
        "|**X**| |**O**|\n|-|-|-|\n| |**X**| |\n| | | |",
        "X 8 O\n4 X 6\n1 2 3",
        "[[ 1  0 -1]\n [ 0  1  0]\n [ 0  0  0]]",
        "[[1, 0, 2], [0, 1, 0], [0, 0, 0]]",
        "[['X', None, 'O'], [None, 'X', None], [None, None, None]]",
        "❌⬜⭕\n⬜❌⬜\n⬜⬜⬜",
    ] {
        assert_eq!(tictactoe(text).as_deref(), Ok("X.O.X...."), "{text}");
    }
}

#[test]
fn a_damaged_drawing_is_read_or_refused_on_one_of_its_lines() {
    let mut random = Rand32::new(1);
    let mut pick = |limit: usize| random.rand_range(0..limit as u32) as usize;
    let styles = [STYLES, TABLES, TURNED, PACKED].concat();
    let signs: Vec<char> = "\n\n ,;|/[]'\"-+=:012aXQ…│─é".chars().collect();
    for _ in 0..3000 {
        let cells = ["816357492", BOARDS[pick(6)].1, "........."][pick(3)];
        let text = draw(styles[pick(styles.len())], cells, [".", " ", "-", ""][pick(4)]);
        let mut text: Vec<char> = text.chars().chain(['\n']).collect();
        for _ in 0..pick(4) {
            let start = pick(text.len() + 1);
            let end = text.len().min(start + [0, 1, 20][pick(3)]);
            text.splice(start..end, [signs[pick(signs.len())]]);
        }
        let text: String = text.into_iter().collect();
        for topic in [queens as Topic, tictactoe, control, magic] {
            let line = topic(&text).err().and_then(|error| error.place).map_or(1, |at| at.line);
            assert!(line <= text.split('\n').count(), "{text:?}");
        }
    }
}
