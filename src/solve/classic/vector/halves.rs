//! The nine boxes in 128-bit registers: two bands in the first, and in the second the last band and
//! a copy of the first.

use super::bands::BandLanes;
use super::rows::{Band, BoxLanes, NineBoxes};
use crate::solve::simd::Bundle;

pub(super) type Halves<H> = Bundle<H, 2>;

impl<H: BandLanes<2>> NineBoxes for Halves<H> {
    #[inline(always)]
    fn from_bands([top, middle, bottom]: [Band; 3]) -> Self {
        Bundle([H::join([top, middle]), H::join([bottom, top])])
    }

    #[inline(always)]
    fn to_bands(self) -> [Band; 3] {
        let ([top, middle], [bottom, _]) = (self.0[0].split(), self.0[1].split());
        [top, middle, bottom]
    }
}

impl<H: BandLanes<2>> BoxLanes for Halves<H> {
    #[inline(always)]
    fn rotate_boxes<const BANDS: usize, const STACKS: usize>(self) -> Self {
        let [top_and_middle, bottom_and_top] = self.0;
        let [_, middle, bottom] = self.to_bands();
        let middle_and_bottom = H::join([middle, bottom]);
        let halves = match BANDS {
            0 => self.0,
            1 => [middle_and_bottom, top_and_middle],
            _ => [bottom_and_top, middle_and_bottom],
        };
        bundle!(self, |half| halves[half].rotate_boxes::<0, STACKS>())
    }
}
