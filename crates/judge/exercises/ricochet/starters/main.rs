fn distance(_opening: f64, radians: f64) -> f64 {
    // TODO: this is only the way to the ceiling.
    1.0 / radians.sin()
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<f64> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    println!("{}", distance(numbers[0], numbers[1].to_radians()));
}
