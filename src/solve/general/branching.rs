//! Where to guess, and what.

use super::blame::Blame;
use super::is_single;
use super::span::Span;
use super::state::State;
use super::sums::{Sum, Tightness};
use crate::grid::{Cell, set_bits};

pub(super) struct Branching {
    pub blame: Blame,
    /// How tight each cell's sums are, if that is being considered.
    pressures: Vec<f32>,
    /// The digits of the fullest board lately, which guesses try to return to.
    target: Vec<u32>,
    target_size: usize,
}

impl Branching {
    pub fn new(cells: usize) -> Self {
        let (pressures, target) = (vec![1.0; cells], vec![0; cells]);
        Self { blame: Blame::new(cells), pressures, target, target_size: 0 }
    }

    /// Takes the board before its last guess as the target, if it is fuller.
    pub fn offer_target(&mut self, state: &State) {
        let level = state.level() - 1;
        let candidates = state.layout.cells().map(|cell| state.candidates_at(level, cell));
        let size = candidates.clone().filter(|&digits| is_single(digits)).count();
        if size > self.target_size {
            self.target_size = size;
            let solved = self.target.iter_mut().zip(candidates).filter(|it| is_single(it.1));
            solved.for_each(|(target, digit)| *target = digit);
        }
    }

    /// Lets any board become the target.
    pub fn release_target(&mut self) {
        self.target_size = 0;
    }

    /// The guess that is likeliest to lead to a solution, unless the board is full.
    pub fn likely_guess(&self, state: &State) -> Option<(Cell, u32)> {
        self.cell(state).map(|(cell, _)| (cell, self.likely_digit(state, cell)))
    }

    /// The guess that tells most whichever way it turns out, for a search that must try both.
    pub fn telling_guess(&mut self, state: &State, sums: &[Sum]) -> Option<(Cell, u32)> {
        self.weigh_sums(state, sums);
        let (cell, score) = self.cell(state)?;
        let digits = state.candidates(cell);
        let may_gain = digits.count_ones() > 2;
        let place = may_gain.then(|| self.one_of_two_places(state, score)).flatten();
        Some(place.unwrap_or_else(|| (cell, telling_digits(digits, state.layout.size()))))
    }

    /// A digit with two places left in a house, in the weightiest of all such cells, if its whole weight
    /// beats a score. Right or wrong, that guess places the digit.
    fn one_of_two_places(&self, state: &State, mut best_score: f32) -> Option<(Cell, u32)> {
        let mut best = None;
        for house in state.layout.all_houses() {
            let (mut once, mut twice, mut more) = (0, 0, 0);
            for digits in house.cells().iter().map(|&cell| state.candidates(cell)) {
                (once, twice, more) = (once | digits, twice | once & digits, more | twice & digits);
            }
            for &cell in house.cells().iter().filter(|_| twice != more) {
                let digits = state.candidates(cell) & twice & !more;
                let score = self.blame.weights()[cell.index()] * self.pressures[cell.index()];
                if (digits != 0) & (score > best_score) {
                    (best, best_score) = (Some((cell, 1 << digits.trailing_zeros())), score);
                }
            }
        }
        best
    }

    /// Favours the cells of sums with little slack, where a guess is soonest proved wrong.
    fn weigh_sums(&mut self, state: &State, sums: &[Sum]) {
        let pressure = |slack: i32| {
            let room = (slack + 4) as f32;
            1.0 / (room * room * room * room)
        };
        self.pressures.fill(pressure(state.layout.size() as i32));
        for sum in sums {
            let Tightness { slack, .. } = sum.tightness(state);
            let pressure = pressure(slack.max(0));
            sum.cells().for_each(|cell| self.pressures[cell.index()] += pressure);
        }
    }

    /// The open cell with most weight for each of its candidates, and that score.
    fn cell(&self, state: &State) -> Option<(Cell, f32)> {
        let (mut best, mut best_score) = (None, 0.0);
        for ((cell, weight), pressure) in
            state.layout.cells().zip(self.blame.weights()).zip(&self.pressures)
        {
            let count = state.candidates(cell).count_ones();
            let score = if count == 1 { 0.0 } else { weight * pressure / count as f32 };
            if score > best_score {
                (best, best_score) = (Some(cell), score);
            }
        }
        Some((best?, best_score))
    }

    /// The candidate that is likeliest to lead to a solution, as a set: the target's, or else the
    /// one that the fewest peers could take.
    fn likely_digit(&self, state: &State, cell: Cell) -> u32 {
        let (digits, target) = (state.candidates(cell), self.target[cell.index()]);
        if digits & target != 0 {
            return target;
        }
        let rivals = |&digit: &usize| {
            let peers = state.layout.peers(cell).iter();
            peers.map(|&peer| state.candidates(peer) >> digit & 1).sum::<u32>()
        };
        set_bits(digits).min_by_key(rivals).map_or(digits, |digit| 1 << digit)
    }
}

/// The higher half of many candidates, which settles much for a sum or an order without fixing the
/// cell. Of a few, the one furthest from the middle: right or wrong, it moves the cell's sums most.
pub(super) fn telling_digits(digits: u32, size: usize) -> u32 {
    let span = Span::of(digits);
    if digits.count_ones() >= 4 {
        return (0..digits.count_ones() / 2).fold(digits, |higher, _| higher & (higher - 1));
    }
    let is_high = span.least() + span.most() >= size as i32;
    1 << if is_high { span.most() } else { span.least() }
}
