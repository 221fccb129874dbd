import { EditorState } from "@codemirror/state";

import { say } from "../../crates/view/assets/say.js";

/** CodeMirror's own words, by its names for them. It puts a number in place of `$`. */
export function phrases() {
  return EditorState.phrases.of({
    "Completions": say("script-editor-completions"),
    "Control character": say("script-editor-control-character"),
    "Selection deleted": say("script-editor-selection-deleted"),
    "Diagnostics": say("script-editor-marks"),
    "No diagnostics": say("script-editor-no-marks"),
    "close": say("script-editor-close"),
    "Go to line": say("script-editor-go-to-line"),
    "go": say("script-editor-go"),
    "Find": say("script-editor-find"),
    "Replace": say("script-editor-replacement"),
    "next": say("script-editor-next"),
    "previous": say("script-editor-previous"),
    "all": say("script-editor-all"),
    "match case": say("script-editor-match-case"),
    "regexp": say("script-editor-regexp"),
    "by word": say("script-editor-by-word"),
    "replace": say("script-editor-replace"),
    "replace all": say("script-editor-replace-all"),
    "current match": say("script-editor-current-match"),
    "on line": say("script-editor-on-line"),
    "replaced $ matches": say("script-editor-replaced-matches", { count: "$" }),
    "replaced match on line $": say("script-editor-replaced-on-line", { line: "$" }),
  });
}
