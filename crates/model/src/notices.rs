//! Messages that stay until they are dismissed or replaced.

use gridplay_protocol::Error;

use crate::text::explain;

const MAX_REMARKS: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notices {
    remarks: Vec<String>,
    failure: Option<String>,
    /// Stays for as long as it is true.
    warning: Option<&'static str>,
}

impl Notices {
    pub fn remarks(&self) -> &[String] {
        &self.remarks
    }

    pub fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    pub fn warning(&self) -> Option<&'static str> {
        self.warning
    }

    pub fn clear(&mut self) {
        self.remarks.clear();
        self.failure = None;
    }

    pub(crate) fn remark(&mut self, text: &str) {
        self.remarks.retain(|known| known != text);
        self.remarks.push(text.to_owned());
        self.remarks.drain(..self.remarks.len().saturating_sub(MAX_REMARKS));
    }

    pub(crate) fn fail(&mut self, text: &str) {
        self.failure = Some(text.to_owned());
    }

    /// Removes the failure message if it equals `text`.
    pub(crate) fn withdraw(&mut self, text: &str) {
        self.failure.take_if(|failure| failure == text);
    }

    pub(crate) fn set_warning(&mut self, warning: Option<&'static str>) {
        self.warning = warning;
    }

    pub(crate) fn report(&mut self, error: &Error) {
        match error {
            Error::Cancelled | Error::Interrupted => {}
            Error::NothingSelected => self.remark(&explain(error)),
            _ => self.fail(&explain(error)),
        }
    }
}
