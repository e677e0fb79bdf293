//! Puzzles in other programs' codes: links, the data that they carry, and game IDs.

mod address;
mod drawn;
mod f_puzzles;
mod fields;
mod iss;
mod killer;
mod line;
mod metadata;
mod own;
mod packing;
mod scf;
mod scl;
mod solo;
mod sudoku_wiki;
mod values;

pub use address::apply_address;
pub use drawn::write_f_puzzles as write_drawing;
pub use f_puzzles::{is_f_puzzles, read_f_puzzles};
pub use fields::{names, write_clue};
pub use iss::read_lines as read_iss_lines;
pub use line::read_coded;
pub use own::{is_one_own_link, own_link, unpack_own_link};
pub use packing::pack;
pub use values::{append, is_set};
