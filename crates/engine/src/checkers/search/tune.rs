//! Fits the evaluation to games that the engine plays against itself.
//!
//! It starts from material alone. Each round plays games with the weights so far. Then logistic
//! regression draws the score of each quiet position towards those that the searches later in its
//! game found, as in TD(λ). Its games begin with four to nine random plies. It takes about
//! half an hour, and rewrites `weights.rs`, `patterns.bin` and `network.bin`:
//!
//! ```sh
//! cargo test --release -p gridlab-engine --lib checkers::search::tune -- --ignored
//! ```

use oorandom::Rand32;

use super::Engine;
use super::evaluate::{self, CROWN, Evaluator, FEATURES, GROUPS, PATTERNS, PIECE, Term, Weight};
use super::network::{self, BIASES, HIDDEN, HIDDEN_UNIT, Network, OUTPUT_UNIT, OUTPUTS, ROWS};
use crate::checkers::endgames::tests::TABLES;
use crate::checkers::tests::pick;
use crate::checkers::{Game, Position, bits};

/// The search depth of each round.
const ROUNDS: [u32; 30] =
    [2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5];
const GAMES: u32 = 12_000;
/// How fast the network's two layers learn, beside a pattern.
const INPUT_RATE: f32 = 4e-4;
const OUTPUT_RATE: f32 = 0.1;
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
    network: Vec<[f32; HIDDEN]>,
}

fn points(score: f32) -> f32 {
    1.0 / (1.0 + (-score / SCALE).exp())
}

fn add(sums: &mut [f32; HIDDEN], terms: &[f32; HIDDEN]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term;
    }
}

/// Plays one game from a random opening, and adds its quiet positions to `samples`.
fn play(engine: &mut Engine, depth: u32, random: &mut Rand32, samples: &mut Vec<Sample>) {
    let mut game = Game::new(Position::START);
    let opening = random.rand_range(4..10) as usize;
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
    fn new(random: &mut Rand32) -> Self {
        let mut features = [[0.0; 3]; FEATURES];
        (features[PIECE], features[CROWN]) = ([100.0; 3], [30.0; 3]);
        let mut row = |size: f32| std::array::from_fn(|_| (2.0 * random.rand_float() - 1.0) * size);
        let network =
            (0..ROWS).map(|index| row(if index == OUTPUTS { 4.0 } else { 0.2 })).collect();
        Self { features, patterns: vec![0.0; PATTERNS], network }
    }

    fn hidden(&self, position: Position) -> [f32; HIDDEN] {
        let mut sums = self.network[BIASES];
        for input in network::inputs(position.as_black()) {
            add(&mut sums, &self.network[input]);
        }
        sums.map(|sum| sum.max(0.0))
    }

    fn score(&self, position: Position) -> f32 {
        self.score_from(position, &self.hidden(position))
    }

    fn score_from(&self, position: Position, hidden: &[f32; HIDDEN]) -> f32 {
        // Eight sums side by side make a vector.
        let mut sums = [0.0; 8];
        for (unit, weight) in self.network[OUTPUTS].iter().enumerate() {
            sums[unit % 8] += weight * hidden[unit];
        }
        let (shares, mut score) = (evaluate::shares(position.piece_count()), sums.iter().sum());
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
            let hidden = self.hidden(position);
            let step = rate * (target - points(self.score_from(position, &hidden)));
            let outputs = &mut self.network[OUTPUTS];
            let blame = std::array::from_fn(|unit| {
                if hidden[unit] > 0.0 { INPUT_RATE * step * outputs[unit] } else { 0.0 }
            });
            add(outputs, &hidden.map(|unit| OUTPUT_RATE * step * unit));
            for input in network::inputs(position.as_black()).chain([BIASES]) {
                add(&mut self.network[input], &blame);
            }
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

    fn rounded_network(&self, scale: f32) -> Vec<u8> {
        let round = |(index, row): (usize, &[f32; HIDDEN])| {
            let unit =
                if index == OUTPUTS { OUTPUT_UNIT as f32 * scale } else { HIDDEN_UNIT as f32 };
            row.map(|weight| ((weight * unit).round() as i16).to_le_bytes())
        };
        self.network.iter().enumerate().flat_map(round).flatten().collect()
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
    let (mut random, mut samples) = (Rand32::new(1), Vec::new());
    let mut model = Model::new(&mut random);
    for depth in ROUNDS {
        let (mut engine, (features, patterns)) = (Engine::new(1), model.rounded(1.0));
        engine.evaluator =
            Evaluator::new(&features, &patterns, Network::new(&model.rounded_network(1.0)));
        engine.set_endgames(TABLES.clone());
        samples.drain(..samples.len() / 10);
        (0..GAMES).for_each(|_| play(&mut engine, depth, &mut random, &mut samples));
        // Rare patterns would otherwise keep what they learnt by chance.
        model.patterns.iter_mut().for_each(|weight| *weight *= 0.97);
        model.fit(&samples, 1.0, &mut random);
        model.fit(&samples[samples.len() / 2..], 0.3, &mut random);
        eprintln!("fitted {} positions; a man is {:.0}", samples.len(), model.man(&samples));
    }
    for rate in [0.5, 0.3, 0.15, 0.05] {
        model.fit(&samples, rate, &mut random);
    }
    assert!(model.man(&samples) > SCALE, "the fit failed: a man is worth next to nothing");

    let scale = 100.0 / model.man(&samples);
    let (features, patterns) = model.rounded(scale);
    std::fs::write("src/checkers/search/network.bin", model.rounded_network(scale)).unwrap();
    std::fs::write("src/checkers/search/weights.rs", source(&features)).unwrap();
    std::fs::write("src/checkers/search/patterns.bin", patterns).unwrap();
}
