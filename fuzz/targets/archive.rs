//! Whatever an archive holds, unpacking it writes nothing beside its folder.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let root = tempfile::tempdir().unwrap();
    let (handed_in, out) = (root.path().join("in"), root.path().join("out"));
    std::fs::create_dir(&handed_in).unwrap();
    let name = match bytes {
        [b'P', ..] => "work.zip",
        [0x1f, ..] => "work.tar.gz",
        _ => "work.tar",
    };
    std::fs::write(handed_in.join(name), bytes).unwrap();
    gridlab_classroom::fuzzing::unpack(&handed_in, &out);
    let mut entries = std::fs::read_dir(root.path()).unwrap().map(|entry| entry.unwrap().path());
    assert!(entries.all(|path| path == handed_in || path == out));
});
