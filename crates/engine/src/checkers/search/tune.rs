//! Fits the evaluation to games that the engine plays against itself.
//!
//! It starts from material alone. Each round plays games with the weights so far. Then logistic
//! regression draws the score of each quiet position towards those that the searches later in its
//! game found, as in TD(λ). It takes a few minutes, and rewrites `weights.rs` and `patterns.bin`:
//!
//! ```sh
//! cargo test --release -p gridlab-engine --lib checkers::search::tune -- --ignored
//! ```

use oorandom::Rand32;

use super::Engine;
use super::evaluate::{self, CROWN, Evaluator, FEATURES, GROUPS, PATTERNS, PIECE, Term, Weight};
use crate::checkers::endgames::tests::TABLES;
use crate::checkers::tests::pick;
use crate::checkers::{Game, Position, bits};

/// The search depth of each round.
const ROUNDS: [u32; 20] = [2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 5, 5, 5, 5, 5, 5, 5, 5];
const GAMES: u32 = 3500;
/// The score at which a side takes 73% of the points.
const SCALE: f32 = 45.0;
/// How much of a position's target comes from the next ply's.
const LAMBDA: f32 = 0.88;
/// A game is stopped once it is this one-sided, or the kings have wandered for this many plies.
const DECIDED: i32 = 260;
const IDLE: usize = 14;

/// A position, and the share of the points that its side to move should expect.
type Sample = (Position, f32);

struct Model {
    features: [[f32; 3]; FEATURES],
    patterns: Vec<f32>,
}

fn points(score: f32) -> f32 {
    1.0 / (1.0 + (-score / SCALE).exp())
}

/// Plays one game from a random opening, and adds its quiet positions to `samples`.
fn play(engine: &mut Engine, depth: u32, random: &mut Rand32, samples: &mut Vec<Sample>) {
    let mut game = Game::new(Position::START);
    let opening = random.rand_range(2..9) as usize;
    // Each position with its search's points, and whether the game went on with the best move.
    let mut plies = Vec::new();
    let mut target = loop {
        let (position, moves) = (game.position(), game.position().moves());
        if moves.is_empty() {
            break 0.0;
        }
        if game.moves().len() < opening {
            game.push(pick(random, &moves));
            continue;
        }
        if moves.len() == 1 {
            plies.push((position, None, true));
            game.push(moves[0]);
            continue;
        }
        let analysis = engine.analyse(&game, depth, &());
        let expected = points(analysis.score as f32);
        if analysis.proved.is_some() || analysis.score.abs() > DECIDED {
            break expected;
        }
        if game.idle().len() > IDLE {
            let is_level = 2 * position.board.us.count_ones() == position.piece_count();
            break if is_level { 0.5 } else { expected };
        }
        let is_best = random.rand_range(0..30) > 0;
        plies.push((position, Some(expected), is_best));
        game.push(if is_best { analysis.line[0] } else { pick(random, &moves) });
    };
    for (position, expected, is_best) in plies.into_iter().rev() {
        target = 1.0 - target;
        target += (expected.unwrap_or(target) - target) * if is_best { 1.0 - LAMBDA } else { 1.0 };
        if !position.must_capture() && !position.passed().must_capture() {
            samples.push((position, target));
        }
    }
}

impl Model {
    fn score(&self, position: Position) -> f32 {
        let (shares, mut score) = (evaluate::shares(position.piece_count()), 0.0);
        evaluate::each_term(position, |term, count| {
            score += count as f32
                * match term {
                    Term::Feature(index) => {
                        (0..3).map(|i| self.features[index][i] * shares[i]).sum()
                    }
                    Term::Pattern(index) => self.patterns[index],
                };
        });
        score
    }

    /// Lowers the cross-entropy by stochastic gradient descent, over as many samples as there are.
    fn fit(&mut self, samples: &[Sample], rate: f32, random: &mut Rand32) {
        for _ in samples {
            let (position, target) = pick(random, samples);
            let step = rate * (target - points(self.score(position)));
            let shares = evaluate::shares(position.piece_count());
            evaluate::each_term(position, |term, count| match term {
                Term::Feature(index) => {
                    (0..3).for_each(|i| {
                        self.features[index][i] += 0.4 * step * count as f32 * shares[i]
                    });
                }
                Term::Pattern(index) => self.patterns[index] += step * count as f32,
            });
        }
    }

    /// What losing a man costs, on average, in a level middle game.
    fn man(&self, samples: &[Sample]) -> f32 {
        let is_level = |p: &Position| p.board.us.count_ones() == 8 && p.piece_count() == 16;
        let losses = samples.iter().map(|sample| sample.0).filter(is_level).flat_map(|position| {
            bits::each(position.board.us & !position.board.kings).map(move |bit| {
                let mut poorer = position;
                poorer.board.us ^= 1 << bit;
                self.score(position) - self.score(poorer)
            })
        });
        let losses: Vec<f32> = losses.take(50_000).collect();
        losses.iter().sum::<f32>() / losses.len() as f32
    }

    fn rounded(&self, scale: f32) -> ([Weight; FEATURES], [u8; PATTERNS]) {
        let features =
            self.features.map(|weight| weight.map(|value| (value * scale).round() as i16));
        (
            features,
            std::array::from_fn(|i| ((self.patterns[i] * scale).round() as i8).cast_unsigned()),
        )
    }
}

fn source(mut weights: &[Weight]) -> String {
    let mut text = String::from(
        "//! The features' weights for 24, 14 and 4 pieces. `tune.rs` writes this file.\n\n\
         use super::evaluate::{FEATURES, Weight};\n\n\
         #[rustfmt::skip]\npub(super) const WEIGHTS: [Weight; FEATURES] = [\n",
    );
    for &(name, size) in GROUPS {
        for (row, weights) in weights.split_off(..size).unwrap().chunks(4).enumerate() {
            let cells: String = weights.iter().map(|weight| format!(" {weight:?},")).collect();
            text += &format!(
                "   {cells}{}\n",
                if row == 0 { format!(" // {name}") } else { String::new() }
            );
        }
    }
    text + "];\n"
}

#[test]
#[ignore = "a tool that takes minutes, and rewrites the weights"]
fn write_weights() {
    let mut model = Model { features: [[0.0; 3]; FEATURES], patterns: vec![0.0; PATTERNS] };
    (model.features[PIECE], model.features[CROWN]) = ([100.0; 3], [30.0; 3]);
    let (mut random, mut samples) = (Rand32::new(1), Vec::new());
    for depth in ROUNDS {
        let (mut engine, (features, patterns)) = (Engine::new(1), model.rounded(1.0));
        engine.evaluator = Evaluator::new(&features, &patterns);
        engine.set_endgames(TABLES.clone());
        samples.drain(..samples.len() / 7);
        (0..GAMES).for_each(|_| play(&mut engine, depth, &mut random, &mut samples));
        // Rare patterns would otherwise keep what they learnt by chance.
        model.patterns.iter_mut().for_each(|weight| *weight *= 0.97);
        for rate in [1.5, 0.5] {
            model.fit(&samples, rate, &mut random);
        }
        eprintln!("fitted {} positions; a man is {:.0}", samples.len(), model.man(&samples));
    }
    model.fit(&samples, 0.15, &mut random);
    assert!(model.man(&samples) > SCALE, "the fit failed: a man is worth next to nothing");

    let (features, patterns) = model.rounded(100.0 / model.man(&samples));
    std::fs::write("src/checkers/search/weights.rs", source(&features)).unwrap();
    std::fs::write("src/checkers/search/patterns.bin", patterns).unwrap();
}
