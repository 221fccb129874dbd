### What possible copies share.

copies-files = The same files, character for character.
copies-tokens = The same code, apart from comments and spacing.
copies-structure = The same code, apart from its names.
copies-comments = The same comments: { $marks }.
copies-names = The same unusual names: { $marks }.
copies-mistake = The same rare wrong answer: { $marks }.
