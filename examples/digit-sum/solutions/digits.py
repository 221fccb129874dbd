def digit_sum(number: int) -> int:
    return sum(int(digit) for digit in str(number))


# Students try their functions like this. The driver's run leaves it out.
print("472 gives", digit_sum(472))
