use oorandom::Rand32;

use crate::board::Size;
use crate::control::tests::random_board;
use crate::control::{Board, DEFAULT_SIZE};

/// A white rook on a1 and a black knight on c2.
const FEN: &str = "2n/R2";

#[track_caller]
fn all_read_alike(texts: &[&str]) {
    for text in texts {
        let board = Board::read(text, Size::new(3, 2));
        assert_eq!(board.map(|board| board.to_fen()), Ok(FEN.into()), "{text}");
    }
}

/// Each case is a text, the part that its error must point at, and a phrase of the error.
#[track_caller]
fn all_are_refused(cases: &[(&str, &str, &str)]) {
    for &(text, part, phrase) in cases {
        let error = Board::read(text, None).map(|board| board.to_fen()).expect_err(text);
        let place = error.place.expect(text);
        let line = text.lines().nth(place.line - 1).unwrap();
        let marked: String = line.chars().skip(place.column - 1).take(place.length).collect();
        assert_eq!(marked, part, "{text}: {error}");
        assert!(error.to_string().contains(phrase), "{text}: {error}");
    }
}

#[test]
fn lists_read_alike() {
    all_read_alike(&[
        r#"{"0 0 Rook","2 1 black Knight"}"#,
        "{“0 0 Rook”,\n “2 1 Knight black”};",
        "('0 0 ROOK', '2 1 BLACK KNIGHT')",
        r#"[[0, 0, "Rook"], [2, 1, "Knight", "black"]]"#,
        "2\n0 0 Rook\n2 1 black Knight\n",
        "My rooks\nExported 01/05/2024\n\n# a comment\n0 0 Rook # the corner\n\n2\u{a0}1 n\n",
        "0,0,Rook,w\n2.0,1.0,Knight,b\n,,,\n",
        "Rook;0;0\nblack Knight;2;1",
        "0 0 Rook, black 2 1 Knight",
        "white rook on a1 black knight on c2",
        "Ra1, black Nc2",
        "a1 wR\nC2 bN",
        "♖ a1\n♞ c2",
    ]);
}

#[test]
fn tables_read_alike() {
    all_read_alike(&[
        "x,y,piece,colour\n0,0,Rook,\n2,1,Knight,black\n",
        "sep=;\nWeek 3\n\"Color\";\"Piece Type\";\"Y\";\"X\"\nw;rook;0;0\n;;;\nb;knight;1;2",
        ",square,piece,note\n0,a1,Rook,\"one, \"\"two\"\"\nthree\"\n1,c2,black knight,5\" tall\n",
        "file\trank\tpiece\na\t1\tR\nc\t2\tn",
        "row  col  piece\n0    0    R\n1    2    n",
        "| square | piece |\n|---|---|\n| a1 | R |\n| c2 | n |",
    ]);
}

#[test]
fn diagrams_and_fens_read_alike() {
    all_read_alike(&[
        "..n\nR..",
        "Week 3\n------\n\n. . n\nR . .\n\nWhite to move",
        "--n\nR--",
        "1  * . n\n0  R * *\n   0 1 2\n",
        "1  1 . n\n0  R 2 1\n   0 1 2\n",
        "  0 1 2\n0 R . .\n1 . . n",
        "  a b c\n2 · · ♞\n1 ♖ · ·\n  a b c",
        "+---+---+---+\n|   |   | n | 2\n+---+---+---+\n| R |   |   | 1\n+---+---+---+\n  a   b   c",
        "  +-------+\n2 | . . n |\n1 | R . . |\n  +-------+\n    a b c",
        ".,.,n\nR,.,.",
        ",,n\nR,,",
        "2n/R2 w - - 0 1",
        "Saved 01/05/2024\n\"2n~/R2[Qp] b\"\n",
        "[FEN \"2n/R2 w - - 0 1\"]",
    ]);
}

