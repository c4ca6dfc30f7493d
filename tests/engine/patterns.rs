//! Wings, uniqueness and aligned exclusion.

use sudokit::grid::{Candidate, LayoutBuilder, Pencilmarks};
use sudokit::logic::Technique::{self, *};
use sudokit::logic::{self, Step};
use sudokit::solve::{Interrupted, Limits};
use sudokit::{Grid, Layout};

use crate::hints::{assert_is_sound, solution_of};
use crate::oracle::Rules;

/// A technique, the sentence and the eliminations of its first step, and the position: a generated
/// puzzle with its singles filled in.
const EXAMPLES: &[(Technique, &str, &str, &str)] = &[
    (
        XyWing,
        "xy-wing",
        "5r8c4 5r9c8",
        ".7.193824913824...842675391239761548.6.258139.8.439276....87..2....1248..28.46..3",
    ),
    (
        XyzWing,
        "xyz-wing",
        "5r1c1 5r1c2 5r1c3",
        "....3.4.1...149876714.683.9361....82..28.6..3978312645.....3.67....812.4....2...8",
    ),
    (
        WWing,
        "w-wing",
        "3r3c8 3r4c4",
        "2.469..153.52...9.169.5.8..628.495.14.75.....5.3.264..946.3..5.732965148851472...",
    ),
    (
        UniqueRectangle,
        "unique-loop-locked-digit",
        "5r8c1 5r8c3",
        ".7.193824913824...842675391239761548.6.258139.8.439276....87..2....1248..28.46..3",
    ),
    (
        UniqueRectangle,
        "unique-loop-one-cell",
        "2r1c4 5r1c4",
        "....3.4.1...149876714.683.9361....82..28.6..3978312645.....3.67....812.4....2...8",
    ),
    (
        UniqueRectangle,
        "unique-loop-one-digit",
        "3r7c9 3r8c7",
        "392...8515478916328..523.9.6....5.2..59..2.7.278139546....5.28.72..18.659852.6.1.",
    ),
    (
        UniqueRectangle,
        "unique-loop-subset",
        "9r2c5 2r4c5 9r4c5",
        "91.8...3.258.....134.5.18.....1.5.8.58..4...3.6..8..5.87.319..613.4.67.86..7.831.",
    ),
    (
        UniqueRectangle,
        "unique-rectangle-diagonal",
        "8r3c2 8r6c3",
        "957..8623326795841...326597691873254573264189...9517368..5....2..5....18.3..8.4.5",
    ),
    (
        HiddenRectangle,
        "hidden-rectangle",
        "8r9c5",
        "....7941.195.2........1....564197382.1..4.569...6..7416..7..1...219...5......1..3",
    ),
    (
        UniqueLoop,
        "unique-loop-locked-digit",
        "3r2c5 3r2c6",
        "84....1.919.4...6.36729185445.62.97161.9.7542279154386581.4269.7.65194.89.48...15",
    ),
    (
        UniqueLoop,
        "unique-loop-one-cell",
        "3r5c8 9r5c8",
        "7518.42.64862.7.15239516478824369157.671.8..291.7.268.14.6758.9.9.4837.1.789215..",
    ),
    (
        UniqueLoop,
        "unique-loop-one-digit",
        "3r8c3",
        "7..45...254926318762..794531769842354..63271...2715..4..4.97.2626..4..7...7526.4.",
    ),
    (
        UniqueLoop,
        "unique-loop-subset",
        "2r5c1 2r6c1",
        "175246....3.189.7.4897351629..36.7......9...3.43.1.9..89467.2..357.2......195..87",
    ),
    (
        Bug,
        "bug-locked-digit",
        "5r8c2 3r9c2",
        "6.48259.198.176.241.293486.5973482163215674988462197537194536824...821.92.8.91.4.",
    ),
    (
        Bug,
        "bug-one-cell",
        "2r3c9 6r3c9",
        ".5631.47.749562183.13.47.5.674295318985431267321.7.5941.2.8374543875..215.712483.",
    ),
    (
        Bug,
        "bug-one-digit",
        "3r1c8 3r7c8",
        "7518.42.64862.7.15239516478824369157.671.8..291.7.268.14.6758.9.9.4837.1.789215..",
    ),
    (
        Bug,
        "bug-subset",
        "8r5c4",
        "952.3.716741269538.8.75192452.19.847.14.75392.97..2165435...27.278...65.169527483",
    ),
    (
        AlignedPairExclusion,
        "aligned-exclusion",
        "6r3c7 8r3c7",
        "....7941.195.2........1....564197382.1..4.569...6..7416..7..1...219...5......1..3",
    ),
    (
        AlignedTripleExclusion,
        "aligned-exclusion",
        "6r3c7 8r3c7",
        "....7941.195.2........1....564197382.1..4.569...6..7416..7..1...219...5......1..3",
    ),
];

