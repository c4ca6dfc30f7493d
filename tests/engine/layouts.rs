use sudokit::grid::{Corners, GroupKind, LayoutBuilder, LayoutError, Sides};
use sudokit::{Grid, Layout};

use crate::oracle::Groups;

fn cells_of(layout: &Layout, kind: GroupKind) -> Vec<Vec<usize>> {
    let groups = layout.groups_of_kind(kind).iter();
    groups.map(|group| group.cells().iter().map(|cell| cell.index()).collect()).collect()
}

fn four() -> LayoutBuilder {
    LayoutBuilder::new(4).unwrap()
}

#[test]
fn each_size_has_its_usual_boxes() {
    for (size, shape) in [(4, (2, 2)), (6, (2, 3)), (10, (2, 5)), (12, (3, 4)), (24, (4, 6))] {
        assert_eq!(Layout::of_size(size).unwrap().box_shape(), Some(shape));
    }
}

#[test]
fn regions_are_the_same_however_they_are_numbered() {
    let boxes = [7, 7, 2, 2, 7, 7, 2, 2, 9, 9, 0, 0, 9, 9, 0, 0];
    assert_eq!(four().region_map(&boxes).unwrap().build(), Layout::of_size(4));

    let pieces = [3, 3, 3, 1, 3, 1, 1, 1, 0, 0, 0, 2, 0, 2, 2, 2];
    let jigsaw = four().region_map(&pieces).unwrap().build().unwrap();
    assert_eq!(jigsaw.box_shape(), None);
    assert_eq!(cells_of(&jigsaw, GroupKind::Box)[..2], [[0, 1, 2, 4], [3, 5, 6, 7]]);
    assert_eq!(jigsaw.to_builder().build().unwrap(), jigsaw);
}

#[test]
fn an_extra_house_is_named_by_its_shape() {
    let mut rules = four();
    for cells in [[0, 3, 12, 15], [10, 9, 6, 5], [12, 9, 6, 3], [3, 6, 9, 12]] {
        rules.extra_house(&cells).unwrap();
    }
    let layout = rules.build().unwrap();
    assert_eq!(cells_of(&layout, GroupKind::ExtraHouse), [[0, 3, 12, 15]]);
    assert_eq!(cells_of(&layout, GroupKind::Window), [[5, 6, 9, 10]]);
    assert_eq!(cells_of(&layout, GroupKind::Diagonal), [[3, 6, 9, 12]]);

    let windoku = LayoutBuilder::new(9).unwrap().windows().unwrap().build().unwrap();
    let corners: Vec<_> = cells_of(&windoku, GroupKind::Window).iter().map(|it| it[0]).collect();
    assert_eq!(corners, [10, 14, 46, 50]);
    assert!(!windoku.is_classic());
}

#[test]
fn a_bad_rule_is_refused_by_name_and_changes_nothing() {
    let mut rules = four();
    rules.cage(3, &[0, 1]).unwrap().region(&[0, 1, 2, 4]).unwrap();
    let before = rules.clone();
    let message = |result: Result<&mut LayoutBuilder, LayoutError>| result.unwrap_err().to_string();
    let refusals = [
        (message(rules.cage(5, &[1, 2])), "cage 2 overlaps cage 1 at r1c2"),
        (
            message(rules.cage(8, &[4, 5])),
            "cage 2 at r2c1 cannot add up to 8: its cells make 3 to 7",
        ),
        (message(rules.cage(3, &[4, 4])), "cage 2 lists r2c1 twice"),
        (message(rules.cage(3, &[4, 16])), "cage 2 has cell 16, which is off the board"),
        (message(rules.cage(0, &[])), "cage 2 has 0 cells"),
        (message(rules.region(&[3, 5, 6])), "region 2 has 3 cells, but needs 4"),
        (message(rules.region(&[3, 4, 5, 6])), "region 2 overlaps region 1 at r2c1"),
        (message(rules.region_map(&[5; 16])), "region 5 has 16 cells, but needs 4"),
        (message(rules.extra_house(&[1, 2])), "extra house 1 has 2 cells"),
        (message(rules.box_height(3)), "boxes 3 high do not tile a 4x4 board"),
        (rules.build().unwrap_err().to_string(), "r1c4 is in no region"),
        (Layout::of_size(26).unwrap_err().to_string(), "size 26 is out of range"),
        (Layout::of_size(7).unwrap_err().to_string(), "a 7x7 board has no rectangular boxes"),
    ];
    for (message, start) in refusals {
        assert!(message.starts_with(start), "{message}");
    }
    assert_eq!(rules, before);
}

#[test]
fn a_cage_clashes_exactly_when_no_other_digits_could_finish_it() {
    // The three cells share no house, and are too few to limit the rest of the grid.
    let cells = [0, 15, 28];
    for sum in 6..=15 {
        let layout = LayoutBuilder::new(6).unwrap().cage(sum, &cells).unwrap().build().unwrap();
        let cage = Groups::new(6, vec![(cells.into(), sum)]);
        for choice in 0..7 * 7 * 7 {
            let mut values = [0; 36];
            (0..3).for_each(|at| values[cells[at]] = (choice / 7_u32.pow(at as u32) % 7) as u8);
            let clash = Grid::from_values(&layout, &values).unwrap().find_clash();
            (0..36).filter(|cell| !cells.contains(cell)).for_each(|cell| values[cell] = 1);
            assert_eq!(clash.is_some(), cage.count_solutions(&values, 1) == 0, "{values:?}");
        }
    }
}

#[test]
fn outlines_follow_the_boxes_and_cages() {
    let layout = four().diagonals().unwrap().cage(6, &[4, 1, 5]).unwrap().build().unwrap();
    let at = |row, column| layout.outline(layout.cell(row, column).unwrap());
    let right_and_bottom = Sides { right: true, bottom: true, ..Sides::default() };
    assert_eq!((at(1, 1).box_sides, at(1, 1).cage_sides), (right_and_bottom, right_and_bottom));
    assert_eq!(at(1, 1).cage_corners, Corners { top_left: true, ..Corners::default() });
    assert_eq!([at(0, 1).cage_sum, at(1, 0).cage_sum, at(0, 0).cage_sum], [Some(6), None, None]);
    assert_eq!(at(0, 0).cage_sides, Sides::default());
    assert!(at(1, 1).on_falling_diagonal && !at(1, 1).on_rising_diagonal);
    assert!(at(2, 1).on_rising_diagonal && !at(2, 1).is_shaded);
}
