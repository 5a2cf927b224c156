//! `gridplay life`

mod challenge;
mod cubic;
mod destination;
mod draw;
mod identify;
mod run;
mod run_arguments;
mod search;
mod soup;
mod source;
mod tables;
mod watch;

use anyhow::Result;
use gridplay_life::{Bounds, Point, catalogue};

use crate::console::print_line;
use source::Source;

/// The work between two clock checks: some milliseconds.
const WORK_PER_SLICE: u64 = 250_000;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Run a pattern, and print or save the result
    Run(run_arguments::RunArguments),
    /// Animate a pattern in the terminal
    Watch(Source),
    /// Draw a pattern as an SVG or PNG picture, or its run as a GIF
    Draw(draw::DrawOptions),
    /// Say whether a pattern is still, oscillates, flies, shoots, dies or settles
    Identify {
        #[command(flatten)]
        source: Source,
        /// Print one line of JSON
        #[arg(long)]
        json: bool,
    },
    /// Make a rectangle of random cells, or one of Catagolue's soups
    Soup(soup::SoupOptions),
    /// Run many of Catagolue's soups, and count the objects that they leave
    Search(search::SearchOptions),
    /// Find the cells that make a pattern meet a goal
    #[command(subcommand)]
    Challenge(challenge::Command),
    /// List the patterns that can be given by name
    Catalogue,
}

impl Command {
    pub fn execute(self) -> Result<()> {
        match self {
            Self::Run(options) => run::run(&options),
            Self::Watch(source) => watch::watch(&source.pattern()?),
            Self::Draw(options) => draw::draw(options),
            Self::Identify { source, json } => identify::identify(&source.pattern()?, json),
            Self::Soup(options) => soup::soup(&options),
            Self::Search(options) => search::search(&options),
            Self::Challenge(command) => challenge::execute(command),
            Self::Catalogue => catalogue::entries().iter().try_for_each(|entry| {
                Ok(print_line(format!("{:<26}{}", entry.id(), entry.kind()))?)
            }),
        }
    }
}

/// A small rectangle of cells as rows of symbols, or `None` if it would not fit a terminal.
fn picture(area: Bounds, symbol: impl Fn(Point) -> String) -> Option<String> {
    let (first, last) = (area.top_left(), area.bottom_right());
    let row = |y| {
        let cells = (first.x..=last.x).map(|x| symbol(Point::new(x, y)));
        cells.collect::<Vec<_>>().join(" ")
    };
    (area.width() <= 60 && area.height() <= 60)
        .then(|| (first.y..=last.y).map(row).collect::<Vec<_>>().join("\n"))
}

fn two_state_symbol(is_alive: bool) -> String {
    if is_alive { "|" } else { "-" }.to_owned()
}
