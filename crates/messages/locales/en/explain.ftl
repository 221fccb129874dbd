### Looking up a rule of the diagnosis.

explain-no-rule = there is no rule `{ $id }`
explain-did-you-mean = did you mean { $meant }?
explain-see-list = `gridlab explain` lists them all
explain-list-footer = One rule, with its examples: gridlab explain RULE
explain-wrong = Wrong, in { $language }:
explain-right = Right:
explain-languages = gridlab looks for this in { $languages }.
explain-command = More on this mistake: { $command }
explain-link = More on this mistake
explain-line-of-file = Line { $line } of { $file }:
