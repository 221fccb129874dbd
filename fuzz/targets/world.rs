//! A world that is read is read back the same from its own picture.

#![no_main]

use gridlab_engine::robot::{Robot, World};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = &gridlab_text::decode(bytes);
    let Ok((world, start)) = World::read(text) else { return };
    let drawn = gridlab_view::terminal::draw(&Robot::new(&world, start).picture(None));
    let plain = anstream::adapter::strip_str(&drawn).to_string();
    assert_eq!(World::read(&plain), Ok((world, start)));
});