const UNIQUENESS: [Technique; 4] = [UniqueRectangle, HiddenRectangle, UniqueLoop, Bug];

fn marks(line: &str) -> Pencilmarks {
    Pencilmarks::new(line.parse().unwrap())
}

fn steps(marks: &Pencilmarks, technique: Technique) -> Vec<Step> {
    logic::steps(marks, technique, &Limits::NONE).unwrap()
}

fn eliminations(step: &Step) -> String {
    let name = |it: &Candidate| format!("{}{}", it.digit, Layout::classic().coordinates(it.cell));
    Vec::from_iter(step.eliminations.iter().map(name)).join(" ")
}

fn example(id: &str) -> Pencilmarks {
    marks(EXAMPLES.iter().find(|example| example.1 == id).unwrap().3)
}

#[test]
fn each_kind_of_pattern_is_found_and_explained() {
    for &(technique, id, removed, line) in EXAMPLES {
        let step = &steps(&marks(line), technique)[0];
        assert_eq!((step.message().id(), &*eliminations(step)), (id, removed), "{line}");
        let text = step.message().english(Layout::classic());
        assert!(!text.contains('{') && !step.highlights.is_empty(), "{text}");
    }
}

#[test]
fn no_step_is_offered_twice() {
    for &(technique, .., line) in EXAMPLES {
        let steps = steps(&marks(line), technique);
        for (index, step) in steps.iter().enumerate() {
            assert!(!steps[..index].contains(step), "{technique} in {line}");
        }
    }
}

#[test]
fn a_rectangle_holds_after_one_of_its_digits_is_crossed_out_of_a_corner() {
    let (layout, mut marks) = (Layout::classic(), example("unique-loop-one-cell"));
    marks.cross_out(layout.cell(0, 3).unwrap(), layout.digit(2).unwrap().into());
    assert_eq!(eliminations(&steps(&marks, UniqueRectangle)[0]), "5r1c4");
}

#[test]
fn uniqueness_is_not_assumed_of_a_puzzle_with_several_solutions() {
    // The same candidates as in an example, but reached by crossing out on an empty board.
    for &(technique, .., line) in EXAMPLES {
        let (grid, layout): (Grid, _) = (line.parse().unwrap(), Layout::classic());
        let mut marks = Pencilmarks::new(Grid::empty(layout));
        for (cell, digit) in grid.filled() {
            marks.cross_out(cell, layout.digits() - digit.into());
            layout.peers(cell).iter().for_each(|&peer| marks.cross_out(peer, digit.into()));
        }
        let found = steps(&marks, technique);
        assert_eq!(found.is_empty(), UNIQUENESS.contains(&technique), "{technique} in {line}");
    }
}