#[cfg(feature = "serde")]
#[test]
fn json_reads_alike() {
    all_read_alike(&[
        r#"[{"x":0,"y":0,"piece":"Rook","side":null},{"X":"2","Y":1,"type":"knight","color":"b"}]"#,
        r#"{"size": [3, 2], "pieces": ["0 0 Rook", [2, 1, "black Knight"]]}"#,
        r#"{"width": 3, "height": 2, "pieces": {"a1": "wR", "c2": "\u265e"}}"#,
        "{\"square\": [0, 0], \"piece\": \"\\u2656\"}\n{\"square\": \"c2\", \"piece\": \"n\"}",
        r#"[{"position":{"y":0,"x":0},"piece":"R"},{"position":{"y":1,"x":2},"piece":"n"}]"#,
        r#"{"fen": "2n\/R2"}"#,
        "```json\n{\"fen\": \"2n/R2\"}\n```\n",
    ]);
    all_are_refused(&[
        ("[{\"x\": 0, \"y\": 0,\n\"piece\": \"Rok\"}]", "Rok", "did you mean Rook"),
        (r#"{"a1": "R", "a1": "Q"}"#, "a1", "already holds"),
        (r#"[{"x": 0, "piece": "R"}]"#, r#"{"x": 0, "piece": "R"}"#, "a square and a piece"),
        (r#"{"pieces": ["a1 R" ?]}"#, "?", "not valid JSON"),
        (r#"{"size": 5000, "pieces": []}"#, "5000", "4096"),
    ]);
    let deep = format!("{{\"pieces\": {}", "[".repeat(1_000_000));
    assert!(Board::read(&deep, None).is_err());
}

#[test]
fn errors_point_at_their_cause() {
    all_are_refused(&[
        ("0 0 Rook\n11 3 Rook", "11 3", "off the 11x11 board"),
        ("-1 3 Rook", "-1 3", "off the 11x11 board"),
        ("99999999999999999999 3 Rook", "99999999999999999999 3", "off the"),
        ("a0 Rook", "a0", "off the"),
        ("{\"1 1 Rook\",\"b2 Bishop\"}", "b2", "already holds a Rook"),
        ("0 0 Bishp\n1 1 Rook", "Bishp", "did you mean Bishop"),
        ("0 Bishp\n1 1 Rook", "Bishp", "not a whole number"),
        ("Rook\n1 1 Rook", "Rook", "has no square"),
        ("0 0 Zebra", "Zebra", "the pieces are"),
        ("0 0 Pawn", "Pawn", "needs a colour"),
        ("0 0\n1 1 Rook", "0 0", "has no piece"),
        ("Week 3\n0,0\n1,1", "0,0", "has no piece"),
        ("0 Rook", "0", "two numbers"),
        ("0 0 R\n1 2", "1 2", "has no piece"),
        ("0 0 Rook\nR B", "R", "has no square"),
        ("8/7/8\n0 0 Rook", "0 0 Rook", "second board"),
        ("#N/A,5,Rook\n1,1,Rook", "#N/A", "not a piece"),
        ("x;y;piece\n1,000;0;Rook", "1,000", "not a whole number"),
        ("0.5 1 Rook", "0.5", "not a whole number"),
        ("3\n0 0 Rook", "3", "number of pieces"),
        ("{\"0 0 Rook\",", "{", "never closed"),
        ("{\"0 0 Rook\"}\n{\"1 1 Rook\"}", "{\"1 1 Rook\"}", "second board"),
        ("x,y,piece\n0,,Rook", "0,,Rook", "has no y"),
        ("x,y,piece,side\n0,0,Rook,red", "red", "not a colour"),
        ("x,y,piece\n0,0,\"Rook\n1,1,Rook", "0,0,\"Rook", "never closed"),
        ("file,rank,piece\n1,1,Rook", "1", "unclear"),
        ("7/8/8 w", "7", "row 1 from the top has 7 squares, not 8"),
        ("8/3Z4/8", "Z", "not a piece's letter"),
        ("8/8 /8", "/8", "no spaces"),
        ("99999999999999999999R/8", "99999999999999999999R", "at most 4096"),
        ("R1/2\n2/R1", "2/R1", "second board"),
        ("R..\n..\n...", "..", "2 wide, but others are 3"),
        ("Z . .\nR . .", "Z", "not a piece's letter"),
        ("R . .\nwhoops\n. . .", "whoops", "not a row"),
        ("3 R .\n1 . .\n0 . .", "1", "missing"),
    ]);
}

#[test]
fn a_size_of_its_own_must_be_the_one_given() {
    for text in [FEN, "..n\nR.."] {
        assert!(
            Board::read(text, Size::new(2, 3))
                .unwrap_err()
                .cause
                .to_string()
                .contains("this board is 3x2")
        );
    }
}

#[test]
fn what_is_written_reads_back() {
    let mut random = Rand32::new(5);
    for _ in 0..500 {
        let size = Size::new(random.rand_range(1..30), random.rand_range(1..12)).unwrap();
        let board = random_board(size, &mut random);
        assert_eq!(Board::from_fen(&board.to_fen()).as_ref(), Ok(&board));
        if size.height() > 1 {
            assert_eq!(Board::read(&board.to_fen(), None).as_ref(), Ok(&board));
            assert_eq!(Board::read_line(&board.to_fen(), None).as_ref(), Ok(&board));
        }
        let list: Vec<_> = board.pieces().map(|(at, p)| format!("{} {} {p}", at.x, at.y)).collect();
        assert_eq!(Board::read(&list.join("\n"), Some(size)).as_ref(), Ok(&board));
        assert_eq!(Board::read_line(&format!("{list:?}"), Some(size)), Ok(board));
    }
}

#[test]
fn any_jumble_is_read_or_refused_on_one_of_its_lines() {
    let scraps: Vec<_> = concat!(
        "0~1~12~-~.~ ~ ~\n~\n~,~;~\"~{~}~[~]~:~/~|~#~*~R~n~b~é~♞~\\~a1~Rook~black~x~y~piece~",
        "x,y,piece\n~\"pieces\":~\"size\":~{\"fen\":\"~\"}~{\"a1\":~0 0 ~   0 1\n~R .\n~fen ~│"
    )
    .split('~')
    .collect();
    let mut random = Rand32::new(6);
    for _ in 0..100_000 {
        let length = random.rand_range(0..10);
        let scrap = |_| scraps[random.rand_range(0..scraps.len() as u32) as usize];
        let text: String = (0..length).map(scrap).collect();
        for read in
            [Board::read(&text, None), Board::read_line(&text, None), Board::from_fen(&text)]
        {
            let line = read.err().and_then(|error| error.place).map_or(1, |place| place.line);
            assert!(line <= text.split('\n').count(), "{text:?}");
        }
    }
}

#[test]
fn nothing_that_matters_is_taken_for_a_title() {
    for first in ["al Rook", "Rook al", "O O Rook", "a1Rook"] {
        let error = Board::read(&format!("{first}\nb2 Bishop"), None).unwrap_err();
        assert_eq!(error.place.map(|place| place.line), Some(1), "{first}");
    }
    for title in ["8x8", "size: 8x8", "Board 8x8.", "Rooks on an 8x8 board"] {
        for list in ["a1 Rook", "square,piece\na1,Rook"] {
            let text = format!("{title}\n{list}");
            assert_eq!(Board::read(&text, None), Board::from_fen("8/8/8/8/8/8/8/R7"), "{text}");
            assert!(Board::read(&text, Some(DEFAULT_SIZE)).is_err());
        }
    }
    for title in ["My rook", "Rook vs Bishop", "King & Queen", "Knights jump 2x1"] {
        assert_eq!(
            Board::read(&format!("{title}\na1 Rook"), None),
            Board::read("a1 Rook", None),
            "{title}"
        );
    }
    assert!(Board::read_line("2", None).is_err());
}

#[test]
fn a_small_letter_before_a_square_is_a_black_piece_where_it_is_no_column() {
    assert_eq!(Board::read_line("Ra1 ra2, bb2", "2x2".parse().ok()), Board::from_fen("rb/R1"));
    assert!(Board::read_line("bb2", "60x2".parse().ok()).is_err());
    assert!(Board::read_line("bb2 Rook", None).unwrap_err().cause.to_string().contains("off the"));
}
