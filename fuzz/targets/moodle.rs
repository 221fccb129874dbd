//! Whatever a server replies, a line for each request, the token goes only to the assignment's site.

#![no_main]

use gridlab_classroom::{Folder, Memory};
use gridlab_moodle::{Address, Moodle, Reply, Talk, Token, fetch};

const SECRET: &str = "0123456789abcdef0123456789abcdef";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let address = Address::parse("https://example.edu/lms/mod/assign/view.php?id=7").unwrap();
    let token = Token::parse(SECRET, &address).unwrap();
    let inbox = Folder::new(Memory::default());
    let talk = Talk::new(async |line| fetch(&Moodle::new(line, address, token), &inbox).await);
    let mut replies = bytes.split(|&byte| byte == b'\n');
    let _ = talk.finish(|request| {
        let path = request.url.strip_prefix("https://example.edu/lms/").unwrap();
        assert!(path.starts_with("webservice/") || path == "login/token.php");
        assert!(!path.split('?').next().unwrap().contains("/../"));
        let answered = |body: &[u8]| Reply::Answered { status: 200, body: body.into() };
        replies.next().map_or(Reply::Lost(String::new()), answered)
    });
});
