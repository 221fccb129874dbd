use serde_json::{Value, json};

use crate::common::{Lab, Ran, shared};

const GAMES: &str = "[Event \"Café\"]\n[Black \"A\"]\n[White \"B\"]\n\
    1. 11-15 22-18 {An exchange.} 2. 15x22 25x18 1-0\n\n\
    [Event \"Dodged\"]\n1. 11-15 22-18\n2. 9-13 *\n\n\
    [FEN \"W:W31,K27:B5.\"]\n";

fn run(lab: &Lab, line: &str) -> Ran {
    typed(lab, line, "")
}

fn typed(lab: &Lab, line: &str, input: &str) -> Ran {
    let args: Vec<_> = ["checkers"].into_iter().chain(line.split(' ')).collect();
    lab.run_with_input(&args, input)
}

fn column(report: &Value, field: &str) -> Value {
    report["games"].as_array().unwrap().iter().map(|game| game[field].clone()).collect()
}

#[test]
fn moves_are_listed_drawn_and_explained() {
    let lab = Lab::new();
    let circle = run(&lab, "moves --fen B:W14,15,22,23:BK10 --json --svg c.svg").json(0);
    assert_eq!(circle["moves"], json!(["10x17x26x19x10", "10x19x26x17x10"]));
    assert_eq!(circle["positions"][0], "W:W:BK10");
    assert_eq!(lab.read("c.svg").matches("<polyline").count(), 2);
    let phrases = ["8x8 array", "steps of 3, 4, 5", "<< 4", "9-13 10-14 11-15 12-16", "7 moves"];
    run(&lab, "moves --explain").says(0, &phrases);
    run(&lab, "moves --explain --fen W:WK15:B19").says(0, &["kings", "& enemies", "15x24"]);
    typed(&lab, "moves --fen -", "W::.\n").says(0, &["White has no move"]);
    run(&lab, "moves --fen B:W5:B5").says(2, &["square 5 has two pieces", "--fen:1:7"]);
}

#[test]
fn perft_counts_and_divides() {
    let lab = Lab::new();
    for flags in ["--no-hash", "--threads 1", "--hash-size 1 --threads 3"] {
        assert_eq!(run(&lab, &format!("perft 10 --json {flags}")).json(0)["nodes"], 18_391_564);
    }
    let divided = run(&lab, "perft 2 --divide --json").json(0);
    assert_eq!(divided["divide"][0], json!({"move": "9-13", "nodes": 7}));
    run(&lab, "perft 0").says(0, &["1 line "]);
    run(&lab, "perft 70 --fen B:WK32:BK1").says(2, &["most that can be counted"]);
}

#[test]
fn best_searches_and_shows_its_line() {
    let lab = Lab::new();
    let found = run(&lab, "best --depth 6 --json").json(0);
    assert_eq!((&found["proved"], &found["depth"]), (&json!(null), &json!(6)));
    assert_eq!(found["move"], found["line"][0]);
    run(&lab, "best --time 0.01 --after 1.11-15,22-18").says(0, &["Black plays 15x22", "2. 15x22"]);
    run(&lab, "best --after 11-15,11-16").says(2, &["no piece on 11", "--after:1:7"]);
}

#[test]
fn endgames_are_exact_whatever_is_in_the_cache() {
    let lab = Lab::new();
    let best = |fen: &str| {
        let mut command =
            lab.command(&["checkers", "best", "--json", "--depth", "1", "--fen", fen]);
        let found = Ran::of(command.env("GRIDLAB_CACHE", lab.path("cache")), b"").json(0);
        json!([found["proved"], found["plies"]])
    };
    let file = "cache/checkers-endgames-1.bin";
    lab.write(file, "damaged");
    assert_eq!(best("B:W29,30:B2,15"), json!(["win", 109]));
    let written = || std::fs::metadata(lab.path(file)).unwrap();
    let first = written();
    assert!(first.len() > 1 << 20);
    assert_eq!(best("B:WK32:BK1"), json!(["draw", null]));
    assert_eq!(best("B:W32:B28"), json!(["loss", 0]));
    assert_eq!(written().modified().unwrap(), first.modified().unwrap());
}

