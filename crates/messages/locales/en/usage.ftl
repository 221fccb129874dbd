### The frame of `--help`, and mistakes in a command line.

usage-heading = Usage:
usage-commands = Commands
usage-arguments = Arguments
usage-options = Options
usage-help = Print help
usage-version = Print version
usage-help-command = Print this message or the help of the given subcommand(s)
usage-default = [default: { $value }]
usage-choices = [possible values: { $values }]
# The name of a value, such as FILE. Another locale chooses its own by a selector.
usage-value = { $name }

usage-error = error:
usage-unknown-command = unrecognized subcommand '{ $name }'
usage-no-command = a subcommand is needed: { $names }
usage-unknown-argument = unexpected argument '{ $argument }' found
usage-missing = the following required arguments were not provided: { $arguments }
usage-repeated = the argument '{ $argument }' cannot be used multiple times
usage-conflict = the argument '{ $argument }' cannot be used with '{ $other }'
usage-no-value = a value is required for '{ $argument }' but none was supplied
usage-bad-value = invalid value '{ $value }' for '{ $argument }': { $why }
usage-extra-value = unexpected value '{ $value }' for '{ $argument }' found; no more were expected
usage-bad-values = '{ $argument }' does not have the values that it needs
usage-not-text = an argument is not UTF-8 text
usage-too-large = the number is too large
usage-not-whole = give a whole number, in digits alone
usage-not-number = give a number, such as 2 or 0.5
usage-out-of-range = give a whole number from { $least } to { GROUPED($most) }
usage-similar = tip: did you mean '{ $name }'?
usage-try-help = For more information, try '--help'.
