### The site's editor.

script-editor-label = Your program
script-editor-call-ask = Whether this room has a door to the N, S, E or W. Asking is free.
script-editor-call-move = Goes through that door, which costs one move.
script-editor-call-display = Gives the answer.
script-editor-explain = Explain
script-editor-completions = Completions
script-editor-control-character = Control character
script-editor-selection-deleted = Selection deleted
script-editor-marks = Marked places
script-editor-no-marks = Nothing is marked
script-editor-close = close
script-editor-go-to-line = Go to line
script-editor-go = go
script-editor-find = Find
script-editor-replacement = Replace
script-editor-next = next
script-editor-previous = previous
script-editor-all = all
script-editor-match-case = match case
script-editor-regexp = regexp
script-editor-by-word = by word
script-editor-replace = replace
script-editor-replace-all = replace all
# A screen reader says these two with the match and the line's number after them.
script-editor-current-match = current match
script-editor-on-line = on line
script-editor-replaced-matches = Matches replaced: { $count }
script-editor-replaced-on-line = Replaced the match on line { $line }
