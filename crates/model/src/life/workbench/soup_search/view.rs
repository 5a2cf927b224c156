//! What the search's tab shows.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::rc::Rc;

use gridplay_life::{Find, HashSymmetry, Lifespan};
use gridplay_links::KeptSearch;
use gridplay_protocol::life::{Outline, ShowSoup, Sight};
use gridplay_words::{grouped, number, t};

use super::Search;
use super::crew::Crew;
use crate::life::names;
use crate::text::{counted, sentence};

const MAX_UNSETTLED_SHOWN: usize = 10;
/// The word for an object that turns up at least once in so many soups.
const RARITIES: [(u64, &str); 3] = [(10, "common"), (300, "uncommon"), (10_000, "rare")];

/// What a person has chosen.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Form {
    pub root: String,
    pub symmetry: HashSymmetry,
    pub shows_album: bool,
    pub(super) max_tiles: usize,
}

#[derive(Debug, Default, PartialEq)]
pub struct SearchView {
    pub form: Form,
    pub uses_all_cores: bool,
    pub can_start: bool,
    pub is_running: bool,
    pub soups: u64,
    /// The rule, the symmetry and the seeds of the search.
    pub subject: String,
    /// How far it has come, and how fast it goes.
    pub progress: String,
    pub problem: String,
    /// Where the last search is, if it is under another rule than the board's and so is not shown.
    pub elsewhere: String,
    /// The latest object to be added to the album.
    pub newest: Option<Tile>,
    /// The census, rarest first, or the album, commonest first. It may be cut short of `kinds`.
    pub objects: Vec<Tile>,
    pub kinds: usize,
    /// Lists of soups to watch, each under its heading and with a label for each soup.
    pub lists: Vec<(&'static str, Vec<Listed>)>,
    pub link: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tile {
    pub apgcode: String,
    pub name: String,
    /// Its count, or in the album how rare it has been.
    pub note: String,
    pub is_new: bool,
    pub picture: Rc<Outline>,
    pub soup: Rc<ShowSoup>,
}

#[derive(Debug, PartialEq)]
pub struct Listed {
    pub label: String,
    pub soup: Rc<ShowSoup>,
}

/// An object, with the first search that found it and its count over all of them.
type Counted<'a> = (&'a str, &'a Find, &'a KeptSearch, u64);

impl SearchView {
    pub(super) fn of(search: &Search) -> Self {
        let all = &search.archive.kept.searches;
        let shown = search.shown().map(|index| &all[index]);
        let refusal = search.rule.as_ref().err().filter(|_| !search.is_running()).map(sentence);
        let rule = shown.map(|it| &it.rule).or(search.rule.as_ref().ok());
        let sources: Vec<_> = if search.form.shows_album {
            all.iter().filter(|it| Some(&it.rule) == rule).collect()
        } else {
            shown.into_iter().collect()
        };
        let soups: u64 = sources.iter().map(|it| it.census.soups).sum();
        let mut objects = counted_over(&sources);
        if !search.form.shows_album {
            objects.reverse();
        }
        let tile = |&(apgcode, find, kept, count): &Counted| {
            let name = find.name.as_deref().map_or_else(|| apgcode.to_owned(), names::of_name);
            let sight = Sight::Object { apgcode: apgcode.to_owned(), name: name.clone() };
            Tile {
                apgcode: apgcode.to_owned(),
                name,
                note: if search.form.shows_album {
                    rarity(count, soups)
                } else {
                    format!("× {}", grouped(count))
                },
                is_new: search.new_finds.iter().rev().take(3).any(|it| it == apgcode),
                picture: search.pictures.of(apgcode),
                soup: soup_of(kept, find.soup, sight),
            }
        };
        let newest =
            search.new_finds.last().and_then(|code| objects.iter().find(|it| it.0 == code));
        let warning = search.archive.warning().map(str::to_owned);
        Self {
            form: search.form.clone(),
            uses_all_cores: search.archive.kept.uses_all_cores,
            can_start: search.rule.is_ok(),
            is_running: search.is_running(),
            soups: shown.map_or(0, |it| it.census.soups),
            subject: shown.map(subject).unwrap_or_default(),
            progress: shown
                .map(|it| progress(it, search.crew.as_ref(), search.workers()))
                .unwrap_or_default(),
            problem: refusal.or(search.problem.clone()).or(warning).unwrap_or_default(),
            elsewhere: all
                .last()
                .filter(|last| Some(&last.rule) != rule)
                .map(|last| t!("search-elsewhere", rule = last.rule))
                .unwrap_or_default(),
            newest: newest.map(tile),
            objects: objects.iter().take(search.form.max_tiles).map(tile).collect(),
            kinds: objects.len(),
            lists: shown.filter(|_| !search.form.shows_album).map(lists).unwrap_or_default(),
            link: search.link.clone(),
        }
    }

