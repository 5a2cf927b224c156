//! The Patterns tab: files, soups and the catalogue.

use gridplay_worker::protocol::life::{Card, Edit, Source};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::browser::random_seed;
use crate::life::Life;
use crate::ui::icons;
use crate::ui::widgets::{self, Button, group, paragraph, row, section};

const USUAL_SOUP: u32 = 64;
const SOUP_SIDES: [u32; 5] = [16, 64, 256, 1024, 4096];

impl Life {
    pub(super) fn patterns_tab(&self) -> Vec<Html> {
        vec![self.starting_points(), self.description(), self.catalogue()]
    }

    fn starting_points(&self) -> Html {
        let (handle, picker) = (&self.handle, self.panel.file_picker.clone());
        let onchange = handle.taking(|life, event: Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            input
                .files()
                .and_then(|files| files.get(0))
                .into_iter()
                .for_each(|file| life.open_file(file.into()));
            // So that the same file can be chosen again.
            input.set_value("");
        });
        let pick = Callback::from(move |()| {
            picker.cast::<HtmlInputElement>().iter().for_each(|input| input.click())
        });
        let side = self.panel.soup_side.unwrap_or(USUAL_SOUP);
        let sides = SOUP_SIDES.map(|side| (side.to_string(), format!("{side} × {side}")));
        section(
            "Start",
            &[
                row(&[
                    Button::text("Open a file").class("primary").calls(pick),
                    Button::text("Clear").calls(handle.to(|life| life.start_afresh(Edit::Clear))),
                    html! { <input type="file" hidden=true ref={&self.panel.file_picker} {onchange} /> },
                ]),
                row(&[
                    widgets::select(
                        "Soup size",
                        &sides,
                        &side.to_string(),
                        handle
                            .taking(|life, side: String| life.panel.soup_side = side.parse().ok()),
                    ),
                    Button::text("Random soup").calls(handle.to(move |life| {
                        life.start_afresh(Edit::Soup { side, seed: random_seed().into() })
                    })),
                ]),
                paragraph("note", "You can also drop a file on the page, or paste a pattern."),
            ],
        )
    }

    fn description(&self) -> Html {
        let about = &self.about;
        if *about == Default::default() {
            return Html::default();
        }
        section(
            "On the board",
            &[
                paragraph("name", about.name.as_deref().unwrap_or_default()),
                paragraph("note", about.author.as_deref().unwrap_or_default()),
                html! { <p class="comments" tabindex="0">{ &about.comments }</p> },
            ],
        )
    }

    fn catalogue(&self) -> Html {
        let search = self.panel.search.trim().to_ascii_lowercase();
        let matches = |card: &&Card| {
            let texts =
                [&card.id, &card.name, &card.kind, card.discoverer.as_ref().unwrap_or(&card.id)];
            texts.iter().any(|text| text.to_ascii_lowercase().contains(&search))
        };
        let cards: Vec<_> =
            self.panel.cards.iter().filter(matches).map(|card| self.card(card)).collect();
        let is_fruitless = cards.is_empty() && !search.is_empty();
        section(
            "Catalogue",
            &[
                widgets::text_field(
                    "Search",
                    &self.panel.search,
                    "glider, gun, Conway…",
                    self.handle.taking(|life, text| life.panel.search = text),
                ),
                widgets::live("note", if is_fruitless { "No pattern matches that." } else { "" }),
                group("cards", &cards),
            ],
        )
    }

    fn card(&self, card: &Card) -> Html {
        let (to_open, to_hold) =
            (Source::Catalogue(card.id.clone()), Source::Catalogue(card.id.clone()));
        let onclick = self.handle.to(move |life| life.open(to_open.clone())).reform(drop);
        let credit = card.discoverer.as_ref().map(|name| format!(" · {name}")).unwrap_or_default();
        html! {
            <div class="pattern">
                <button type="button" {onclick}>
                    <svg viewBox={format!("0 0 {0} {0}", card.side)} aria-hidden="true"><path d={card.outline.clone()} /></svg>
                    <span><b>{ &card.name }</b><small>{ &card.kind }{ credit }</small>{ &card.description }</span>
                </button>
                { Button::icon(icons::PLUS, &format!("Add {} to the board", card.name)).calls(self.handle.to(move |life| life.hold(to_hold.clone()))) }
            </div>
        }
    }
}