#[test]
fn replay_names_the_illegal_move_and_goes_on() {
    let lab = Lab::new();
    lab.write("g.pdn", GAMES);
    let phrases =
        ["Game 2: illegal", "g.pdn, line 8", "move 2, `9-13`", "15x22", "3 games: 2 legal"];
    run(&lab, "replay g.pdn").says(1, &phrases);
    let report = run(&lab, "replay g.pdn --json").json(1);
    assert_eq!(column(&report, "legal"), json!([true, false, true]));
    assert_eq!(column(&report, "plies"), json!([4, 2, 0]));
    assert_eq!(report["games"][2]["fen"], "W:WK27,31:B5");

    let crlf = GAMES.replace('\n', "\r\n");
    let wide = [0xfeff].into_iter().chain(crlf.encode_utf16()).flat_map(u16::to_le_bytes);
    for bytes in [wide.collect(), crlf.chars().map(|c| c as u8).collect::<Vec<_>>()] {
        assert_eq!(
            lab.run_with_input(&["checkers", "replay", "-", "--json"], bytes).json(1),
            report
        );
    }
}

#[test]
fn replay_shows_any_position() {
    let lab = Lab::new();
    lab.write("g.pdn", GAMES);
    run(&lab, "replay g.pdn --ply 2 --svg p.svg").says(0, &["(1... 22-18)", "An exchange."]);
    assert!(lab.read("p.svg").contains("B:W18,21,23"));
    let third = run(&lab, "replay g.pdn --game 3 --ply 0 --json").json(0);
    assert_eq!(third["games"][0]["shown"]["fen"], "W:WK27,31:B5");
    run(&lab, "replay g.pdn --game 4").says(2, &["only 3 games"]);
    assert!(run(&lab, "replay g.pdn --ply 5 --json").json(2)["error"].is_object());
}

#[test]
fn replay_writes_a_clean_copy_and_loses_nothing() {
    let lab = Lab::new();
    lab.write("g.pdn", GAMES).write("bad.pdn", "1. 11-19");
    run(&lab, "replay g.pdn --pdn clean.pdn").says(1, &["Wrote 2 legal games"]);
    let clean = lab.read("clean.pdn");
    assert_eq!(run(&lab, "replay clean.pdn --pdn -").says(0, &[]).out, clean);
    run(&lab, "replay g.pdn --pdn ./g.pdn").says(2, &["would replace"]);
    run(&lab, "replay bad.pdn --pdn clean.pdn").says(1, &["was not written"]);
    assert_eq!((lab.read("g.pdn"), lab.read("clean.pdn")), (GAMES.into(), clean));
}

#[test]
fn replay_refuses_what_is_not_english_checkers() {
    let lab = Lab::new();
    typed(&lab, "replay -", "[GameType \"25\"]\n1. c3-d4").says(2, &["Russian draughts"]);
    typed(&lab, "replay -", "Dear diary").says(2, &["has no games"]);
    let cut = typed(&lab, "replay - --json", "1. 11-15\n1. 9-13\nPK\0\0").json(2);
    assert!(cut["error"]["message"].as_str().unwrap().contains("not a text file"));
    let hostile = typed(&lab, "replay -", "[Event \"a\x1b[2J\u{202e}\"] 11-15 {\x1b]0;\u{202e}}");
    assert!(!hostile.says(0, &[]).out.contains(['\x1b', '\u{202e}']));
}

#[test]
fn real_collections_give_the_expected_counts_and_read_back() {
    let Some(folder) = shared("data/pdn") else { return };
    let lab = Lab::new();
    let replay = |file: &str, copy: &str, status| {
        let report = lab.run(&["checkers", "replay", file, "--json", "--pdn", copy]).json(status);
        report["games"].as_array().unwrap().clone()
    };
    for row in std::fs::read_to_string(folder.join("expected.tsv")).unwrap().lines().skip(1) {
        let cells: Vec<&str> = row.split('\t').collect();
        let file = folder.join(cells[0]);
        let mut games = replay(file.to_str().unwrap(), "a.pdn", (cells[1] != cells[2]).into());
        let records = games.len();
        games.retain(|game| game["legal"] == true);
        let plies: u64 = games.iter().map(|game| game["plies"].as_u64().unwrap()).sum();
        assert_eq!(format!("{}\t{records}\t{}\t{plies}", cells[0], games.len()), row);

        let essence = |game: &Value| ["start", "moves", "tags"].map(|field| game[field].clone());
        assert!(replay("a.pdn", "b.pdn", 0).iter().map(essence).eq(games.iter().map(essence)));
        assert_eq!(lab.read("a.pdn"), lab.read("b.pdn"));
    }
    let international = folder.join("kurnik.pdn");
    lab.run(&["checkers", "replay", international.to_str().unwrap()]).says(2, &["international"]);
}

