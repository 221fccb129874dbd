//! The search for a shape's least moves: against its plain twin, and on large sizes.

mod common;

use gridlab_engine::robot::shape::{Budget, Description, Shape, Survey};

/// A name, the width, the height, the rooms, the twin's largest size, and the search's.
const SHAPES: [(&str, &str, &str, &str, u32, u32); 5] = [
    ("pyramid", "2*n - 1", "n", "y <= x and x <= 2*n - 2 - y", 5, 10),
    ("stairs", "n", "n", "x + y < n", 6, 10),
    ("L", "2*n", "2*n", "x < n or y < n", 4, 8),
    ("plus", "3*n", "3*n", "n <= x < 2*n or n <= y < 2*n", 3, 5),
    ("rectangles", "n", "m", "true", 3, 8),
];

fn survey(shape: &Shape, up_to: u32) -> Survey {
    let all = 1..=up_to;
    let sizes: Vec<Vec<u32>> = match shape.parameters().len() {
        1 => all.map(|n| vec![n]).collect(),
        _ => all.flat_map(|n| (1..=up_to).map(move |m| vec![n, m])).collect(),
    };
    Survey::new(shape, &sizes).unwrap()
}

fn main() {
    for (name, width, height, room, small, large) in SHAPES {
        let names: &[&str] = if height == "m" { &["n", "m"] } else { &["n"] };
        let shape = Shape::new(&Description::new(names, width, height, room)).unwrap();

        let few = survey(&shape, small);
        let (least, ours) = common::timed(|| few.least(Budget::FULL, &()).unwrap());
        let plain_bounds = || (0..few.sizes().len()).map(|size| few.plain_bound(size)).collect();
        let (bounds, rival): (Vec<u32>, _) = common::timed(plain_bounds);
        assert!(least.sizes.iter().map(|size| size.bound).eq(bounds));
        common::compare(&format!("{name} up to {small}, plain minimax"), ours, rival, None);

        let (least, seconds) = common::timed(|| survey(&shape, large).least(Budget::FULL, &()));
        let what = format!("{name} up to {large}, {:?}", least.unwrap().outcome);
        println!("{what:<48} {:>10}", common::time(seconds));
    }
}
