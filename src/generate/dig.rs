use super::Random;
use crate::grid::Grid;
use crate::solve;

/// Empties the cells of a full grid in a random order, keeping each given that the solution needs
/// to stay unique. Stops at `target` givens, or when none can be spared.
pub(super) fn down_to(target: usize, mut grid: Grid, random: &mut Random) -> Grid {
    let mut givens = grid.layout().cell_count();
    for cell in random.shuffled(grid.layout().cells()) {
        if givens == target {
            break;
        }
        let digit = grid.get(cell);
        grid.set(cell, None);
        if solve::solutions(&grid, 2).count == 1 {
            givens -= 1;
        } else {
            grid.set(cell, digit);
        }
    }
    grid
}
