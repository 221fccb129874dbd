//! A legal game is written so that it reads back as the same game.

#![no_main]

use gridlab_engine::checkers::pdn;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = &gridlab_text::decode(bytes);
    for record in pdn::read(text).iter().filter(|record| record.fault().is_none()) {
        let again = pdn::read(&record.to_string());
        assert_eq!(again.iter().map(pdn::Record::game).collect::<Vec<_>>(), [record.game()]);
    }
});
