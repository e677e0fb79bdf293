//! Shapes as a PDF page.

use ecolor::Color32;
use emath::{Pos2, Vec2};
use krilla::geom::{PathBuilder, Point};
use krilla::page::PageSettings;
use krilla::paint::{Fill, Paint, Stroke};
use krilla::surface::Surface;
use krilla::text::TextDirection;

use super::fonts::Fonts;
use crate::picture::{Canvas, Shape};

fn paint(colour: Color32) -> Paint {
    krilla::color::rgb::Color::new(colour.r(), colour.g(), colour.b()).into()
}

fn fill_with(surface: &mut Surface, colour: Color32) {
    surface.set_stroke(None);
    surface.set_fill(Some(Fill { paint: paint(colour), ..Fill::default() }));
}

fn draw_path(surface: &mut Surface, points: &[Pos2], closed: bool) {
    let mut path = PathBuilder::new();
    points.iter().take(1).for_each(|point| path.move_to(point.x, point.y));
    points.iter().skip(1).for_each(|point| path.line_to(point.x, point.y));
    if closed {
        path.close();
    }
    path.finish().inspect(|path| surface.draw_path(path));
}

pub fn add_page(document: &mut krilla::Document, size: Vec2, canvas: &Canvas, fonts: &mut Fonts) {
    let mut page = document.start_page_with(PageSettings::from_wh(size.x, size.y).unwrap_or_default());
    let mut surface = page.surface();
    for shape in &canvas.0 {
        match shape {
            Shape::Block(rect, colour) => {
                fill_with(&mut surface, *colour);
                draw_path(
                    &mut surface,
                    &[rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()],
                    true,
                );
            }
            Shape::Fill(points, colour) => {
                fill_with(&mut surface, *colour);
                draw_path(&mut surface, points, true);
            }
            Shape::Line { points, closed, width, colour } => {
                surface.set_fill(None);
                surface.set_stroke(Some(Stroke { paint: paint(*colour), width: *width, ..Stroke::default() }));
                draw_path(&mut surface, points, *closed);
            }
            Shape::Label(label) => {
                fill_with(&mut surface, label.colour);
                let runs = fonts.runs(&label.text, label.weight);
                let mut pen = label.start(runs.iter().map(|run| run.width * label.size).sum());
                for run in runs {
                    surface.draw_text(
                        Point::from_xy(pen.x, pen.y),
                        run.font,
                        label.size,
                        &run.text,
                        false,
                        if run.backwards { TextDirection::RightToLeft } else { TextDirection::LeftToRight },
                    );
                    pen.x += run.width * label.size;
                }
            }
        }
    }
}

pub fn finish(document: krilla::Document) -> std::io::Result<Vec<u8>> {
    document.finish().map_err(|error| std::io::Error::other(format!("{error:?}")))
}
