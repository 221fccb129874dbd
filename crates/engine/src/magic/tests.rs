use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

/// The definition, with nothing shared with `check`.
fn is_magic(grid: &Grid) -> bool {
    let rows: Vec<&[i64]> = grid.rows().collect();
    let n = rows.len();
    let mut all = rows.concat();
    all.sort_unstable();
    let right =
        |cell: &dyn Fn(usize) -> i64| (0..n).map(cell).sum::<i64>() == rows[0].iter().sum::<i64>();
    all.into_iter().eq(1..=(n * n) as i64)
        && (0..n).all(|i| right(&|j| rows[i][j]) && right(&|j| rows[j][i]))
        && right(&|i| rows[i][i])
        && right(&|i| rows[i][n - 1 - i])
}

fn flaws(text: &str) -> Vec<String> {
    check(&text.parse().unwrap()).flaws.iter().map(Flaw::to_string).collect()
}

#[test]
fn every_order_but_two_is_built() {
    for order in (1..=130).filter(|&order| order != 2).chain([1998, 1999, 2000]) {
        let square = build(order).unwrap();
        assert!(square.order() == order && check(&square).is_magic(), "{order}");
        assert!(order > 130 || is_magic(&square), "{order}");
    }
    assert_eq!(build(2), Err(BuildError::Impossible));
    assert_eq!([build(0), build(2001)], [0, 2001].map(|order| Err(BuildError::OutOfRange(order))));
}

#[test]
fn flaws_are_named() {
    assert_eq!(
        flaws("8 1 6/3 5 8/4 9 2"),
        [
            "row 2 sums to 16, not 15",
            "column 3 sums to 16, not 15",
            "8 is in row 1, column 1 and again in row 2, column 3",
            "7 is missing"
        ]
    );
    assert_eq!(flaws("1 8 6/5 3 7/9 4 2")[0], "the diagonal from the top left sums to 6, not 15");
    assert!(
        flaws("7 0 5/2 4 6/3 8 1").contains(&"0, in row 1, column 2, is not from 1 to 9".into())
    );
    let fives = check(&"5 5 5/5 5 5/5 5 5".parse().unwrap());
    assert_eq!((fives.flaw_count, fives.common_sum, fives.repair), (16, Some(15), None));
}

#[test]
fn grids_are_read_however_they_are_written() {
    for text in [
        "8 1 6\n\n3  5\t7 \n4 9 2",
        "Magic square 3\n2026-01-31\n\n8,1,6,,\n3,5,7,,\n4,9,2,,\n,,,,\nTotal,15,15,15",
        "sep=;\nA;B;C\n8,0;1,0;6,0\n3,0;5,0;7,0\n4,00;9,00;2,00",
        "8; 1; 6;\n3; 5; 7;\n4; 9; 2;",
        "\"8\",\"1\",\"6\"\n\"3\",\"5\",\"7\"\n\"4\",\"9\",\"2\"",
        "| a | b | c |\n|:--|--:|---|\n| **8** | 1 | 6 |\n| 3 | 5 | 7 |\n| 4 | 9 | 2 |",
        "+---+\n|8|1|6|\n+---+\n│3│5│7│\n├─┼─┼─┤\n|4|9|2|",
        "\\begin{matrix}\n8 & 1 & 6 \\\\\n3 & 5 & 7 \\\\\n4 & 9 & 2\n\\end{matrix}",
        "{\"rows\": [\n[\n8,\n1,\n6\n],\n[3,5,7],[4,9,2]], \"sum\": 15}",
        "array([[8., 1., 6.],\n [3., 5., 7.],\n [4., 9., 2.]])",
        "int m[3][3] = {{8,1,6},{3,5,7},{4,9,2}};",
        "[8, 1, 6]\n[3, 5, 7]\n[4, 9, 2]",
        "8.0e+00 1.0e+00 6.0e+00 # top\n3 5 7\n# note\n4 9 2",
        "[8 1 6; 3 5 7; 4 9 2]",
        "8,1,6/3,5,7/4,9,2",
        "8 1 6 3 5 7 4 9 2",
        "3\n8 1 6\n3 5 7\n4 9 2",
        "0,1,2\n8,1,6\n3,5,7\n4,9,2",
        "id,a,b,c\n1,8,1,6\n2,3,5,7\n3,4,9,2",
        "     [,1] [,2] [,3]\n[1,] 8 1 6\n[2,] 3 5 7\n[3,] 4 9 2",
        "Row 1: 8 1 6\nRow 2: 3 5 7\nRow 3: 4 9 2",
        ",1,2,3\na,8,1,6\nb,3,5,7\nc,4,9,2",
        "a,b,c,note\n8,1,6,top\n3,5,7,seen 2 times\n4,9,2,",
        "8 1 6\n3 5 7 middle\n4 9 2",
        "8 1 6 15\n3 5 7 15\n4 9 2 15\n15 15 15",
        "8 1 6\n3 5 7\n4 9 2\n15 15 15",
    ] {
        assert_eq!(text.parse(), Ok(build(3).unwrap()), "{text}");
    }
    for text in ["1,024 100\n200 300", "\"1,024\",100\n200,300", "1,024;100\n200;300"] {
        assert_eq!(text.parse().ok(), Grid::new(vec![1024, 100, 200, 300]), "{text}");
    }
    assert_eq!("1".parse(), Ok(build(1).unwrap()));
}