#[test]
fn a_grave_is_deadly_only_if_the_further_rules_allow_its_other_filling() {
    let classic = example("bug-one-cell").digits().clone();
    let solution = solution_of(&classic);
    let graves_with = |rule: &dyn Fn(&mut LayoutBuilder)| {
        let mut rules = Layout::classic().to_builder();
        rule(&mut rules);
        let givens = Grid::from_values(&rules.build().unwrap(), classic.values()).unwrap();
        steps(&Pencilmarks::new(givens), Bug).len()
    };
    let cage_on = |cells: [usize; 2]| {
        let sum = cells.iter().map(|&cell| usize::from(solution.values()[cell])).sum();
        graves_with(&|rules| _ = rules.cage(sum, &cells).unwrap())
    };
    // Of the top row, cells 0 and 5 are open.
    assert_eq!([cage_on([1, 2]), cage_on([0, 5])], [1, 0]);

    // A place for each digit: the first that is filled, unless it is one of these open cells.
    let house_on = |open: &[usize]| {
        let filled = (0..81).filter(|&cell| classic.values()[cell] != 0);
        let places = open.iter().copied().chain(filled);
        let place = |digit| places.clone().find(|&cell| solution.values()[cell] == digit).unwrap();
        graves_with(&|rules| _ = rules.extra_house(&Vec::from_iter((1..=9).map(place))).unwrap())
    };
    assert_eq!([house_on(&[]), house_on(&[0])], [1, 0]);
}

#[test]
fn graves_in_jigsaws_and_among_diagonals_are_sound() {
    for name in ["7j", "8j", "8x"] {
        let mut request = crate::variant_generator::kind(name, None);
        request.technique = Some(Bug);
        let made = crate::generator(&request).generate(1, 0, &Limits::default()).unwrap();
        let found = steps(&made.practice.unwrap(), Bug);
        assert!(!found.is_empty(), "{name}");
        found.iter().for_each(|step| assert_is_sound(step, &made.solution));
    }
}

#[test]
fn the_patterns_hold_on_boxes_of_another_shape() {
    let (layout, values) =
        (Layout::with_boxes(2, 4).unwrap(), Rules { height: 2, width: 4 }.full_grid());
    let mut found = Vec::new();
    for stride in (3..values.len()).step_by(2) {
        let mut givens = values.clone();
        for cell in (0..values.len()).map(|turn| turn * stride % values.len()) {
            givens[cell] = 0;
            if sudokit::solve::solutions(
                &Grid::from_values(&layout, &givens).unwrap(),
                2,
                &Default::default(),
            )
            .unwrap()
            .count
                > 1
            {
                givens[cell] = values[cell];
            }
        }
        let marks = Pencilmarks::new(Grid::from_values(&layout, &givens).unwrap());
        let mut techniques: Vec<_> = EXAMPLES.iter().map(|example| example.0).collect();
        techniques.dedup();
        for step in techniques.into_iter().flat_map(|technique| steps(&marks, technique)) {
            let is_sound =
                step.eliminations.iter().all(|it| values[it.cell.index()] != it.digit.get());
            assert!(is_sound, "{} in {}", step.message().english(&layout), marks.digits());
            found.push(step.technique);
        }
    }
    for technique in [XyWing, XyzWing, WWing, UniqueRectangle, AlignedTripleExclusion] {
        assert!(found.contains(&technique), "{technique}");
    }
}

#[test]
fn the_search_for_loops_ends_when_every_cell_is_down_to_the_same_digits() {
    let layout = Layout::classic();
    // It gives one 2 and no 5, so most cells keep both.
    let mut marks =
        marks("7...3..9.....8.4.69.....1.....69.2..1.......4.....3..7.7...46.94.3..1....8.7.....");
    let others = layout.digits().iter().filter(|digit| ![5, 2].contains(&digit.get())).collect();
    layout.cells().for_each(|cell| marks.cross_out(cell, others));
    assert_eq!(logic::steps(&marks, UniqueLoop, &Limits::with_budget(10_000)), Ok(Vec::new()));
}

#[test]
fn a_long_search_stops_with_its_budget() {
    let found = logic::steps(
        &example("aligned-exclusion"),
        AlignedTripleExclusion,
        &Limits::with_budget(5),
    );
    assert_eq!(found, Err(Interrupted::OutOfBudget.into()));
}
