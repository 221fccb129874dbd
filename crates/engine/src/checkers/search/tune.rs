//! Fits the evaluation's weights to games that the engine plays against itself.
//!
//! It starts from material alone. Each round plays games with the weights so far, then fits the
//! score of every quiet position to a blend of its game's result and its search's score, by
//! logistic regression. It takes a few minutes, and prints the text of `weights.rs`:
//!
//! ```sh
//! cargo test --release -p gridlab-engine --lib checkers::search::tune -- --ignored --nocapture
//! ```

use oorandom::Rand32;

use super::Engine;
use super::evaluate::{self, Evaluator, FEATURES, GROUPS, KING, MAN, MAN_ON, Weight};
use crate::checkers::endgames::tests::TABLES;
use crate::checkers::{Ending, Game, Position};

/// The games and the search depth of each round.
const ROUNDS: [(u32, u32); 4] = [(2000, 4), (3000, 5), (5000, 7), (7000, 8)];
/// The score at which a side takes 73% of the points.
const SCALE: f32 = 70.0;
const EPOCHS: usize = 250;

type Weights = [[f32; 3]; FEATURES];

struct Sample {
    features: Vec<(u8, i8)>,
    shares: [f32; 3],
    points: f32,
}

fn points(score: f32) -> f32 {
    1.0 / (1.0 + (-score / SCALE).exp())
}

fn sample(position: Position, points: f32) -> Sample {
    let mut counts = [0; FEATURES];
    evaluate::each_feature(position, |feature, count| counts[feature] += count as i8);
    let features = (0..).zip(counts).filter(|feature| feature.1 != 0).collect();
    Sample { features, shares: evaluate::shares(position.piece_count()), points }
}

/// Plays one game from a random opening, and adds its quiet positions to `samples`.
fn play(engine: &mut Engine, depth: u32, random: &mut Rand32, samples: &mut Vec<Sample>) {
    let mut game = Game::new(Position::START);
    let opening = random.rand_range(3..11) as usize;
    let mut seen = Vec::new();
    // The points of the side that is to move at the end.
    let result = loop {
        let position = game.position();
        match game.ending() {
            Some(Ending::Won(_)) => break 0.0,
            None if game.idle().len() < 30 => {}
            _ => break 0.5,
        }
        let moves = position.moves();
        if game.moves().len() < opening || moves.len() == 1 {
            game.push(moves[random.rand_range(0..moves.len() as u32) as usize]);
            continue;
        }
        let analysis = engine.analyse(&game, depth, &());
        if analysis.proved.is_some() {
            break points(analysis.score as f32);
        }
        if !position.must_capture() && !position.passed().must_capture() {
            seen.push((position, points(analysis.score as f32)));
        }
        game.push(analysis.line[0]);
    };
    for (position, expected) in seen {
        let result = if position.side == game.position().side { result } else { 1.0 - result };
        samples.push(sample(position, (result + expected) / 2.0));
    }
}

/// Lowers the cross-entropy by Adam, with a slight pull towards 0 on all but material.
fn fit(weights: &mut Weights, samples: &[Sample]) {
    let mut moments = [[[0.0f32; 2]; 3]; FEATURES];
    for epoch in 1..=EPOCHS as i32 {
        let mut slopes = [[0.0f32; 3]; FEATURES];
        for Sample { features, shares, points: target } in samples {
            let blend = |feature: u8| {
                (0..3).map(|i| weights[usize::from(feature)][i] * shares[i]).sum::<f32>()
            };
            let score = features.iter().map(|&(feature, count)| blend(feature) * f32::from(count));
            let error = points(score.sum()) - target;
            for &(feature, count) in features {
                for (slope, share) in slopes[usize::from(feature)].iter_mut().zip(shares) {
                    *slope += error * f32::from(count) * share;
                }
            }
        }
        let rate = 3.0 * (1.0 - epoch as f32 / EPOCHS as f32) + 0.05;
        for (feature, stage) in (0..FEATURES).flat_map(|f| (0..3).map(move |stage| (f, stage))) {
            let weight = &mut weights[feature][stage];
            let slope = slopes[feature][stage] + if feature > KING { 0.5 * *weight } else { 0.0 };
            let [mean, square] = &mut moments[feature][stage];
            *mean += 0.1 * (slope - *mean);
            *square += 0.01 * (slope * slope - *square);
            let spread = (*square / (1.0 - 0.99f32.powi(epoch))).sqrt() + 1e-6;
            *weight -= rate * *mean / (1.0 - 0.9f32.powi(epoch)) / spread;
        }
    }
}

/// The weights as whole numbers, scaled so that an average man in the middle game is worth 100.
fn rounded(weights: &Weights) -> [Weight; FEATURES] {
    let placed: f32 = weights[MAN_ON..][..28].iter().map(|weight| weight[1]).sum();
    let man = weights[MAN][1] + placed / 28.0;
    weights.map(|weight| weight.map(|value| (value * 100.0 / man).round() as i16))
}

#[test]
#[ignore = "a tool that takes minutes"]
fn print_weights() {
    let mut weights: Weights = [[0.0; 3]; FEATURES];
    (weights[MAN], weights[KING]) = ([100.0; 3], [130.0; 3]);
    let (mut random, mut samples) = (Rand32::new(1), Vec::new());
    for (games, depth) in ROUNDS {
        let mut engine = Engine::new(1);
        engine.evaluator = Evaluator::new(&rounded(&weights));
        engine.set_endgames(TABLES.clone());
        samples.drain(..samples.len() / 2);
        (0..games).for_each(|_| play(&mut engine, depth, &mut random, &mut samples));
        fit(&mut weights, &samples);
        eprintln!("fitted {} positions", samples.len());
    }
    assert!(weights[KING][1] > weights[MAN][1], "the fit failed: a king is worth more than a man");

    println!("//! The evaluation's weights for 24, 14 and 4 pieces, as `tune.rs` prints them.\n");
    println!("use super::evaluate::{{FEATURES, Weight}};\n\n#[rustfmt::skip]");
    println!("pub(super) const WEIGHTS: [Weight; FEATURES] = [");
    let mut rest = &rounded(&weights)[..];
    for &(name, size) in GROUPS {
        for (row, weights) in rest.split_off(..size).unwrap().chunks(4).enumerate() {
            let cells: String = weights.iter().map(|weight| format!(" {weight:?},")).collect();
            println!("   {cells}{}", if row == 0 { format!(" // {name}") } else { String::new() });
        }
    }
    println!("];");
}
