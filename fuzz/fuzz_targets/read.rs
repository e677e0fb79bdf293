//! Any bytes, through the one way in to every reader. What is read must survive every writer, and a save whole.

#![no_main]

use sudoscope::internals::{Collection, Format, Hints, Progress, Writer, native};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(loaded) = Collection::load(bytes, Hints::default(), &Progress::default()) else { return };
    for puzzle in loaded.collection.indices().take(4).flat_map(|index| loaded.collection.entry(index)) {
        for format in Format::ALL {
            Writer::new(std::io::sink(), format).write(&puzzle).expect("a sink takes anything");
        }
        let saved = native::read(&native::write(&puzzle, None)).expect("a saved document opens");
        assert_eq!(saved.puzzle, puzzle);
    }
});
