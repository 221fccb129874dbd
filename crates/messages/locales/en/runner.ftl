### Why a program crashed, where its runner sends a code and not an exception's own text.

runner-uncaught = an exception was not caught
runner-uncaught-with = an exception was not caught: { $what }
runner-no-main = no class has `public static void main(String[] args)`
