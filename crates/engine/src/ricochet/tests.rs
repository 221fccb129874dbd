use num_bigint::BigInt;
use num_rational::Ratio;
use num_traits::{Signed, ToPrimitive};
use oorandom::Rand32;

use super::*;
use crate::board::Stroke;

type Exact = Ratio<i128>;

fn shoot(opening: &str, aim: Result<Aim, crate::ParseError>, gun: &str) -> Flight {
    fire(&opening.parse().unwrap(), &aim.unwrap(), &gun.parse().unwrap())
}

#[derive(Default)]
struct Simulated {
    rise: Exact,
    corners: u64,
    /// The gun, each bounce, and the exit.
    stops: Vec<[Exact; 2]>,
}

/// Moves the bullet from wall to wall in the real box, in fractions. It knows nothing of mirrors.
fn simulate(opening: Exact, mut run: Exact, gun: Exact) -> Simulated {
    let (zero, one) = (Exact::from(0), Exact::from(1));
    let left = (one - opening) / 2;
    let (mut x, mut y, mut up) = (left + gun * opening, zero, one);
    let mut path = Simulated { stops: vec![[x, y]], ..Simulated::default() };
    let time_to_wall =
        |at: Exact, speed: Exact| (if speed > zero { one - at } else { at }) / speed.abs();
    if run != zero && time_to_wall(x, run) == zero {
        run = -run;
    }
    loop {
        let to_level = time_to_wall(y, up);
        let time = if run == zero { to_level } else { to_level.min(time_to_wall(x, run)) };
        (x, y) = (x + run * time, y + up * time);
        path.rise += time;
        path.stops.push([x, y]);
        if y == zero && (left..=left + opening).contains(&x) {
            return path;
        }
        let (side, level) = (x.is_integer(), y.is_integer());
        path.corners += u64::from(side && level);
        (run, up) = (if side { -run } else { run }, if level { -up } else { up });
    }
}

/// Small fractions, which meet edges and corners often.
fn random_shots(count: usize) -> impl Iterator<Item = (Flight, Simulated, String)> {
    let mut random = Rand32::new(1);
    (0..count).map(move |_| {
        let mut below = |limit: i128| i128::from(random.rand_range(0..limit as u32));
        let (parts, shares, scale) = (1 + below(30), 1 + below(4), [4, 12, 90][below(3) as usize]);
        let opening = Exact::new(1 + below(parts) / (1 + below(8)), parts);
        let gun = Exact::new(below(shares + 1), shares);
        let (rise, run) = (1 + below(scale), below(2 * scale + 1) - scale);
        let slope = format!("{rise}/{run}");
        let flight = shoot(&opening.to_string(), Aim::slope(&slope), &gun.to_string());
        (flight, simulate(opening, Exact::new(run, rise), gun), format!("{opening} {slope} {gun}"))
    })
}

#[test]
fn flights_agree_with_an_exact_simulation() {
    let (mut cornered, mut on_edge) = (0, 0);
    for (flight, path, shot) in random_shots(10_000) {
        let expected = [path.rise.to_u64(), Some(path.stops.len() as u64 - 2), Some(path.corners)];
        let counts = [&flight.rise, &flight.bounces, &flight.corners].map(Count::to_u64);
        assert_eq!(counts, expected, "{shot}");
        assert_eq!(Some(flight.exit.x), path.stops.last().unwrap()[0].to_f64(), "{shot}");
        let leg = |ends: &[[Exact; 2]]| {
            let [dx, dy] = [0, 1].map(|axis| (ends[1][axis] - ends[0][axis]).to_f64().unwrap());
            dx.hypot(dy)
        };
        let distance: f64 = path.stops.windows(2).map(leg).sum();
        assert!((flight.distance / distance - 1.0).abs() < 1e-12, "{shot}");
        cornered += u32::from(path.corners > 0);
        on_edge += u32::from(flight.exit_share.fract() == 0.0);
    }
    assert!(cornered > 200 && on_edge > 200, "{cornered} {on_edge}");
}

