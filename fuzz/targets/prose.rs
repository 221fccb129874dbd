//! No statement gives a page a script, or a file from elsewhere.

#![no_main]

use gridlab_view::sheet::markdown;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let html = markdown::render(text);
    assert!(!html.contains("<script"));
    assert_eq!(html.matches("<img").count(), html.matches("<img src=\"data:image/").count());
    markdown::for_terminal(text);
});
