//! `gridplay life`

mod cubic;
mod draw;
mod files;
mod identify;
mod run;
mod run_options;
mod tables;
mod watch;

use anyhow::{Context, Result};
use gridplay_life::{Bounds, Cells, Pattern, Point, catalogue};

use crate::console::print_line;
use files::{Destination, Source};

/// The work between two clock checks: some milliseconds.
const WORK_PER_SLICE: u64 = 250_000;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Run a pattern, and print or save the result
    Run(run_options::RunOptions),
    /// Animate a pattern in the terminal
    Watch(Source),
    /// Draw a pattern as an SVG or PNG picture
    Draw(draw::DrawOptions),
    /// Say whether a pattern is still, oscillates, flies, shoots, dies or settles
    Identify {
        #[command(flatten)]
        source: Source,
        /// Print one line of JSON
        #[arg(long)]
        json: bool,
    },
    /// Make a square of random cells, half of them alive
    Soup {
        /// The side of the square
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
        size: u32,
        /// The same seed gives the same soup [default: a new one]
        #[arg(long, value_name = "S")]
        seed: Option<u64>,
        #[command(flatten)]
        destination: Destination,
    },
    /// List the patterns that can be given by name
    Catalogue,
}

impl Command {
    pub fn execute(self) -> Result<()> {
        match self {
            Self::Run(options) => run::run(&options),
            Self::Watch(source) => watch::watch(&source.pattern()?),
            Self::Draw(options) => draw::draw(&options),
            Self::Identify { source, json } => identify::identify(&source.pattern()?, json),
            Self::Soup { size, seed, destination } => {
                destination.write(&soup(size, seed.unwrap_or_else(|| fastrand::u64(..)))?)
            }
            Self::Catalogue => catalogue::entries().iter().try_for_each(|entry| {
                Ok(print_line(format!("{:<26}{}", entry.id(), entry.kind()))?)
            }),
        }
    }
}

fn soup(size: u32, seed: u64) -> Result<Pattern> {
    let last = i64::from(size) - 1;
    let cells = Cells::soup(Bounds::spanning(Point::default(), Point::new(last, last)), seed);
    let mut soup = Pattern::from(cells.context("the soup is too large")?);
    soup.comments.push(format!("A random soup of size {size}, from seed {seed}."));
    Ok(soup)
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
