//! `gridplay life soup`

use anyhow::{Context, Result, ensure};
use clap::value_parser;
use gridplay_life::{HashSoup, Pattern, Soup};

use super::destination::Destination;
use crate::choices::named;

#[derive(clap::Args)]
pub struct SoupOptions {
    /// The width and the height
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..), required_unless_present_any = ["width", "height", "catagolue"])]
    size: Option<u32>,
    /// The number of columns, in place of the size
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    width: Option<u32>,
    /// The number of rows, in place of the size
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    height: Option<u32>,
    /// The share of the cells that are alive
    #[arg(long, value_name = "PERCENT", default_value_t = 50, value_parser = percentage)]
    density: u8,
    /// C1, C2, C4, D2, D4 or D8, of which C4 and D8 need a square. With --catagolue, one of its twenty, such as D4_+1
    #[arg(long, value_name = "NAME", default_value = "C1")]
    symmetry: String,
    /// Make the soup that Catagolue makes from this text
    #[arg(long, value_name = "SEED", conflicts_with_all = ["size", "width", "height", "density", "seed"])]
    catagolue: Option<String>,
    /// The same seed gives the same soup [default: a new one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[command(flatten)]
    destination: Destination,
}

fn percentage(text: &str) -> Result<u8, &'static str> {
    let number = text.trim_end_matches('%').parse().ok().filter(|&it| it <= 100);
    number.ok_or("it is a whole percentage, from 0 to 100")
}

pub fn soup(options: &SoupOptions) -> Result<()> {
    let (cells, recipe) = if let Some(seed) = options.catagolue.clone() {
        ensure!(
            !seed.contains("/hashsoup/"),
            "--catagolue takes a seed, and this is a soup’s address; to open it, give it as the pattern of `gridplay life run`"
        );
        let soup = HashSoup { seed, symmetry: named("--symmetry", &options.symmetry) };
        (soup.cells(), soup.to_string())
    } else {
        let sides = options.width.or(options.size).zip(options.height.or(options.size));
        let (width, height) = sides.context("give --size, or --width and --height")?;
        let mut soup = Soup::new(width, height, options.seed.unwrap_or_else(|| fastrand::u64(..)));
        soup.density = options.density;
        soup.symmetry = named("--symmetry", &options.symmetry);
        (soup.cells()?, soup.to_string())
    };
    options.destination.write(&Pattern { comments: vec![recipe], ..cells.into() })
}
