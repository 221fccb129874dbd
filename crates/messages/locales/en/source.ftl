### A student's program as text: its language, its lines and what gridlab corrects in it.

source-unknown-language = cannot tell which language this is
source-unknown-language-help = end the file's name in { $endings }, or give --lang
source-choose-language = choose one of { $names }

source-line = line { $line }
source-line-of-file = line { $line } of { $file }

source-pasted = The code has { $kinds }, as pasted text often does, first on { $line }. gridlab read them as plain ones. Type them again, because a compiler will not.
source-pasted-quotes = curly quotes
source-pasted-dashes = long dashes
source-pasted-invisible = invisible characters
source-pasted-spaces = non-breaking spaces

source-void-main = Not every compiler takes `void main`. gridlab read it as `int main`, which is standard.
