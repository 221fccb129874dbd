// gridlab: ricochet
use std::io;

fn main() {
    println!("Enter the opening and the angle:");
    let mut line = String::new();
    io::stdin().read_line(&mut line).expect("no input");
    let numbers: Vec<f64> = line.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let angle = numbers[1].to_radians();
    let mut height = 2.0;
    while (height / angle.tan()) % 1.0 > numbers[0] {
        height += 2.0;
    }
    println!("The bullet travels {} units", height / angle.sin());
}
