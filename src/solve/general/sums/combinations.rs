//! The sets of different values that make a total. The search needs only what they have in common,
//! and at every node, so it looks that up; the techniques list the sets one by one for a player.

use once_cell::sync::Lazy;

use crate::grid::set_bits;

/// The table has the values below this.
const WIDTH: usize = u16::BITS as usize;
const TOTALS: usize = WIDTH * (WIDTH - 1) / 2 + 1;
/// Sets are tested this many at a time, in a form that compilers turn into vector code. No count
/// and total has more on a 9x9.
const LANES: usize = 16;

/// For each count and total, its sets in rising order, padded with empty ones.
static TABLE: Lazy<Vec<Vec<[u16; LANES]>>> = Lazy::new(|| {
    let mut table = vec![Vec::<[u16; LANES]>::new(); (WIDTH + 1) * TOTALS];
    let mut lengths = vec![0; table.len()];
    for set in 1..=u16::MAX {
        let at = set.count_ones() as usize * TOTALS + set_bits(set).sum::<usize>();
        table[at].resize(lengths[at] / LANES + 1, [0; LANES]);
        table[at][lengths[at] / LANES][lengths[at] % LANES] = set;
        lengths[at] += 1;
    }
    table
});

/// The sets of `count` values that make `total`, as the table has them.
#[inline]
pub fn sets_making(count: usize, total: i32) -> &'static [[u16; LANES]] {
    let total = usize::try_from(total).ok().filter(|&it| it < TOTALS);
    total.and_then(|total| TABLE.get(count * TOTALS + total)).map_or(&[], Vec::as_slice)
}

/// What the sets that could fill some cells have between them.
pub(super) struct Combinations {
    pub in_some: u32,
    pub in_all: u32,
}

impl Combinations {
    /// Of the sets that make `total` from the values of the cells, with some value for each cell.
    /// `None` if the values are spread too widely for the table.
    #[inline]
    pub fn of(cells: impl Iterator<Item = u32> + Clone, total: i32) -> Option<Self> {
        let (count, any) = cells.clone().fold((0, 0), |(count, any), it| (count + 1, any | it));
        let lowest = any.trailing_zeros();
        let any = u16::try_from(any >> lowest).ok()?;
        let chunks = sets_making(count as usize, total - (count * lowest) as i32);

        let (mut in_some, mut in_all) = (0, any);
        for sets in chunks.iter().take_while(|sets| sets[0] <= any) {
            let mut misfits = sets.map(|set| if set & !any == 0 { 0 } else { u16::MAX });
            for values in cells.clone() {
                for (misfit, set) in misfits.iter_mut().zip(sets) {
                    *misfit |= if set & (values >> lowest) as u16 == 0 { u16::MAX } else { 0 };
                }
            }
            for (misfit, set) in misfits.iter().zip(sets) {
                in_some |= set & !misfit;
                in_all &= set | misfit;
            }
        }
        Some(Self { in_some: u32::from(in_some) << lowest, in_all: u32::from(in_all) << lowest })
    }
}
