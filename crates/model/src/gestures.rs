//! Turns presses, moves and releases into taps, drags and pinches.

use crate::scene::Vec2;

/// A press that wanders less than this is a tap. Fingers are less steady than mice.
const MOUSE_SLOP_PIXELS: f64 = 4.0;
const FINGER_SLOP_PIXELS: f64 = 10.0;
/// The fingers of a pinch do not land together. A drag that is younger or shorter than this when a
/// second finger lands was the start of a pinch.
const MAX_PINCH_LEAD_MS: f64 = 400.0;
const MAX_PINCH_LEAD_PIXELS: f64 = 48.0;
/// The second tap of a double tap comes within this time, and within twice the slop.
pub(crate) const DOUBLE_TAP_MS: f64 = 400.0;

/// Tells the second half of a double tap on a button from a press that was meant.
pub(crate) struct DoubleTapGuard<B>(Option<(B, f64)>);

impl<B> Default for DoubleTapGuard<B> {
    fn default() -> Self {
        Self(None)
    }
}

impl<B: PartialEq> DoubleTapGuard<B> {
    /// Notes a press, and returns whether it came on the heels of one on the same button.
    pub fn is_echo(&mut self, button: B, now: f64) -> bool {
        let is_echo =
            self.0.take().is_some_and(|(last, time)| last == button && now < time + DOUBLE_TAP_MS);
        self.0 = (!is_echo).then_some((button, now));
        is_echo
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub id: i32,
    pub place: Vec2,
    pub is_finger: bool,
    pub has_shift: bool,
}

/// What a press may turn out to be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MayBe {
    Anything,
    /// For the middle button.
    Pan,
    /// For a finger whose swipe would scroll the page round a figure.
    Tap,
}

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Press {
        pointer: Pointer,
        may_be: MayBe,
    },
    Move(Pointer),
    Release {
        id: i32,
    },
    /// The browser has taken the pointer for itself.
    Cancel {
        id: i32,
    },
    /// The mouse has left the canvas.
    Leave,
    SpaceDown,
    SpaceUp,
    /// The window has lost the focus, so no event will report the release of Space.
    Blur,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Hover(Vec2),
    Leave,
    Tap {
        pointer: Pointer,
        /// Whether it completes a double tap.
        is_second: bool,
    },
    Drag {
        from: Vec2,
        to: Pointer,
        is_first: bool,
    },
    DragEnd,
    /// The drag was not meant, and what it did is to be taken back.
    DragCancel,
    /// A pan that happens whichever tool is chosen, followed by a zoom about `to`.
    Pan {
        from: Vec2,
        to: Vec2,
        zoom: f64,
    },
    /// Space went down and up, and was not used to pan.
    SpaceTap,
}

