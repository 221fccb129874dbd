use std::io;

fn digit_sum(number: u32) -> u32 {
    if number == 0 { 0 } else { number % 10 + digit_sum(number / 10) }
}

// Students try their functions like this. The driver runs in its place.
fn main() {
    let line = io::stdin().lines().next().unwrap().unwrap();
    println!("It gives {}", digit_sum(line.parse().unwrap()));
}
