def digit_sum(number: int) -> int:
    # TODO: this is only the last digit.
    return number % 10
