//! The run-length body that RLE and MCell share.

use super::draft::Draft;
use super::error::Cause;
use crate::geometry::{LIMIT, Point};

/// Enough to cross all of space.
const LONGEST_RUN: u64 = 2 * LIMIT as u64 + 1;

/// Where a body has got to. Lines may break anywhere, even inside an item.
pub(super) struct Runs {
    left: i64,
    x: i64,
    y: i64,
    count: Option<u64>,
    /// What a letter from `p` to `y` adds to the state that follows it.
    state_offset: u32,
    /// MCell's way with a two-state rule.
    all_letters_live: bool,
}

impl Runs {
    pub fn from(origin: Point) -> Self {
        Self {
            left: origin.x,
            x: origin.x,
            y: origin.y,
            count: None,
            state_offset: 0,
            all_letters_live: false,
        }
    }

    pub fn of_mcell() -> Self {
        Self { all_letters_live: true, ..Self::from(Point::default()) }
    }

    /// Reads one line, and returns what follows the `!` if the body ends on it.
    pub fn read<'a>(&mut self, line: &'a str, draft: &mut Draft) -> Result<Option<&'a str>, Cause> {
        for (at, byte) in line.bytes().enumerate() {
            match byte {
                b'0'..=b'9' => {
                    let tens = self.count.unwrap_or(0).saturating_mul(10);
                    let count = tens.saturating_add(u64::from(byte - b'0'));
                    if count > LONGEST_RUN {
                        return Err(Cause::CountTooLarge);
                    }
                    self.count = Some(count);
                }
                b'b' | b'o' | b'.' => self.put(byte == b'o', draft)?,
                b'$' => {
                    (self.x, self.y) =
                        (self.left, self.y.saturating_add_unsigned(self.take_count()))
                }
                b'!' => return self.finish().map(|()| Some(&line[at + 1..])),
                b' ' | b'\t' => {}
                _ => self.read_letter(line[at..].chars().next().unwrap_or_default(), draft)?,
            }
        }
        Ok(None)
    }

    pub fn finish(&self) -> Result<(), Cause> {
        match (self.count, self.state_offset) {
            (None, 0) => Ok(()),
            _ => Err(Cause::Invalid("the pattern is cut short in the middle of a run")),
        }
    }

    #[cold]
    fn read_letter(&mut self, letter: char, draft: &mut Draft) -> Result<(), Cause> {
        let is_alive = match letter {
            'A'..='X' if self.all_letters_live => true,
            'p'..='y' if draft.has_markings => {
                self.state_offset = 24 * (letter as u32 - 'o' as u32);
                return Ok(());
            }
            'B' if !draft.has_markings => false,
            'O' | 'x' | 'y' | 'z' if !draft.has_markings => true,
            'A'..='X' => draft
                .is_alive(std::mem::take(&mut self.state_offset) + letter as u32 - '@' as u32)?,
            _ => return Err(Cause::Stray(letter)),
        };
        self.put(is_alive, draft)
    }

    #[inline(always)]
    fn put(&mut self, is_alive: bool, draft: &mut Draft) -> Result<(), Cause> {
        let count = self.take_count();
        if is_alive {
            draft.add_run(self.x, self.y, count)?;
        }
        self.x = self.x.saturating_add_unsigned(count);
        Ok(())
    }

    /// Golly reads a count of 0 as 1.
    #[inline(always)]
    fn take_count(&mut self) -> u64 {
        self.count.take().unwrap_or(1).max(1)
    }
}