#[derive(Default)]
pub struct Gestures {
    pressed: Vec<Pointer>,
    phase: Phase,
    space: Space,
    only_taps: bool,
    /// When the last press came, and how far it has been dragged.
    pressed_at: f64,
    dragged_pixels: f64,
    /// When and where the last tap was, unless it was the second of two.
    first_tap: Option<(f64, Vec2)>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Phase {
    #[default]
    Undecided,
    Dragging,
    Panning,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Space {
    #[default]
    Up,
    Down,
    UsedToPan,
}

impl Pointer {
    fn slop(self) -> f64 {
        if self.is_finger { FINGER_SLOP_PIXELS } else { MOUSE_SLOP_PIXELS }
    }
}

impl Gestures {
    pub fn is_pressed(&self) -> bool {
        !self.pressed.is_empty()
    }

    /// `max_slop` gives the most that a press at a place may wander and still be a tap.
    pub fn handle(
        &mut self,
        action: Action,
        now: f64,
        max_slop: impl FnOnce(Vec2) -> f64,
    ) -> Option<Gesture> {
        match action {
            Action::Press { pointer, may_be } => return self.press(pointer, may_be, now),
            Action::Move(pointer) => return self.slide(pointer, max_slop),
            Action::Release { id } => return self.release(id, now),
            Action::Cancel { id } => {
                return self.release(id, now).filter(|&it| it == Gesture::DragEnd);
            }
            Action::Leave => return (!self.is_pressed()).then_some(Gesture::Leave),
            Action::SpaceDown if self.space == Space::Up => self.space = Space::Down,
            Action::SpaceDown => {}
            Action::SpaceUp => {
                return (std::mem::take(&mut self.space) == Space::Down)
                    .then_some(Gesture::SpaceTap);
            }
            Action::Blur => self.space = Space::Up,
        }
        None
    }

    fn press(&mut self, pointer: Pointer, may_be: MayBe, now: f64) -> Option<Gesture> {
        let was_dragging = self.is_pressed() && self.phase == Phase::Dragging;
        let was_brief = now - self.pressed_at < MAX_PINCH_LEAD_MS
            || self.dragged_pixels < MAX_PINCH_LEAD_PIXELS;
        self.pressed.retain(|known| known.id != pointer.id);
        self.pressed.push(pointer);
        self.pressed_at = now;
        self.dragged_pixels = 0.0;
        if self.space == Space::Down {
            self.space = Space::UsedToPan;
        }
        self.only_taps = may_be == MayBe::Tap;
        let pans = may_be == MayBe::Pan || self.space != Space::Up || self.pressed.len() > 1;
        self.phase = if pans { Phase::Panning } else { Phase::Undecided };
        was_dragging.then_some(if was_brief { Gesture::DragCancel } else { Gesture::DragEnd })
    }

    fn slide(&mut self, pointer: Pointer, max_slop: impl FnOnce(Vec2) -> f64) -> Option<Gesture> {
        let Pointer { id, place: to, .. } = pointer;
        let Some(index) = self.pressed.iter().position(|known| known.id == id) else {
            return (!self.is_pressed()).then_some(Gesture::Hover(to));
        };
        let from = self.pressed[index].place;
        let is_first = self.phase == Phase::Undecided;
        if is_first && from.distance(to) < pointer.slop().min(max_slop(from)) {
            return None;
        }
        if self.only_taps {
            self.pressed.clear();
            return None;
        }
        self.pressed[index] = pointer;
        if self.phase != Phase::Panning {
            self.phase = Phase::Dragging;
            self.dragged_pixels += from.distance(to);
            return Some(Gesture::Drag { from, to: pointer, is_first });
        }
        Some(match self.pressed.iter().find(|known| known.id != id) {
            None => Gesture::Pan { from, to, zoom: 1.0 },
            Some(&Pointer { place: other, .. }) => Gesture::Pan {
                from: from.midpoint(other),
                to: to.midpoint(other),
                zoom: to.distance(other).max(1.0) / from.distance(other).max(1.0),
            },
        })
    }

    fn release(&mut self, id: i32, now: f64) -> Option<Gesture> {
        let released = self.pressed.remove(self.pressed.iter().position(|known| known.id == id)?);
        match self.phase {
            Phase::Undecided => {
                let is_second = self.first_tap.is_some_and(|(time, place)| {
                    now < time + DOUBLE_TAP_MS
                        && place.distance(released.place) < 2.0 * released.slop()
                });
                self.first_tap = (!is_second).then_some((now, released.place));
                Some(Gesture::Tap { pointer: released, is_second })
            }
            Phase::Dragging => Some(Gesture::DragEnd),
            Phase::Panning => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(x: f64) -> Vec2 {
        Vec2::new(x, 0.0)
    }

    fn finger(id: i32, x: f64) -> Pointer {
        Pointer { id, place: at(x), is_finger: true, has_shift: false }
    }

    fn press(id: i32, x: f64) -> Action {
        Action::Press { pointer: finger(id, x), may_be: MayBe::Anything }
    }

    fn slide(id: i32, x: f64) -> Action {
        Action::Move(finger(id, x))
    }

    /// The actions come `interval` milliseconds apart.
    fn gestures_of(actions: &[Action], interval: f64) -> Vec<Gesture> {
        let mut gestures = Gestures::default();
        let handle = |(index, action): (u32, &Action)| {
            gestures.handle(*action, f64::from(index) * interval, |_| f64::MAX)
        };
        (0..).zip(actions).filter_map(handle).collect()
    }

    #[test]
    fn a_wobble_is_still_a_tap_where_it_began() {
        let actions = [press(1, 50.0), slide(1, 56.0), Action::Release { id: 1 }];
        assert_eq!(
            gestures_of(&actions, 10.0),
            [Gesture::Tap { pointer: finger(1, 50.0), is_second: false }]
        );
    }

    #[test]
    fn a_drag_begins_where_the_press_did() {
        let actions = [press(1, 50.0), slide(1, 56.0), slide(1, 70.0), Action::Release { id: 1 }];
        let drag = Gesture::Drag { from: at(50.0), to: finger(1, 70.0), is_first: true };
        assert_eq!(gestures_of(&actions, 10.0), [drag, Gesture::DragEnd]);
    }

    #[test]
    fn a_pinch_zooms_and_neither_finger_draws_or_taps() {
        let actions = [
            press(1, 0.0),
            press(2, 100.0),
            slide(2, 200.0),
            Action::Release { id: 2 },
            slide(1, 40.0),
            Action::Release { id: 1 },
        ];
        let pinch = Gesture::Pan { from: at(50.0), to: at(100.0), zoom: 2.0 };
        let pan = Gesture::Pan { from: at(0.0), to: at(40.0), zoom: 1.0 };
        assert_eq!(gestures_of(&actions, 10.0), [pinch, pan]);
    }

    #[test]
    fn a_second_finger_cancels_a_brief_drag_and_ends_a_long_one() {
        let actions = [press(1, 0.0), slide(1, 200.0), press(2, 300.0)];
        assert_eq!(gestures_of(&actions, 50.0).last(), Some(&Gesture::DragCancel));
        assert_eq!(gestures_of(&actions, 500.0).last(), Some(&Gesture::DragEnd));
    }
}
