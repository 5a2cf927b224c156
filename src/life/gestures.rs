//! Turns presses, moves and releases into taps, drags and pinches. It knows no browser.

use super::camera::Pair;

/// A press that wanders less than this many pixels is a tap. Fingers are less steady than mice.
const MOUSE_WOBBLE: f64 = 4.0;
const FINGER_WOBBLE: f64 = 10.0;

#[derive(Clone, Copy, Debug)]
pub struct Pointer {
    pub id: i32,
    pub place: Pair,
    pub is_finger: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Hover(Pair),
    Tap(Pair),
    Drag {
        from: Pair,
        to: Pair,
        is_first: bool,
        is_finger: bool,
    },
    DragEnd,
    /// Whatever the tool: a pan, and a zoom about where it ends.
    Move {
        from: Pair,
        to: Pair,
        zoom: f64,
    },
}

#[derive(Default)]
pub struct Gestures {
    pressed: Vec<Pointer>,
    phase: Phase,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Phase {
    #[default]
    Undecided,
    Dragging,
    Moving,
}

impl Gestures {
    /// `only_moves` is for the middle button and a held Space.
    pub fn press(&mut self, pointer: Pointer, only_moves: bool) {
        self.pressed.retain(|known| known.id != pointer.id);
        self.pressed.push(pointer);
        self.phase =
            if only_moves || self.pressed.len() > 1 { Phase::Moving } else { Phase::Undecided };
    }

    pub fn slide(&mut self, pointer: Pointer) -> Option<Gesture> {
        let Some(index) = self.pressed.iter().position(|known| known.id == pointer.id) else {
            return Some(Gesture::Hover(pointer.place));
        };
        let (from, to, is_finger) = (self.pressed[index].place, pointer.place, pointer.is_finger);
        let is_first = self.phase == Phase::Undecided;
        if is_first && distance(from, to) < if is_finger { FINGER_WOBBLE } else { MOUSE_WOBBLE } {
            return None;
        }
        self.pressed[index] = pointer;
        if self.phase != Phase::Moving {
            self.phase = Phase::Dragging;
            return Some(Gesture::Drag { from, to, is_first, is_finger });
        }
        let other =
            self.pressed.iter().find(|known| known.id != pointer.id).map(|other| other.place);
        Some(other.map_or(Gesture::Move { from, to, zoom: 1.0 }, |other| Gesture::Move {
            from: midpoint(from, other),
            to: midpoint(to, other),
            zoom: distance(to, other).max(1.0) / distance(from, other).max(1.0),
        }))
    }

    pub fn release(&mut self, id: i32) -> Option<Gesture> {
        let released = self.pressed.remove(self.pressed.iter().position(|known| known.id == id)?);
        match self.phase {
            Phase::Undecided => Some(Gesture::Tap(released.place)),
            Phase::Dragging => Some(Gesture::DragEnd),
            Phase::Moving => None,
        }
    }
}

fn distance(a: Pair, b: Pair) -> f64 {
    ((a.0 - b.0).powi(2) + (a.1 - b.1).powi(2)).sqrt()
}

fn midpoint(a: Pair, b: Pair) -> Pair {
    ((a.0 + b.0) / 2.0, (a.1 + b.1) / 2.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn finger(id: i32, x: f64) -> Pointer {
        Pointer { id, place: (x, 0.0), is_finger: true }
    }

    #[test]
    fn a_wobble_is_still_a_tap_where_it_began() {
        let mut gestures = Gestures::default();
        gestures.press(finger(1, 50.0), false);
        assert_eq!(
            (gestures.slide(finger(1, 56.0)), gestures.release(1)),
            (None, Some(Gesture::Tap((50.0, 0.0))))
        );
    }

    #[test]
    fn a_drag_begins_where_the_press_did() {
        let mut gestures = Gestures::default();
        gestures.press(finger(1, 50.0), false);
        gestures.slide(finger(1, 56.0));
        let first =
            Gesture::Drag { from: (50.0, 0.0), to: (70.0, 0.0), is_first: true, is_finger: true };
        assert_eq!(
            (gestures.slide(finger(1, 70.0)), gestures.release(1)),
            (Some(first), Some(Gesture::DragEnd))
        );
    }

    #[test]
    fn a_pinch_zooms_and_neither_finger_draws_or_taps() {
        let mut gestures = Gestures::default();
        gestures.press(finger(1, 0.0), false);
        gestures.press(finger(2, 100.0), false);
        assert_eq!(
            gestures.slide(finger(2, 200.0)),
            Some(Gesture::Move { from: (50.0, 0.0), to: (100.0, 0.0), zoom: 2.0 })
        );
        assert_eq!(gestures.release(2), None);
        assert!(matches!(gestures.slide(finger(1, 40.0)), Some(Gesture::Move { zoom: 1.0, .. })));
        assert_eq!(gestures.release(1), None);
    }
}
