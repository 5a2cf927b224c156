//! What a challenge allows, what it asks for, and how it scores.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumDiscriminants, EnumString, VariantArray};

use crate::cells::geometry::{Bounds, Point};

/// Everything about a challenge but its given cells and its words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// An answer adds cells, in state 1, to the empty squares of this rectangle.
    pub area: Bounds,
    /// A part of the area where nothing may be added.
    pub barred: Option<Bounds>,
    /// An answer has from one to this many cells.
    pub max_cells: u32,
    /// What the given cells and the answer must do together.
    pub goal: Goal,
    /// The fewest generations that the goal may take, or for [`Goal::Launches`] the fewest spaceships.
    pub at_least: u64,
    /// The most generations that the goal may take.
    pub generations: u64,
    /// What makes one right answer better than another.
    pub score: Score,
}

/// What a pattern must do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, EnumDiscriminants)]
#[strum_discriminants(
    name(GoalKind),
    doc = "A [`Goal`] without its details, named as links and the command spell it.",
    derive(Serialize, Deserialize, Display, EnumString, VariantArray),
    strum(serialize_all = "lowercase")
)]
pub enum Goal {
    /// Nothing is left alive.
    Dies,
    /// It never changes, from the start.
    Still,
    /// It changes, and comes back as it began.
    Repeats,
    /// It comes back as it began, in another place.
    Travels,
    /// It goes on changing before it settles or dies. One that outlasts the limit scores the limit.
    Lasts,
    /// It turns into just these objects. Each is a name in the catalogue or an apgcode, with a count.
    Becomes(Vec<(String, u64)>),
    /// A cell in this rectangle comes alive.
    Reaches(Bounds),
    /// It dies or settles, and no spaceship flies off.
    Stays,
    /// It turns into objects, of which some are spaceships.
    Launches,
}

/// What is counted in a right answer.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Score {
    /// The cells that were added.
    FewestCells,
    /// The cells that were added.
    MostCells,
    /// The generations that the goal took.
    Quickest,
    /// The generations that the goal took.
    Longest,
    /// The spaceships that fly off.
    MostSpaceships,
}

/// Why a challenge cannot be judged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[allow(missing_docs, reason = "each message says it")]
pub enum TermsError {
    #[error("the area has more than 65,536 squares")]
    AreaTooLarge,
    #[error("the pattern has more than 100,000 cells")]
    PatternTooLarge,
    #[error("the area must lie inside the rule’s grid")]
    AreaOffGrid,
    #[error("the area has no empty square to add a cell to")]
    NoEmptySquare,
    #[error("at least one cell and one generation must be allowed")]
    NothingAllowed,
    #[error("the goal cannot take at least {0} generations and at most {1}")]
    NoTime(u64, u64),
    #[error("the score “{0}” does not go with the goal “{1}”")]
    WrongScore(Score, GoalKind),
    #[error("the place to reach must lie outside the area, and have no live cell in it yet")]
    PlaceIsReached,
    #[error("“{0}” is neither in the catalogue nor an apgcode")]
    UnknownObject(String),
    #[error("objects can be counted only under a two-state rule with the nearest neighbours")]
    CannotCountObjects,
    #[error(
        "under this rule the background flashes, so a challenge must start at an even generation"
    )]
    OddGeneration,
    #[error(transparent)]
    CannotRun(#[from] crate::RunError),
}

impl Terms {
    /// Terms with no barred squares, no least time, and the goal's usual score.
    pub fn new(area: Bounds, max_cells: u32, goal: Goal, generations: u64) -> Self {
        let score = GoalKind::from(&goal).scores()[0];
        Self { area, barred: None, max_cells, goal, at_least: 0, generations, score }
    }

    /// Whether a cell may be added at `square`, if that is empty.
    pub fn allows(&self, square: Point) -> bool {
        self.area.contains(square) && !self.barred.is_some_and(|it| it.contains(square))
    }

    /// The faults that show without the pattern.
    pub fn check(&self) -> Result<(), TermsError> {
        let kind = GoalKind::from(&self.goal);
        if self.area.width().saturating_mul(self.area.height()) > 1 << 16 {
            Err(TermsError::AreaTooLarge)
        } else if self.max_cells == 0 || self.generations == 0 {
            Err(TermsError::NothingAllowed)
        } else if kind != GoalKind::Launches && self.at_least > self.generations {
            Err(TermsError::NoTime(self.at_least, self.generations))
        } else if !kind.scores().contains(&self.score) {
            Err(TermsError::WrongScore(self.score, kind))
        } else if matches!(self.goal, Goal::Reaches(it) if it.intersection(self.area).is_some()) {
            Err(TermsError::PlaceIsReached)
        } else {
            Ok(())
        }
    }
}

impl Goal {
    /// The place to reach, if that is the goal.
    pub fn place(&self) -> Option<Bounds> {
        if let Self::Reaches(place) = self { Some(*place) } else { None }
    }

    /// The goal of this kind. `objects` and `place` are asked for only if the goal has them.
    pub fn of<E>(
        kind: GoalKind,
        objects: impl FnOnce() -> Result<Vec<(String, u64)>, E>,
        place: impl FnOnce() -> Result<Bounds, E>,
    ) -> Result<Self, E> {
        Ok(match kind {
            GoalKind::Dies => Self::Dies,
            GoalKind::Still => Self::Still,
            GoalKind::Repeats => Self::Repeats,
            GoalKind::Travels => Self::Travels,
            GoalKind::Lasts => Self::Lasts,
            GoalKind::Becomes => Self::Becomes(objects()?),
            GoalKind::Reaches => Self::Reaches(place()?),
            GoalKind::Stays => Self::Stays,
            GoalKind::Launches => Self::Launches,
        })
    }
}

impl GoalKind {
    /// The scores that make sense for this goal. The usual one is first.
    pub fn scores(self) -> &'static [Score] {
        use Score::{FewestCells, Longest, MostCells, MostSpaceships, Quickest};
        match self {
            Self::Dies | Self::Reaches => &[Quickest, Longest, FewestCells, MostCells],
            Self::Still => &[FewestCells, MostCells],
            Self::Repeats | Self::Lasts => &[Longest, FewestCells, MostCells],
            Self::Travels | Self::Becomes | Self::Stays => {
                &[FewestCells, MostCells, Quickest, Longest]
            }
            Self::Launches => &[MostSpaceships, FewestCells, Quickest],
        }
    }

    /// Whether judging takes a census, which costs far more than a plain run.
    pub fn needs_census(self) -> bool {
        matches!(self, Self::Lasts | Self::Becomes | Self::Stays | Self::Launches)
    }
}

impl Score {
    /// Whether a lower number is the better one.
    pub fn prefers_less(self) -> bool {
        matches!(self, Self::FewestCells | Self::Quickest)
    }

    /// Whether `score` is better than `other`.
    pub fn beats(self, score: u64, other: u64) -> bool {
        if self.prefers_less() { score < other } else { score > other }
    }
}
