use sudokit::grid::GroupKind;
use sudokit::{Cell, Digit, Grid, Layout};

use crate::oracle::Rules;

fn numbers(cells: &[Cell]) -> Vec<usize> {
    cells.iter().map(|cell| cell.index()).collect()
}

#[test]
fn houses_and_peers_follow_the_definition_at_every_shape() {
    for (height, width) in [(2, 2), (2, 3), (3, 2), (3, 3), (3, 4), (5, 5)] {
        let (layout, rules) = (Layout::with_boxes(height, width).unwrap(), Rules { height, width });
        for cell in layout.cells() {
            assert_eq!(numbers(layout.peers(cell)), rules.peers(cell.index()));
            for (k, kind) in
                [GroupKind::Row, GroupKind::Column, GroupKind::Box].into_iter().enumerate()
            {
                let expected = rules.house(cell.index(), k);
                let house = layout.group(kind, rules.houses(cell.index())[k]).unwrap();
                assert_eq!(numbers(house.cells()), expected);
            }
        }
    }
}

#[test]
fn numbers_off_the_board_are_refused() {
    let layout = Layout::classic();
    for (error, start) in [
        (layout.cell(9, 0).err(), "row 9 is off the board"),
        (layout.cell(0, 9).err(), "column 9 is off the board"),
        (layout.digit(0).err(), "digit 0 is out of range"),
        (Grid::from_values(layout, &[10; 81]).err(), "digit 10 is out of range"),
        (Grid::from_values(layout, &[0; 80]).err(), "80 cells were given"),
    ] {
        assert!(error.unwrap().to_string().starts_with(start), "{start}");
    }
}

#[test]
fn digits_have_a_symbol_each() {
    let digits: Vec<Digit> = (0..=255).filter_map(Digit::new).collect();
    assert_eq!(digits.iter().map(|d| d.symbol()).collect::<String>(), "123456789ABCDEFGHIJKLMNOP");
    assert!(digits.iter().all(|&d| Digit::from_symbol(d.symbol().to_ascii_lowercase()) == Some(d)));
}
