//! Identify, as a job.

use gridplay_life::{Analysis, Region};
use gridplay_protocol::Error;
use gridplay_protocol::life::{Identify, Revision, Sighting, Verdict};

use super::cards;
use super::task::Task;
use crate::engines::WORK_PER_SLICE;
use crate::{copy, engines};

/// The commonest kinds of object get a picture. The rest are only named in the sentence.
const MAX_PICTURED_KINDS: usize = 60;

pub struct Identification {
    analysis: Analysis,
    revision: Revision,
    selection: Option<Region>,
    generation: u64,
}

impl Identification {
    fn sighting(&self, found: &gridplay_life::Sighting) -> Sighting {
        let (outline, side) = cards::outline(&found.cells);
        // A selection is run without its surroundings, so it may differ from the board once it moves on.
        let is_on_board = self.selection.is_none() || found.generation <= self.generation;
        Sighting {
            name: found.name.clone(),
            count: found.count as u64,
            outline,
            side,
            places: if is_on_board { found.places.clone() } else { Vec::new() },
            generation: found.generation,
        }
    }
}

impl Task for Identification {
    type Request = Identify;

    fn start(Identify(copy): Identify) -> Result<Self, Error> {
        let pattern = copy::unpack(&copy)?;
        Ok(Self {
            analysis: engines::analyse(&pattern),
            revision: copy.revision,
            selection: copy.selection,
            generation: pattern.generation,
        })
    }

    fn work(&mut self) -> Result<Option<Verdict>, Error> {
        Ok(self.analysis.work(WORK_PER_SLICE).cloned().map(|verdict| Verdict {
            behaviour: verdict.behaviour,
            already: verdict.already,
            name: verdict.name.clone(),
            census: verdict.objects.iter().map(|it| (it.id.clone(), it.count as u64)).collect(),
            facts: verdict.facts(),
            objects: verdict
                .objects
                .iter()
                .take(MAX_PICTURED_KINDS)
                .map(|it| self.sighting(it))
                .collect(),
            revision: self.revision,
            generation: self.generation,
            selection: self.selection.clone(),
            rotor: verdict.rotor.as_ref().and_then(cards::rotor),
        }))
    }

    fn progress(&self) -> f32 {
        self.analysis.progress()
    }
}
