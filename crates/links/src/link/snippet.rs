//! Markup for people to paste into their own pages.
//!
//! Blog platforms rewrite what is pasted, and each choice of layout here answers one of them:
//!
//! - Markdown passes HTML through only if a tag is alone on its line, and only up to a blank line.
//! - Maths renderers, minifiers and WordPress leave `<pre>` and attributes alone, but not bare text.
//! - MDX parses even the inside of `<pre>`, and React refuses a `style` that is a string.

use gridplay_picture::{Svg, escape};

use crate::link::route::{GameKind, Route};

/// A game to embed, which can be written in any of three forms.
#[derive(Clone, Copy, Debug)]
pub struct Snippet<'a> {
    /// The game and its options. An element takes no packed cells.
    pub route: &'a Route,
    /// What stands in for an element until its script has run.
    pub poster: Option<&'a Svg>,
}

impl<'a> From<&'a Route> for Snippet<'a> {
    fn from(route: &'a Route) -> Self {
        Self { route, poster: None }
    }
}

impl Snippet<'_> {
    /// A script tag and an element, for HTML and Markdown. The `rle` option becomes a `<pre>`.
    pub fn html(&self, script_address: &str) -> String {
        // `hidden` alone loses to a theme that gives `pre` a `display`.
        let pattern = self.route.query.get("rle").map(|text| {
            format!("<pre hidden style=\"display:none\">{}</pre>\n", escape_lines(text))
        });
        let poster = self.poster.map(|_| self.svg("100%"));
        format!(
            "<script src=\"{}\" defer></script>\n<gridplay-{game}{} style=\"display:block;height:{}px;break-inside:avoid\">\n{}{}</gridplay-{game}>",
            escape(script_address),
            self.attributes(),
            self.height(),
            pattern.unwrap_or_default(),
            poster.unwrap_or_default(),
            game = self.route.game,
        )
    }

    /// The same for MDX. With no `style`, it is the `<svg>` that holds the element's place.
    ///
    /// The script is `async`, since React runs no other kind when it renders in the browser.
    pub fn mdx(&self, script_address: &str) -> String {
        let pattern = self.route.query.get("rle").map(|text| attribute("rle", text.trim_end()));
        format!(
            "<script src=\"{}\" async></script>\n<gridplay-{game}{} height=\"{}\"{}>\n{}</gridplay-{game}>",
            escape(script_address),
            self.attributes(),
            self.height(),
            pattern.unwrap_or_default(),
            in_jsx(self.svg(self.height())),
            game = self.route.game,
        )
    }

    /// An iframe of `address`, which shows the same game in the page.
    pub fn iframe(&self, address: &str) -> String {
        format!(
            "<iframe src=\"{}\" title=\"{}\" loading=\"lazy\" style=\"border:0;width:100%;height:{}px\"></iframe>",
            escape(address),
            escape(self.alt().unwrap_or(if self.route.game == GameKind::Life {
                "Life"
            } else {
                "Tic-tac-toe"
            })),
            self.height(),
        )
    }

    /// The element's default height in pixels. The snippet states it, so that the page does not
    /// shift when the script loads.
    fn height(&self) -> &'static str {
        match self.route.game {
            GameKind::Life if self.route.query.get("challenge").is_some() => "520",
            GameKind::Life => "400",
            GameKind::TicTacToe => "480",
        }
    }

    fn attributes(&self) -> String {
        let options = self.route.query.clone().without(&["rle", "v", "check"]).0;
        options.iter().map(|(name, value)| attribute(name, value)).collect()
    }

    fn alt(&self) -> Option<&str> {
        self.route.query.get("alt")
    }

    fn svg(&self, height: &str) -> String {
        let drawing = self.poster.map(|it| format!(" viewBox=\"{}\">{}", it.view_box(), it.body));
        let label = self.alt().map(|alt| format!(" role=\"img\"{}", attribute("aria-label", alt)));
        format!(
            "<svg width=\"100%\" height=\"{height}\" display=\"block\"{}{}</svg>\n",
            label.unwrap_or_default(),
            drawing.as_deref().unwrap_or(">"),
        )
    }
}

/// React has its own spelling for an attribute with a hyphen. Text has no bare quotes, so is left alone.
fn in_jsx(svg: String) -> String {
    let names = [
        ("font-family", "fontFamily"),
        ("font-size", "fontSize"),
        ("shape-rendering", "shapeRendering"),
        ("stroke-linecap", "strokeLinecap"),
        ("stroke-width", "strokeWidth"),
        ("text-anchor", "textAnchor"),
    ];
    let respell =
        |svg: String, (html, jsx)| svg.replace(&format!(" {html}=\""), &format!(" {jsx}=\""));
    names.into_iter().fold(svg, respell)
}

fn attribute(name: &str, value: &str) -> String {
    if value.is_empty() { format!(" {name}") } else { format!(" {name}=\"{}\"", escape(value)) }
}

/// As [`escape`], but a line break stays one unless a blank line would come of it.
fn escape_lines(text: &str) -> String {
    let mut escaped = String::new();
    for (index, line) in text.trim_end().lines().enumerate() {
        if index > 0 {
            escaped += if line.trim().is_empty() { "&#10;" } else { "\n" };
        }
        escaped += &escape(line);
    }
    escaped
}
