//! The page's words, in the visitor's language. They are Fluent messages, from `languages/`.
//!
//! ```
//! use gridplay_words::{number, t};
//!
//! assert_eq!(t!("count-cell", count = number(1024_u32)), "1,024 cells");
//! ```
//!
//! A program has one language for its whole life, which it [sets](set_language) before it shows
//! anything. So a message with no variables is a `&'static str`. English is built in, and stands in
//! for any message that a language lacks.

mod choice;
mod numbers;

use std::cell::RefCell;
use std::collections::HashMap;
use std::fmt::Display;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

pub use self::choice::{EDITION, ENGLISH, LANGUAGES, choose};
pub use self::numbers::{Number, grouped, number};

/// A message by its id. With variables, as in `t!("id", count = number(3), name)`, it is a `String`.
#[macro_export]
macro_rules! t {
    ($id:literal) => { $crate::text($id) };
    ($id:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::format($id, &[$((stringify!($name), &$crate::t!(@value $name $($value)?))),+])
    };
    (@value $name:ident) => { &$name };
    (@value $name:ident $value:expr) => { &$value };
}

/// One of a family of messages, whose id is made as `format!` makes it.
#[macro_export]
macro_rules! by_id {
    ($($id:tt)+) => { $crate::text(&format!($($id)+)) };
}

/// The value of a variable: text, or a [`Number`].
pub trait Argument {
    /// As Fluent takes it.
    fn value(&self) -> FluentValue<'static>;
}

impl<T: Display + ?Sized> Argument for &T {
    fn value(&self) -> FluentValue<'static> {
        self.to_string().into()
    }
}

type Bundle = FluentBundle<FluentResource>;

struct Words {
    tag: &'static str,
    /// The visitor's language, if that is not English, and then English.
    bundles: Vec<Bundle>,
}

thread_local! {
    static WORDS: RefCell<Words> = RefCell::new(Words {
        tag: ENGLISH,
        bundles: vec![bundle(ENGLISH, include_str!(concat!(env!("OUT_DIR"), "/english.ftl")).to_owned())],
    });
    static TEXTS: RefCell<HashMap<String, &'static str>> = RefCell::default();
}

/// A message that cannot be read is left out, so that the English one is used.
fn bundle(tag: &str, source: String) -> Bundle {
    let mut bundle = Bundle::new(vec![tag.parse().unwrap_or_default()]);
    bundle
        .add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|(read, _)| read));
    // The marks that isolate a variable's direction would be copied into links and files.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(numbers::write));
    bundle
}

/// `source` is the language's files, joined.
pub fn set_language(tag: &'static str, source: String) {
    WORDS.with_borrow_mut(|words| {
        words.bundles.drain(..words.bundles.len() - 1);
        words.bundles.insert(0, bundle(tag, source));
        words.tag = tag;
    });
    TEXTS.take();
}

/// Parses the English messages and formats one, which is otherwise done when the first is wanted.
pub fn warm_up() {
    drop(t!("count-cell", count = number(2_u8)));
}

/// The tag of the language in use, such as `en`.
pub fn language() -> &'static str {
    WORDS.with_borrow(|words| words.tag)
}

/// Use [`t!`], so that the tests can see which messages are used.
pub fn text(id: &str) -> &'static str {
    TEXTS.with_borrow(|texts| texts.get(id).copied()).unwrap_or_else(|| {
        let text = &*format(id, &[]).leak();
        TEXTS.with_borrow_mut(|texts| texts.insert(id.to_owned(), text));
        text
    })
}

/// Use [`t!`].
pub fn format(id: &str, variables: &[(&str, &dyn Argument)]) -> String {
    let arguments: FluentArgs = variables.iter().map(|(name, it)| (*name, it.value())).collect();
    let write = |bundle: &Bundle| {
        let (pattern, mut faults) = (bundle.get_message(id)?.value()?, Vec::new());
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut faults);
        faults.is_empty().then(|| text.into_owned())
    };
    let text = WORDS.with_borrow(|words| words.bundles.iter().find_map(write));
    debug_assert!(text.is_some(), "the message {id} is missing, or lacks a variable");
    text.unwrap_or_else(|| id.to_owned())
}

/// Whole sentences, one after another. Those that are empty are left out.
pub fn sentences<S: AsRef<str>>(sentences: impl IntoIterator<Item = S>) -> String {
    let sentences: Vec<_> = sentences.into_iter().collect();
    let sentences: Vec<_> = sentences.iter().map(S::as_ref).filter(|it| !it.is_empty()).collect();
    sentences.join(t!("between-sentences"))
}
