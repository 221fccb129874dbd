use oorandom::Rand32;

use super::*;
use crate::board::Side;
use crate::checkers::Ending;
use crate::checkers::endgames::tests::TABLES;
use crate::checkers::tests::{Stop, position, random_position};

fn with_tables() -> Engine {
    let mut engine = Engine::new(1);
    engine.set_endgames(TABLES.clone());
    engine
}

fn play_out(start: Position, line: &[Move]) -> Position {
    line.iter().fold(start, |position, &next| position.after(next).expect("the line is legal"))
}

#[test]
fn what_the_search_proves_the_tables_confirm() {
    let (mut random, engine, mut proofs) = (Rand32::new(1), Engine::new(1), 0);
    for _ in 0..1500 {
        let start = random_position(&mut random, 4);
        if start.moves().is_empty() {
            continue;
        }
        let analysis = engine.deepen(&Game::new(start), 1..=11, &());
        play_out(start, &analysis.line);
        match (analysis.proved, TABLES.value(start).unwrap()) {
            (None, _) => continue,
            (Some(Value::Win(found)), Value::Win(least))
            | (Some(Value::Loss(found)), Value::Loss(least)) => assert!(found >= least, "{start}"),
            wrong => panic!("{start}: {wrong:?}"),
        }
        proofs += 1;
    }
    assert!(proofs > 300, "{proofs}");
}

#[test]
fn a_table_win_is_played_to_its_end() {
    let start = position("B:W29,30:B2,15");
    let analysis = with_tables().analyse(&Game::new(start), 1, &Stop);
    assert_eq!((analysis.proved, analysis.exact), (Some(Value::Win(109)), true));
    assert_eq!(analysis.line.len(), 109);
    assert!(play_out(start, &analysis.line).moves().is_empty());
}

#[test]
fn a_shot_is_proved_through_the_tables() {
    let analysis = with_tables().analyse(&Game::new(position("W:W19,27,31:B5,12,17")), 14, &());
    assert!(matches!(analysis.proved, Some(Value::Win(_))), "{analysis:?}");
}

#[test]
fn there_is_a_legal_move_however_soon_it_is_stopped() {
    let (mut random, mut engine) = (Rand32::new(2), with_tables());
    for round in 0..1000 {
        let start = random_position(&mut random, round % 50);
        let analysis = engine.analyse(&Game::new(start), Engine::MAX_DEPTH, &Stop);
        assert_eq!(analysis.line.is_empty(), start.moves().is_empty());
        play_out(start, &analysis.line);
    }
}

#[test]
fn the_side_behind_takes_a_repetition() {
    let mut game = Game::new(position("B:WK29,K30,K31,K32:BK1,K4"));
    for text in ["1-6", "32-27", "6-1", "27-32"] {
        game.push(game.position().read_move(text).unwrap());
    }
    let analysis = Engine::new(1).analyse(&game, 6, &());
    assert_eq!((analysis.score, analysis.proved), (0, None));
    assert_eq!(analysis.line[0].to_string(), "1-6");
}

#[test]
fn both_colours_are_scored_alike() {
    let (mut random, engine) = (Rand32::new(3), Engine::new(1));
    for round in 0..1000 {
        let position = random_position(&mut random, round % 40);
        let mirror = Position { board: position.board.turned(), side: !position.side };
        assert_eq!(engine.evaluator.score(position), engine.evaluator.score(mirror));
    }
}

#[test]
fn each_level_beats_the_one_below() {
    let mut engine = Engine::new(1);
    for pair in Level::ALL[..4].windows(2) {
        let mut lead = 0;
        for seed in 0..6 {
            let (mut game, stronger) = (Game::new(Position::START), Side::ALL[seed % 2]);
            while game.ending().is_none() {
                let level = pair[usize::from(game.position().side == stronger)];
                game.play(engine.choose(&game, level, seed as u64, &()).unwrap()).unwrap();
            }
            if let Some(Ending::Won(winner)) = game.ending() {
                lead += if winner == stronger { 1 } else { -1 };
            }
        }
        assert!(lead >= 3, "{pair:?}: {lead}");
    }
}

#[test]
fn threads_find_the_same_shot() {
    let game = Game::new("W:W19,27,31:B5,12,17".parse().unwrap());
    let mut engine = Engine::new(4);
    engine.set_threads(3);
    assert_eq!(engine.analyse(&game, 16, &()).line[0].to_string(), "19-16");
}
