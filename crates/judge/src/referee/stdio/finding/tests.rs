use super::super::reading::{Form, read};
use super::super::topic;
use super::single::find;
use super::vocabulary::RICOCHET;
use super::{Found, Way};

/// Checks that each of the `right` outputs is accepted, and none of the `wrong` ones.
#[track_caller]
fn check(kind: &str, input: &str, right: &[&str], wrong: &[&str]) {
    let puzzle = (topic(kind.to_owned().try_into().unwrap()).unwrap().read)(input).unwrap();
    let mut misjudged = Vec::new();
    for (outputs, is_right) in [(right, true), (wrong, false)] {
        for output in outputs {
            let (failure, reading) = read(&*puzzle, output, Form::Free);
            if failure.is_none() != is_right {
                misjudged.push(format!("{output:?}: {:?}", reading.found));
            }
        }
    }
    assert!(misjudged.is_empty(), "{}", misjudged.join("\n"));
}

#[test]
fn queens_in_a_list() {
    let right = [
        "Enter n: 1 3 0 2",
        "Enter n (from 1 to 10): [1, 3, 0, 2]",
        "Tamaño del tablero? Solución: (2, 4, 1, 3)",
        "n = 4\nSolution 1: 1 3 0 2\nFound in 0.001 s, after 26 tries",
        "4\n1\n3\n0\n2",
        "Enter n 1\n3\n0\n2",
        "A solution for 4 queens on a 4x4 board is 1, 3, 0, 2.",
        "Place n queens so that none attacks another\nThere is no solution for 2 or 3.\n1 3 0 2",
        "\x1b[32m1 3 0 2\x1b[0m\nPress Enter to exit...",
        "Some([1, 3, 0, 2])",
        "[1] [3] [0] [2]",
        "[(0, 1), (1, 3), (2, 0), (3, 2)]",
        "{0: 1, 1: 3, 2: 0, 3: 2}",
        "a2 b4 c1 d3",
        "Column 0: row 1\nColumn 1: row 3\nColumn 2: row 0\nColumn 3: row 2",
        "n? Queen 1 at (1, 2)\nQueen 2 at (2, 4)\nQueen 3 at (3, 1)\nQueen 4 at (4, 3)",
        "0 1\n1 3\n2 0\n3 2",
    ];
    let wrong = [
        "",
        "Enter n: ",
        "Solution: 1 3 2 0",
        "1 3 0 2\n2 0 3 1",
        "[[1, 3, 0, 2], [2, 0, 3, 1]]",
        "1 3 0 2 2 0 3 1",
        "Try: 0 1 2 3\nTry: 1 3 0 2",
        "0 1 2 3\n1 3 0 2",
        "1 3 0 2\n7",
        "1 3 0 2\n0 1",
        "1 3 0 2\nNo solution",
        "No solution",
        "3 5 2 4",
        "1 3 0",
        "(0, 1) (1, 3) (2, 0) (2, 2)",
    ];
    check("queens", "4", &right, &wrong);
}

#[test]
fn queens_on_a_board() {
    let right = [
        ".Q..\n...Q\nQ...\n..Q.",
        "Enter n: . Q . .\n. . . Q\nQ . . .\n. . Q .\nDone.",
        "Board size 0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0",
        "Solution 1:\n\n_ Q _ _\n\n_ _ _ Q\n\nQ _ _ _\n\n_ _ Q _\n\nTotal: 1",
        "[0, 1, 0, 0]\n[0, 0, 0, 1]\n[1, 0, 0, 0]\n[0, 0, 1, 0]",
        "[[0, 1, 0, 0], [0, 0, 0, 1], [1, 0, 0, 0], [0, 0, 1, 0]]",
        "['.Q..', '...Q', 'Q...', '..Q.']",
        "Size: 0 2 0 0\n0 0 0 4\n1 0 0 0\n0 0 3 0",
        "- - 1 -\n1 - - -\n- - - 1\n- 1 - -",
        "*x**\n***x\nx***\n**x*",
        "# Q # #\n# # # Q\nQ # # #\n# # Q #",
        "1 3 0 2\n3  . Q . .\n2  . . . Q\n1  Q . . .\n0  . . Q .\n   0 1 2 3",
        "+---+---+---+---+\n|   | Q |   |   |\n+---+---+---+---+\n|   |   |   | Q |\n+---+---+---+---+\n\
         | Q |   |   |   |\n+---+---+---+---+\n|   |   | Q |   |\n+---+---+---+---+",
        "- ♛ - -\n- - - ♛\n♛ - - -\n- - ♛ -\nrow 1, column 2\nrow 2, column 4\nrow 3, column 1\nrow 4, column 3",
    ];
    let wrong = [
        "Q...\n.Q..\n..Q.\n...Q",
        "1 0 0 0\n0 2 0 0\n0 0 3 0\n0 0 0 4",
        ".Q..\n...Q\nQ...\n.Q..",
        ".Q..\n...Q\nQ...\n..QQ",
        ".Q..\n...Q\nQ...",
        ".Q...\n...Q.\nQ....\n..Q..",
        "0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0",
        ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..",
        "Rows: 0 2 1 3\n.Q..\n...Q\nQ...\n..Q.",
    ];
    check("queens", "4", &right, &wrong);
}

