//! The Rules tab: the rule, and the engine that runs it.

use gridplay_life::{Counts, Rule};
use gridplay_worker::protocol::life::Edit;
use yew::prelude::*;

use crate::life::Life;
use crate::ui::sentence;
use crate::ui::widgets::{self, checkbox, live, paragraph, row, section};

const PRESETS: [(&str, &str); 12] = [
    ("B3/S23", "Conway’s Life"),
    ("B36/S23", "HighLife"),
    ("B3678/S34678", "Day & Night"),
    ("B2/S", "Seeds"),
    ("B3/S012345678", "Life without Death"),
    ("B3/S12345", "Maze"),
    ("B36/S125", "2×2"),
    ("B35678/S5678", "Diamoeba"),
    ("B1357/S1357", "Replicator"),
    ("B2-a/S12", "Just Friends"),
    ("B2/S34H", "Hexagonal Life"),
    ("B3/S23:T64,64", "Life on a torus"),
];

const ENGINES: [(&str, &str); 4] = [
    ("auto", "Automatic"),
    ("tiles", "Tiles"),
    ("hashlife", "HashLife"),
    ("sparse", "Sparse set (slow)"),
];
const MEMORY_LIMITS: [u32; 7] = [16, 64, 128, 256, 512, 1024, 2048];

impl Life {
    pub(super) fn rules_tab(&self) -> Vec<Html> {
        vec![self.rule_section(), self.engine_section()]
    }

    fn set_rule(&mut self, rule: String) {
        self.edit(Edit::SetRule(rule));
    }

    fn rule_section(&self) -> Html {
        let (handle, in_force) = (&self.handle, self.status.rule.as_str());
        let rule: Rule = in_force.parse().unwrap_or_default();
        let typed = self.panel.rule_text.as_deref().unwrap_or(in_force).to_owned();
        let verdict = match self.panel.rule_text.as_deref().map(str::parse::<Rule>) {
            Some(Err(error)) => live("problem", &sentence(&error.to_string())),
            Some(Ok(other)) if other != rule => {
                live("note", &format!("That is {other}. Press Use to run it."))
            }
            _ => live("note", ""),
        };
        let field = widgets::text_field(
            "Rule",
            &typed,
            "B3/S23",
            handle.taking(|life, text| life.panel.rule_text = Some(text)),
        );
        let mut presets = PRESETS.to_vec();
        if !presets.iter().any(|(rule, _)| *rule == in_force) {
            presets.push((in_force, "Another rule"));
        }
        section(
            "Rule",
            &[
                widgets::select("Preset", &presets, in_force, handle.taking(Self::set_rule)),
                widgets::form(field, "Use", handle.to(move |life| life.set_rule(typed.clone()))),
                verdict,
                rule.counts().map_or_else(
                    || {
                        paragraph(
                            "note",
                            "This rule looks at where the neighbours are, so it has no tick boxes.",
                        )
                    },
                    |counts| {
                        widgets::group(
                            "section",
                            &[
                                self.ticks(
                                    "An empty cell is born with this many neighbours",
                                    rule,
                                    counts,
                                    |counts| &mut counts.births,
                                ),
                                self.ticks(
                                    "A live cell survives with this many",
                                    rule,
                                    counts,
                                    |counts| &mut counts.survivals,
                                ),
                            ],
                        )
                    },
                ),
            ],
        )
    }

    fn ticks(
        &self,
        legend: &'static str,
        rule: Rule,
        mut counts: Counts,
        part: fn(&mut Counts) -> &mut u16,
    ) -> Html {
        let ticked = *part(&mut counts);
        let tick = |count: u32| {
            checkbox(
                &count.to_string(),
                ticked >> count & 1 == 1,
                self.handle.taking(move |life, _| {
                    let mut counts = counts;
                    *part(&mut counts) ^= 1 << count;
                    // Ahead of the worker's word, or the box would spring back until that came.
                    life.status.rule = rule.with_counts(counts).to_string();
                    life.panel.rule_text = None;
                    life.set_rule(life.status.rule.clone());
                }),
            )
        };
        html! { <fieldset class="ticks"><legend>{ legend }</legend>{ for (0..=rule.neighbourhood().size()).map(tick) }</fieldset> }
    }

    fn engine_section(&self) -> Html {
        let (handle, settings) = (&self.handle, &self.settings);
        let running = ENGINES
            .iter()
            .find(|(name, _)| *name == self.status.engine)
            .map_or("", |(_, caption)| caption);
        let limits = MEMORY_LIMITS.map(|mib| (mib.to_string(), format!("{mib} MiB")));
        let set_limit = handle.taking(|life, mib: String| {
            mib.parse().into_iter().for_each(|mib| life.set_memory_limit(mib))
        });
        section(
            "Engine",
            &[
                row(&[
                    widgets::select(
                        "Engine",
                        &ENGINES,
                        &settings.engine,
                        handle.taking(Self::set_engine),
                    ),
                    widgets::select(
                        "Memory limit",
                        &limits,
                        &settings.memory_mib.to_string(),
                        set_limit,
                    ),
                ]),
                paragraph(
                    "note",
                    &format!(
                        "Running on {running}, in {} MiB. Every engine gives the same cells.",
                        self.status.memory.div_ceil(1 << 20)
                    ),
                ),
            ],
        )
    }
}
