//! Taking a pattern away as a file, a forum post or a picture.

use gridplay_life::Format;
use gridplay_protocol::Error;
use gridplay_protocol::life::{About, Export, File, Label, Picture, Render};

use crate::context::Context;
use crate::host::{ClipboardUse, Effect, PageEffect};
use crate::life::camera::viewer::Viewer;
use crate::scene::{Camera, Scene};

const MAX_NAME_WORDS: usize = 8;

#[derive(Clone, Debug)]
pub enum Action {
    ChooseFormat(Format),
    SaveFile {
        selection_only: bool,
    },
    SavePicture,
    /// The worker's picture for this camera.
    Rendered(Camera, Picture),
    /// Copies the board, or the selection, as a forum wants it.
    CopyPost,
    Posted(File),
    Made {
        name: String,
        file: Result<File, Error>,
    },
}

pub struct Exporter {
    format: Format,
}

impl Default for Exporter {
    fn default() -> Self {
        Self { format: Format::Rle }
    }
}

impl Exporter {
    pub fn format(&self) -> Format {
        self.format
    }

    pub fn handle(
        &mut self,
        action: Action,
        about: &About,
        labels: &[Label],
        viewer: &Viewer,
        cx: &mut Context<impl From<Action>>,
    ) {
        match action {
            Action::ChooseFormat(format) => self.format = format,
            Action::SaveFile { selection_only } => {
                let extension = match self.format {
                    Format::BracketRows | Format::BracketPairs => "txt".to_owned(),
                    format => format.to_string(),
                };
                let export = Export { format: self.format, selection_only };
                let name = file_name(about, &extension);
                cx.notices.clear();
                cx.try_request(export, |file| Action::Made { name, file });
            }
            Action::SavePicture => {
                let camera = viewer.full_camera();
                cx.request(Render(camera.viewport()), move |picture| {
                    Action::Rendered(camera, picture)
                });
            }
            Action::Rendered(camera, mut picture) => {
                let Some(shown) = viewer.painted().cloned() else { return };
                if let Some(coloured) = shown.picture.as_ref().filter(|_| shown.swatches.is_empty())
                {
                    copy_colours(coloured, &mut picture);
                }
                let mut scene =
                    Box::new(Scene { camera, picture: Some(picture.into()), ..shown.clone() });
                let labels = labels
                    .iter()
                    .filter(|it| (it.from..=it.until).contains(&viewer.pictured_generation()));
                scene.highlights.labels = labels.map(|it| (it.cell, it.text.clone())).collect();
                cx.effect(PageEffect::DownloadScene { name: file_name(about, "png"), scene });
                cx.effect(Effect::Paint(Box::new(shown)));
            }
            Action::CopyPost => {
                cx.notices.clear();
                cx.request(Export { format: Format::Rle, selection_only: true }, Action::Posted);
            }
            Action::Posted(File(bytes)) => {
                // A tag in a comment must not end the block early.
                let rle = String::from_utf8_lossy(&bytes).replace("[/", "[ /");
                cx.effect(PageEffect::WriteClipboard(
                    ClipboardUse::Post,
                    format!("[code]\n{rle}[/code]\n"),
                ));
            }
            Action::Made { name, file: Ok(File(bytes)) } => {
                cx.effect(PageEffect::Download { name, bytes })
            }
            Action::Made { file: Err(error), .. } => cx.notices.report(&error),
        }
    }
}

/// Gives `picture` the trails and the newborn colour that the canvas's own picture has, without
/// changing which of its cells are alive.
fn copy_colours(coloured: &Picture, picture: &mut Picture) {
    let (from, to) = (coloured.viewport, picture.viewport);
    if from.scale != to.scale {
        return;
    }
    let index = |at: i64, first: i64, length: u16| {
        usize::try_from(at.checked_sub(first)?).ok().filter(|&it| it < length.into())
    };
    for (row, y) in picture.shades.chunks_mut(to.width.max(1).into()).zip(to.top..) {
        for (shade, x) in row.iter_mut().zip(to.left..) {
            let place = index(x, from.left, from.width).zip(index(y, from.top, from.height));
            match place.map(|(x, y)| coloured.shades[y * usize::from(from.width) + x]) {
                Some(trail @ ..=Picture::FRESH_TRAIL) if *shade == 0 => *shade = trail,
                Some(Picture::NEWBORN) if *shade != 0 => *shade = Picture::NEWBORN,
                _ => {}
            }
        }
    }
}

pub fn file_name(about: &About, extension: &str) -> String {
    let name = about.name.as_deref().unwrap_or_default().trim_end_matches(".rle");
    let words: Vec<_> = name
        .split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .take(MAX_NAME_WORDS)
        .collect();
    format!("{}.{extension}", if words.is_empty() { "pattern".to_owned() } else { words.join("-") })
}