#[test]
fn queens_where_there_is_one_or_none() {
    let right = [
        "Enter n: none",
        "Solution does not exist",
        "No solution exists for n = 3.",
        "Could not find a solution on a 3x3 board",
        "No hay solución para 3 reinas",
        "It's not possible",
        "There isn't a solution",
        "3 queens do not fit",
        "-1",
        "[]",
        "Found 0 solutions",
        "No solution\n0 0 0\n0 0 0\n0 0 0",
    ];
    check("queens", "3", &right, &["", "Enter n: ", "0 2 1", "none\n0 2 1", "Solution found"]);
    check("queens", "1", &["n: 0", "Q", "n = 1\n| Q |", "[[1]]", "a1"], &["", "none", "2", "."]);
}

#[test]
fn magic_squares() {
    let right = [
        "Enter an odd number: 8 1 6\n3 5 7\n4 9 2",
        "Magic square of size 3 x 3\nEach line sums to 15.0:\n\n 8 | 1 | 6 |\n 3 | 5 | 7 |\n 4 | 9 | 2 |",
        "Odd sizes, such as 3, 5, 7\n8 1 6\n3 5 7\n4 9 2\n15",
        "n = 3\n[[8, 1, 6], [3, 5, 7], [4, 9, 2]]",
        "Fila 1: 8 1 6\nFila 2: 3 5 7\nFila 3: 4 9 2\nSumas: 15 15 15",
        "8 1 6 = 15\n3 5 7 = 15\n4 9 2 = 15",
        "8 1 6 | 15\n3 5 7 | 15\n4 9 2 | 15\n---------\n15 15 15",
        "+---+---+---+\n| 8 | 1 | 6 |\n+---+---+---+\n| 3 | 5 | 7 |\n+---+---+---+\n| 4 | 9 | 2 |",
        "Size 3 8 1 6\n3 5 7\n4 9 2\n8 + 1 + 6 = 15\n15 15",
        "  0 1 2\n0 8 1 6\n1 3 5 7\n2 4 9 2",
        "3\n8\n1\n6\n3\n5\n7\n4\n9\n2",
    ];
    let wrong = [
        "Enter n: ",
        "Magic square:\n1 2 3\n4 5 6\n7 8 9\nSum: 15",
        "8 1 6\n3 5 7\n4 9 2\n\n2 7 6\n9 5 1\n4 3 8",
        "0 0 0\n0 0 0\n0 0 0\n\n8 1 6\n3 5 7\n4 9 2",
        "8 1 6\n3 5 7\n4 9 2\n10 11",
        "8 1 6 0\n3 5 7 0\n4 9 2 0",
        "8 1 6\n3 5 7",
        "8 1 6\n3 -5 7\n4 9 2",
    ];
    check("magic-square", "3", &right, &wrong);
    check(
        "magic-square",
        "1",
        &["n? 1", "Size 1x1, sum 1\n| 1 |"],
        &["Size 1\n0", "Size 1\n2", ""],
    );
}

#[test]
fn the_count_of_controlled_squares() {
    let right = [
        "How many pieces? Enter piece 1: Enter piece 2: 27",
        "Number of pieces: Piece 1: Piece 2: 27",
        "2\n2 5 Bishop\n2 8 Rook\n27",
        "The 2 pieces control 27 squares.",
        "27 of the 121 squares are under control (22.3%)",
        "Squares controlled by 2 pieces on the 11x11 board: 27",
        "Bishop at (2, 5) attacks 14\nRook at (2, 8) attacks 15\nTotal: 27",
        "Total squares: 121\nControlled: 27\nNot controlled: 92",
        "Exercise 3\nCasillas controladas:\n27\nTiempo: 0.01 s",
        "10 . . * . . . . * . . .\n0 1 2 3 4 5 6 7 8 9 10\nAnswer = 27",
        "Under Control v1.0\nx y: x y: 27",
        "Rooks: 1, Bishops: 1\nSquares: 27",
        "There are 27 squares under control and 92 free squares.",
        "Controlled: 27. There are 2 pieces.",
    ];
    let wrong = [
        "27 28",
        "26\n27\n28",
        "27 or 28",
        "Answer: 27, 28",
        "The answer is 27 (or 28)",
        "Answer: 27\nAnswer: 28",
        "Answer: 27\n28",
        "Answer: 27\nbut maybe 28",
        "Answer: 28 (27 were tried)",
        "Time: 27 ms",
        "28 of 27",
        "27 (28 maybe)",
        "27 squares are controlled and 28 empty squares are controlled",
        "-27",
        "27.5",
    ];
    check("under-control", "2 5 Bishop, 2 8 Rook", &right, &wrong);
}

