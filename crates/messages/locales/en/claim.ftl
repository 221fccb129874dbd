### Why a claim is false, loose or unreadable. Each follows a colon.

claim-differs = at { $size } it comes to { $claimed } moves, but the worst start takes { $worst }
claim-no-number = at { $size } it comes to no number of moves, but the worst start takes { $worst }
claim-unchecked = it is checked once the program is right
claim-no-formula = it is not a formula; write one such as `moves: 4(h - 1)`
claim-too-long = a formula has at most { $limit } characters
claim-not-affirmed = the words around it may mean that it is not the worst case; say what is, as in `moves: 4(h - 1)`
claim-only-bound = it is above the moves; if you mean a bound, write it as in `moves: at most 4h`
claim-undecided-bound = it is above the moves, but they follow no formula, so gridlab cannot tell whether it is close enough
claim-unclear = the comments can be read in each of these ways. Mark the one that you mean, as in `moves: 4(h - 1)`
claim-unclear-sides = its letters are unclear; write h or m for the rows, and w or n for the columns
claim-unclear-rows = its letters are unclear; write h for the number of rows
claim-unclear-names = its letters are unclear; write it in { $names }
