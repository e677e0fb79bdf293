//! The board and the charts as plain shapes, so that screen, paper and image files all draw the same thing.

#[cfg(feature = "gui")]
mod animation;
mod badges;
mod board;
mod canvas;
pub mod charts;
#[cfg(feature = "gui")]
mod clue_picture;
mod drawings;
mod filmstrip;
mod geometry;
mod glyphs;
mod marks;
mod outline;
mod palette;
pub mod print;
#[cfg(feature = "gui")]
mod raster;
mod scene_view;
mod svg;
#[cfg(test)]
mod tests;
mod typeface;
mod view;

#[cfg(feature = "gui")]
pub use animation::Animation;
pub use canvas::{Canvas, Figure, Label, Shape};
#[cfg(feature = "gui")]
pub use clue_picture::{clue_picture, sample_clue};
pub use filmstrip::{Filmstrip, Frame};
pub use geometry::Geometry;
#[cfg(feature = "gui")]
pub use outline::sides;
pub use palette::Palette;
#[cfg(feature = "gui")]
pub use raster::png;
pub use svg::svg;
pub use typeface::{Weight, advance};
pub use view::{BoardView, Mark, Ring};
