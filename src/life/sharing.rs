//! Taking a pattern away: as a link, an embed, a saved copy, a file, a picture or a film.

use gridplay_links::{GameKind, LifeLink, Origin, Route};
use gridplay_worker::protocol::Answer;
use gridplay_worker::protocol::life::{Command, Film};

use super::Life;
use super::keeping::LARGEST_AT_REST;
use crate::browser::files;

/// Makes a link of 32,000 characters. Mail and chat programs cut longer ones.
pub const LARGEST_LINKED: usize = 24_000;
/// Beyond this many cells, an element's text is macrocell and not RLE.
const MOST_CELLS_SPELLED_OUT: u128 = 100_000;
const FILM_FRAMES: u16 = 120;
const FILM_LONGEST_SIDE: f64 = 720.0;

pub fn route_of(link: &LifeLink) -> Route {
    Route { game: GameKind::Life, query: link.query() }
}

impl Life {
    fn with_packed(&mut self, most: usize, then: fn(&mut Self, LifeLink)) {
        self.notices.clear();
        self.ask(Command::Pack(LARGEST_AT_REST), move |life, answer| match answer {
            Answer::File(bytes) if bytes.len() <= most => then(life, life.link_with(bytes)),
            _ => {
                life.panel.sharing = Default::default();
                life.panel.format = Some("mc".to_owned());
                life.notices.fail(
                    "This pattern is too large for that. Use “Save file”, and share the file.",
                );
            }
        });
    }

    pub(super) fn share_link(&mut self) {
        self.with_packed(LARGEST_LINKED, |life, link| {
            life.panel.sharing.offer_link(&route_of(&link), life.handle.taking(Self::on_copied));
        });
    }

    pub(super) fn on_copied(&mut self, has_worked: bool) {
        self.panel.sharing.copied(has_worked);
    }

    /// An embed has a size of its own, so it fits the pattern and does not take our camera.
    pub(super) fn share_embed(&mut self) {
        self.with_packed(LARGEST_LINKED, |life, link| {
            let (autoplay, hides_controls) =
                (!life.panel.embed_waits, life.panel.embed_hides_controls);
            let link = LifeLink { centre: None, zoom: None, autoplay, hides_controls, ..link };
            let format = if life.status.population > MOST_CELLS_SPELLED_OUT { "mc" } else { "rle" };
            life.ask(
                Command::Export { format: format.to_owned(), area: None },
                move |life, answer| {
                    let Answer::File(text) = answer else { return };
                    let spelled_out = LifeLink {
                        origin: String::from_utf8(text).ok().map(Origin::Text),
                        ..link.clone()
                    };
                    life.panel.sharing.offer_embed(route_of(&link), &route_of(&spelled_out));
                },
            );
        });
    }

    pub(super) fn save_under_name(&mut self) {
        self.with_packed(usize::MAX, |life, link| {
            let name = Some(life.panel.save_name.trim().to_owned())
                .filter(|name| !name.is_empty())
                .unwrap_or_else(|| life.title());
            let outcome =
                life.keeper.shelf.as_ref().map_or(Ok(()), |shelf| shelf.save(&name, link.query()));
            if life.notices.unless_failed(outcome).is_some() {
                life.notices.remark(&format!("Saved as “{name}”."));
                life.list_saved();
            }
        });
    }

    fn file_name(&self, extension: &str) -> String {
        let name = self.about.name.as_deref().unwrap_or_default().trim_end_matches(".rle");
        let words: Vec<_> = name
            .split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric())
            .filter(|word| !word.is_empty())
            .take(8)
            .collect();
        format!(
            "{}.{extension}",
            if words.is_empty() { "pattern".to_owned() } else { words.join("-") }
        )
    }

    fn download(&mut self, command: Command, extension: &str) {
        let name = self.file_name(extension);
        self.notices.clear();
        self.ask(command, move |_, answer| {
            if let Answer::File(bytes) = answer {
                files::download(&name, &bytes);
            }
        });
    }

    pub(super) fn save_file(&mut self, selection_only: bool) {
        let (format, area) =
            (self.format().to_owned(), self.tools.selection.filter(|_| selection_only));
        let extension = if matches!(format.as_str(), "rows" | "pairs") {
            "txt".to_owned()
        } else {
            format.clone()
        };
        self.download(Command::Export { format, area }, &extension);
    }

    pub(super) fn save_picture(&mut self) {
        self.stage
            .iter()
            .for_each(|stage| files::download_png(self.file_name("png"), &stage.painter.canvas));
    }

    pub(super) fn save_film(&mut self) {
        let (mut camera, Some(stage)) = (self.sight.camera, &self.stage) else { return };
        // A whole number of pixels to a cell keeps them all the same size.
        let shrunk = camera.zoom * (FILM_LONGEST_SIDE / camera.size.0.max(camera.size.1)).min(1.0);
        let zoom = if shrunk >= 1.0 { shrunk.floor() } else { shrunk };
        camera.size = (camera.size.0 * zoom / camera.zoom, camera.size.1 * zoom / camera.zoom);
        camera.zoom = zoom;
        let window = camera.window();
        let (corner, first, sample) = (
            camera.offset_of(window.left, window.top, window.scale),
            camera.offset_at((0.5, 0.5)),
            (1u64 << window.scale) as f64,
        );
        let in_samples = |cells: f64| (cells / sample) as f32;
        let film = Film {
            window,
            size: (camera.size.0.max(1.0) as u16, camera.size.1.max(1.0) as u16),
            origin: (in_samples(first.0 - corner.0), in_samples(first.1 - corner.1)),
            pitch: (in_samples(1.0 / camera.zoom), in_samples(1.0 / camera.row_pitch())),
            shear: camera.shear() as f32,
            frames: FILM_FRAMES,
            speed: self.settings.speed,
            palette: stage.painter.colours(),
        };
        self.download(Command::Film(film), "gif");
    }
}
