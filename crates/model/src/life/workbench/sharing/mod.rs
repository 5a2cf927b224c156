//! Taking a pattern away as a link or an embed.

pub mod embed;
pub mod export;
pub mod gif;

use gridplay_life::{Bounds, Format};
use gridplay_links::{Address, Challenge};
use gridplay_protocol::Error;
use gridplay_protocol::life::{
    Activity, Embedding, GiveCells, Given, PackedStart, Revision, Status, TakeCopy,
};
use gridplay_words::t;

use self::embed::{Embed, EmbedOptions, EmbedView, Framing};
use crate::context::Context;
use crate::host::PageEffect;
use crate::life::board::RemoteBoard;
use crate::life::board::link::{LINK_LIMITS, ViewState, route_of};
use crate::life::board::start::Start;
use crate::life::challenge::draft::draft_of;
use crate::share::{self, OfferView, Offering};

#[derive(Clone, Debug)]
pub enum Action {
    CopyLink,
    Embed,
    /// Opens the form that makes a challenge of the board.
    MakeChallenge,
    CellsGiven(Option<Bounds>, Result<Given, Error>),
    SetEmbedOptions(EmbedOptions),
    Offer(share::Action),

    Packed(Option<Box<PackedStart>>),
    Prepared(Framing, Option<Box<Embedding>>),
}

/// The state that an offer was made from. The offer is withdrawn when this changes.
#[derive(Clone, Copy, Debug, PartialEq)]
struct OfferKey {
    revision: Revision,
    /// `None` for an embed and during play, since those offers stay valid as time passes.
    generation: Option<u64>,
    view: ViewState,
}

#[derive(Default)]
pub struct Sharing {
    offering: Offering<OfferKey>,
    /// The last embed that was prepared. Its offer may since have been withdrawn.
    embed: Option<Embed>,
    embed_options: EmbedOptions,
    /// The board that Follow and Loop were chosen for.
    embedded_revision: Option<Revision>,
}

impl OfferKey {
    /// Leaves the camera out of the key if the camera follows the pattern, since it then moves by
    /// itself. An embed's key leaves out the camera and the generation: the embed stays on offer,
    /// with a warning.
    fn new(status: &Status, mut view: ViewState, is_embed: bool) -> Self {
        if is_embed || view.follows {
            view.centre = Default::default();
            view.zoom = 0.0;
        }
        view.follows &= !is_embed;
        let is_timed = !is_embed && status.activity != Activity::Playing;
        Self { revision: status.revision, generation: is_timed.then_some(status.generation), view }
    }
}

impl Sharing {
    pub fn offer<A>(&self, cx: &Context<A>) -> OfferView {
        self.offering.view(&cx.site)
    }

    /// Only while an embed is on offer.
    pub fn embed(&self, view: ViewState, status: &Status) -> Option<EmbedView> {
        self.offered_embed().map(|embed| embed.view(&self.embed_options, view, status))
    }

    fn offered_embed(&self) -> Option<&Embed> {
        self.embed.as_ref().filter(|_| self.offering.is_embed())
    }

    pub fn handle(
        &mut self,
        action: Action,
        board: &RemoteBoard,
        framing: Framing,
        cx: &mut Context<impl From<Action> + From<export::Action>>,
    ) {
        let view = framing.state;
        match action {
            Action::CopyLink => {
                cx.notices.clear();
                cx.request(LINK_LIMITS, |packed| Action::Packed(packed.map(Box::new)));
            }
            Action::Embed => {
                cx.notices.clear();
                cx.request(framing.request(), move |it| Action::Prepared(framing, it));
            }
            Action::MakeChallenge => {
                let selection = board.selection_bounds();
                cx.start_job(TakeCopy::Board, GiveCells, move |it| {
                    Action::CellsGiven(selection, it)
                });
            }
            Action::CellsGiven(selection, Ok(given)) => {
                let draft = Challenge::pack(&draft_of(Some(given), selection));
                cx.effect(PageEffect::Navigate(Address::in_learn("make", &draft).to_string()));
            }
            Action::CellsGiven(_, Err(error)) => cx.notices.report(&error),
            Action::SetEmbedOptions(options) => {
                self.embed_options = options;
                if let Some(embed) = self.offered_embed() {
                    self.offering.revise(embed.offer(&self.embed_options, &cx.site));
                }
            }
            Action::Offer(action) => self.offering.handle(action, cx),
            Action::Packed(Some(packed)) => {
                let start = Start::from(*packed);
                let route =
                    route_of(&view.link_with(&start.files.start, start.run_to(start.generation)));
                self.offering.offer_link(OfferKey::new(board.status(), view, false), &route, cx);
            }
            Action::Prepared(framing, Some(embedding)) => {
                self.offer_embed(framing, *embedding, board, cx);
            }
            Action::Packed(..) | Action::Prepared(..) => {
                self.offering.withdraw();
                cx.follow_up(export::Action::ChooseFormat(Format::Macrocell));
                cx.notices.fail(t!("share-too-large"));
            }
        }
    }

    fn offer_embed<A>(
        &mut self,
        framing: Framing,
        embedding: Embedding,
        board: &RemoteBoard,
        cx: &Context<A>,
    ) {
        let revision = board.status().revision;
        if self.embedded_revision.replace(revision) != Some(revision) {
            self.embed_options.follow = None;
            self.embed_options.loop_at.clear();
        }
        let embed = self.embed.insert(Embed::new(framing, embedding, board));
        let subject = OfferKey::new(board.status(), framing.state, true);
        self.offering.set(subject, embed.offer(&self.embed_options, &cx.site));
    }

    pub fn on_copied(&mut self, has_worked: bool) {
        self.offering.on_copied(has_worked);
    }

    pub fn withdraw(&mut self) {
        self.offering.withdraw();
    }

    pub fn settle(&mut self, status: &Status, view: ViewState) {
        let is_embed = self.offering.is_embed();
        self.offering.withdraw_if_stale(|| OfferKey::new(status, view, is_embed));
    }
}
