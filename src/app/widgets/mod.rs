//! The parts that panels are made of. They know nothing of the app: each takes values and returns a response.

mod board;
mod controls;
pub mod fields;
mod focus;
mod form_frame;
mod icon;
mod list;
mod paint;
pub mod solver_fields;
mod table;
mod text;
pub mod theme;

pub use board::{Pointer, board, cells_pointer, is_cell, still_board};
pub use controls::{KeyStyle, card, choice, key, named, primary, progress, segmented, swatch, tabs, tabs_within};
pub use focus::{focus_ring, follow_focus, has_changed, reveal_on_change, scroll_by_keys};
pub use form_frame::FormFrame;
pub use icon::{Icon, icon_button};
pub use list::{Follow, list, take_wheel};
pub use paint::paint;
pub use table::{Field, Table};
pub use text::{caption, empty_state, heading, note, pill, prose, strong};
