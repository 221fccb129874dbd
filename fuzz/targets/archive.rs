//! Whatever an archive holds, unpacking it writes nothing beside its folder.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let name = match bytes {
        [b'P', ..] => "work.zip",
        [0x1f, ..] => "work.tar.gz",
        _ => "work.tar",
    };
    for path in gridlab_classroom::fuzzing::unpack(name, bytes.to_vec(), "out") {
        assert!(path.split(['/', '\\']).all(|part| !matches!(part, "" | "." | "..")), "{path}");
    }
});