    pub(super) fn tiles(&self) -> impl Iterator<Item = &Tile> {
        self.objects.iter().chain(&self.newest)
    }
}

/// Commonest first.
fn counted_over<'a>(searches: &[&'a KeptSearch]) -> Vec<Counted<'a>> {
    let mut objects = BTreeMap::<&str, Counted>::new();
    for &kept in searches {
        for (apgcode, find) in &kept.census.objects {
            let count = &mut objects.entry(apgcode).or_insert((apgcode, find, kept, 0)).3;
            *count = count.saturating_add(find.count);
        }
    }
    let mut objects: Vec<_> = objects.into_values().collect();
    objects.sort_by_key(|&(_, find, _, count)| (Reverse(count), find.soup));
    objects
}

fn rarity(count: u64, soups: u64) -> String {
    let interval = (soups as f64 / count.max(1) as f64).round() as u64;
    let rarity = RARITIES.iter().find(|it| interval <= it.0).map_or("very-rare", |it| it.1);
    let each = (count as f64 / soups.max(1) as f64).round() as u64;
    t!("album-rarity", rarity, interval = number(interval), each = number(each))
}

fn subject(KeptSearch { rule, search, .. }: &KeptSearch) -> String {
    t!("search-subject", rule, symmetry = search.symmetry, root = search.root)
}

fn progress(KeptSearch { census, .. }: &KeptSearch, crew: Option<&Crew>, workers: u8) -> String {
    let (soups, cores) = (number(census.soups), number(workers));
    match crew {
        Some(crew) => t!("search-progress", soups, rate = number(crew.soups_per_second()), cores),
        None => counted(census.soups, "soup"),
    }
}

fn soup_of(kept: &KeptSearch, number: u64, sight: Sight) -> Rc<ShowSoup> {
    let title = match sight {
        Sight::Object { ref name, .. } => t!("soup-title-object", name),
        Sight::Lifespan(count) => t!("soup-title-lifespan", count = gridplay_words::number(count)),
        Sight::Unsettled => t!("soup-title-unsettled").to_owned(),
    };
    let (search, rule) = (kept.search.clone(), kept.rule.clone());
    let comment = names::hash_soup_recipe(&search.soup(number));
    Rc::new(ShowSoup { search, rule, number, sight, title, comment })
}

fn lists(kept: &KeptSearch) -> Vec<(&'static str, Vec<Listed>)> {
    let record = |&Lifespan { soup, generations }: &Lifespan| Listed {
        label: grouped(generations),
        soup: soup_of(kept, soup, Sight::Lifespan(generations)),
    };
    let unsettled = |&soup: &u64| Listed {
        label: t!("search-soup-number", number = number(soup)),
        soup: soup_of(kept, soup, Sight::Unsettled),
    };
    let census = &kept.census;
    let mut lists: Vec<(_, Vec<_>)> = vec![
        (t!("search-longest-lives"), census.longest.iter().map(record).collect()),
        (t!("search-diehards"), census.diehards.iter().map(record).collect()),
        (
            t!("life-unsettled-soups"),
            census.unsettled.iter().take(MAX_UNSETTLED_SHOWN).map(unsettled).collect(),
        ),
    ];
    lists.retain(|(_, soups)| !soups.is_empty());
    lists
}
