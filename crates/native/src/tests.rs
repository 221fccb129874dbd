//! Input arrives a line at a time, and the run says when each line was asked for.

use std::time::Duration;

use gridlab_judge::Source;
use gridlab_judge::host::{Feed, Limits, Program, Run};

use crate::Isolation;
use crate::build::Builder;
use crate::cache::Cache;

/// Two cases in one runner. The program asks for a count, sums so many lines, and asks again.
fn check_dialogue(name: &str, text: &str) {
    let isolation = Isolation::default();
    let builder = Builder::new(Cache::temporary(isolation).unwrap(), isolation);
    let built = builder.build(&Source::new(name, text, None).unwrap(), &()).unwrap();
    let program = built.unwrap_or_else(|log| panic!("{log}"));
    let mut runner = program.runner(Limits::default()).unwrap();
    let mut run = |input: &str| -> Run {
        runner.run(Feed::Input(input), Duration::from_secs(10), &|| false).unwrap()
    };

    let short = run("2\n30\n4\n");
    assert_eq!(short.stdout, "n? x? x? 34\nagain? ", "{short:?}");
    let reads: Vec<_> = short.reads.iter().map(|read| (read.line, read.printed)).collect();
    assert_eq!(reads, [(0, 3), (1, 6), (2, 9)]);
    assert_eq!(short.asked_past_end, Some(short.stdout.len()));

    let long = run(&format!("1500\n{}", "10\n".repeat(1500)));
    assert!(long.stdout.ends_with("x? 15000\nagain? "), "{long:?}");
    assert_eq!(long.asked_past_end, Some(long.stdout.len()));
    // C++ spends one of its 64 reads on a line's end, when cin leaves stdio.
    assert!((63..=64).contains(&long.reads.len()), "{:?}", long.reads);
}

#[test]
fn cpp_reads_through_stdio_and_cin_in_and_out_of_sync() {
    let text = r#"#include <cstdio>
        #include <iostream>
        using namespace std;
        int main() {
            int n, sum = 0, x;
            printf("n? ");
            scanf("%d", &n);
            if (n == 2) cout << "x? ", cin >> sum, n--;
            ios::sync_with_stdio(false);
            while (n--) cout << "x? ", cin >> x, sum += x;
            cout << sum << "\nagain? ";
            cin >> x;
        }"#;
    check_dialogue("a.cpp", text);
}

#[test]
fn python_reads_through_input_and_the_buffer() {
    let text = "import sys
print('n? ', end='')
n = int(sys.stdin.buffer.readline())
print(sum(int(input('x? ')) for _ in range(n)))
input('again? ')
";
    check_dialogue("a.py", text);
}

#[test]
fn java_makes_a_new_reader_for_each_line() {
    let text = r#"import java.io.*;
        import java.util.Scanner;
        public class Sum {
            static int ask(String prompt) {
                System.out.print(prompt);
                return new Scanner(System.in).nextInt();
            }
            public static void main(String[] arguments) throws IOException {
                System.out.print("n? ");
                String line = new BufferedReader(new InputStreamReader(System.in)).readLine();
                int sum = 0;
                for (int n = Integer.parseInt(line); n > 0; n--) sum += ask("x? ");
                System.out.println(sum);
                ask("again? ");
            }
        }"#;
    check_dialogue("Sum.java", text);
}

#[test]
fn rust_makes_a_new_reader_for_each_line() {
    let text = r#"use std::io::{BufRead, BufReader};
        fn ask(prompt: &str) -> u32 {
            print!("{}", prompt);
            let mut line = String::new();
            BufReader::new(std::io::stdin()).read_line(&mut line).unwrap();
            line.trim().parse().unwrap()
        }
        fn main() {
            let n = ask("n? ");
            println!("{}", (0..n).map(|_| ask("x? ")).sum::<u32>());
            ask("again? ");
        }"#;
    check_dialogue("a.rs", text);
}
