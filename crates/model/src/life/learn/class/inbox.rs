//! The hand-ins that have lately been opened as links. A scanned code or a link in an email opens in a
//! tab of its own, so they are gathered in the browser's storage.

use gridplay_links::{Address, Query};

use crate::context::Context;
use crate::host::{PageEffect, Site};
use crate::storage::Slot;

pub const SLOT: Slot = Slot::Lasting("hand-ins");
/// After this long with no new hand-in, the next one is taken to be from another class.
const MAX_PAUSE_MS: f64 = 3.0 * 3_600_000.0;

#[derive(Default)]
pub struct Inbox {
    codes: Vec<String>,
}

impl Inbox {
    /// `text`, with a link for each hand-in that it lacks.
    pub fn added_to(&self, text: &str, site: &Site) -> String {
        let missing = self.codes.iter().filter(|code| !is_in(code, text));
        let links = missing.map(|code| site.link(Address::in_learn("answers", code)));
        text.lines().map(str::to_owned).chain(links).map(|line| line + "\n").collect()
    }

    pub fn on_read(&mut self, text: Option<String>, now: f64) {
        let stored = Query::parse(&text.unwrap_or_default());
        let time = stored.get("time").and_then(|it| it.parse::<f64>().ok());
        let is_fresh =
            stored.get("v") == Some("1") && time.is_some_and(|it| now < it + MAX_PAUSE_MS);
        let codes = stored.get("codes").filter(|_| is_fresh).unwrap_or_default();
        self.codes = codes.lines().map(str::to_owned).collect();
    }

    pub fn add<A>(&mut self, code: &str, cx: &mut Context<A>) {
        if !self.codes.iter().any(|it| it == code) {
            self.codes.push(code.to_owned());
            self.save(cx);
        }
    }

    /// Forgets those that the teacher has taken out of `text`.
    pub fn keep_those_in<A>(&mut self, text: &str, cx: &mut Context<A>) {
        if self.codes.extract_if(.., |code| !is_in(code, text)).count() > 0 {
            self.save(cx);
        }
    }

    pub fn clear<A>(&mut self, cx: &mut Context<A>) {
        self.codes.clear();
        self.save(cx);
    }

    fn save<A>(&self, cx: &mut Context<A>) {
        let mut stored = Query::parse(&format!("v=1&time={}", cx.now as u64));
        stored.push("codes", &self.codes.join("\n"));
        cx.effect(PageEffect::WriteText(SLOT, stored.to_string()));
    }
}

/// A link escapes the name in a code, so only the packed part is looked for. That holds the name too.
fn is_in(code: &str, text: &str) -> bool {
    code.rsplit('.').next().is_some_and(|packed| text.contains(packed))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_opens() {
        let mut inbox = Inbox::default();
        let stored = include_str!("../../../../../links/tests/fixtures/opened-hand-ins-1.txt");
        inbox.on_read(Some(stored.trim().to_owned()), 1_798_718_400_000.0);
        assert!(
            matches!(&inbox.codes[..], [code] if gridplay_links::HandIn::find_all(code)[0].is_ok())
        );
    }
}
