### What a new exercise starts with. Its teacher changes these texts.

template-rooms-title = Count the rooms
template-measure-title = Measure the world
template-group = all
template-sum-title = Add the numbers from 1 to n
template-sum-statement = Read a whole number n. Print the sum of the numbers from 1 to n.
template-digits-title = Add up the digits of a number
template-digits-statement = The number is whole, and not negative. The function returns the sum of its digits: for 472, that is 13.
template-function-title = Write the function { $name }
template-function-how = Write the function `{ $name }`, which takes { $parameters }. It returns its answer, and need not read or print anything.
template-function-task = Say here what the function must return.

## Comments in programs: one line each

template-plain-todo = TODO: read the input, and print the answer.
template-function-todo = TODO: find the answer, and return it.
template-generator = Reads a seed, and prints one input. The same seed must give the same input.

## A function's first line. A `-help` says what would work instead.

template-not-signature = this is not a function's first line
template-signature-help = write one such as `total(numbers: list[int]) -> int` or `int total(vector<int> numbers)`
template-no-type = `{ $text }` has no type
template-unknown-type = gridlab cannot write a driver for the type `{ $text }`
template-unknown-type-help = use { $types }
template-bad-name = `{ $name }` will not do as a name: write up to 40 letters, digits and underscores, without accents
template-keyword = `{ $name }` is a keyword in one of the languages
template-name-taken = the name `{ $name }` is taken
template-choose-name = choose another name
template-parameter-count = a function takes from 1 to { $most } parameters
template-gives-floats = a function may take a list of floats, but may not return one
