//! What Identify has found, in words.

use gridplay_life::{Behaviour, Fact, speed};
use gridplay_protocol::life::Verdict;
use gridplay_words::{grouped, sentences, t};

use crate::life::names;

pub fn sentence(verdict: &Verdict) -> String {
    describe(verdict, verdict.behaviour, None)
}

/// `from` is the generation at which the pattern starts to behave so, if it does not do so yet.
fn describe(verdict: &Verdict, behaviour: Behaviour, from: Option<u64>) -> String {
    let Verdict { already, name, census, .. } = verdict;
    let objects: Vec<_> = census
        .iter()
        .map(|(id, count)| format!("{} × {}", grouped(*count), names::of_id(id)))
        .collect();
    let objects = objects.join(t!("between-list-items"));
    let repeating = |kind: &str, period: u64, dx: i64, dy: i64| {
        let (heading, speed, period) = (heading(dx, dy), speed(period, dx, dy), grouped(period));
        let what = match (from.map(grouped), name.as_deref().map(names::of_name)) {
            (Some(at), _) => return t!("verdict-cycles", at, kind, period, heading, speed),
            (None, Some(name)) => t!("verdict-named", name, kind, period, heading, speed),
            (None, None) => t!("verdict-repeats", kind, period, heading, speed),
        };
        let made = match kind {
            _ if objects.is_empty() => String::new(),
            "gun" => t!("verdict-fires", objects),
            _ => t!("verdict-leaves", objects),
        };
        sentences([what, made])
    };
    match behaviour {
        Behaviour::StillLife => repeating("still", 1, 0, 0),
        Behaviour::Oscillator { period } => repeating("oscillator", period, 0, 0),
        Behaviour::Gun { period } => repeating("gun", period, 0, 0),
        Behaviour::Spaceship { period, dx, dy } => repeating("spaceship", period, dx, dy),
        Behaviour::Puffer { period, dx, dy } => repeating("puffer", period, dx, dy),
        Behaviour::Rake { period, dx, dy } => repeating("rake", period, dx, dy),
        Behaviour::Cycles { at, period, dx, dy } => {
            describe(verdict, Behaviour::periodic(period, dx, dy), Some(at))
        }
        Behaviour::Dies { at: 0 } => t!("verdict-empty").to_owned(),
        Behaviour::Dies { at } if *already => t!("verdict-has-died", at = grouped(at)),
        Behaviour::Dies { at } => t!("verdict-dies", at = grouped(at)),
        Behaviour::Settles { at: 0 } => t!("verdict-collection", objects),
        Behaviour::Settles { at } if *already => {
            t!("verdict-has-settled", at = grouped(at), objects)
        }
        Behaviour::Settles { at } => t!("verdict-settles", at = grouped(at), objects),
        Behaviour::Unknown => t!("verdict-unknown").to_owned(),
    }
}

fn heading(dx: i64, dy: i64) -> String {
    let way = |offset: i64, names: [&'static str; 3]| names[(offset.signum() + 1) as usize];
    t!(
        "verdict-heading",
        way = [way(dy, ["up", "", "down"]), way(dx, ["left", "", "right"])].concat()
    )
}

pub fn label_of(fact: Fact) -> &'static str {
    match fact {
        Fact::Apgcode => t!("fact-apgcode"),
        Fact::Population => t!("fact-population"),
        Fact::BoundingBox => t!("fact-bounding-box"),
        Fact::Heat => t!("fact-heat"),
        Fact::Mod => t!("fact-mod"),
        Fact::Volatility => t!("fact-volatility"),
        Fact::LeastRule => t!("fact-least-rule"),
        Fact::GreatestRule => t!("fact-greatest-rule"),
    }
}
