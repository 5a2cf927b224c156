//! The side panel, which is a bottom sheet on a phone. Only the open tab is built.

mod edit;
mod explore;
mod patterns;
mod rules;
mod share;

use gridplay_worker::protocol::Answer;
use gridplay_worker::protocol::life::{Card, Command};
use yew::prelude::*;

use super::{Life, keys};
use crate::browser::late;
use crate::browser::shelf::{Item, Shelf};
use crate::ui::icons;
use crate::ui::share::Sharing;
use crate::ui::widgets::{Button, group, section};

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Patterns,
    Edit,
    Explore,
    Rules,
    Share,
    Keys,
}

const TABS: [(Tab, &str); 5] = [
    (Tab::Patterns, "Patterns"),
    (Tab::Edit, "Edit"),
    (Tab::Explore, "Explore"),
    (Tab::Rules, "Rules"),
    (Tab::Share, "Share"),
];

/// Which tab is open, and what has been typed or fetched for each.
#[derive(Default)]
pub struct Panel {
    pub tab: Option<Tab>,
    /// The tab to open once the panel's code has come.
    pub awaited: Option<Tab>,
    cards: Vec<Card>,
    search: String,
    soup_side: Option<u32>,
    file_picker: NodeRef,
    pub generation_text: String,
    pub verdict: String,
    /// `None` while it is just the rule in force.
    pub rule_text: Option<String>,
    pub format: Option<String>,
    pub save_name: String,
    saved: Vec<Item>,
    pub sharing: Sharing,
    pub embed_waits: bool,
    pub embed_hides_controls: bool,
}

impl Life {
    pub(super) fn show_tab(&mut self, tab: Option<Tab>) {
        self.panel.awaited = tab.filter(|_| !late::is_here());
        if self.panel.awaited.is_some() {
            return late::load(self.handle.taking(|life, outcome| {
                let tab = life.panel.awaited.take();
                if tab.is_some() && life.notices.unless_failed(outcome).is_some() {
                    life.notices.withdraw(late::NOT_LOADED);
                    life.show_tab(tab);
                }
            }));
        }
        (self.panel.tab, self.panel.sharing) = (tab, Sharing::default());
        match tab {
            None => self.focus_canvas(),
            Some(Tab::Share) => self.list_saved(),
            Some(Tab::Patterns) if self.panel.cards.is_empty() => {
                self.ask(Command::Catalogue, |life, answer| {
                    if let Answer::Catalogue(cards) = answer {
                        life.panel.cards = cards;
                    }
                })
            }
            Some(_) => {}
        }
    }

    pub(super) fn list_saved(&mut self) {
        self.panel.saved = self.keeper.shelf.as_ref().map(Shelf::items).unwrap_or_default();
    }

    /// Late code, which [`show_tab`](Self::show_tab) has fetched.
    #[inline(never)]
    pub(super) fn panel_view(&self, open: Tab) -> Html {
        let tab = |(tab, label)| {
            Button::text(label)
                .pressed(tab == open)
                .calls(self.handle.to(move |life| life.show_tab(Some(tab))))
        };
        let close = Button::icon(icons::CLOSE, "Close the panel")
            .calls(self.handle.to(|life| life.show_tab(None)));
        let contents = match open {
            Tab::Patterns => self.patterns_tab(),
            Tab::Edit => self.edit_tab(),
            Tab::Explore => self.explore_tab(),
            Tab::Rules => self.rules_tab(),
            Tab::Share => self.share_tab(),
            Tab::Keys => vec![key_list()],
        };
        html! {
            <section class="panel" aria-label="Panel">
                <div key="tabs" class="tabs">{ group("cluster", &TABS.map(tab)) }{ close }</div>
                <div key={open as u8} class="contents" tabindex={(open == Tab::Keys).then_some("0")}>{ for contents }</div>
            </section>
        }
    }
}

fn key_list() -> Html {
    let rows = keys::all().filter(|(_, words, _)| !words.is_empty()).map(
        |(key, words, _)| html! { <div><dt><kbd>{ *key }</kbd></dt><dd>{ *words }</dd></div> },
    );
    section("Keys", &[html! { <dl class="keys">{ for rows }</dl> }])
}