#[test]
fn the_distance_of_a_ricochet() {
    let right = [
        "Opening: Angle: 2.309401",
        "Enter the width and the angle: Distance = 2.309401 m",
        "With an opening of 0.5 and an angle of 60.0 degrees, the bullet travels 2.309401.",
        "Distance after 2 bounces: 2.309401",
        "Bounces: 2\nHorizontal distance: 1.1547\nTotal distance: 2.309401 (2.31)",
        "La distancia es 2,309401",
        "2.309401 (1 passes)",
        "The bullet exits after 2.309401 units",
        "After 1 laps the bullet has travelled 2.309401m.",
        "The bullet makes 1 trips and travels 2.309401",
    ];
    let wrong = ["Distance: 2.31", "2.309401 4.618802", "Distance: 1.1547\nSlope: 2.309401", "nan"];
    check("ricochet", "0.5 60", &right, &wrong);
    assert_eq!(find("1,563.39", "", &RICOCHET), Found::plain(Way::Text, "1563.39"));
}

#[test]
fn a_move_at_tictactoe() {
    let right = [
        "Enter row 1: Enter row 2: Enter row 3: c1",
        "X.O\n.XO\n...\nX plays C1.",
        "Trying a1: score -1\nTrying c1: score 1\nBest move: c1",
        "Mi jugada es 'c1'",
        "(2, 2)",
        "Row 3, column 3",
        "Column c, row 1",
        "Row 1, column C.",
        "('c', 1)",
        "X -> c-1",
        "I put X in 1c",
        "9",
        "X . O\n. X O\n. . X",
    ];
    let wrong = [
        "a1 c1",
        "c1 or a1",
        "b or c, row 1",
        "Move: a1\nMove: c1",
        "Best move: a1, not c1",
        "0 1",
        "X.O\n.XO\n...",
    ];
    check("tictactoe", "X.O/.XO/...", &right, &wrong);
}

#[test]
fn the_moves_at_checkers() {
    let right = [
        "Enter a FEN: 10-14\n10-15",
        "Position: B:W32:B10\n2 legal moves:\n1. 10-14\n2. 10-15",
        "['10-14', '10-15']",
        "- 10 -> 14\n- 10 -> 15",
    ];
    let wrong = ["Moves: 10-14", "Moves: 10-14 10-15 10-6", "Legal moves:", "10x14 10x15"];
    check("checkers-moves", "B:W32:B10", &right, &wrong);
    let right = ["FEN: ", "No legal moves.", "[]", "No hay movimientos"];
    check("checkers-moves", "B:W8,11:B4", &right, &["Moves: 4-8", "hello"]);
}

#[test]
fn no_output_makes_a_finder_panic() {
    let words =
        "0|1|2|4|-|x|.| | |\n|Q|(|)|[|]|,|:|or|é|none|Enter|b2|9223372036854775807|\x1b|=|of";
    let words = Vec::from_iter(words.split('|'));
    let mut random = oorandom::Rand32::new(1);
    let cases = [
        ("queens", "2"),
        ("queens", "1"),
        ("magic-square", "3"),
        ("ricochet", "0.5 60"),
        ("tictactoe", "X.O/.XO/..."),
        ("checkers-moves", "B:W32:B10"),
    ];
    let mut refused = 0;
    for (kind, input) in cases {
        let puzzle = (topic(kind.to_owned().try_into().unwrap()).unwrap().read)(input).unwrap();
        for _ in 0..300 {
            let word = |_| words[random.rand_range(0..words.len() as u32) as usize];
            let output: String = (0..14).map(word).collect();
            refused += usize::from(read(&*puzzle, &output, Form::Free).0.is_some());
        }
    }
    assert!(refused > 1300);
}
