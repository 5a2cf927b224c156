//! The part of the tree that is in sight. Only those boards are in the page, and a pan moves them as one.

use std::rc::Rc;

use gridplay_model::gestures::{self, MayBe, Pointer};
use gridplay_model::scene::Vec2;
use gridplay_model::tictactoe::tree::view::TreeView;
use gridplay_model::tictactoe::tree::{Action, Branch, Key, Players};
use gridplay_tictactoe::Square;
use gridplay_tictactoe::minimax::Status;
use gridplay_words::{sentences, t};
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::browser::dom::listen;
use crate::browser::watch::Watcher;
use crate::tictactoe::miniature;

const WHEEL_PIXELS_PER_DOUBLING: f64 = 300.0;

#[derive(PartialEq, Properties)]
pub struct WindowProps {
    pub view: TreeView,
    /// A figure leaves the wheel and the focus to its page.
    pub is_full_page: bool,
    pub on_action: Callback<Action>,
}

fn id_of(path: &[Square]) -> String {
    path.iter().fold("board".to_owned(), |id, square| format!("{id}-{}", square.index()))
}

#[component]
pub fn Window(WindowProps { view, is_full_page, on_action }: &WindowProps) -> Html {
    let node = use_node_ref();
    // Each render makes a new callback, which must not make the listeners anew in the middle of a drag.
    let latest = use_mut_ref(|| on_action.clone());
    latest.replace(on_action.clone());
    // A link may put a new tree in the same window, which must then be measured again.
    use_effect_with(
        (node.clone(), *is_full_page, view.is_measured),
        move |(node, is_full_page, _)| {
            let on_action = Callback::from(move |action| {
                let on_action = latest.borrow().clone();
                on_action.emit(action)
            });
            let attached = node.cast().map(|element| attach(&element, *is_full_page, on_action));
            move || drop(attached)
        },
    );
    let onkeydown = on_action.filter_reform(|event: KeyboardEvent| {
        let action = match event.key().as_str() {
            _ if event.alt_key() || event.ctrl_key() || event.meta_key() => return None,
            "ArrowUp" => Action::Key(Key::Parent),
            "ArrowDown" => Action::Key(Key::Child),
            "ArrowLeft" => Action::Key(Key::Previous),
            "ArrowRight" => Action::Key(Key::Next),
            "Home" => Action::Select(Vec::new()),
            "Enter" | " " => Action::Toggle,
            "+" | "=" => Action::Zoom { doublings: 0.5, anchor: None },
            "-" => Action::Zoom { doublings: -0.5, anchor: None },
            _ => return None,
        };
        event.prevent_default();
        Some(action)
    });
    let board = |branch: &Rc<Branch>| {
        html! { <Board key={id_of(&branch.path)} branch={branch.clone()} players={view.players.clone()} is_chosen={branch.path == view.chosen} /> }
    };
    let (Vec2 { x, y }, [lines, best]) = (view.corner, view.lines.clone());
    html! {
        <div
            ref={node}
            class={classes!("window", is_full_page.then_some("whole"))}
            role="tree"
            tabindex="0"
            aria-label={t!("tree-name-and-keys")}
            aria-activedescendant={id_of(&view.chosen)}
            data-boards={view.open_boards.to_string()}
            onkeydown={move |event| { onkeydown.emit(event); }}
        >
            <div class="world" role="none" ~style={format!("transform:scale({:.3}) translate({:.1}px,{:.1}px)", view.zoom, -x, -y)}>
                <svg class="branches" aria-hidden="true"><path d={lines} /><path class="best" d={best} /></svg>
                <>{ for view.branches.iter().map(board) }</>
            </div>
        </div>
    }
}

fn attach(
    element: &HtmlElement,
    is_full_page: bool,
    on_action: Callback<Action>,
) -> impl Sized + use<> {
    if is_full_page {
        let _ = element.focus();
    }
    let place_of = |element: &HtmlElement, event: &MouseEvent| {
        let frame = element.get_bounding_client_rect();
        Vec2::new(
            f64::from(event.client_x()) - frame.left(),
            f64::from(event.client_y()) - frame.top(),
        )
    };
    let on = |kind, action: fn(Pointer) -> gestures::Action| {
        let (target, on_action) = (element.clone(), on_action.clone());
        listen(element, kind, move |event: &PointerEvent| {
            let (id, is_finger) = (event.pointer_id(), event.pointer_type() == "touch");
            let is_held = match kind {
                "pointerdown" => event.button() == 0 && target.set_pointer_capture(id).is_ok(),
                "pointermove" => event.buttons() != 0,
                _ => true,
            };
            if is_held {
                let pointer =
                    Pointer { id, place: place_of(&target, event), is_finger, has_shift: false };
                on_action.emit(Action::Pointer(action(pointer)));
            }
        })
    };
    let (wheeled, on_wheel, measured, on_resize) =
        (element.clone(), on_action.clone(), element.clone(), on_action.clone());
    let listeners = [
        on("pointerdown", |pointer| gestures::Action::Press { pointer, may_be: MayBe::Anything }),
        on("pointermove", gestures::Action::Move),
        on("pointerup", |Pointer { id, .. }| gestures::Action::Release { id }),
        on("pointercancel", |Pointer { id, .. }| gestures::Action::Cancel { id }),
        listen(element, "wheel", move |event: &WheelEvent| {
            if is_full_page || event.ctrl_key() {
                event.prevent_default();
                let doublings = -event.delta_y() / WHEEL_PIXELS_PER_DOUBLING;
                on_wheel.emit(Action::Zoom { doublings, anchor: Some(place_of(&wheeled, event)) });
            }
        }),
    ];
    let resize = move |()| {
        on_resize.emit(Action::Resize(Vec2::new(
            measured.client_width().into(),
            measured.client_height().into(),
        )))
    };
    (listeners, Watcher::of_size(element, Callback::from(resize)))
}

#[derive(PartialEq, Properties)]
struct BoardProps {
    branch: Rc<Branch>,
    players: Rc<Players>,
    is_chosen: bool,
}

#[component]
fn Board(BoardProps { branch, players, is_chosen }: &BoardProps) -> Html {
    let (label, last, [place, count]) =
        (players.label(branch), branch.path.last().copied(), branch.order);
    let class = classes!(
        "branch",
        branch.is_unseen.then_some("faded"),
        branch.node.is_some_and(|it| it.status == Status::Open).then_some("searching"),
        players.winner_seat(branch).map(|seat| ["first-wins", "second-wins"][seat]),
    );
    let score = if ["", "…"].contains(&&*label) {
        String::new()
    } else {
        t!("heading-as-sentence", heading = label)
    };
    let word = |is_so| if is_so { "true" } else { "false" };
    let best = if branch.is_best { t!("tree-best-move") } else { "" };
    html! {
        <div
            id={id_of(&branch.path)}
            {class}
            role="treeitem"
            aria-label={sentences([&*score, best, &players.describe(&branch.game, last)])}
            aria-level={(branch.path.len() + 1).to_string()}
            aria-posinset={place.to_string()}
            aria-setsize={count.to_string()}
            aria-expanded={branch.is_open.map(word)}
            aria-selected={word(*is_chosen)}
            ~style={format!("translate:{}px {}px", branch.place.x as i64, branch.place.y as i64)}
        >
            { miniature::board(&branch.game, last, players) }
            <span>{ label }</span>
        </div>
    }
}
