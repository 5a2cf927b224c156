//! What floats over the canvas: the readout, messages, and the bar of controls.

use gridplay_worker::protocol::Speed;
use gridplay_worker::protocol::life::{Activity, Command, Edit, Turn};
use yew::prelude::*;

use super::Life;
use super::panel::Tab;
use super::sharing::{LARGEST_LINKED, route_of};
use super::tools::Tool;
use crate::browser::{prefers_stillness, site};
use crate::ui::widgets::{self, Button, group, live};
use crate::ui::{grouped, icons, share};

const TOOLS: [(Tool, &str); 5] = [
    (Tool::Pan, icons::PAN),
    (Tool::Draw, icons::DRAW),
    (Tool::Erase, icons::ERASE),
    (Tool::Select, icons::SELECT),
    (Tool::Why, icons::WHY),
];

impl Life {
    pub(super) fn overlays(&self) -> Html {
        // Something that moves by itself can always be stopped, and started by those who wait.
        let bar = if !self.opening.hides_controls {
            self.bar()
        } else {
            group(
                if prefers_stillness() { "bar card" } else { "bar card shy" },
                &[self.play_button()],
            )
        };
        html! {
            <>
                <div class="above">
                    if !self.opening.hides_controls { { self.readout() } }
                    { self.notices.view(self.handle.to(|life| life.notices.clear())) }
                </div>
                if !self.props.is_embed { { self.zoom_buttons() } }
                <div class="below">{ live("caption", &self.caption()) }{ self.offer().unwrap_or_default() }{ bar }</div>
            </>
        }
    }

    fn readout(&self) -> Html {
        let entry = |name: &'static str, value: String| html! { <div><dt>{ name }</dt><dd>{ value }</dd></div> };
        html! {
            <dl class="readout card">
                { entry("Generation", grouped(self.status.generation)) }
                { entry("Population", grouped(self.status.population)) }
            </dl>
        }
    }

    fn zoom_buttons(&self) -> Html {
        group(
            "zoom card",
            &[
                Button::icon(icons::PLUS, "Zoom in")
                    .calls(self.handle.to(|life| life.zoom_by(1.0))),
                Button::icon(icons::MINUS, "Zoom out")
                    .calls(self.handle.to(|life| life.zoom_by(-1.0))),
            ],
        )
    }

    /// One line on whatever matters most just now.
    fn caption(&self) -> String {
        let (tools, status) = (&self.tools, &self.status);
        let why = tools.why.as_ref().filter(|_| !self.is_moving());
        let has_run = status.generation > status.timeline.0;
        if let Some(ghost) = &tools.ghost {
            let corner = ghost.area().first;
            return match tools.cursor {
                Some(_) => {
                    format!("Its corner is at x {}, y {}. Enter places it.", corner.x, corner.y)
                }
                None => "Click or tap to place it.".to_owned(),
            };
        }
        match (why, tools.cursor) {
            (Some(why), _) if tools.tool == Tool::Why => why.sentence.clone(),
            (Some(why), Some(_)) => {
                let size = tools
                    .selection
                    .map(|area| format!(" {} × {} selected.", area.size().0, area.size().1));
                format!(
                    "x {}, y {}: {}.{}",
                    why.cell.x,
                    why.cell.y,
                    if why.is_alive { "alive" } else { "empty" },
                    size.unwrap_or_default()
                )
            }
            _ if tools.tool == Tool::Why && self.is_moving() => {
                "Pause, then point at a cell.".to_owned()
            }
            _ if tools.tool == Tool::Why => {
                "Point at a cell to see what happens to it next.".to_owned()
            }
            _ if self.opening.is_welcome => {
                "Click or tap to draw, drag to pan, scroll or pinch to zoom.".to_owned()
            }
            _ if has_run && status.population == 0 => "Everything has died.".to_owned(),
            _ if has_run && status.is_still => "Nothing is changing any more.".to_owned(),
            _ => String::new(),
        }
    }

