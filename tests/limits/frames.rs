//! Drawing a frame allocates nothing.

use sudokit::Grid;
use sudokit::game::{Game, MistakeMode, Options};
use sudokit::grid::LayoutBuilder;

use crate::abi::Handle;
use crate::cost::cost;

#[test]
fn a_frame_allocates_nothing() -> Result<(), Box<dyn std::error::Error>> {
    let killer = LayoutBuilder::new(6)?.diagonals()?.cage(7, &[0, 1, 2])?.build()?;
    let mut options = Options::default();
    options.settings.mistake_mode = MistakeMode::Solution;
    let mut hinted = Game::new(&options)?;
    hinted.hint(None, &options.limits)?;

    for game in [hinted, Game::from_puzzle(Grid::empty(&killer).into(), &options)?] {
        let (mut handle, at) = (Handle::of(&game.save()), game.layout().coordinates(game.cursor()));
        let frame =
            |handle: &mut Handle| cost(|| handle.view()).total + cost(|| handle.info()).total;
        assert_eq!(frame(&mut handle), 0);
        handle.set_cell([at.row as u32, at.column as u32, 6]);
        assert_eq!(frame(&mut handle), 0);
        handle.undo();
        let saving = cost(|| drop(handle.save()));
        assert!(
            saving.total > Handle::SAVE_ROOM as isize,
            "the library's allocations are not counted"
        );
    }
    Ok(())
}