#[test]
fn a_program_can_play_by_waiting_for_the_prompt() {
    let lab = Lab::new();
    let played = typed(&lab, "play --side black --time 0.01", "11-15\nresign\n");
    let turns: Vec<_> = played.says(0, &[]).out.split("> ").collect();
    assert_eq!(turns.len(), 4);
    assert!(turns[..2].iter().all(|turn| turn.ends_with("Your move")));
    assert!(turns[1].contains("gridlab plays ") && !turns[1].starts_with("11-15"));
    assert!(turns[2].ends_with('\n'));
}

#[test]
fn a_game_is_played_taken_back_saved_and_resumed() {
    let lab = Lab::new();
    lab.write("old.pdn", "precious");
    let input = "undo\n11-19\nhnit\ntime 0.01\nhint\n9-13\nundo\n11 15\nsave old.pdn\nsave no/g.pdn\nsave g.pdn\nquit\n";
    let phrases = [
        "no move to take back",
        "`11-19` is not legal",
        "Did you mean hint?",
        "Try ",
        "gridlab plays",
        "old.pdn exists",
        "cannot write",
        "Saved g.pdn",
    ];
    typed(&lab, "play --seed 1", input).says(0, &phrases);
    assert_eq!(lab.read("old.pdn"), "precious");
    let resumed = typed(&lab, "play --resume g.pdn --json", "resign\n").json(0);
    let game = &resumed["games"][0];
    assert_eq!(
        json!([game["plies"], game["moves"][0], game["tags"]["Result"]]),
        json!([2, "11-15", "0-1"])
    );
    run(&lab, "play --side white --level Beginner").says(0, &["gridlab plays", "The game, as PDN"]);
}

#[test]
fn play_ends_by_the_rules_but_replay_goes_on() {
    let lab = Lab::new();
    typed(&lab, "play --fen B:W15:B10 --save won.pdn", "10x19\n").says(0, &["Black wins"]);
    assert!(lab.read("won.pdn").contains("[Result \"1-0\"]"));
    let shuffle = |times| format!("[FEN \"B:WK32:BK1\"] {}", "1-6 32-27 6-1 27-32 ".repeat(times));
    lab.write("twice.pdn", shuffle(2)).write("long.pdn", shuffle(30));
    typed(&lab, "play --resume twice.pdn", "1-6\n").says(0, &["three times", "The game is over"]);
    run(&lab, "replay long.pdn").says(0, &["legal, 120 plies"]);
}

#[test]
fn play_saves_over_a_game_but_not_over_a_collection() {
    let lab = Lab::new();
    let games = "1. 11-15 22-18 *\n\n1. 9-13 *\n";
    lab.write("one.pdn", "1. 9-13 *").write("many.pdn", games);
    typed(&lab, "play --save one.pdn", "11-15\n").says(0, &[]);
    assert!(lab.read("one.pdn").contains("1. 11-15"));
    run(&lab, "play --save many.pdn").says(2, &["more than one game"]);
    assert_eq!(lab.read("many.pdn"), games);
}

#[test]
fn an_illegal_variation_is_shown_on_its_own_board() {
    let game = "1. 11-15 ; or 9-14\n(1. 9-13 22-19) 22-18 *";
    let ran = Lab::new().run_with_input(&["checkers", "replay", "-"], game);
    ran.says(1, &["line 2: in a variation, White's move 1, `22-19`", "b   .   .   .      13"]);
}

#[test]
fn a_file_of_tiny_lines_is_not_read_to_its_end() {
    let lab = Lab::new();
    lab.write("blank.pdn", "\n".repeat(300_000));
    lab.run(&["checkers", "replay", "blank.pdn"]).says(2, &["line 200001: no game has ended"]);
}
