fn digit_sum(number: u32) -> u32 {
    // TODO: this is only the last digit.
    number % 10
}
