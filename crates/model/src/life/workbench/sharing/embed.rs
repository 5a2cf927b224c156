//! An embed of the board: what the worker prepared, and the snippets that the writer's options make
//! of it. Changing an option asks nothing more of the worker, so the cells stay the same.

use gridplay_life::{Bounds, parse_generation};
use gridplay_links::{Controls, LifeLink, Origin, Snippet};
use gridplay_protocol::Speed;
use gridplay_protocol::life::{Activity, Embedding, Outlook, PrepareEmbed, Status};
use gridplay_words::{grouped, t};

use crate::host::Site;
use crate::life::board::RemoteBoard;
use crate::life::board::link::{LINK_LIMITS, ViewState, route_of};
use crate::share::Offer;
use crate::text::narrowed;

/// How long a reader is assumed to watch. The worker checks whether the view would empty within
/// this time.
const WATCHED_SECONDS: u64 = 600;

/// What the writer has chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EmbedOptions {
    pub autoplay: bool,
    pub shows_controls: bool,
    /// `None` until the writer chooses. By default, an embed follows if the writer's view does, or
    /// if the view would empty.
    pub follow: Option<bool>,
    /// The generation at which play starts over, as it was typed.
    pub loop_at: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EmbedView {
    pub options: EmbedOptions,
    pub follows: bool,
    pub loop_problem: Option<String>,
    /// What will become of the pattern, if that bears on the options.
    pub advice: Option<&'static str>,
    /// Whether the camera has moved since the embed was made, or the board is paused at another
    /// generation.
    pub has_moved: bool,
}

/// The camera at the moment that an embed was asked for.
#[derive(Clone, Copy, Debug)]
pub struct Framing {
    pub state: ViewState,
    pub cells: Bounds,
}

pub(super) struct Embed {
    framing: Framing,
    embedding: Embedding,
    alt: String,
}

impl Default for EmbedOptions {
    fn default() -> Self {
        Self { autoplay: true, shows_controls: true, follow: None, loop_at: String::new() }
    }
}

impl Framing {
    pub(super) fn request(self) -> PrepareEmbed {
        let per_second = match self.state.speed {
            Speed::PerSecond(rate) => rate.into(),
            Speed::Stride(log) => 60 << log,
            Speed::Steps { rate, generations } => u64::from(rate) * u64::from(generations),
            Speed::Max => u64::MAX,
        };
        PrepareEmbed {
            view: self.cells,
            generations: per_second.saturating_mul(WATCHED_SECONDS),
            limits: LINK_LIMITS,
        }
    }
}

/// A pattern is often named after its rule, and the text says that name only once.
fn alt_text(name: Option<&str>, rule: &str) -> String {
    let letters = |text: &str| text.to_lowercase().replace(|it: char| !it.is_alphanumeric(), "");
    let name = name.filter(|name| letters(name) != letters(rule)).unwrap_or(t!("alt-nameless"));
    match rule {
        "B3/S23" => t!("alt-in-life", name),
        _ if letters(name).contains(&letters(rule)) => t!("alt-in-an-automaton", name),
        _ => t!("alt-in-rule", name, rule),
    }
}

impl Embed {
    pub fn new(framing: Framing, embedding: Embedding, board: &RemoteBoard) -> Self {
        let alt = alt_text(board.about().name.as_deref(), &board.status().rule);
        Self { framing, embedding, alt }
    }

    pub fn offer(&self, options: &EmbedOptions, site: &Site) -> Offer {
        let Embedding {
            packed, text, poster, centred_poster, start_generation, generation, ..
        } = &self.embedding;
        let (follows, speed) = (self.follows(options), self.framing.state.speed);
        // State a default value only if it must override a LifeViewer script in the comments.
        let has_script = text.contains("[[");
        let switch = |is_on: bool| (is_on || has_script).then_some(is_on);
        let route = |origin| {
            route_of(&LifeLink {
                origin: Some(origin),
                generation: (generation > start_generation).then_some(*generation),
                view: Some(self.framing.cells),
                speed: (has_script || speed != Speed::default()).then_some(speed),
                autoplay: switch(options.autoplay),
                follow: switch(follows),
                loop_at: self.loop_at(options).unwrap_or_default(),
                alt: Some(self.alt.clone()),
                controls: if options.shows_controls { Controls::Usual } else { Controls::Hidden },
                ..LifeLink::default()
            })
        };
        let snippet = Snippet {
            route: &route(Origin::Text(text.clone())),
            poster: Some(if follows { centred_poster } else { poster }),
        };
        Offer::embed(snippet, route(Origin::Packed(packed.clone())).into(), site)
    }

    pub fn view(&self, options: &EmbedOptions, present: ViewState, status: &Status) -> EmbedView {
        let (follows, loop_at) = (self.follows(options), self.loop_at(options));
        let advice = match self.embedding.outlook {
            _ if matches!(loop_at, Ok(Some(_))) => None,
            Outlook::Stays => None,
            Outlook::Leaves if follows => Some(t!("embed-needs-follow")),
            Outlook::Leaves => Some(t!("embed-will-empty")),
            Outlook::DiesOut => Some(t!("embed-dies-out")),
        };
        // A camera that follows moves by itself, as the embed's will.
        let held = self.framing.state;
        let has_panned = held.centre != present.centre && !(held.follows && present.follows);
        let rests_elsewhere =
            status.activity != Activity::Playing && status.generation != self.embedding.generation;
        EmbedView {
            options: options.clone(),
            follows,
            loop_problem: loop_at.err(),
            advice,
            has_moved: has_panned || held.zoom != present.zoom || rests_elsewhere,
        }
    }

    fn follows(&self, options: &EmbedOptions) -> bool {
        let by_default = self.framing.state.follows || self.embedding.outlook == Outlook::Leaves;
        options.follow.unwrap_or(by_default)
    }

    fn loop_at(&self, options: &EmbedOptions) -> Result<Option<u64>, String> {
        if options.loop_at.trim().is_empty() {
            return Ok(None);
        }
        let start = self.embedding.generation;
        match parse_generation(&narrowed(&options.loop_at)) {
            Ok(generation) if generation > start => Ok(Some(generation)),
            Ok(_) => Err(t!("embed-loop-too-early", start = grouped(start))),
            Err(_) => Err(t!("embed-loop-unreadable").to_owned()),
        }
    }
}
