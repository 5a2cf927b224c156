//! What a run would cost on tiles alone, and how much more than that trials of HashLife have cost.
//!
//! All is in units of work. Let T be the tiles' work for the whole run, and s the share that may be
//! wasted. A trial ends once the waste passes sT, so a run on which HashLife never pays costs
//! (1 + s)T. If HashLife alone would have cost H and its trial ends, then H is over sT, and the run
//! costs less than (1 + s)H/s. At s = 1/2 these bounds are 1.5T and 3H, and no s lowers both.
//!
//! T is a forecast, which is revised as the run goes on, so the bounds are only as good as that is.
//! Beyond them, a trial can lose what tiles would take for half of its last step. A further
//! trial waits until it can waste as much as all those before it, so there are few of them.

/// The share grows with the generations to go, since a long run is likelier to become regular.
const MIN_SHARE: f64 = 1.0 / 48.0;
pub(super) const MAX_SHARE: f64 = 0.5;
/// However far the run goes, a trial has to show its worth within this many generations of tiles.
const MAX_FORECAST_GENERATIONS: f64 = 1_000_000.0;
/// Growth may not last, so it is forecast to multiply the work by no more than this.
const MAX_GROWTH: f64 = 4.0;

pub(super) struct Ledger {
    /// The tiles' work for one generation, as last recorded.
    rate: f64,
    /// The share is whole with this many generations to go.
    long_run_generations: f64,
    /// The share for the present trial, which does not fall as the end comes nearer.
    trial_share: f64,
    totals: Totals,
}

/// The totals begin again whenever HashLife draws level, so that past savings do not hide a turn to chaos.
#[derive(Default)]
struct Totals {
    generations: f64,
    /// The tiles' work for those, whether it was done or saved.
    tiles_work: f64,
    /// The sum of each part of that work times the generation at which it fell.
    moment: f64,
    wasted: f64,
}

impl Totals {
    fn add(&mut self, tiles_work: f64, generations: f64) {
        self.moment += tiles_work * (self.generations + generations / 2.0);
        self.tiles_work += tiles_work;
        self.generations += generations;
    }
}

impl Ledger {
    pub fn new(long_run_generations: f64) -> Self {
        Self { rate: 0.0, long_run_generations, trial_share: 0.0, totals: Totals::default() }
    }

    /// Tiles have taken `work` for `generations`.
    pub fn record_tiles(&mut self, work: f64, generations: f64) {
        self.rate = work / generations;
        self.totals.add(work, generations);
        self.trial_share = 0.0;
    }

    /// HashLife has taken `work` for `generations`, at the end of which tiles would go at `rate`.
    pub fn record_hashlife(&mut self, work: f64, generations: f64, rate: f64) {
        let saved = generations * (std::mem::replace(&mut self.rate, rate) + rate) / 2.0;
        self.totals.add(saved, generations);
        self.totals.wasted += work - saved;
        if self.totals.wasted <= 0.0 {
            self.totals = Totals::default();
        }
    }

    /// A long step that was given up must not rule out every later trial.
    pub fn cap_waste(&mut self, most: f64) {
        self.totals.wasted = self.totals.wasted.min(most);
    }

    pub fn forget(&mut self) {
        self.totals = Totals::default();
        self.trial_share = 0.0;
    }

    pub fn wasted(&self) -> f64 {
        self.totals.wasted
    }

    /// What trials may waste in all, with `remaining` generations to go.
    pub fn allowance(&mut self, remaining: u64) -> f64 {
        let share = MAX_SHARE * (remaining as f64 / self.long_run_generations).min(1.0);
        self.trial_share = self.trial_share.max(share);
        self.totals.tiles_work * self.trial_share.max(MIN_SHARE)
            + self.forecast(remaining) * self.trial_share
    }

    /// The tiles' work for the `remaining` generations. Their rate can swing widely from one to the
    /// next, so this follows the least-squares line through all of it.
    fn forecast(&self, remaining: u64) -> f64 {
        let remaining = MAX_FORECAST_GENERATIONS.min(remaining as f64);
        let Totals { generations: past, tiles_work, moment, .. } = self.totals;
        if past < 1.0 {
            return remaining * self.rate;
        }
        let slope = 12.0 * (moment / past - tiles_work / 2.0) / (past * past);
        let rate = self.rate.min(tiles_work / past).max(tiles_work / past + slope * past / 2.0);
        remaining * (rate + slope.max(0.0) * remaining / 2.0).min(MAX_GROWTH * rate)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// After 1,000 generations on tiles.
    fn after(rate_at: fn(f64) -> f64) -> Ledger {
        let mut ledger = Ledger::new(1.0);
        for start in (0..1000).step_by(10) {
            ledger.record_tiles(10.0 * rate_at(f64::from(start) + 5.0), 10.0);
        }
        ledger
    }

    fn assert_near(value: f64, expected: f64) {
        assert!((value / expected - 1.0).abs() < 0.05, "{value} against {expected}");
    }

    #[test]
    fn the_forecast_follows_growth_up_to_a_limit() {
        assert_near(after(|_| 50.0).forecast(1000), 50_000.0);
        assert_near(after(|generation| generation).forecast(1000), 1_500_000.0);
        assert_near(after(|generation| generation).forecast(100_000), MAX_GROWTH * 1e8);
    }

    #[test]
    fn a_passing_lull_hardly_moves_the_forecast() {
        let ledger = after(|generation| if generation > 990.0 { 1.0 } else { 50.0 });
        assert_near(ledger.forecast(1000), 50_000.0);
    }

    #[test]
    fn savings_are_not_kept_to_pay_for_later_waste() {
        let mut ledger = after(|_| 50.0);
        ledger.record_hashlife(100.0, 1e6, 50.0);
        ledger.record_hashlife(8_000.0, 100.0, 50.0);
        assert_eq!(ledger.wasted(), 3_000.0);
        assert_near(ledger.allowance(100), MAX_SHARE * 10_000.0);
    }
}
