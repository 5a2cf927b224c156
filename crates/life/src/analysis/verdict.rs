//! All that an analysis finds out.

use std::fmt;
use std::ops::RangeInclusive;

use super::behaviour::Behaviour;
use super::census::sighting::Sighting;
use super::periodic::anatomy::Rotor;

/// All that an [`Analysis`](crate::Analysis) found. It displays as a sentence or two.
///
/// The fields from `apgcode` on are for a still life, oscillator or spaceship. Those that would take
/// long to find are left out.
#[derive(Clone, Debug)]
pub struct Verdict {
    /// What the pattern does.
    pub behaviour: Behaviour,
    /// What it settles into, or what a gun, puffer or rake makes in each period; commonest first.
    pub objects: Vec<Sighting>,
    /// Whether the pattern was already dead or settled when it was given, at a generation above 0.
    /// `behaviour` then names that generation, though the pattern may have died or settled earlier.
    pub already: bool,
    /// Its name in the catalogue, if it runs as it does under B3/S23.
    pub name: Option<String>,
    /// Its apgcode, under an isotropic rule with two states, eight neighbours and a steady background.
    pub apgcode: Option<String>,
    /// The least and the greatest population of its phases.
    pub population: Option<RangeInclusive<u64>>,
    /// The width and height of a box that holds every phase. For a spaceship, the box moves with it.
    pub bounding_box: Option<(u64, u64)>,
    /// The mean number of cells that change in a generation, in tenths.
    pub heat_tenths: Option<u64>,
    /// Its mod: the generations until it first comes back, if it may be turned or reflected.
    pub modulus: Option<u64>,
    /// An oscillator's changing cells, and its steady ones.
    pub rotor: Option<Rotor>,
    /// The least and the greatest isotropic rule in which it runs as it does here.
    pub rule_range: Option<[String; 2]>,
}

/// A kind of figure about a periodic object. It displays as its label.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, strum::Display,
)]
#[allow(missing_docs, reason = "the fields of `Verdict` describe them")]
pub enum Fact {
    #[strum(to_string = "apgcode")]
    Apgcode,
    Population,
    #[strum(to_string = "Bounding box")]
    BoundingBox,
    Heat,
    Mod,
    Volatility,
    #[strum(to_string = "Least rule")]
    LeastRule,
    #[strum(to_string = "Greatest rule")]
    GreatestRule,
}

impl Verdict {
    pub(super) fn of(behaviour: Behaviour) -> Self {
        Self {
            behaviour,
            objects: Vec::new(),
            already: false,
            name: None,
            apgcode: None,
            population: None,
            bounding_box: None,
            heat_tenths: None,
            modulus: None,
            rotor: None,
            rule_range: None,
        }
    }

    /// The figures of a periodic object, such as `(Fact::Heat, "42.7")`.
    pub fn facts(&self) -> Vec<(Fact, String)> {
        let population = |range: &RangeInclusive<u64>| match (range.start(), range.end()) {
            (least, most) if least == most => least.to_string(),
            (least, most) => format!("{least}–{most}"),
        };
        let heat = |tenths: u64| match (tenths / 10, tenths % 10) {
            (whole, 0) => whole.to_string(),
            (whole, tenth) => format!("{whole}.{tenth}"),
        };
        let volatility = |rotor: &Rotor| {
            let hundredths = rotor.volatility_hundredths();
            format!("{}.{:02}", hundredths / 100, hundredths % 100)
        };
        let facts = [
            (Fact::Apgcode, self.apgcode.clone()),
            (Fact::Population, self.population.as_ref().map(population)),
            (
                Fact::BoundingBox,
                self.bounding_box.map(|(width, height)| format!("{width} × {height}")),
            ),
            (Fact::Heat, self.heat_tenths.map(heat)),
            (Fact::Mod, self.modulus.map(|it| it.to_string())),
            (Fact::Volatility, self.rotor.as_ref().map(volatility)),
            (Fact::LeastRule, self.rule_range.clone().map(|[least, _]| least)),
            (Fact::GreatestRule, self.rule_range.clone().map(|[_, greatest]| greatest)),
        ];
        facts.into_iter().filter_map(|(label, value)| Some((label, value?))).collect()
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let objects = self.objects.iter().map(|kind| format!("{} × {}", kind.count, kind.id));
        let objects = objects.collect::<Vec<_>>().join(", ");
        match (self.behaviour, self.behaviour.noun_phrase()) {
            (Behaviour::Dies { at: 0 }, _) => write!(f, "There are no live cells."),
            (Behaviour::Dies { at }, _) if self.already => {
                write!(f, "It has already died, at or before generation {at}.")
            }
            (Behaviour::Dies { at }, _) => write!(f, "It dies at generation {at}."),
            (Behaviour::Settles { at: 0 }, _) => {
                write!(f, "A collection of objects that never meet: {objects}.")
            }
            (Behaviour::Settles { at }, _) if self.already => {
                write!(f, "It has already settled, at or before generation {at}, into {objects}.")
            }
            (Behaviour::Settles { at }, _) => {
                write!(f, "It settles at generation {at} into {objects}.")
            }
            (Behaviour::Cycles { at, .. }, Some(noun)) => {
                write!(f, "From generation {at} it is {noun}.")
            }
            (_, Some(noun)) => {
                match &self.name {
                    Some(name) => write!(f, "{name}, {noun}.")?,
                    None => write!(f, "{}{}.", noun[..1].to_uppercase(), &noun[1..])?,
                }
                if objects.is_empty() {
                    Ok(())
                } else {
                    let is_gun = matches!(self.behaviour, Behaviour::Gun { .. });
                    let verb = if is_gun { "fires" } else { "leaves" };
                    write!(f, " In each period it {verb} {objects}.")
                }
            }
            (_, None) => write!(f, "Unknown: it was not seen to repeat, settle or die."),
        }
    }
}
