//! Any bytes, through the one way in to every reader. What is read must survive every writer, and a save whole.

#![no_main]

use sudoscope::internals::{Format, Hints, Loaded, Progress, Writer, native};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(loaded) = Loaded::read(bytes, Hints::default(), &Progress::default()) else { return };
    for puzzle in loaded.collection.keys().iter().take(4).flat_map(|&key| loaded.collection.item(key).entry()) {
        for format in Format::ALL {
            Writer::new(std::io::sink(), format).write(&puzzle).expect("a sink takes anything");
        }
        let saved = native::read(&native::write(&puzzle, None)).expect("a saved document opens");
        assert_eq!(saved.puzzle, puzzle);
    }
});
