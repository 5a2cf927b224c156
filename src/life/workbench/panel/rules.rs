//! The Rules tab: the rule, a gallery of others, and the engine that runs it.

use gridplay_life::{EngineKind, Rule};
use gridplay_model::life::board::playback;
use gridplay_model::life::workbench::Action;
use gridplay_model::life::workbench::panel;
use gridplay_model::life::workbench::view::RulesTab;
use gridplay_model::text::sentence;
use gridplay_words::t;
use yew::prelude::*;

use super::kept_tables::KeptTables;
use super::rule_gallery::RuleGallery;
use crate::life::rule_switches::switches;
use crate::ui::props::ViewProps;
use crate::ui::widgets::{self, live, making, option, paragraph, row, section, sending};

fn engines_list() -> [(EngineKind, &'static str); 4] {
    [
        (EngineKind::Auto, t!("panel-automatic")),
        (EngineKind::Tiles, t!("panel-tiles")),
        (EngineKind::HashLife, t!("panel-hashlife")),
        (EngineKind::Sparse, t!("panel-sparse-set-slow")),
    ]
}
const MEMORY_LIMITS_MIB: [u32; 7] = [16, 64, 128, 256, 512, 1024, 2048];

pub fn tab(view: &RulesTab, on_action: &Callback<Action>) -> Html {
    html! {
        <>
            <RuleSection view={(view.rule.clone(), view.typed_rule.clone())} {on_action} />
            <KeptTables view={view.tables.clone()} {on_action} />
            <RuleGallery view={(view.cards.clone(), view.rule.clone())} {on_action} />
            { engine_section(view, on_action) }
        </>
    }
}

/// Shows the rule in force, or the text that has been typed in its place.
#[component]
fn RuleSection(
    ViewProps { view: (in_force, typed), on_action }: &ViewProps<(String, Option<String>), Action>,
) -> Html {
    let rule = in_force.parse::<Rule>().ok();
    let check = match typed.as_deref().map(str::parse::<Rule>) {
        _ if typed.as_ref().is_some_and(|it| it.trim().eq_ignore_ascii_case(in_force)) => {
            live("note", "")
        }
        // Only the worker knows which tables have been opened.
        Some(Err(error)) if error.missing_table().is_some() => {
            live("note", t!("panel-rule-advice"))
        }
        Some(Err(error)) => live("problem", &sentence(error)),
        Some(Ok(other)) if Some(&other) != rule.as_ref() => {
            live("note", &t!("panel-rule-is-called", other))
        }
        _ => live("note", ""),
    };
    let on_input = making(on_action, panel::Action::TypeRule);
    let field = widgets::text_field(
        t!("panel-rule"),
        typed.as_ref().unwrap_or(in_force),
        "B3/S23",
        on_input,
    );
    let form =
        widgets::form(field, t!("panel-use"), sending(on_action, panel::Action::UseTypedRule));
    section(
        t!("panel-rule"),
        &[
            form,
            check,
            rule.and_then(|it| it.arrangements())
                .map(|list| switches(&list, on_action))
                .unwrap_or_default(),
        ],
    )
}

fn engine_section(view: &RulesTab, on_action: &Callback<Action>) -> Html {
    let running = engines_list().into_iter().find(|(engine, _)| *engine == view.running_engine);
    let note = t!(
        "panel-engine-status",
        caption = running.map_or("", |(_, caption)| caption),
        memory_mib = view.memory_mib
    );
    let engines = engines_list().map(|(engine, caption)| (engine, option(engine, caption)));
    let limits = MEMORY_LIMITS_MIB.map(|mib| (mib, option(mib, format!("{mib} MiB"))));
    let set_engine = making(on_action, playback::Action::SetEngine);
    let set_limit = making(on_action, |mib| playback::Action::SetMemoryLimit { mib });
    let menus = [
        widgets::select(t!("panel-engine"), engines, &view.chosen_engine, set_engine),
        widgets::select(t!("panel-memory-limit"), limits, &view.memory_limit_mib, set_limit),
    ];
    section(t!("panel-engine"), &[row(&menus), paragraph("note", &note)])
}
