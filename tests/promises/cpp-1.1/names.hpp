// The public names that sudokit.hpp gained in 1.1. Never change this file once that is released.

#pragma once

#include "../cpp-1.0/names.hpp"

namespace names {

// ==== Constants ==================================================================================

template <class Enum> constexpr uint32_t number(Enum member) {
    return static_cast<uint32_t>(member);
}

static_assert(number(Can::reveal_cell) == 0x2000);
static_assert(number(Can::check_entries) == 0x4000);
static_assert(number(Can::fill_digits) == 0x8000);
static_assert(number(Can::second_chance) == 0x10000);
static_assert(number(Can::edit_layout) == 0x20000);
static_assert(number(CellFlag::unjudged) == 0x80);
static_assert(number(CellFlag::same_mark) == 0x100);
static_assert(number(CellFlag::checked_right) == 0x200);
static_assert(number(CellFlag::checked_wrong) == 0x400);
static_assert(number(DailyState::started) == 1);
static_assert(number(DailyState::lost) == 2);
static_assert(number(DailyState::won) == 3);
static_assert(number(EventKind::layout_changed) == 8);
static_assert(number(Format::sdm) == 10);
static_assert(number(Format::code) == 11);
static_assert(number(Format::link) == 12);
static_assert(number(Format::sudokupad) == 13);
static_assert(number(Format::sudokuexchange) == 14);
static_assert(number(Outline::no_region) == 0x10000);
static_assert(number(Topic::timing) == 4);

static_assert(count_from_0({MoveKind::made, MoveKind::undone, MoveKind::redone}));
static_assert(count_from_0({MoveSource::unknown, MoveSource::player, MoveSource::hint,
                            MoveSource::reveal, MoveSource::singles, MoveSource::lone_marks,
                            MoveSource::solution, MoveSource::import, MoveSource::practice}));
static_assert(double_from_1({Changed::digits, Changed::notes, Changed::layout}));
static_assert(count_from_0({EntryCheck::no_entry, EntryCheck::right, EntryCheck::wrong,
                            EntryCheck::unjudged}));
static_assert(count_from_0({Attempt::none, Attempt::found, Attempt::other, Attempt::wrong,
                            Attempt::helped}));
static_assert(count_from_0({Judgement::deduced, Judgement::guess, Judgement::mistake,
                            Judgement::helped, Judgement::choice, Judgement::unjudged}));
static_assert(count_from_0({ReviewQuestion::reason, ReviewQuestion::way_on,
                            ReviewQuestion::available}));
static_assert(count_from_0({Examination::ambiguous_cells, Examination::redundant_givens}));
static_assert(number(ClueForm::board) == 0);
static_assert(number(ClueForm::line) == 1);
static_assert(number(ClueForm::pair) == 2);
static_assert(number(ClueForm::corner) == 3);
static_assert(number(ClueForm::row_or_column) == 4);
static_assert(number(ClueForm::diagonal) == 5);
static_assert(number(ClueForm::cells) == 6);
static_assert(number(FigureKind::line) == 0);
static_assert(number(FigureKind::circle) == 1);
static_assert(number(FigureKind::rectangle) == 2);
static_assert(number(FigureKind::triangle) == 3);
static_assert(number(FigureKind::text) == 4);
static_assert(number(Layer::background) == 0);
static_assert(number(Layer::under_grid) == 1);
static_assert(number(Layer::over_grid) == 2);
static_assert(number(Paint::ink) == 0);
static_assert(number(Paint::paper) == 1);
static_assert(number(Paint::tint) == 2);
static_assert(number(Paint::exact) == 3);
static_assert(number(Highest::grade) == 10);
static_assert(number(Variant::clues) == 0x20);
static_assert(number(Variant::thermometer) == 0x40);
static_assert(number(Variant::arrow) == 0x80);
static_assert(number(Variant::whisper) == 0x100);
static_assert(number(Variant::renban) == 0x200);
static_assert(number(Variant::palindrome) == 0x400);
static_assert(number(Variant::between) == 0x800);
static_assert(number(Variant::region_sum) == 0x1000);
static_assert(number(Variant::entropic) == 0x2000);
static_assert(number(Variant::modular) == 0x4000);
static_assert(number(Variant::zipper) == 0x8000);
static_assert(number(Variant::kropki) == 0x10000);
static_assert(number(Variant::xv) == 0x20000);
static_assert(number(Variant::greater_than) == 0x40000);
static_assert(number(Variant::anti_knight) == 0x80000);
static_assert(number(Variant::anti_king) == 0x100000);
static_assert(number(Variant::non_consecutive) == 0x200000);
static_assert(number(Variant::odd_even) == 0x400000);
static_assert(number(Variant::min_max) == 0x800000);
static_assert(number(Variant::quadruple) == 0x1000000);
static_assert(number(Variant::clone) == 0x2000000);
static_assert(number(Variant::little_killer) == 0x4000000);
static_assert(number(Variant::sandwich) == 0x8000000);
static_assert(number(Variant::x_sum) == 0x10000000);
static_assert(number(Variant::skyscraper) == 0x20000000);
static_assert(number(Shape::clue) == 5);
static_assert(number(Rule::clue) == 2);
static_assert(number(EventKind::clue_completed) == 9);

// ==== Structs ====================================================================================

FIELD(Options::grade, uint32_t);
FIELD(Difficulty::grade, uint32_t);
FIELD(Settings::auto_candidates, bool);

FIELD(Cell::impossible_marks, DigitSet);

FIELD(Info::selected_digit, uint32_t);
FIELD(Info::highlighted_digit, uint32_t);
FIELD(Info::checks_used, uint32_t);
FIELD(Info::reveals_used, uint32_t);
FIELD(Info::fills_used, uint32_t);
FIELD(Info::second_chances, uint32_t);
FIELD(Info::grade, uint32_t);

FIELD(Event::move_kind, MoveKind);
FIELD(Event::source, MoveSource);

FIELD(OnlySinglesLeft::is_so, bool);

FIELD(Constraint::kind, GroupKind);
FIELD(Constraint::value, uint32_t);

FIELD(Technique::id, string);
FIELD(Technique::name, string);
FIELD(Technique::order, uint32_t);
FIELD(Technique::has_practice, bool);
FIELD(Technique::variants, Flags<Variant>);

FIELD(Step::technique, string);
FIELD(Step::cell, uint32_t);
FIELD(Step::digit, uint32_t);
FIELD(Step::eliminations, uint32_t);
FIELD(Step::has_more, bool);

FIELD(Practice::technique, string);
FIELD(Practice::attempt, Attempt);
FIELD(Practice::is_found, bool);
FIELD(Practice::marks_left, uint32_t);

FIELD(Move::time, std::optional<milliseconds>);
FIELD(Move::kind, MoveKind);
FIELD(Move::source, MoveSource);
FIELD(Move::original, uint32_t);
FIELD(Move::is_in_force, bool);
FIELD(Move::changed, Flags<Changed>);
FIELD(Move::cell_count, uint32_t);
FIELD(Move::cell, uint32_t);
FIELD(Move::digit_before, uint32_t);
FIELD(Move::digit_after, uint32_t);

FIELD(ReviewEntry::time, milliseconds);
FIELD(ReviewEntry::technique, string);
FIELD(ReviewEntry::move_number, uint32_t);
FIELD(ReviewEntry::cell, uint32_t);
FIELD(ReviewEntry::digit, uint32_t);
FIELD(ReviewEntry::judgement, Judgement);
FIELD(ReviewEntry::is_after_mistake, bool);
FIELD(ReviewEntry::reason_steps, uint32_t);

FIELD(Stall::time, milliseconds);
FIELD(Stall::from_move, uint32_t);
FIELD(Stall::to_move, uint32_t);

FIELD(DailyResult::day, uint32_t);
FIELD(DailyResult::size, uint32_t);
FIELD(DailyResult::variants, Flags<Variant>);
FIELD(DailyResult::level, Level);
FIELD(DailyResult::grade, uint32_t);
FIELD(DailyResult::state, DailyState);

FIELD(Skill::average_time, milliseconds);
FIELD(Skill::technique, string);
FIELD(Skill::found, uint32_t);
FIELD(Skill::helped, uint32_t);
FIELD(Skill::missed, uint32_t);
FIELD(Skill::need_percent, uint32_t);

FIELD(NamedVariant::id, string);
FIELD(NamedVariant::name, string);
FIELD(NamedVariant::variants, Flags<Variant>);
FIELD(ClueKind::id, string);
FIELD(ClueKind::name, string);
FIELD(ClueKind::sentence, string);
FIELD(ClueKind::form, ClueForm);
FIELD(ClueKind::takes_value, bool);
FIELD(ClueKind::usual_value, uint32_t);
FIELD(ClueKind::takes_digits, bool);
FIELD(Clue::clue_kind, string);
FIELD(Clue::has_value, bool);
FIELD(Clue::value, uint32_t);
FIELD(Clue::cell_count, uint32_t);
FIELD(Clue::digit_count, uint32_t);
FIELD(Clue::verdict, Verdict);
FIELD(Figure::kind, FigureKind);
FIELD(Figure::layer, Layer);
FIELD(Figure::paint, Paint);
FIELD(Figure::color, uint32_t);
FIELD(Figure::clue, uint32_t);
FIELD(Figure::x1, float);
FIELD(Figure::y1, float);
FIELD(Figure::x2, float);
FIELD(Figure::y2, float);
FIELD(Figure::x3, float);
FIELD(Figure::y3, float);
FIELD(Figure::size, float);
FIELD(Figure::stroke, float);
FIELD(Figure::text, string);
FIELD(Margins::top, float);
FIELD(Margins::right, float);
FIELD(Margins::bottom, float);
FIELD(Margins::left, float);
FIELD(Constraint::has_value, bool);
FIELD(Constraint::clue_kind, string);
FIELD(Options::named_variants, string);
FIELD(Options::draws_clues, bool);
FIELD(Technique::practice_variant, string);
FIELD(Event::clue, uint32_t);
FIELD(Conflict::clue, uint32_t);
FIELD(Highlight::clue, uint32_t);

// ==== Functions ==================================================================================

static_assert(own_handles<Steps, Review>);

GIVES(a<Game>().solve(Limits()), Result<>);
GIVES(a_const<Game>().export_link("", Export::notes), Result<string>);
GIVES(a<Game>().update_notes(), Result<>);
GIVES(a<Game>().select_digit(1), Result<>);
GIVES(a<Game>().second_chance(), Result<>);
GIVES(a<Game>().hint_for_cell(0, 0, HintStage::next, Limits()), Result<>);
GIVES(a<Game>().check_entry(0, 0), Result<EntryCheck>);
GIVES(a<Game>().check_entries(), Result<vector<uint32_t>>);
GIVES(a<Game>().reveal_cell(0, 0), Result<>);
GIVES(a<Game>().fill_singles(), Result<>);
GIVES(a<Game>().fill_lone_marks(), Result<>);
GIVES(a_const<Game>().only_singles_left(), Result<OnlySinglesLeft>);
GIVES(a<Game>().available_steps("", Limits()), Result<Steps>);
GIVES(a<Game>().apply_step(a_const<Steps>(), 0), Result<>);
GIVES(a<Game>().walkthrough(Limits()), Result<Steps>);
GIVES(a_const<Game>().practice(Limits()), Result<Practice>);
GIVES(a_const<Game>().history(), Result<vector<Move>>);
GIVES(a_const<Game>().view_at(0), Result<vector<Cell>>);
GIVES(a_const<Game>().view_at(0, a<vector<Cell>>()), Result<>);
GIVES(a_const<Game>().review(Limits()), Result<Review>);
GIVES(a<Game>().add_constraint(Constraint()), Result<>);
GIVES(a<Game>().add_constraint(Constraint(), vector<uint32_t>()), Result<>);
GIVES(a<Game>().remove_constraint(Constraint()), Result<>);
GIVES(a<Game>().remove_constraint(Constraint(), vector<uint32_t>()), Result<>);
GIVES(a_const<Game>().examine(Examination(), Limits()), Result<vector<uint32_t>>);

GIVES(a_const<Steps>().list(), Result<vector<Step>>);
GIVES(a_const<Steps>().view(0), Result<vector<Cell>>);
GIVES(a_const<Steps>().view(0, a<vector<Cell>>()), Result<>);
GIVES(a_const<Steps>().hint_text(0, Text::message), Result<string>);
GIVES(a_const<Steps>().hint_technique(0, Text::message), Result<string>);
GIVES(a_const<Steps>().hint_highlights(0), Result<vector<Highlight>>);

GIVES(a_const<Review>().entries(), Result<vector<ReviewEntry>>);
GIVES(a_const<Review>().stalls(), Result<vector<Stall>>);
GIVES(a_const<Review>().steps(ReviewQuestion::reason, 0, Limits()), Result<Steps>);
GIVES(a_const<Review>().hint_text(0, Text::message), Result<string>);
GIVES(a_const<Review>().hint_technique(0, Text::message), Result<string>);
GIVES(a_const<Review>().hint_highlights(0), Result<vector<Highlight>>);

GIVES(a<Statistics>().record(a_const<Game>(), std::chrono::system_clock::now()),
      Result<Recorded>);
GIVES(a<Statistics>().merge(a_const<Statistics>()), Result<>);
GIVES(a_const<Statistics>().calendar(20270201, 20270228), Result<vector<DailyResult>>);
GIVES(a_const<Statistics>().grade_results(9, Variant::killer, 1), Result<Results>);
GIVES(a_const<Statistics>().skills(), Result<vector<Skill>>);

GIVES(a<Game>().add_constraint(Constraint(), {0, 1}, {1, 2}), Result<>);
GIVES(a<Layout>().add_constraint(Constraint(), {0, 1}, {1, 2}), Result<>);
GIVES(Game::load(Bytes(), Options()), Result<Game>);
GIVES(a_const<Game>().clues(), Result<vector<Clue>>);
GIVES(a_const<Game>().clue_cells(0), Result<vector<uint32_t>>);
GIVES(a_const<Game>().clue_digits(0), Result<vector<uint32_t>>);
GIVES(a_const<Game>().describe_clue(0, Text::message), Result<string>);
GIVES(a_const<Game>().figures(), Result<vector<Figure>>);
GIVES(a_const<Game>().margins(), Result<Margins>);
GIVES(Reader::generate(Options(), 1), Result<Reader>);
GIVES(clue_kinds(9), Result<vector<ClueKind>>);
GIVES(named_variants(), Result<vector<NamedVariant>>);

GIVES(set_language("language-code = es"), Result<>);
static_assert(count_from_0({Text::english, Text::message, Text::translated}));
GIVES(techniques(), Result<vector<Technique>>);
GIVES(lesson("x-wing", Text::message), Result<string>);
GIVES(classic::solve(Bytes(), 2, Limits()), Result<classic::Solved>);
GIVES(classic::solve_batch(Bytes(), 2, 1, Limits()), Result<classic::Batch>);

} // namespace names
