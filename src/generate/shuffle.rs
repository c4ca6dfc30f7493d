use super::{Purpose, Random};
use crate::grid::{Cell, Coordinates, Grid};

/// An equivalent grid, with as many solutions and the same logic: the bands, the stacks, the lines
/// within each and the digits are put in a random order, and half the time it is transposed.
pub fn shuffle(grid: &Grid, seed: u64) -> Grid {
    let mut random = Random::new(seed, Purpose::Shuffle);
    let layout = grid.layout();
    let Some((height, width)) = layout.box_shape().filter(|_| layout.is_plain()) else {
        return grid.clone();
    };
    let rows = line_order(width, height, &mut random);
    let columns = line_order(height, width, &mut random);
    let digits = random.shuffled(layout.digits().iter());
    let transpose = height == width && random.below(2) == 1;

    Grid::from_fn(layout, |cell| {
        let Coordinates { row, column } = layout.coordinates(cell);
        let (row, column) = if transpose { (column, row) } else { (row, column) };
        let source = Cell::new(rows[row] * layout.size() + columns[column]);
        grid.get(source).map(|digit| digits[digit.index()])
    })
}

/// A random order of lines that keeps each group of `lines` together.
fn line_order(groups: usize, lines: usize, random: &mut Random) -> Vec<usize> {
    let groups = random.shuffled(0..groups).into_iter();
    groups.flat_map(|group| random.shuffled(group * lines..(group + 1) * lines)).collect()
}
