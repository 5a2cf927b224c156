//! The buttons and the score under the board.

use gridplay_model::tictactoe::view::{Controls, Phase};
use gridplay_model::tictactoe::{Action, coach};
use yew::prelude::*;

use super::Props;
use crate::ui::icons;
use crate::ui::widgets::{self, Button, group, paragraph};

#[component]
pub fn ControlBar(Props { view, on_action }: &Props<Controls>) -> Html {
    let (label, action, is_next) = match view.is_missed {
        None => ("Rematch", Action::Rematch, view.phase == Phase::Over),
        Some(true) => ("Try again", Action::Restart, true),
        Some(false) => ("Start over", Action::Restart, false),
    };
    let rematch = Button::text(label).with_icon(icons::RESET);
    let rematch = if is_next { rematch.class("primary") } else { rematch }.sends(on_action, action);
    let is_puzzle = view.is_missed.is_some();
    let mut for_phase = phase_buttons(view.phase, on_action);
    // Outcomes would give a puzzle away.
    if is_puzzle && matches!(view.phase, Phase::Playing { .. }) {
        for_phase.truncate(1);
    }
    let for_phase = group("controls", &for_phase);
    if view.is_minimal {
        let is_watching = matches!(view.phase, Phase::Watching { .. });
        return group(
            "controls",
            &[if is_watching { for_phase } else { Html::default() }, rematch],
        );
    }
    let mut buttons = if let Phase::Reviewing { has_earlier, has_later, .. } = view.phase {
        let earlier = Button::icon(icons::STEP_BACK, "Earlier move").enabled(has_earlier);
        let later = Button::icon(icons::STEP, "Later move").enabled(has_later);
        let steps = [
            earlier.sends(on_action, coach::Action::StepReview(-1)),
            later.sends(on_action, coach::Action::StepReview(1)),
        ];
        let end = Button::icon(icons::CLOSE, "End the review");
        vec![group("cluster", &steps), for_phase, end.sends(on_action, coach::Action::EndReview)]
    } else {
        let history = [
            Button::icon(icons::UNDO, "Undo").enabled(view.can_undo).sends(on_action, Action::Undo),
            Button::icon(icons::REDO, "Redo").enabled(view.can_redo).sends(on_action, Action::Redo),
        ];
        vec![group("cluster", &history), for_phase, rematch]
    };
    buttons.extend(view.page_link.clone().map(widgets::open_page_link));
    let score = (!is_puzzle).then(|| paragraph("score", &view.score));
    group("under", &[group("controls", &buttons), score.unwrap_or_default()])
}

fn phase_buttons(phase: Phase, on_action: &Callback<Action>) -> Vec<Html> {
    match phase {
        Phase::Playing { can_hint, shows_labels } => vec![
            Button::text("Hint")
                .with_icon(icons::HINT)
                .enabled(can_hint)
                .sends(on_action, coach::Action::Hint),
            Button::text("Outcomes")
                .with_icon(icons::SELECT)
                .pressed(shows_labels)
                .sends(on_action, coach::Action::ToggleLabels),
        ],
        Phase::Watching { is_paused } => {
            let (icon, label) =
                if is_paused { (icons::PLAY, "Play") } else { (icons::PAUSE, "Pause") };
            vec![
                Button::text(label).with_icon(icon).sends(on_action, Action::PlayOrPause),
                Button::text("Step").with_icon(icons::STEP).sends(on_action, Action::Step),
            ]
        }
        Phase::Over => {
            vec![
                Button::text("Review")
                    .with_icon(icons::WHY)
                    .sends(on_action, coach::Action::BeginReview),
            ]
        }
        Phase::Reviewing { can_take_over, .. } => vec![
            Button::text("Play from here")
                .class("primary")
                .enabled(can_take_over)
                .sends(on_action, Action::PlayFromReview),
        ],
    }
}
