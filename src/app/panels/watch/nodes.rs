//! The search tree of a short run, as nodes and edges.

use egui::{Align2, Pos2, Response, Ui, pos2};

use super::branch::{describe_branch, fate_colour};
use crate::app::panels::Out;
use crate::app::theme::{self, ROW};
use crate::picture::Weight;
use crate::timeline::{Branch, Fate, Order, Snapshot};

pub fn show(snapshot: &Snapshot, deepest: u16, ui: &Ui, response: Response, out: &mut Out) {
    out.views.tree = true;
    let Some(tree) = snapshot.tree.as_ref() else { return };
    let (rect, palette, lane) = (response.rect, theme::palette(ui), &snapshot.lanes[0]);
    let (across, down) = (rect.width() / tree.leaves.max(1) as f32, rect.height() / f32::from(deepest + 1));
    let radius = (across.min(down) * 0.42).clamp(1.8, ROW / 2.0);
    let at = |[first, last]: [usize; 2], depth: u16| {
        pos2(rect.left() + across * (first + last + 1) as f32 / 2.0, rect.top() + down * (f32::from(depth) + 0.5))
    };
    let places: Vec<Pos2> = tree.nodes.iter().map(|node| at(node.leaves, node.branch.depth)).collect();
    let root = at([0, tree.leaves.saturating_sub(1)], 0);
    let is_now = |branch: &Branch| (branch.placed_at..branch.undone_at.unwrap_or(u64::MAX)).contains(&snapshot.step);
    let colour = |branch: &Branch| {
        if is_now(branch) {
            palette.accent
        } else {
            fate_colour(palette, Fate::of(branch.undone_at.is_some(), lane.ahead.outcome))
        }
    };
    for (node, &place) in tree.nodes.iter().zip(&places) {
        let width = if is_now(&node.branch) { 2.0 } else { 1.0 };
        ui.painter()
            .line_segment([node.parent.map_or(root, |parent| places[parent]), place], (width, colour(&node.branch)));
    }
    ui.painter().circle_filled(root, radius.min(5.0), palette.ink);
    for (branch, &place) in tree.nodes.iter().map(|node| &node.branch).zip(&places) {
        ui.painter().circle_filled(place, radius, colour(branch));
        if radius >= 6.0 {
            let ink = if is_now(branch) { palette.surface } else { palette.ink };
            ui.painter().text(
                place,
                Align2::CENTER_CENTER,
                branch.placement.digit,
                theme::font((radius * 1.4).round(), Weight::Bold),
                ink,
            );
        }
    }
    let Some(pointer) = response.hover_pos() else { return };
    let nearest = tree.nodes.iter().zip(&places).min_by_key(|(_, place)| place.distance_sq(pointer) as u32);
    if let Some((node, &place)) = nearest.filter(|(_, place)| place.distance(pointer) < ROW) {
        ui.painter().circle_stroke(place, radius + 2.0, (1.5, palette.ink));
        out.on_click(
            response.on_hover_text_at_pointer(describe_branch(&node.branch, lane)),
            Order::Seek(node.branch.placed_at),
        );
    }
}
