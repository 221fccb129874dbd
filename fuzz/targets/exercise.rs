//! An exercise that opens has a finite maximum score.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = &gridlab_text::decode(bytes);
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("exercise.toml"), text).unwrap();
    if let Ok(exercise) = gridlab_native::exercise_in_folder(folder.path()) {
        assert!(exercise.max_score().is_finite());
    }
});
