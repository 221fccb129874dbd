//! Every form in `forms.toml` gets the verdict that it is listed under.

use std::collections::BTreeMap;

use gridlab_engine::{checkers, control, magic, queens, tictactoe};

use super::*;
use crate::referee::Setup;

type Values = Vec<(&'static str, String)>;

/// A few cases of each kind, since the forms are many.
fn small(name: &str) -> Exercise {
    let cases = match name {
        "robot-rectangle" => "kind = 'robot'\nfamily = 'rectangle'\nsizes = [{ h = [2, 8] }]",
        "under-control" => "kind = 'under-control'\nsets = ['sparse']",
        "ricochet" => "kind = 'ricochet'\ninputs = ['0.5 60', '0.2 50', '0.1 33', '0.3 71']",
        "tictactoe" => {
            "kind = 'tictactoe'\ninputs = ['XX./OO./...', 'X.O/.XO/...', 'XO./XO./...', 'X../.O./X..', '.X./.X./O..', 'O../X.X/...', '..X/.X./..O', 'O.O/.X./X..']"
        }
        "checkers-moves" => {
            "kind = 'checkers-moves'\nsets = ['pairs']\ninputs = ['B:W14,15,23:B10', 'B:W8,11:B4']"
        }
        "queens" => "kind = 'queens'\ninputs = [4, 5, 6, 7, 10, 1, 2, 3]",
        "magic-square" => "kind = 'magic-square'\ninputs = [3, 5, 11, 35, 1]",
        _ => "kind = 'plain'\ncompare = 'answer'\nfiles = ['cases']",
    };
    let is_own =
        |line: &&str| ["kind", "family", "compare"].iter().any(|key| line.starts_with(key));
    let (own, group): (Vec<&str>, Vec<&str>) = cases.lines().partition(is_own);
    let spec = format!(
        "format = 1\ntitle = 'T'\n{}\n[[group]]\nname = 'a'\npoints = 1\n{}",
        own.join("\n"),
        group.join("\n")
    );
    let mut files = vec![("exercise.toml".to_owned(), spec)];
    for n in [4, 7, 9, 11, 12].map(|n| n.to_string()).iter().filter(|_| cases.contains("plain")) {
        files.push((format!("cases/{n}.in"), n.clone()));
        files.push((format!("cases/{n}.out"), values(name, n).remove(0).1));
    }
    Exercise::from_files("own", files.into_iter().map(|(path, text)| (path, text.into_bytes())))
        .unwrap()
}

fn around(right: f64) -> Values {
    let numbers =
        [("{a}", right), ("{b}", right + 1.0), ("{c}", right - 1.0), ("{d}", right * 2.0)];
    numbers.map(|(name, number)| (name, number.to_string())).into()
}

/// What the templates may say of a case. The right answer comes first.
fn values(name: &str, input: &str) -> Values {
    let n = || input.parse::<u32>().unwrap();
    let divisors = || {
        (1..=n())
            .filter(|divisor| n() % divisor == 0)
            .map(|divisor| divisor.to_string())
            .collect::<Vec<_>>()
    };
    match name {
        "sum" => around((n() * (n() + 1) / 2).into()),
        "divisors" => {
            let numbered = (1..)
                .zip(divisors())
                .map(|(index, divisor)| format!("Divisor {index}: {divisor}\n"));
            vec![
                ("{a}", divisors().join(" ")),
                ("{commas}", divisors().join(",")),
                ("{numbered}", numbered.collect()),
            ]
        }
        "prime" => {
            let words = ["not prime", "prime", "not prime"];
            let at = usize::from(divisors().len() == 2);
            vec![("{a}", words[at].into()), ("{other}", words[at + 1].into())]
        }
        "under-control" => {
            let board = control::Board::read(
                input.split_once('\n').unwrap().1,
                Some(control::DEFAULT_SIZE),
            );
            around(board.unwrap().controlled(Default::default()).len() as f64)
        }
        "ricochet" => {
            let Setup::Stdio(shot) =
                crate::referee::Case::spelled(&built_in(name), input, 0).unwrap().setup
            else {
                panic!()
            };
            let right = shot.rule("").unwrap().expected.as_f64().unwrap();
            let others = [
                ("{rounded}", format!("{right:.2}")),
                ("{comma}", format!("{right:.6}").replace('.', ",")),
            ];
            around(right).into_iter().chain(others).collect()
        }
        "checkers-moves" => {
            let moves = input.parse::<checkers::Position>().unwrap().moves();
            let lines: String = moves.iter().map(|legal| format!("{legal}\n")).collect();
            vec![("{a}", lines.clone()), ("{arrows}", lines.replace('-', " -> "))]
        }
        "tictactoe" => {
            let position = tictactoe::Position::parse(input, None, 3).unwrap();
            let solution = tictactoe::solve_every_move(position, &());
            let best = solution.best.unwrap();
            let other = solution
                .moves
                .iter()
                .find(|option| option.value != solution.value)
                .map_or(best, |option| option.square);
            vec![
                ("{a}", best.to_string()),
                ("{other}", other.to_string()),
                ("{row}", (2 - best.y).to_string()),
                ("{column}", best.x.to_string()),
                ("{cell}", (3 * (2 - best.y) + best.x).to_string()),
                ("{letter}", best.to_string()[..1].into()),
                ("{digit}", best.to_string()[1..].into()),
                ("{after}", position.play(best).unwrap().to_string().replace('/', "\n")),
            ]
        }
        "magic-square" => {
            vec![("{sum}", (n() * (n() * n() + 1) / 2).to_string()), ("{zero}", "0".into())]
        }
        _ => Vec::new(),
    }
}

/// `template` with each stretch between `brackets` replaced by what `expand` makes of it.
fn expanded(template: &str, brackets: [char; 2], expand: impl Fn(&str) -> String) -> String {
    let pieces = template.split(brackets).enumerate();
    pieces.map(|(index, piece)| if index % 2 == 1 { expand(piece) } else { piece.into() }).collect()
}

/// One template of a row, for each row of the right, wrong or empty board of side `n`.
fn rows(name: &str, row: &str, n: usize) -> String {
    let mut board: Vec<Vec<i64>> = match name {
        "magic-square" => magic::build(n).unwrap().rows().map(<[i64]>::to_vec).collect(),
        "queens" => queens::find(n as u32).unwrap().map_or(vec![vec![-1]; n], |found| {
            found.rows().iter().map(|&at| vec![at.into()]).collect()
        }),
        _ => vec![vec![0]; n],
    };
    if row.starts_with('!') && n > 1 {
        board.swap(0, 1);
    } else if row.starts_with('0') {
        board.iter_mut().flatten().for_each(|cell| *cell = -1);
    }
    let filled = |(i, cells): (usize, &Vec<i64>)| {
        let row = expanded(row.trim_start_matches(['!', '0']), ['‹', '›'], |cell| {
            match cell.split_once('/') {
                Some((queen, blank)) => {
                    (0..n as i64).map(|x| if x == cells[0] { queen } else { blank }).collect()
                }
                None => cells
                    .iter()
                    .map(|v| {
                        cell.replace("{v3}", &format!("{v:3}"))
                            .replace("{v}", &v.max(&0).to_string())
                    })
                    .collect(),
            }
        });
        let numbers =
            [("{i}", i as i64), ("{i1}", i as i64 + 1), ("{r}", cells[0]), ("{r1}", cells[0] + 1)];
        let row = row.replace("{file}", &char::from(b'a' + i as u8 % 26).to_string());
        numbers.iter().fold(row, |row, (name, number)| row.replace(name, &number.to_string()))
    };
    board.iter().enumerate().map(filled).collect()
}

fn filled(name: &str, template: &str, n: usize, values: Values) -> String {
    let template = if [2, 3].contains(&n) {
        template.rsplit('¶').next()
    } else {
        template.split('¶').next()
    };
    let text = expanded(template.unwrap(), ['«', '»'], |row| rows(name, row, n));
    values.iter().fold(text, |text, (name, value)| text.replace(name, value))
}

pub(super) fn saying(name: &str, template: &str) -> Scripted {
    let (name, template) = (name.to_owned(), template.to_owned());
    Scripted::running(move |stage| {
        if name.starts_with("robot") {
            let [w, h] = ['E', 'S'].map(|way| 1 + stage.go_to_wall(way));
            let sides = [("{h}", h), ("{w}", w), ("{m}", h + w - 2), ("{hh}", h * h)];
            let values = around((h * w) as f64)
                .into_iter()
                .chain(sides.map(|(name, side)| (name, side.to_string())));
            filled(&name, &template, w, values.collect())
                .lines()
                .for_each(|line| drop(stage.display(line)));
            return Ending::Finished;
        }
        let input = stage.input().to_owned();
        let first = input.split_whitespace().next().unwrap();
        let mut values = values(&name, &input);
        values.extend([("{n}", first.into()), ("{input}", format!("{input}\n"))]);
        stage.print(filled(&name, &template, first.parse().unwrap_or(0), values))
    })
}

#[test]
fn each_form_gets_its_verdict() {
    let forms: BTreeMap<String, BTreeMap<String, Vec<String>>> =
        toml::from_str(include_str!("forms.toml")).unwrap();
    let mut misjudged = Vec::new();
    for (name, lists) in &forms {
        let exercise = small(name);
        for (wanted, template) in lists
            .iter()
            .flat_map(|(wanted, list)| list.iter().map(move |template| (wanted, template)))
        {
            let failure = judge(&exercise, "", saying(name, template)).report.failure;
            let doubt = failure.as_ref().map(|failure| failure.doubt.is_some());
            if wanted
                != doubt
                    .map_or("right", |is_in_doubt| if is_in_doubt { "teacher" } else { "wrong" })
            {
                misjudged.push(format!(
                    "{name} should be {wanted}: {template:?}: {:?}",
                    failure.map(|failure| failure.to_string())
                ));
            }
        }
    }
    assert!(misjudged.is_empty(), "{}", misjudged.join("\n"));
}
