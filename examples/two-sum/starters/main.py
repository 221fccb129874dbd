wanted = int(input())
numbers = [int(word) for word in input().split()]

# TODO: look for two numbers whose sum is `wanted`.
print("none")
