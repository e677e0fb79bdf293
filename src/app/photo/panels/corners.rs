//! Dragging four corners onto the grid in a picture.

use egui::emath::RectTransform;
use egui::{EventFilter, Image, Key, Pos2, Rect, Role, Sense, Shape, Ui, Vec2, WidgetInfo, vec2};

use crate::app::photo::state::GridCorners;
use crate::app::widgets::theme::{self, CONTROL};
use crate::app::widgets::{FormFrame, note, segmented};
use crate::scan::SIZES;

const NAMES: [&str; 4] = ["First corner", "Second corner", "Third corner", "Fourth corner"];
const ARROWS: [(Key, Vec2); 4] = [
    (Key::ArrowLeft, Vec2::LEFT),
    (Key::ArrowRight, Vec2::RIGHT),
    (Key::ArrowUp, Vec2::UP),
    (Key::ArrowDown, Vec2::DOWN),
];
/// The height that the rest of the form takes.
const SURROUNDINGS: f32 = 270.0;

pub const FRAME: FormFrame = FormFrame::asking("Where is the grid?", "Read it", FormFrame::WIDE);

pub fn show(grid_corners: &mut GridCorners, ui: &mut Ui) {
    if let Some(reason) = &grid_corners.reason {
        ui.colored_label(theme::palette(ui).amber, reason);
    }
    note(ui, "Drag the four dots to the corners of the grid, or Tab to one and use the arrow keys.");
    let sizes = SIZES.map(|size| (size, format!("{size}×{size}")));
    grid_corners.size = segmented(ui, 240.0, grid_corners.size, &sizes).unwrap_or(grid_corners.size);
    let (_, room) =
        ui.allocate_space(vec2(ui.available_width(), (ui.ctx().content_rect().height() - SURROUNDINGS).min(720.0)));
    let room = room.shrink(CONTROL / 2.0);
    let photo = grid_corners.loaded.photo.frame();
    let shown = Rect::from_center_size(room.center(), photo.size() * (room.size() / photo.size()).min_elem());
    Image::new(&grid_corners.loaded.preview).paint_at(ui, shown);

    let to_screen = RectTransform::from_to(photo, shown);
    let accent = theme::palette(ui).accent;
    ui.painter().add(Shape::closed_line(grid_corners.corners.map(|corner| to_screen * corner).into(), (2.0, accent)));
    for (corner, name) in grid_corners.corners.iter_mut().zip(NAMES) {
        if let Some(moved) = handle(to_screen * *corner, name, ui) {
            *corner = to_screen.inverse() * shown.expand(CONTROL / 2.0).clamp(moved);
        }
    }
}

/// Returns where it has been moved to.
fn handle(place: Pos2, name: &str, ui: &Ui) -> Option<Pos2> {
    let reach = Rect::from_center_size(place, Vec2::splat(CONTROL));
    let response = ui.interact(reach, ui.scope_id().with(name), Sense::drag());
    response.widget_info(|| WidgetInfo::labeled(Role::Slider, true, name));
    let palette = theme::palette(ui);
    let radius = if response.has_focus() || response.hovered() { 11.0 } else { 8.0 };
    ui.painter().circle(place, radius, palette.accent.gamma_multiply(0.6), (2.0, palette.surface));
    if !response.has_focus() {
        return response.interact_pointer_pos();
    }
    let arrows = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
    let push = |sum: Vec2, (key, way): (Key, Vec2)| sum + way * 4.0 * ui.input(|input| input.num_presses(key)) as f32;
    let pushed = ARROWS.into_iter().fold(Vec2::ZERO, push);
    response.interact_pointer_pos().or((pushed != Vec2::ZERO).then(|| place + pushed))
}