#[test]
fn pictures_follow_the_simulated_path() {
    for (flight, path, shot) in random_shots(1000) {
        let [folded, _] = flight.panels(16);
        let walls = &folded.paths[0].points;
        let (corner, scale) = (walls[1], walls[2].y - walls[1].y);
        let forwards: Vec<_> = path.stops.iter().collect();
        let backwards: Vec<_> = path.stops.iter().rev().take(5).collect();
        let ends = if forwards.len() <= 18 {
            vec![&forwards[..]]
        } else {
            vec![&forwards[..5], &backwards]
        };
        for (drawn, stops) in folded.paths[1..].iter().zip(ends) {
            assert_eq!((drawn.stroke, drawn.points.len()), (Stroke::Trail, stops.len()), "{shot}");
            for (at, stop) in drawn.points.iter().zip(stops) {
                let [x, y] = stop.map(|exact| exact.to_f64().unwrap() * scale);
                assert!((at.x - corner.x - x).hypot(at.y - corner.y - y) < 1e-9, "{shot}");
            }
        }
    }
}

#[test]
fn angles_give_the_known_answers_and_small_pictures() {
    for line in include_str!("known.tsv").lines().filter(|line| !line.starts_with('#')) {
        let fields: Vec<&str> = line.split('\t').collect();
        let flight = shoot(fields[0], Aim::angle(fields[1]), "left");
        assert_eq!([flight.rise.to_string(), flight.bounces.to_string()], fields[2..4], "{line}");
        assert!(
            (flight.distance / fields[4].parse::<f64>().unwrap() - 1.0).abs() < 1e-15,
            "{line}"
        );
        let points: Vec<_> =
            flight.picture().paths.into_iter().flat_map(|path| path.points).collect();
        assert!(points.len() < 3000, "{line}");
        assert!(points.iter().all(|at| (0.0..=2.0).contains(&at.x) && (0.0..=1.0).contains(&at.y)));
    }
}

#[test]
fn a_mirrored_shot_has_the_mirrored_exit() {
    for (degrees, gun, other_side) in
        [(1, "0", "1"), (30, "1/3", "2/3"), (89, "1", "0"), (45, "0", "1")]
    {
        let right = shoot("1e-12", Aim::angle(&degrees.to_string()), gun);
        let left = shoot("1e-12", Aim::angle(&(180 - degrees).to_string()), other_side);
        assert_eq!((&left.rise, &left.bounces), (&right.rise, &right.bounces));
        assert!((left.exit_share + right.exit_share - 1.0).abs() < 1e-15);
    }
}

#[test]
fn the_first_hit_is_that_of_the_obvious_loop() {
    for circle in 1..16 {
        for (start, step) in (0..circle * circle).map(|both| (both / circle, both % circle)) {
            for width in 0..circle {
                let by_loop = (0..circle).find(|n| (start + n * step) % circle <= width);
                let found =
                    euclid::first_hit(&start.into(), &step.into(), &circle.into(), &width.into());
                assert_eq!(found, by_loop.map(BigInt::from));
            }
        }
    }
}

#[test]
fn cotangent_bounds_hold_the_root_of_three() {
    let angle = trig::Angle::HalfTurns(Ratio::new(1.into(), 6.into()));
    for bits in trig::precisions().take(5) {
        let [low, high] = angle.cotangent(bits).unwrap();
        let three = BigInt::from(3) << (2 * bits);
        assert!(low.pow(2) < three && three < high.pow(2) && (high - low).bits() < 32);
    }
}

#[test]
fn numbers_are_read_exactly_or_refused() {
    for text in ["0.1", ".1", "+1e-1", "10.E-2", " 1 / 10 ", "0.5/5"] {
        assert_eq!(text.parse(), Ok(Opening(Ratio::new(1.into(), 10.into()))), "{text}");
    }
    let huge = "1e-99999999999999999999";
    for text in [
        "0",
        "-0.1",
        "1.0000000000000000001",
        "",
        ".",
        "nan",
        "1/0",
        "0,1",
        "0.0_1",
        ".+1",
        "1e",
        "1e-101",
        huge,
    ] {
        assert!(text.parse::<Opening>().is_err(), "{text}");
    }
    for text in
        ["0", "180", "-30", "390", "pi", "-pi/4", "0rad", "3.14159265358979323847rad", "rad", "pi2"]
    {
        assert!(Aim::angle(text).is_err(), "{text}");
    }
    for text in ["0/1", "-1/2", "-1/-2", "0/0", "1/2/3"] {
        assert!(Aim::slope(text).is_err(), "{text}");
    }
    assert_eq!(Aim::angle("90°"), Aim::slope("1/0"));
    assert!("1.1".parse::<Gun>().is_err() && "-0.1".parse::<Gun>().is_err());
}
