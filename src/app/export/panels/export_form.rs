//! The fields of each export.

use std::ops::RangeInclusive;

use egui::Ui;

use crate::app::export::figures;
use crate::app::export::form::{ExportForm, PictureFormat, StepsFormat};
use crate::app::export::panels::print_form;
use crate::app::export::panels::shared::{PAPERS, which_puzzles};
use crate::app::input::output::Output;
use crate::app::session::workspace::Workspace;
use crate::app::widgets::fields::{number, pick};
use crate::app::widgets::{FormFrame, caption, choice, note, paint, theme};
use crate::formats::Format;
use crate::render::print::Handout;
use crate::render::{Animation, Figure, Filmstrip};
use crate::words;

const PICTURE_WIDTH: f32 = 480.0;

pub fn frame(form: &ExportForm) -> FormFrame {
    let narrow = |title, verb| FormFrame::asking(title, verb, FormFrame::NARROW);
    match form {
        ExportForm::Print(_) => FormFrame::asking("Print to PDF", "Save the PDF…", FormFrame::WIDE),
        ExportForm::Lesson { .. } => narrow("Lesson as a PDF handout", "Save the PDF…"),
        ExportForm::Puzzles { .. } => narrow("Puzzles as a file", "Save the file…"),
        ExportForm::Picture { .. } => {
            FormFrame::asking("Board or chart as a picture", "Save the picture…", PICTURE_WIDTH)
        }
        ExportForm::Steps { format: StepsFormat::Gif { .. }, .. } => {
            narrow("Steps as an animated GIF", "Save the GIF…")
        }
        ExportForm::Steps { format: StepsFormat::Handout(_), .. } => narrow("Steps as a PDF handout", "Save the PDF…"),
    }
}

pub fn show(form: &mut ExportForm, workspace: &Workspace, ui: &mut Ui, out: &mut Output) {
    let open = workspace.open();
    let run = open.session.run();
    match form {
        ExportForm::Print(form) => print_form::show(form, open.selected(), &workspace.screen.preview, ui),
        ExportForm::Lesson { paper, has_answers } => {
            note(ui, "Each stop has its board, its note and its question.");
            pick(ui, "Paper", paper, &PAPERS);
            if open.lesson.is_editing {
                ui.checkbox(has_answers, "With the answers");
            } else {
                note(ui, "The answers can be added while the lesson is being edited.");
            }
        }
        ExportForm::Puzzles { format, which } => {
            which_puzzles(open.selected(), which, ui);
            caption(ui, "Format");
            let title = |format: &Format| format!("{} (.{})", format.title(), format.extension());
            *format = choice(
                ui,
                "Format",
                ui.available_width().min(FormFrame::NARROW),
                format,
                Format::ALL.into_iter().filter(|&format| format != Format::Web),
                title,
            )
            .unwrap_or(*format);
        }
        ExportForm::Picture { picture, format } => {
            if let Some(run) = run {
                figures::request(*picture, run, &mut out.views);
            }
            caption(ui, "What to draw");
            ui.horizontal_wrapped(|ui| {
                for (option, title) in figures::pictures(open) {
                    if ui.add(egui::Button::new(title).selected(option == *picture)).clicked() {
                        *picture = option;
                    }
                }
            });
            preview(figures::figure(*picture, theme::palette(ui), open, &workspace.settings), ui);
            pick(ui, "Format", format, &[(PictureFormat::Png, "PNG"), (PictureFormat::Svg, "SVG")]);
        }
        ExportForm::Steps { steps, format } => range(run.map_or(0, |run| run.snapshot().reached), steps, format, ui),
    }
}

fn preview(figure: Option<Figure>, ui: &mut Ui) {
    let (_, room) = ui.allocate_space(egui::vec2(PICTURE_WIDTH, PICTURE_WIDTH * 9.0 / 16.0));
    ui.painter().rect_filled(room.expand(2.0), 2, theme::palette(ui).hairline);
    if let Some(Figure { canvas, size }) = figure {
        let scale = (room.size() / size).min_elem();
        paint(ui.painter(), canvas.transformed(scale, room.center().to_vec2() - size * scale / 2.0));
    }
}

fn range(reached: u64, steps: &mut RangeInclusive<u64>, format: &mut StepsFormat, ui: &mut Ui) {
    let (mut first, mut last) = steps.clone().into_inner();
    ui.columns_const(|[one, two, three]| {
        number(one, "From step", "The first board", &mut first, 0..=reached);
        number(two, "To step", "The last board", &mut last, 0..=reached);
        if let StepsFormat::Gif { frames_a_second } = format {
            number(three, "Frames a second", "How fast it plays", frames_a_second, 1..=50);
        }
    });
    *steps = first..=last.max(first);
    let most = match format {
        StepsFormat::Gif { .. } => Animation::MOST_FRAMES,
        StepsFormat::Handout(paper) => {
            pick(ui, "Paper", paper, &PAPERS);
            Handout::MOST_FRAMES
        }
    };
    let remark = match Filmstrip::stride(steps, most) {
        1 => "Each step is one board, with its sentence under it.".to_owned(),
        stride => format!("There is room for {most} boards, so one step in {} is shown.", words::number(stride)),
    };
    note(ui, remark);
}
