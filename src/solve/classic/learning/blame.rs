//! Where to guess: among the constraints and candidates that recent conflicts were traced to.

use std::array;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::assignment::Assignment;
use super::cover::{CANDIDATES, CONSTRAINTS, OPTIONS};
use crate::grid::set_bits;

/// Each conflict counts this many times as much as the one before.
const GROWTH: f32 = 1.03;
/// All blame is divided by this when it gets so large, which keeps it finite.
const RESCALE: f32 = 1e20;

pub(super) struct Blame {
    constraints: [f32; CONSTRAINTS],
    candidates: [f32; CANDIDATES],
    /// What the present conflict adds.
    step: f32,
}

impl Blame {
    /// Nearly even blame, which leans another way for each seed.
    pub fn new(seed: u64) -> Self {
        let mut random = Pcg32::new(seed, 0);
        let constraints = array::from_fn(|_| 1.0 + f32::from(random.next_u32() as u8) / 512.0);
        Self { constraints, candidates: [1.0; CANDIDATES], step: 1.0 }
    }

    #[inline(always)]
    pub fn add_to_constraint(&mut self, constraint: usize) {
        self.constraints[constraint] += self.step;
    }

    #[inline(always)]
    pub fn add_to_candidate(&mut self, candidate: usize) {
        self.candidates[candidate] += self.step;
    }

    pub fn end_conflict(&mut self) {
        self.step *= GROWTH;
        if self.step > RESCALE {
            self.step /= RESCALE;
            for blame in self.constraints.iter_mut().chain(&mut self.candidates) {
                // Never zero, so that any open constraint outranks a satisfied one.
                *blame = (*blame / RESCALE).max(1.0 / RESCALE);
            }
        }
    }

    /// The most blamed option of the constraint with the most blame for its number of options.
    /// `None` if the board is full.
    pub fn candidate_to_guess(&self, assignment: &Assignment) -> Option<usize> {
        let (mut best, mut highest) = (None, 0.0);
        for (constraint, (&options, blame)) in
            assignment.options.iter().zip(&self.constraints).enumerate()
        {
            let score = blame * URGENCY[usize::from(options) % URGENCY.len()];
            if score > highest {
                (best, highest) = (Some(constraint), score);
            }
        }
        let constraint = best?;
        set_bits(assignment.options[constraint])
            .map(|option| usize::from(OPTIONS[constraint][option]))
            .max_by(|&a, &b| self.candidates[a].total_cmp(&self.candidates[b]))
    }
}

/// For each set of options: 1 for two, 1/4 for three, 1/9 for four, and so on. It is 0 for one.
static URGENCY: [f32; 512] = {
    let mut table = [0.0; 512];
    let mut options = 1;
    while options < table.len() {
        let spare = options.count_ones() - 1;
        if spare > 0 {
            table[options] = 1.0 / (spare * spare) as f32;
        }
        options += 1;
    }
    table
};