    /// Buttons for what is under way: a pattern in hand, a long journey, or a flashing view.
    fn offer(&self) -> Option<Html> {
        let handle = &self.handle;
        let buttons = if self.tools.ghost.is_some() {
            vec![
                self.turn_buttons(),
                Button::text("Place").class("primary").calls(handle.to(Self::place)),
                Button::text("Open instead")
                    .calls(handle.to(|life| life.start_afresh(Edit::LoadHeld))),
                Button::icon(icons::CLOSE, "Put it away").calls(handle.to(Self::on_escape)),
            ]
        } else if let Activity::Seeking { from, to } = self.status.activity {
            let done = u128::from(self.status.generation.saturating_sub(from)) * 100
                / u128::from(to - from).max(1);
            vec![
                widgets::paragraph("note", &format!("Going to {}", grouped(to))),
                widgets::progress("Progress", done as u8),
                Button::text("Cancel").calls(handle.to(|life| life.tell(Command::Pause))),
            ]
        } else if self.status.is_calmed {
            let allow = handle.to(|life| {
                life.sight.allows_flashing = true;
                life.look();
            });
            vec![
                widgets::paragraph("note", "This pattern flashes, so it is shown slowly."),
                Button::text("Allow flashing").calls(allow),
            ]
        } else {
            return None;
        };
        Some(group("bar card", &buttons))
    }

    pub(super) fn turn_buttons(&self) -> Html {
        let turns = [
            (icons::TURN, "Rotate", Turn::Clockwise),
            (icons::FLIP_ACROSS, "Flip left to right", Turn::FlipHorizontal),
            (icons::FLIP_OVER, "Flip top to bottom", Turn::FlipVertical),
        ];
        group(
            "cluster",
            &turns.map(|(icon, label, turn)| {
                Button::icon(icon, label).calls(self.handle.to(move |life| life.turn(turn)))
            }),
        )
    }

    fn play_button(&self) -> Html {
        let (icon, label) =
            if self.is_moving() { (icons::PAUSE, "Pause") } else { (icons::PLAY, "Play") };
        Button::icon(icon, label).class("plain primary").calls(self.handle.to(Self::play_or_pause))
    }

    fn bar(&self) -> Html {
        let (handle, status) = (&self.handle, &self.status);
        let time = group(
            "cluster",
            &[
                Button::icon(icons::STEP_BACK, "Step back")
                    .enabled(status.generation > status.timeline.0)
                    .calls(handle.to(Self::step_back)),
                self.play_button(),
                Button::icon(icons::STEP, "Step").calls(handle.to(Self::step)),
                Button::icon(icons::RESET, "Reset").calls(handle.to(|life| life.edit(Edit::Reset))),
                self.speed_choice(),
            ],
        );
        let fit = Button::icon(icons::FIT, "Fit").calls(handle.to(Self::fit));
        if self.props.is_embed {
            let link = self.kept_link().filter(|_| {
                self.keeper
                    .packed
                    .as_ref()
                    .is_some_and(|packed| packed.len() <= 20 * LARGEST_LINKED)
            });
            let address =
                link.map_or_else(|| site::get().page, |link| share::link_to(&route_of(&link)));
            return group("bar card", &[time, fit, widgets::open_page_link(address)]);
        }
        let tool = |(tool, icon): (Tool, _)| {
            Button::icon(icon, tool.name())
                .pressed(tool == self.tools.tool)
                .calls(handle.to(move |life| life.choose(tool)))
        };
        let toggle_panel = handle.to(|life| {
            life.show_tab(life.panel.tab.or(life.panel.awaited).xor(Some(Tab::Patterns)))
        });
        let panel = Button::icon(icons::PANEL, "Patterns and more")
            .pressed(self.panel.tab.or(self.panel.awaited).is_some())
            .calls(toggle_panel);
        group(
            "bar card",
            &[
                group("cluster", &[time, fit]),
                group("cluster", &[group("cluster", &TOOLS.map(tool)), panel]),
            ],
        )
    }

    fn speed_choice(&self) -> Html {
        let chosen = self.settings.speed;
        let unlisted = Some(chosen).filter(|chosen| !Speed::ladder().any(|speed| speed == *chosen));
        let option = |speed: Speed| {
            let caption = match speed {
                Speed::PerSecond(rate) => format!("{rate} / s"),
                Speed::Stride(_) => format!("× {speed}"),
                Speed::Max => "Max".to_owned(),
            };
            (speed.to_string(), caption)
        };
        let options: Vec<_> = Speed::ladder().chain(unlisted).map(option).collect();
        widgets::select(
            "Speed",
            &options,
            &chosen.to_string(),
            self.handle
                .taking(|life, speed: String| life.set_speed(speed.parse().unwrap_or_default())),
        )
    }
}
