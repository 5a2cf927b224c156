//! The components that a figure's game is rendered in.

use gridplay_model::{Environment, HostEvent, Notices, Shell};
use gridplay_protocol::SessionId;
use js_sys::Array;
use yew::prelude::*;

use crate::environment::use_environment;
use crate::frame::Frame;
use crate::ui::notices::NoticeBoard;

#[derive(Default, PartialEq, Properties)]
pub struct SlotProps {
    pub content: Option<ContentProps>,
}

/// The key starts the components afresh for each element that uses this root.
#[component]
pub fn Slot(SlotProps { content }: &SlotProps) -> Html {
    html! { if let Some(props) = content { <Content key={props.session} ..props.clone() /> } }
}

#[derive(Clone, PartialEq, Properties)]
pub struct ContentProps {
    pub session: SessionId,
    pub shell: Shell,
    pub colours: u32,
    pub slots: Array,
    pub on_event: Callback<HostEvent>,
    pub view: Callback<(Environment, Array), Html>,
}

#[component]
fn Content(ContentProps { shell, colours, slots, on_event, view, .. }: &ContentProps) -> Html {
    let root = use_node_ref();
    let environment = Environment { colours: *colours, ..use_environment(&root, shell.theme()) };
    use_effect_with((on_event.clone(), environment), |(on_event, environment)| {
        on_event.emit(HostEvent::Environment(*environment));
    });
    let dismissed = use_state(|| None);
    let is_dismissed = dismissed.as_ref() == Some(shell);
    let notices = if is_dismissed { Notices::default() } else { shell.notices().clone() };
    let shell = shell.clone();
    html! {
        <Frame {root} is_embedded=true is_dark={environment.is_dark}>
            <div class="games">
                <div class="game">{ view.emit((environment, slots.clone())) }</div>
                <NoticeBoard {notices} on_dismiss={move |()| dismissed.set(Some(shell.clone()))} />
            </div>
        </Frame>
    }
}
