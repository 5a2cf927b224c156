//! Messages about Life.

mod embed;
mod events;
mod learn;
mod replies;
mod requests;
mod script;

pub use embed::{Embedding, Outlook, Poster, PrepareEmbed};
pub use events::{About, Activity, Event, Picture, Revision, Span, Status};
pub use learn::{Destiny, Examine, Fate, Foretell, Remains};
pub use replies::{
    Animation, Card, Explanation, File, Floating, Neighbour, Packed, Preview, Verdict,
};
pub use requests::{
    Animate, Control, CopyCells, Count, Describe, Edit, Explain, Export, Float, Hold, Identify,
    ListCatalogue, Pack, ReadCells, RecordGif, Schedule, Seek, Select, Show, Source, View,
};
pub use script::{Label, Leg, Script, Shot, Waypoint};
