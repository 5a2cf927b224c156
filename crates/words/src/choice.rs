//! Which languages there are, and which to use.

/// The language that is built in.
pub const ENGLISH: &str = "en";

/// Each language's tag, and its name in its own words.
pub const LANGUAGES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// It changes whenever a message does, in any language.
pub const EDITION: &str = env!("GRIDPLAY_EDITION");

/// The first of the `wishes`, such as `es-MX`, that there is a language for.
pub fn choose<S: AsRef<str>>(wishes: impl IntoIterator<Item = S>) -> Option<&'static str> {
    let primary = |tag: &str| tag.trim().split(['-', '_']).next().map(str::to_ascii_lowercase);
    let tags = || LANGUAGES.iter().map(|it| it.0);
    wishes.into_iter().find_map(|wish| {
        let exact = tags().find(|tag| tag.eq_ignore_ascii_case(wish.as_ref()));
        exact.or_else(|| tags().find(|tag| primary(tag) == primary(wish.as_ref())))
    })
}
