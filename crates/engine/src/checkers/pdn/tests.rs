use oorandom::Rand32;

use super::*;
use crate::checkers::Position;
use crate::checkers::tests::{mutate, pick, random_position};

fn one(text: &str) -> Record {
    let mut records = read(text);
    assert_eq!(records.len(), 1, "{text}: {records:#?}");
    records.remove(0)
}

fn moves(record: &Record) -> String {
    assert_eq!(record.fault(), None);
    record.game().moves().iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

fn fault(text: &str) -> Fault {
    one(text).fault.expect(text)
}

fn assert_reads_back(record: &Record) {
    let again = one(&record.to_string());
    assert_eq!(Record { line: record.line, ..again }, *record, "{record}");
}

#[test]
fn every_spelling_gives_the_same_game() {
    for text in [
        "1. 11-15 22-18 2. 15x22 25x18 *",
        "1.11x15 22x18 2.15-22 25-18 1-0",
        "11-15 22-18 15x22 25x18",
        "11-15, 22-18; 15X22, 25×18.",
        "11-15 22-18\n15x22 25x18",
        "; 1. 9-13 is rarer {\n1. 11-15 ; 23-19\n22-18; 8-11 is not allowed\n2. 15x22 25x18 ;}",
        "1. 11-15; 22-18; good 2. 15x22 (2. 15x22; forced) 25x18; 1-0",
        "11-15 ; 22-18 ; 15x22 ; 25x18",
        "1. 11-15 22-18 ; 2. 15x22 25x18",
        "1. 11-15 (22-18 or 23-19) 22-18 (see pages 12-14) (1951-52) 2. 15x22 25x18",
        "1 11 - 15 22–18 2 15 x 22 25:18 ½-½",
        "1) 11-15 22-18 2) 15x22 25x18 1/2 - 1/2 Drawn after 2 moves",
        "1.\n11-15 22-18 2.\n\n15x22 25x18 1-1",
        "% 9-13\n1. 11-15 {9-13\n% (}\n1. ... 22-18!? $3 2. 15x22(!) 2... 25x18 % 8-11\n0-1",
        "1. 11-15 (1. 9-13 (9-14? {bad}) 22-18 1-0) 22-18 () 2. 15x22 25x18",
        "1. 11-15Best. 22-18* 2. 15x22 [forced] 25x18Whiteoverstepped. 1-0",
        "Club games 1-10, saved 2024-01-05\n\n[event \"A \"big\" one\"]\n1. 11-15 22-18 2. 15x22 25x18",
        "2024-01-05\nGame 1: 11-15 22-18 15x22 25x18",
        "[FEN \"?:W21-32:B1-12.\"] [Result 1-0] 1. 11-15 22-18 2. 15x22 25x18 2-0",
        "/FEN \"B:W21-32:B1-12\"/ 1. 11-15 22-18 2. 15x22 25x18",
        "1. f6-e5 c3-d4 2. e5xc3 b2xd4",
        "1. c3d4 f6e5 2. d4f6 g7e5",
        "[FEN \"W:W21-32:B1-12:H0:F1\"] 1. c3-d4 f6-e5 2. d4xf6 g7xe5",
    ] {
        let record = one(text);
        assert_eq!(moves(&record), "11-15 22-18 15x22 25x18", "{text}");
        assert_reads_back(&record);
    }
}

#[test]
fn a_white_first_export_has_its_hops_joined_and_its_colours_swapped() {
    let record = one("[White \"First\"]\n[Black \"Second\"]\n[Variant \"American/English\"]\n\n\
        1. c3-d4 d6-e5 2. g3-f4 e5xg3 3. h2xf4 f6-g5 4. a3-b4 b6-c5 5. b4xd6 c7xe5 e5xg3 1-0");
    assert!(moves(&record).ends_with("16x23 27x18x9"), "{}", moves(&record));
    assert_eq!([record.tag("Black"), record.tag("Result")], [Some("First"), Some("1-0")]);
}

#[test]
fn results_are_told_from_moves() {
    let record = one("[FEN \"B:W6,15:B1\"] 1. 1-19 1-1");
    assert_eq!((moves(&record).as_str(), record.tag("Result")), ("1x10x19", Some("1/2-1/2")));
    assert_eq!(moves(&one("[FEN \"B:W30:B1\"] 1. 1-5 1-0")), "1-5");
    assert_eq!(moves(&one("[FEN \"B:W6,14:B1\"] 1. 1-17")), "1x10x17");
}

#[test]
fn later_moves_settle_an_ambiguous_capture() {
    let game = |rest: &str| format!("[FEN \"B:W6,7,14,15,32:B2\"]\n1. 2x18 {rest}");
    assert_eq!(moves(&one(&game("32-28 2. 18-22 7-3"))), "2x9x18 32-28 18-22 7-3");
    assert_eq!(moves(&one(&game("6-1"))), "2x11x18 6-1");
    assert!(one(&game("6-1")).to_string().contains("1. 2x11x18 6-1"));
    let open = fault(&game("32-28"));
    assert_eq!((open.kind, open.alternatives.len()), (FaultKind::Ambiguous, 2));
    // Both ways round take the same pieces, so there is nothing to settle.
    assert_eq!(moves(&one("[FEN \"B:W14,15,22,23:BK10\"] 10x10")), "10x17x26x19x10");
}

#[test]
fn records_are_cut_apart() {
    for (text, plies) in [
        ("1. 11-15 22-18\n1. 9-13\n1. 9-14 22-18", &[2, 1, 2][..]),
        ("11-15 22-18 15x22\n9-13 22-18 5-9 24-20\n9-14 24-20 5-9", &[3, 4, 3]),
        ("1. 11-15 * 1. 9-13 1-0 * 9-14 22-18 *", &[1, 1, 2]),
        ("[Event \"a\"] 1. 11-15 [Event \"b\"] 1. 9-13", &[1, 1]),
        ("[FEN \"W::.\"]\n[FEN \"B:W5:B6\"]\n[FEN \"W:W1:B32\"]", &[0, 0, 0]),
        ("[Event \"a\"]\n[FEN \"B:W5:B6\"]\n[Event \"b\"]\n[FEN \"B:W5:B7\"]\n7-10", &[0, 1]),
        ("[Event \"a\"]\n[Black \"x\"]\n\n[Event \"b\"]\n11-15", &[0, 1]),
        ("[Event \"a\"]\n[Black \"x\"]\n[Event \"b\"]\n[Black \"y\"]\n11-15", &[0, 1]),
        ("[Event \"a\"]\n[Black \"x\"]\n[Event \"b\"]\n11-15", &[1]),
        ("[FEN \"?:W30:B1\"] 1. 30-25 1. 1-5", &[2]),
        ("Only words.\n\n{and a remark} *", &[]),
    ] {
        let records = read(text);
        assert!(records.iter().all(|record| record.fault().is_none()), "{records:#?}");
        let found: Vec<usize> = records.iter().map(|record| record.game().moves().len()).collect();
        assert_eq!(found, plies, "{text}");
    }
}

#[test]
fn a_fault_is_placed_and_the_next_game_is_read() {
    use FaultKind::{Illegal, Unreadable};
    for (text, kind, line, cause) in [
        ("1. 11-15 22-18\n2. 9-13 18x11", Illegal, 2, "Black's move 2, `9-13` is not legal"),
        ("11-15 22-18\n9-13 24-20", Illegal, 2, "can capture"),
        ("1. 22-18 11-15", Illegal, 1, "it is Black's turn"),
        ("1. 11-15 22-45 2. 9-13", Illegal, 1, "1 to 32"),
        ("[FEN \"B:W15,23,30:B10\"]\n1. 10x19\n30-25", Illegal, 2, "must go on"),
        ("[FEN \"B:W15,23,30:B10\"]\n1. 10x19", Illegal, 2, "must go on"),
        ("[FEN \"B:W26,27:B22\"]\n1. 22x31x24", Illegal, 2, "crowned"),
        ("[GameType \"21\"] 1. 32-28", Illegal, 1, "Black's turn"),
        ("1. 11-15\n(1. 22-18) 22-18", Illegal, 2, "in a variation, Black's move 1, `22-18`"),
        ("1. 11-15 23-19 2. 8-11 (9-13 22-18\n13-17)", Illegal, 2, "variation, Black's move 3"),
        ("1. 11-15 (9-13 22-18\n(22-19) 6-9) 22-18", Illegal, 2, "variation, White's move 1"),
        ("[FEN \"B:W15,23,30:B10\"] 1. 10x26\n(10x19)", Illegal, 2, "must go on"),
        ("1. 11-15 22-l8", Unreadable, 1, "`22-l8` is not a move"),
        ("1. 11 15 22 18", Unreadable, 1, "`11` is not a move"),
        ("[Event \"a\"]\n1. e4 e5 2. O-O", Unreadable, 2, "`e4` is not a move"),
        ("1. 11-15\n{lost 22-18", Unreadable, 2, "never closed"),
        ("1. 11-15\n(9-13 22-18", Unreadable, 2, "never closed"),
        ("1. 11-15 { a { b } } 22-18", Unreadable, 1, "cannot nest"),
        ("\n[FEN \"B:W5:B5\"]\n1. 5-9", Unreadable, 2, "two pieces"),
    ] {
        let records = read(&format!("{text}\n\n[Event \"next\"]\n[FEN \"B:W30:B1\"]\n1. 1-5 *"));
        let fault = records[0].fault().expect(text);
        assert_eq!((fault.kind, fault.error.place.unwrap().line), (kind, line), "{text}");
        assert!(fault.error.cause.to_string().contains(cause), "{}", fault.error);
        assert_eq!((records.len(), moves(&records[1]).as_str()), (2, "1-5"), "{text}");
    }
    let record = one("1. 11-15 (9-13 22-19) 22-18 2. 15x22");
    assert_eq!(record.game().moves().len(), 3);
    assert_eq!(record.fault.unwrap().variation.unwrap().moves()[0].to_string(), "9-13");
    let dodged = fault("1. 11-15 22-18 2. 9-13");
    assert_eq!(dodged.alternatives.iter().map(Move::to_string).collect::<Vec<_>>(), ["15x22"]);
}

#[test]
fn other_games_are_named() {
    for (text, name) in [
        ("[GameType \"20,W,10,10,N2,0\"] 1. 32-28", "international"),
        ("[GameType \"25\"] 1. c3-d4", "Russian"),
        ("[GameType \"26\"]", "Brazilian"),
        ("[GameType \"77\"] 1. 11-15", "`77`"),
        ("[Variant \"American Pool\"] 1. 11-15", "pool"),
        ("1. 32-28 19-23", "international"),
        ("[FEN \"W:W31-50:B1-20\"]", "international"),
        ("[FEN \"W:W32:B1\"] 1. 32-37 1-6 2. 37-41", "international"),
        ("1. c3-d4 f6-g5 2. d4-e5 d6:f4 3. g3:e5 g5-f4 4. e5:g3", "Russian"),
        ("1. c3-d4 f6-g5 2. d4-e5 d6xf4 3. g3xe5 g5-f4 4. e5xg3", "Russian or Brazilian"),
        ("22-18 11-15 18x11 8x15 21-17 4-8 23-19 8-11 17-13 9-14", "Italian"),
    ] {
        let fault = fault(text);
        assert_eq!(fault.kind, FaultKind::OtherGame, "{text}");
        assert!(fault.error.cause.to_string().contains(name), "{}", fault.error);
    }
    assert_eq!(fault("1. c3-d4 f6-g5 2. d4-c3").kind, FaultKind::Illegal);
    for (others, kind) in [(1, FaultKind::Illegal), (5, FaultKind::OtherGame)] {
        let records = read(&("1. 32-28 *".repeat(others) + "1. 7-12"));
        assert_eq!(records[others].fault().unwrap().kind, kind);
    }
}

#[test]
fn the_writer_keeps_notes_and_follows_the_standard() {
    let record = one(
        "[black \"A \\\"B\\\" \\\\\"]\n[Date \"\"]\n[Setup \"1\"]\n[FEN \"W:W32,K15,23:B1,10,5.\"]\n\
        {Start} 1. 15-6 !  01-10 {a\n b} c (2. 1-10? $14 (1x10)) 23x19 0-1",
    );
    let expected = "[Black \"A \\\"B\\\" \\\\\"]\n[Result \"0-1\"]\n[GameType \"21\"]\n\
        [FEN \"W:WK15,23,32:B1,5,10\"]\n\n\
        {Start} 1... 15x6! 2. 1x10 {a b c} (2. 1-10? $14 (1x10)) 2... 23-19 *\n";
    assert_eq!(record.to_string(), expected);
    assert_eq!(record.comments(2).collect::<Vec<_>>(), ["a b c"]);
}

#[test]
fn limits_are_refused() {
    let tags: String = (0..=MAX_TAGS).map(|n| format!("[T{n} \"x\"]")).collect();
    for text in [
        format!("11-15 {}", "(".repeat(100_000)),
        format!("11-15 {{{}}}", "a".repeat(MAX_TEXT_BYTES)),
        format!("[FEN \"B:WK32:BK1\"] {}", "1-6 32-27 6-1 27-32 ".repeat(MAX_PLIES / 4 + 1)),
        tags,
    ] {
        assert!(fault(&text).error.cause.to_string().contains("limit"));
    }
}

#[test]
fn random_games_read_back_whole_and_hop_by_hop() {
    let mut random = Rand32::new(1);
    for round in 0..600 {
        let start = if round % 3 == 0 { Position::START } else { random_position(&mut random, 24) };
        let (mut game, mut hops) = (Game::new(start), format!("[FEN \"{start}\"]\n"));
        while game.ending().is_none() {
            let played = pick(&mut random, &game.position().moves());
            let route: Vec<_> = played.route().collect();
            hops.extend(route.windows(2).map(|hop| format!("{}-{} ", hop[0], hop[1])));
            game.push(played);
        }
        assert_eq!(one(&hops).game, game, "{hops}");
        assert_reads_back(&Record::new(game));
    }
}

#[test]
fn a_mutated_file_gives_placed_faults_or_records_that_read_back() {
    let seeds = [
        "[Event \"A\"]\n[Result \"1-0\"]\n1. 11-15 {a b} 22-18! (23-19 $2 (24-20)) 2. 15x22 25x18 1-0\n\n[Event \"B\"]\n9-13 *",
        "[FEN \"B:W6,7,14,15,32:BK2\"]\n% note\n1. 2x18 32-28 2. 18-22 7-3 1/2-1/2",
        "[White \"é\"]\n1. c3-d4 f6-e5 2. d4xf6 g7xe5\n11-15 22-18\n9-13",
    ];
    let parts = [
        "{",
        "}",
        "(",
        ")",
        "[",
        "]",
        "\"",
        "\\",
        "\n",
        "\n\n",
        " ",
        "%",
        ";",
        "*",
        "$",
        "!",
        "-",
        "x",
        ":",
        ".",
        "1.",
        "...",
        "1-0",
        "1-1",
        "½",
        "…",
        "”",
        "99999999999",
        "a1",
        "11-15 ",
        "/FEN \"W::\"/",
        "[Event \"",
        "[FEN \"",
        "[GameType \"20\"]",
        " word ",
    ];
    let (mut random, mut legal, mut faulty) = (Rand32::new(2), 0, 0);
    for round in 0..40_000 {
        let text = mutate(&mut random, seeds[round % seeds.len()], &parts);
        for record in read(&text) {
            if let Some(fault) = record.fault() {
                assert!(
                    (1..=text.lines().count()).contains(&fault.error.place.unwrap().line),
                    "{text}"
                );
                faulty += 1;
            } else {
                assert_reads_back(&record);
                legal += 1;
            }
        }
    }
    assert!(legal > 10_000 && faulty > 10_000, "{legal} {faulty}");
}

#[test]
fn a_curly_quote_before_a_bracket_stays_in_its_tag() {
    let mut record = one("1. 11-15 *");
    record.set_tag("Event", "[“Open”] * 2");
    assert_eq!(one(&record.to_string()).tag("Event"), Some("[“Open”] * 2"));
}
