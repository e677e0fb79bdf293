//! Bringing the puzzle of a photo or a screenshot to the board.

use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use egui::{ColorImage, Context, TextureHandle, TextureOptions};
use image::RgbImage;

use crate::app::files::incoming::arrived;
use crate::app::files::purpose::Destination;
use crate::app::input::action::Action;
use crate::app::photo::action::PhotoAction;
use crate::app::photo::state::{GridCorners, LoadedPhoto, ScanReview};
use crate::app::session::form::Form;
use crate::app::session::notice::Notice;
use crate::app::session::tasks::TaskKind;
use crate::app::session::workspace::Workspace;
use crate::document::{IncomingDocument, Origin, file_label, file_name};
use crate::formats::{ReadError, WHOLE_LIMIT, is_picture};
use crate::platform::storage::{self, InputFile};
use crate::platform::tasks::Progress;
use crate::puzzle::Rules;
use crate::scan::{Photo, Reading, ScanError};
use crate::words;

/// The most pixels a side of the picture on which corners are dragged.
const PREVIEW_SIDE: u32 = 1_600;

/// `None` unless the file is a picture.
pub fn open(path: &Path, ctx: &Context, progress: &Progress) -> Option<Action> {
    let mut file = InputFile::open_ordinary(path).ok()?;
    let mut start = [0; 12];
    file.read_exact(&mut start).ok().filter(|()| is_picture(&start))?;

    let mut decode = || -> Result<Photo, Box<dyn std::error::Error>> {
        if file.length > WHOLE_LIMIT as u64 {
            return Err(ReadError::LargePicture.into());
        }
        let mut bytes = start.to_vec();
        file.read_to_end(&mut bytes)?;
        Ok(Photo::decode(&bytes)?)
    };
    Some(match decode() {
        Ok(photo) => read(photo, storage::absolute(path).ok().as_deref(), ctx, progress),
        Err(error) => Notice::error(format!("Could not open {}: {error}.", file_name(path))).into(),
    })
}

pub fn paste(
    image: &ColorImage,
    destination: Destination,
    ctx: &Context,
    progress: &Progress,
) -> Result<Action, ScanError> {
    let pixels = image.pixels().iter().map(|pixel| pixel.to_srgba_unmultiplied());
    let photo = Photo::of_pixels(image.resolution().map(|side| side as u32), pixels)?;
    if matches!(destination, Destination::Board) {
        return Ok(read(photo, None, ctx, progress));
    }
    let reading = Reading::new(&photo, Rules::Classic, progress)?;
    let trouble = Some(words::sentences(reading.remarks())).filter(|sentences| !sentences.is_empty());
    Ok(arrived(Ok(IncomingDocument { trouble, ..IncomingDocument::fresh(reading.puzzle.into(), "") }), destination))
}

/// Where no grid is found, the user is asked for its corners.
fn read(photo: Photo, file: Option<&Path>, ctx: &Context, progress: &Progress) -> Action {
    let reading = Reading::new(&photo, Rules::Classic, progress);
    let preview = texture(photo.within(PREVIEW_SIDE), ctx);
    let loaded = Arc::new(LoadedPhoto { photo, preview, file: file.map(Path::to_owned) });
    match reading {
        Ok(reading) => ready_for_review(reading, loaded),
        Err(error) => {
            let frame = loaded.photo.frame();
            let guess = egui::Rect::from_center_size(frame.center(), egui::Vec2::splat(frame.size().min_elem() * 0.7));
            let corners = [guess.left_top(), guess.right_top(), guess.right_bottom(), guess.left_bottom()];
            Action::ShowForm(Form::Corners(GridCorners {
                loaded,
                corners,
                size: 9,
                reason: Some(words::sentences([error])),
            }))
        }
    }
}

pub fn texture(image: &RgbImage, ctx: &Context) -> TextureHandle {
    let size = [image.width() as usize, image.height() as usize];
    let options = TextureOptions::LINEAR.with_mipmap_mode(Some(egui::TextureFilter::Linear));
    ctx.load_texture("photo", ColorImage::from_rgb(size, image.as_raw()), options)
}

fn ready_for_review(reading: Reading, loaded: Arc<LoadedPhoto>) -> Action {
    // Opening the file again would give the same, unless the corners were placed by hand.
    let is_unsaved = loaded.file.is_none() || reading.has_given_corners;
    let label = loaded.file.as_deref().map_or("Pasted picture".to_owned(), file_label);
    let origin = loaded.file.clone().map_or(Origin::Nowhere, Origin::Import);
    let incoming =
        IncomingDocument { origin, is_unsaved, ..IncomingDocument::fresh(reading.puzzle.clone().into(), label) };
    let scan_review = ScanReview {
        document: incoming.id.clone(),
        key: incoming.puzzles.keys()[0],
        grid_corners: GridCorners {
            loaded,
            corners: reading.corners,
            size: reading.puzzle.givens.layout().size(),
            reason: None,
        },
        picture: reading.picture,
        first: reading.puzzle,
        unconfirmed: reading.doubts,
        illegible: reading.illegible,
        sums: reading.sums,
        uneven_regions: reading.uneven_regions,
        is_shown: true,
    };
    PhotoAction::Arrived(Box::new(incoming), Box::new(scan_review)).into()
}

pub fn read_within(workspace: &mut Workspace, grid_corners: GridCorners) {
    workspace.tasks.start(TaskKind::Opening, move |progress| {
        match Reading::within(&grid_corners.loaded.photo, grid_corners.corners, grid_corners.size, progress) {
            Ok(reading) => ready_for_review(reading, grid_corners.loaded),
            Err(error) => {
                Action::ShowForm(Form::Corners(GridCorners { reason: Some(words::sentences([error])), ..grid_corners }))
            }
        }
    });
}