#[test]
fn an_error_names_its_line() {
    for (text, line, cause) in [
        ("8 l 6\n3 5 7\n4 9 2", 1, "`l` is not a number"),
        ("x 1 6\n3 5 7\n4 9 2", 1, "`x` is not a number"),
        ("Title\n8 1 6\n3 five 7\n4 9 2", 3, "`five` is not a number"),
        ("8 1 6\n3 5 7\n4 9 2.5", 3, "`2.5` is not a whole number"),
        ("8 1 6\n3 5 7\n4 9 99999999999999999999", 3, "`99999999999999999999` is too large"),
        ("8,1,6\n3,,7\n4,9,2", 2, "row 2 has 2 numbers, but others have 3"),
        ("[[8,1],[6,3,5,7],[4,9,2]]", 1, "row 1 has 2 numbers, but others have 3"),
        ("8,1,6\n3,#N/A,7\n4,9,2", 2, "`#N/A` is not a number"),
        ("8 1 6\n3 5 7", 2, "the grid has 2 rows of 3 numbers"),
        ("1 2 3\n4 5 6\n7 8 9\n10 11 12", 4, "the grid has 4 rows of 3 numbers"),
        (&"1\n".repeat(5000), 2003, "the grid is too large"),
    ] {
        let error = read(text).unwrap_err();
        assert_eq!((error.place.unwrap().line, &*error.cause.to_string()), (line, cause));
    }
    assert_eq!(read("no numbers").unwrap_err().cause.to_string(), "there is no row of numbers");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 1000, ..Default::default() })]

    #[test]
    fn one_wrong_number_is_found(order in 3..12usize, place in 0..144usize, wrong in -5..150i64) {
        let mut numbers: Vec<i64> = build(order).unwrap().rows().flatten().copied().collect();
        let place = place % numbers.len();
        let number = std::mem::replace(&mut numbers[place], wrong);
        let grid = Grid::new(numbers).unwrap();
        let at = Cell { row: place / order + 1, column: place % order + 1 };
        prop_assert_eq!(check(&grid).is_magic(), is_magic(&grid));
        prop_assert_eq!(check(&grid).repair, (wrong != number).then_some(Repair { at, number }));
    }

    #[test]
    fn any_text_is_read_or_refused_with_help(text in r#"[0-3 0-3\n\n,;/\[\]".e:é-]{0,40}"#) {
        match read(&text) {
            Ok(reading) => prop_assert_eq!(check(&reading.grid).is_magic(), is_magic(&reading.grid)),
            Err(error) => prop_assert!(error.help.is_some()),
        }
    }
}
