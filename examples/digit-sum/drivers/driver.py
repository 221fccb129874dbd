print(digit_sum(int(input())))
