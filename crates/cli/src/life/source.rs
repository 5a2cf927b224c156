//! Where a pattern comes from: a file, a zip, standard input, the catalogue or a link.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail};
use gridplay_life::{
    Bundle, FILE_SIZE_LIMIT, NamedFile, Pattern, ReadError, ReadOptions, Reading, Tables, Universe,
    catalogue,
};
use gridplay_links::{Address, LifeLink, Origin, Tab};

use super::destination::is_dash;
use super::tables::{self, advice};
use crate::console::print_notice;

#[derive(clap::Args)]
pub struct Source {
    /// A file, - for standard input, a link, or a name from `gridplay life catalogue`
    pattern: PathBuf,
    /// The pattern to open from a zip that holds several
    #[arg(long, value_name = "NAME")]
    entry: Option<String>,
    /// Use this rule, such as B36/S23, 345/2/4, WireWorld or B3/S23:T64,64, in place of the pattern's own
    #[arg(long, value_name = "R")]
    pub rule: Option<String>,
    /// A rule table's file, or a folder or zip to look in for NAME.rule after the pattern's own folder
    #[arg(long, value_name = "PATH")]
    rules: Option<PathBuf>,
}

impl Source {
    pub fn name(&self) -> String {
        match self.link() {
            Some(_) => "the link".to_owned(),
            None if is_dash(&self.pattern) => "standard input".to_owned(),
            None => self.pattern.display().to_string(),
        }
    }

    /// The argument, if it is a link and not the name of a file.
    fn link(&self) -> Option<&str> {
        let is_link = |text: &&str| text.contains("://") || text.starts_with("#/");
        self.pattern.to_str().filter(is_link).filter(|_| !self.pattern.exists())
    }

    /// The file, or enough of it for a reader to see that it is too large.
    pub fn bytes(&self) -> Result<Vec<u8>> {
        if let Some(link) = self.link() {
            return Ok(link.into());
        }
        let file: Box<dyn Read> = match File::open(&self.pattern) {
            _ if is_dash(&self.pattern) => Box::new(io::stdin()),
            Err(error) if error.kind() == ErrorKind::NotFound => {
                bail!(
                    "{}: there is no such file, and no pattern of that name in the catalogue",
                    self.name()
                );
            }
            opened => Box::new(opened.with_context(|| self.name())?),
        };
        let mut bytes = Vec::new();
        file.take(FILE_SIZE_LIMIT as u64 + 1)
            .read_to_end(&mut bytes)
            .with_context(|| self.name())?;
        Ok(bytes)
    }

    /// The catalogue's pattern of this name, unless a file has the name.
    pub fn catalogue_entry(&self) -> Option<&'static catalogue::Entry> {
        let is_bare_name = self.pattern.components().count() == 1 && !self.pattern.is_file();
        catalogue::find(&self.name()).filter(|_| is_bare_name)
    }

    pub fn pattern(&self) -> Result<Pattern> {
        let tables = tables::for_pattern(&self.pattern, self.rules.as_deref())?;
        if let Some(rule) = &self.rule {
            tables.check(rule)?;
        }
        let mut pattern = match self.catalogue_entry() {
            Some(entry) => entry.pattern(),
            None => {
                let bytes = self.bytes()?;
                match Address::hash_in(&bytes) {
                    Some(hash) => self.follow(&hash, &tables)?,
                    None => self.read(bytes, self.rule.as_deref(), &tables)?,
                }
            }
        };
        if let Some(text) = &self.rule {
            set_rule(&mut pattern, text, &tables)?;
        } else if let Some(table) = tables.replacement_for(&pattern.rule) {
            let name = table.name();
            print_notice(&format!(
                "The file runs its own table {name}. To run the other of that name, add --rule {name}."
            ));
        }
        Ok(pattern)
    }

    /// The board that one of our links shows. Nothing is fetched.
    fn follow(&self, hash: &str, tables: &Tables) -> Result<Pattern> {
        let Address { tab, query } = Address::parse(hash).map_err(anyhow::Error::msg)?;
        let LifeLink { origin, rule, generation, .. } =
            LifeLink::of(&query).map_err(anyhow::Error::msg)?;
        let mut pattern = match origin.filter(|_| tab == Tab::Life) {
            Some(Origin::Catalogue(name)) => catalogue::find(&name)
                .with_context(|| format!("the catalogue has no pattern called {name:?}"))?
                .pattern(),
            Some(Origin::Text(text)) => self.read(text.into(), rule.as_deref(), tables)?,
            Some(Origin::Packed(bytes)) => self.read(bytes, rule.as_deref(), tables)?,
            Some(Origin::Address(_)) => {
                bail!("the link names a file on the web, and nothing is fetched")
            }
            None => bail!("the link holds no Life pattern; make one under Share, with Copy link"),
        };
        if let Some(text) = rule {
            set_rule(&mut pattern, &text, tables)?;
        }
        if let Some(generation) = generation.filter(|&it| it > pattern.generation) {
            let mut universe = Universe::new(&pattern)?;
            universe.run_to(generation)?;
            (pattern.cells, pattern.generation) = (universe.cells(), generation);
        }
        Ok(pattern)
    }

    fn read(&self, bytes: Vec<u8>, rule: Option<&str>, tables: &Tables) -> Result<Pattern> {
        let options = ReadOptions { rule, tables: Some(tables), ..ReadOptions::default() };
        let explain = |error: ReadError, more: &str| {
            anyhow!("{}: {error}{}{more}", self.name(), advice(error.rule_error()))
        };
        let file = NamedFile { name: self.name(), bytes };
        let Reading { pattern, notices, .. } = if file.is_zip() {
            let zip = Bundle::new(vec![file]).map_err(|error| explain(error, ""))?;
            zip.read(self.entry.as_deref(), options).map_err(|error| {
                if !error.needs_entry() {
                    return explain(error, "");
                }
                zip.patterns().iter().for_each(|file| print_notice(&file.name));
                explain(error, ". Choose one of those above with --entry NAME")
            })?
        } else if self.entry.is_some() {
            bail!("{}: --entry needs a zip", self.name());
        } else {
            Pattern::read(&file.bytes, options).map_err(|error| explain(error, ""))?
        };
        notices.iter().for_each(|notice| print_notice(notice));
        Ok(pattern)
    }
}

fn set_rule(pattern: &mut Pattern, text: &str, tables: &Tables) -> Result<()> {
    let rule = tables.rule(text, &pattern.rule);
    let rule = rule.map_err(|error| anyhow!("{error}{}", advice(Some(&error))))?;
    pattern.set_rule(rule).iter().for_each(|notice| print_notice(notice));
    Ok(())
}
