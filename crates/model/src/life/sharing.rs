//! Taking a pattern away as a link, an embed or a saved copy.

use gridplay_life::Format;
use gridplay_links::{LifeLink, Origin};
use gridplay_protocol::life::{Activity, Export, File, Pack, Packed, Revision, Status};

use super::backup::{MAX_CELL_BYTES_AT_REST, MAX_CELL_BYTES_STORED, Snapshot};
use super::board::Board;
use super::link::{MAX_LINK_BYTES, ViewState, route_of};
use super::{Context, export};
use crate::library::{self, StorageRequest};
use crate::share::{OfferView, Offering};

/// Beyond this many cells, an element's text is macrocell and not RLE.
const MAX_CELLS_AS_RLE: u128 = 100_000;

#[derive(Clone, Debug)]
pub enum Action {
    CopyLink,
    Embed,
    SetEmbedOptions(EmbedOptions),
    TypeName(String),
    SaveUnderName,
    Withdraw,
    Packed(Goal, Option<Packed>),
    /// The pattern of an embed, as the element's text.
    Exported(Subject, Box<LifeLink>, File),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Link,
    Embed,
    SavedCopy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EmbedOptions {
    pub autoplay: bool,
    pub shows_controls: bool,
}

/// All that an offer is made from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Subject {
    revision: Revision,
    /// `None` in play, when an offer is of the moment that it was asked for.
    generation: Option<u64>,
    view: ViewState,
}

pub struct Sharing {
    offering: Offering<Subject>,
    embed_options: EmbedOptions,
    name: String,
}

impl Subject {
    /// The camera is no part of an embed, nor of a link whose camera moves by itself.
    fn new(status: &Status, mut view: ViewState, is_embed: bool) -> Self {
        if is_embed || view.follows {
            view.centre = Default::default();
            view.zoom = 0.0;
        }
        let generation = (status.activity != Activity::Playing).then_some(status.generation);
        Self { revision: status.revision, generation, view }
    }
}

impl Default for Sharing {
    fn default() -> Self {
        let embed_options = EmbedOptions { autoplay: true, shows_controls: true };
        Self { offering: Offering::default(), embed_options, name: String::new() }
    }
}

impl Sharing {
    pub fn offer(&self, cx: &Context) -> OfferView {
        self.offering.view(&cx.site)
    }

    /// Only while an embed is on offer.
    pub fn embed_options(&self) -> Option<EmbedOptions> {
        self.offering.is_embed().then_some(self.embed_options)
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn handle(&mut self, action: Action, board: &Board, view: ViewState, cx: &mut Context) {
        match action {
            Action::CopyLink => pack(Goal::Link, cx),
            Action::Embed => pack(Goal::Embed, cx),
            Action::SaveUnderName => pack(Goal::SavedCopy, cx),
            Action::SetEmbedOptions(options) => {
                self.embed_options = options;
                pack(Goal::Embed, cx);
            }
            Action::Withdraw => self.withdraw(),
            Action::TypeName(name) => self.name = name,
            Action::Packed(Goal::SavedCopy, Some(packed)) => {
                let mut copy =
                    view.saved_game(&Snapshot::new(packed, cx.now), board.about(), false);
                if !self.name.trim().is_empty() {
                    self.name.trim().clone_into(&mut copy.header.name);
                }
                library::request(StorageRequest::SaveCopy(copy), cx);
            }
            Action::Packed(goal, Some(packed)) if packed.bytes.len() <= MAX_LINK_BYTES => {
                let subject = Subject::new(board.status(), view, goal == Goal::Embed);
                let link = view.link_with(&packed.bytes);
                if goal == Goal::Link {
                    self.offering.offer_link(subject, &route_of(&link), cx);
                } else {
                    self.export_for_embed(subject, link, packed.preview.population, cx);
                }
            }
            Action::Packed(..) => {
                self.offering.withdraw();
                cx.follow_up(export::Action::ChooseFormat(Format::Macrocell));
                cx.notices.fail(
                    "This pattern is too large for that. Use “Save file”, and share the file.",
                );
            }
            Action::Exported(subject, link, File(text)) => {
                let for_iframe = route_of(&link);
                let origin = String::from_utf8(text).ok().map(Origin::Text);
                let for_element = route_of(&LifeLink { origin, ..*link });
                self.offering.offer_embed(subject, for_iframe, &for_element, &cx.site);
            }
        }
    }

    /// An embed has a size of its own, so it fits the pattern and does not take our camera.
    fn export_for_embed(
        &self,
        subject: Subject,
        link: LifeLink,
        population: u128,
        cx: &mut Context,
    ) {
        let EmbedOptions { autoplay, shows_controls } = self.embed_options;
        let link = LifeLink {
            centre: None,
            zoom: None,
            autoplay: autoplay.then_some(true),
            hides_controls: !shows_controls,
            ..link
        };
        let format = if population > MAX_CELLS_AS_RLE { Format::Macrocell } else { Format::Rle };
        let export = Export { format, selection_only: false };
        cx.request(export, move |file| Action::Exported(subject, Box::new(link), file));
    }

    pub fn on_copied(&mut self, has_worked: bool) {
        self.offering.on_copied(has_worked);
    }

    pub fn withdraw(&mut self) {
        self.offering.withdraw();
    }

    pub fn settle(&mut self, status: &Status, view: ViewState) {
        let is_embed = self.offering.is_embed();
        self.offering.withdraw_if_stale(|| Subject::new(status, view, is_embed));
    }
}

fn pack(goal: Goal, cx: &mut Context) {
    cx.notices.clear();
    let is_stored = goal == Goal::SavedCopy;
    let pack = Pack {
        max_cell_bytes: if is_stored { MAX_CELL_BYTES_STORED } else { MAX_CELL_BYTES_AT_REST },
    };
    cx.request(pack, move |packed| Action::Packed(goal, packed));
}
