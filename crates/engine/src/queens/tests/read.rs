use oorandom::Rand32;

use super::random_board;
use crate::board::Square;
use crate::queens::{Board, Flaw, Placement, Position};

#[test]
fn boards_read_alike_however_they_are_written() {
    for text in [
        ".Q.\n..#\n...",
        "\nMy puzzle (3x3)\n\n . q . \n . . #\n\n…\n\nGood luck!\n",
        "a;b;c\n.;Q;.\n.;.;#\n.;.;.\n;;\n",
        "# a comment\n\".\",\"Q\",\".\"\n.\t.\t#\n...",
        "2  . ♛ .\n1  . . #\n0  . . .\n   0 1 2\n",
        "+-+-+-+\n|.|Q|.|\n+-+-+-+\n|.|.|#|\n+-+-+-+\n|.|.|.|\n",
        "Saved 1/2/2024\n.Q./..#/...",
    ] {
        let board = text.parse::<Board>().map(|board| board.to_string());
        assert_eq!(board.as_deref(), Ok(".Q.\n..#\n...\n"), "{text}");
    }
    let board: Board = ".Q.\n..#\n...".parse().unwrap();
    assert!(board.queens().eq([Square::new(1, 2)]) && board.blocked().eq([Square::new(2, 1)]));
}

#[test]
fn placements_read_alike_however_they_are_written() {
    for text in [
        "1 3 0 2",
        "[1, 3, 0, 2]\n",
        "row\n1\n3\n0\n2\n",
        "# 4 queens\n\n1;3;0;2;;\n",
        "4 queens\n1 3 0 2",
        "1.0,3.0,0.0,2.0",
        "```text\n1 3 0 2\n```",
        "1 3\n0 2",
        "rows = [1, 3, 0, 2]",
        "{\"n\": 4, \"rows\": [\n1,\n3,\n0,\n2\n]}",
    ] {
        assert_eq!(text.parse(), Ok(Position::Placement(Placement(vec![1, 3, 0, 2]))), "{text}");
    }
}

#[test]
fn errors_name_the_place_and_the_cause() {
    for (text, line, cause) in [
        ("Q..\n.x.\n...", Some(2), "`x` is not a square"),
        (".x.\nQ..\n...", Some(1), "`x` is not a square"),
        ("Q..\n...\n..0", Some(3), "`0` is not a square"),
        ("Q..\n....\n...", Some(2), "4 wide, but others are 3"),
        ("Q..\n...", Some(2), "height of 2"),
        ("Q.\n..\n..", Some(3), "one too many"),
        ("2 4 1 3", Some(1), "row 4 is off the 4x4 board"),
        ("1 3 o 2", Some(1), "`o` is not a row"),
        ("l 3 0 2\n", Some(1), "`l` is not a row"),
        ("1\n-3\n0\n2", Some(2), "`-3` is not a row"),
        ("1 3 0 2\n2 0 3 1", Some(2), "second placement"),
        ("1 0 2\n\n.Q.\nQ..\n..Q", None, "differ"),
        (" \n", None, "no placement"),
    ] {
        let error = text.parse::<Position>().unwrap_err();
        assert!(error.cause.to_string().contains(cause), "{text}: {error}");
        assert_eq!(error.place.map(|place| place.line), line, "{text}");
    }
    assert!(".".repeat(5000).parse::<Board>().unwrap_err().cause.to_string().contains("5000"));
}

#[test]
fn a_board_with_too_few_queens_is_no_solution() {
    let position: Position = "....\n...Q\nQ...\n..Q.".parse().unwrap();
    assert_eq!(position.flaw(), Some(Flaw::EmptyColumn(1)));
}

#[test]
fn boards_survive_printing_and_noise_never_panics() {
    let mut random = Rand32::new(1);
    let alphabet: Vec<char> = "Qq..##01 2\n\n/,…é-x[]=:\"".chars().collect();
    for round in 0..5000 {
        let board = random_board(round % 5 + 1, 2, 30, &mut random);
        assert_eq!(board.to_string().parse(), Ok(board));
        let mut pick = |_| alphabet[random.rand_range(0..alphabet.len() as u32) as usize];
        let noise: String = (0..round % 14).map(&mut pick).collect();
        if let Ok(position) = noise.parse::<Position>() {
            assert_eq!(position.picture().unwrap().size.width(), position.n());
        }
    }
}

#[test]
fn a_count_pairs_names_and_blank_cells_are_read_for_what_they_are() {
    let rows = |text: &str| match text.parse()? {
        Position::Placement(placement) => Ok::<_, crate::ParseError>(placement.rows().to_vec()),
        Position::Board(board) => Ok(board.check().unwrap().rows().to_vec()),
    };
    for text in [
        "4\n1 3 0 2\n",
        "col,row\n0,1\n2,0\n1,3\n3,2",
        "a2 b4, c1 D3",
        "#\tQ\t#\t#\t\n#\t#\t#\tQ\t\nQ\t#\t#\t#\t\n#\t#\tQ\t#\t",
        "Mine\n,Q,,\n,,,Q\nQ,,,\n,,Q,",
    ] {
        assert_eq!(rows(text), Ok(vec![1, 3, 0, 2]), "{text}");
    }
    assert_eq!(rows("4\n1\n3\n0\n2"), Ok(vec![4, 1, 3, 0, 2]));
    assert_eq!(rows("1 3\n5 0\n2 4"), Ok(vec![1, 3, 5, 0, 2, 4]));
    assert!(rows("1,2\n2,4\n3,1\n4,3").unwrap_err().cause.to_string().contains("columns and rows"));
    assert_eq!("\t\t\n\tQ\t\n\t\t#".parse::<Board>().unwrap().to_string(), "...\n.Q.\n..#\n");
    assert!(",,Q\n,,".parse::<Board>().unwrap_err().to_string().contains("blank cells"));
}

#[test]
fn a_table_is_read_by_its_header_and_a_blank_cell_is_refused() {
    for text in [
        "column,row,note\n0,1,first\n1,3,\n2,0,\"a, b\"\n3,2,4",
        "Week 3\n\nid;Row;Column\n7;1,0;0\n8;3,0;1\n;;\n9;0,0;2\n10;2,0;3\n",
        ",x,y\n0,0,1\n1,1,3\n2,2,0\n3,3,2",
        "| column | row |\n|---|---|\n| 0 | 1 |\n| 1 | 3 |\n| 2 | 0 |\n| 3 | 2 |",
        "row;note\n1E+00;first\n3;\n0;\n2;last",
        "0,1,first\n1,3,\n2,0,third\n3,2,last",
    ] {
        assert_eq!(text.parse(), Ok(Position::Placement(Placement(vec![1, 3, 0, 2]))), "{text}");
    }
    for (text, line, cause) in [
        ("column,row\n0,1\n1,\n2,0\n3,2", 3, "this queen has no row"),
        ("column,row\n0,1\n1,3\n2,0\n3", 5, "this queen has no row"),
        ("0,1\n,3\n2,0\n3,2", 2, "this queen has no column"),
        ("column,row\n0,1\n1,three\n2,0\n3,2", 3, "`three` is not a row"),
        ("row\n#N/A\n3\n0\n2", 2, "`#N/A` is not a row"),
        ("1,,0,2", 1, "this cell is blank"),
    ] {
        let error = text.parse::<Position>().unwrap_err();
        assert_eq!(
            (error.place.map(|place| place.line), &*error.cause.to_string()),
            (Some(line), cause)
        );
    }
}
