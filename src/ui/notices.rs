//! Messages that stay until they are dismissed or overtaken.

use yew::prelude::*;

use super::icons;
use super::widgets::Button;

const MOST_SHOWN: usize = 5;

#[derive(Default)]
pub struct Notices {
    remarks: Vec<String>,
    failure: Option<String>,
}

impl Notices {
    pub fn clear(&mut self) {
        *self = Self::default();
    }

    pub fn remark(&mut self, text: &str) {
        self.remarks.retain(|known| known != text);
        self.remarks.push(text.to_owned());
        self.remarks.drain(..self.remarks.len().saturating_sub(MOST_SHOWN));
    }

    pub fn fail(&mut self, text: &str) {
        self.failure = Some(text.to_owned());
    }

    pub fn withdraw(&mut self, failure: &str) {
        self.failure.take_if(|shown| shown == failure);
    }

    /// The value, or else a notice of why there is none.
    pub fn unless_failed<T>(&mut self, outcome: Result<T, String>) -> Option<T> {
        outcome.inspect_err(|failure| self.fail(failure)).ok()
    }

    /// Both live regions are always there, since a screen reader reads only what changes in one.
    pub fn view(&self, dismiss: Callback<()>) -> Html {
        let is_empty = self.remarks.is_empty() && self.failure.is_none();
        let paragraphs =
            |texts: &[String]| texts.iter().map(|text| html! { <p>{ text }</p> }).collect::<Html>();
        html! {
            <div class={if is_empty { "notices" } else { "notices card" }}>
                <div role="alert">{ paragraphs(self.failure.as_slice()) }</div>
                <div role="status">{ paragraphs(&self.remarks) }</div>
                if !is_empty { { Button::icon(icons::CLOSE, "Dismiss").calls(dismiss) } }
            </div>
        }
    }
}
