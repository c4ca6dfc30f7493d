// sudokit for C++17: a header-only wrapper over sudokit.h, which documents every call, constant and
// field under the same name. It needs neither exceptions nor RTTI. MIT licence.
//
// Names     sudokit_set_cell(game, ...) is game.set_cell(...), SUDOKIT_LEVEL_EASY is Level::easy.
// Errors    Whatever has a status in C returns a Result, which holds the outputs or the error.
// Objects   Each owns its handle, and can be moved but not copied. Calls on one that is empty, as
//           after a move, fail with bad_handle.
// Threads   Any thread may make any call, but not on an object that is being moved or destroyed.

#ifndef SUDOKIT_HPP
#define SUDOKIT_HPP

#include "sudokit.h"

#include <array>
#include <bitset>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <initializer_list>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace sudokit {

// ==== Constants ==================================================================================

// Xlib takes the name Status for a macro.
enum class StatusCode : SudokitStatus {
    ok = SUDOKIT_OK,
    null_pointer = SUDOKIT_ERROR_NULL_POINTER,
    bad_handle = SUDOKIT_ERROR_BAD_HANDLE,
    bad_row = SUDOKIT_ERROR_BAD_ROW,
    bad_column = SUDOKIT_ERROR_BAD_COLUMN,
    bad_digit = SUDOKIT_ERROR_BAD_DIGIT,
    bad_argument = SUDOKIT_ERROR_BAD_ARGUMENT,
    buffer_too_small = SUDOKIT_ERROR_BUFFER_TOO_SMALL,
    given = SUDOKIT_ERROR_GIVEN,
    bad_text = SUDOKIT_ERROR_BAD_TEXT,
    clash = SUDOKIT_ERROR_CLASH,
    no_solution = SUDOKIT_ERROR_NO_SOLUTION,
    several_solutions = SUDOKIT_ERROR_SEVERAL_SOLUTIONS,
    invalid_input = SUDOKIT_ERROR_INVALID_INPUT,
    wrong_phase = SUDOKIT_ERROR_WRONG_PHASE,
    paused = SUDOKIT_ERROR_PAUSED,
    end_of_history = SUDOKIT_ERROR_END_OF_HISTORY,
    empty_list = SUDOKIT_ERROR_EMPTY_LIST,
    bad_data = SUDOKIT_ERROR_BAD_DATA,
    newer_data = SUDOKIT_ERROR_NEWER_DATA,
    too_many_handles = SUDOKIT_ERROR_TOO_MANY_HANDLES,
    internal = SUDOKIT_ERROR_INTERNAL,
    out_of_budget = SUDOKIT_ERROR_OUT_OF_BUDGET,
    cancelled = SUDOKIT_ERROR_CANCELLED,
    no_hint = SUDOKIT_ERROR_NO_HINT,
    impossible = SUDOKIT_ERROR_IMPOSSIBLE,
    bad_layout = SUDOKIT_ERROR_BAD_LAYOUT,
    unsupported = SUDOKIT_ERROR_UNSUPPORTED,
};

enum class GroupKind : std::uint32_t {
    any = SUDOKIT_GROUP_ANY,
    row = SUDOKIT_GROUP_ROW,
    column = SUDOKIT_GROUP_COLUMN,
    box = SUDOKIT_GROUP_BOX,
    diagonal = SUDOKIT_GROUP_DIAGONAL,
    window = SUDOKIT_GROUP_WINDOW,
    extra_house = SUDOKIT_GROUP_EXTRA_HOUSE,
    cage = SUDOKIT_GROUP_CAGE,
};

enum class Level : std::uint32_t {
    none = SUDOKIT_LEVEL_NONE,
    easy = SUDOKIT_LEVEL_EASY,
    medium = SUDOKIT_LEVEL_MEDIUM,
    hard = SUDOKIT_LEVEL_HARD,
    expert = SUDOKIT_LEVEL_EXPERT,
    extreme = SUDOKIT_LEVEL_EXTREME,
};

enum class Variant : std::uint32_t {
    diagonal = SUDOKIT_VARIANT_DIAGONAL,
    windoku = SUDOKIT_VARIANT_WINDOKU,
    jigsaw = SUDOKIT_VARIANT_JIGSAW,
    killer = SUDOKIT_VARIANT_KILLER,
    extra_houses = SUDOKIT_VARIANT_EXTRA_HOUSES,
};

enum class Symmetry : std::uint32_t {
    none = SUDOKIT_SYMMETRY_NONE,
    half_turn = SUDOKIT_SYMMETRY_HALF_TURN,
    quarter_turn = SUDOKIT_SYMMETRY_QUARTER_TURN,
    mirror = SUDOKIT_SYMMETRY_MIRROR,
    diagonal = SUDOKIT_SYMMETRY_DIAGONAL,
};

enum class MistakeMode : std::uint32_t {
    never = SUDOKIT_MISTAKES_NEVER,
    rules = SUDOKIT_MISTAKES_RULES,
    solution = SUDOKIT_MISTAKES_SOLUTION,
};

enum class Tool : std::uint32_t {
    digit = SUDOKIT_TOOL_DIGIT,
    center = SUDOKIT_TOOL_CENTER,
    corner = SUDOKIT_TOOL_CORNER,
    color = SUDOKIT_TOOL_COLOR,
    erase = SUDOKIT_TOOL_ERASE,
};

enum class Rewind : std::uint32_t {
    checkpoint = SUDOKIT_REWIND_CHECKPOINT,
    mistake = SUDOKIT_REWIND_MISTAKE,
};

enum class Verdict : std::uint32_t {
    incomplete = SUDOKIT_VERDICT_INCOMPLETE,
    breaks_rule = SUDOKIT_VERDICT_BREAKS_RULE,
    solved = SUDOKIT_VERDICT_SOLVED,
};

enum class Solvability : std::uint32_t {
    none = SUDOKIT_SOLVABILITY_NONE,
    unique = SUDOKIT_SOLVABILITY_UNIQUE,
    multiple = SUDOKIT_SOLVABILITY_MULTIPLE,
    clash = SUDOKIT_SOLVABILITY_CLASH,
};

enum class State : std::uint32_t {
    empty = SUDOKIT_STATE_EMPTY,
    valid = SUDOKIT_STATE_VALID,
    invalid_input = SUDOKIT_STATE_INVALID_INPUT,
    collision = SUDOKIT_STATE_COLLISION,
    no_candidates = SUDOKIT_STATE_NO_CANDIDATES,
    single_value = SUDOKIT_STATE_SINGLE_VALUE,
    unique_value = SUDOKIT_STATE_UNIQUE_VALUE,
};

enum class Rule : std::uint32_t {
    no_repeat = SUDOKIT_RULE_NO_REPEAT,
    sum = SUDOKIT_RULE_SUM,
};

enum class CellFlag : std::uint32_t {
    given = SUDOKIT_CELL_GIVEN,
    revealed = SUDOKIT_CELL_REVEALED,
    selected = SUDOKIT_CELL_SELECTED,
    peer = SUDOKIT_CELL_PEER,
    same_digit = SUDOKIT_CELL_SAME_DIGIT,
    breaks_rule = SUDOKIT_CELL_BREAKS_RULE,
    wrong = SUDOKIT_CELL_WRONG,
};

enum class Outline : std::uint32_t {
    box_top = SUDOKIT_OUTLINE_BOX_TOP,
    box_right = SUDOKIT_OUTLINE_BOX_RIGHT,
    box_bottom = SUDOKIT_OUTLINE_BOX_BOTTOM,
    box_left = SUDOKIT_OUTLINE_BOX_LEFT,
    cage_top = SUDOKIT_OUTLINE_CAGE_TOP,
    cage_right = SUDOKIT_OUTLINE_CAGE_RIGHT,
    cage_bottom = SUDOKIT_OUTLINE_CAGE_BOTTOM,
    cage_left = SUDOKIT_OUTLINE_CAGE_LEFT,
    cage_top_left = SUDOKIT_OUTLINE_CAGE_TOP_LEFT,
    cage_top_right = SUDOKIT_OUTLINE_CAGE_TOP_RIGHT,
    cage_bottom_right = SUDOKIT_OUTLINE_CAGE_BOTTOM_RIGHT,
    cage_bottom_left = SUDOKIT_OUTLINE_CAGE_BOTTOM_LEFT,
    falling_diagonal = SUDOKIT_OUTLINE_FALLING_DIAGONAL,
    rising_diagonal = SUDOKIT_OUTLINE_RISING_DIAGONAL,
    shaded = SUDOKIT_OUTLINE_SHADED,
    caged = SUDOKIT_OUTLINE_CAGED,
};

enum class Phase : std::uint32_t {
    playing = SUDOKIT_PHASE_PLAYING,
    won = SUDOKIT_PHASE_WON,
    revealed = SUDOKIT_PHASE_REVEALED,
    editing = SUDOKIT_PHASE_EDITING,
    previewing = SUDOKIT_PHASE_PREVIEWING,
    lost = SUDOKIT_PHASE_LOST,
};

enum class Can : std::uint32_t {
    enter_digits = SUDOKIT_CAN_ENTER_DIGITS,
    take_notes = SUDOKIT_CAN_TAKE_NOTES,
    undo = SUDOKIT_CAN_UNDO,
    redo = SUDOKIT_CAN_REDO,
    checkpoint = SUDOKIT_CAN_CHECKPOINT,
    rewind_to_checkpoint = SUDOKIT_CAN_REWIND_TO_CHECKPOINT,
    rewind_to_mistake = SUDOKIT_CAN_REWIND_TO_MISTAKE,
    hint = SUDOKIT_CAN_HINT,
    validate = SUDOKIT_CAN_VALIDATE,
    restart = SUDOKIT_CAN_RESTART,
    solve = SUDOKIT_CAN_SOLVE,
    give_up = SUDOKIT_CAN_GIVE_UP,
    lock_givens = SUDOKIT_CAN_LOCK_GIVENS,
};

enum class EventKind : std::uint32_t {
    none = SUDOKIT_EVENT_NONE,
    overflow = SUDOKIT_EVENT_OVERFLOW,
    cell_changed = SUDOKIT_EVENT_CELL_CHANGED,
    group_completed = SUDOKIT_EVENT_GROUP_COMPLETED,
    digit_completed = SUDOKIT_EVENT_DIGIT_COMPLETED,
    mistake = SUDOKIT_EVENT_MISTAKE,
    won = SUDOKIT_EVENT_WON,
    lost = SUDOKIT_EVENT_LOST,
};

enum class Direction : std::uint32_t {
    up = SUDOKIT_DIRECTION_UP,
    down = SUDOKIT_DIRECTION_DOWN,
    left = SUDOKIT_DIRECTION_LEFT,
    right = SUDOKIT_DIRECTION_RIGHT,
};

enum class CursorFlag : std::uint32_t {
    stop_at_givens = SUDOKIT_CURSOR_STOP_AT_GIVENS,
    wrap = SUDOKIT_CURSOR_WRAP,
};

enum class Pause : std::uint32_t {
    player = SUDOKIT_PAUSE_PLAYER,
    background = SUDOKIT_PAUSE_BACKGROUND,
};

enum class Text : std::uint32_t {
    sentence = SUDOKIT_TEXT_ENGLISH,
    message = SUDOKIT_TEXT_MESSAGE,
    technique_id = SUDOKIT_TEXT_TECHNIQUE_ID,
    technique_name = SUDOKIT_TEXT_TECHNIQUE_NAME,
};

enum class Topic : std::uint32_t {
    rules = SUDOKIT_TOPIC_RULES,
    status = SUDOKIT_TOPIC_STATUS,
    title = SUDOKIT_TOPIC_TITLE,
    source = SUDOKIT_TOPIC_SOURCE,
};

enum class Format : std::uint32_t {
    grid = SUDOKIT_FORMAT_GRID,
    line = SUDOKIT_FORMAT_LINE,
    bordered = SUDOKIT_FORMAT_BORDERED,
    pencilmarks = SUDOKIT_FORMAT_PENCILMARKS,
    json = SUDOKIT_FORMAT_JSON,
    csv = SUDOKIT_FORMAT_CSV,
    sdk = SUDOKIT_FORMAT_SDK,
    opensudoku = SUDOKIT_FORMAT_OPENSUDOKU,
    hodoku = SUDOKIT_FORMAT_HODOKU,
    svg = SUDOKIT_FORMAT_SVG,
};

enum class Export : std::uint32_t {
    entries = SUDOKIT_EXPORT_ENTRIES,
    notes = SUDOKIT_EXPORT_NOTES,
    hint = SUDOKIT_EXPORT_HINT,
};

enum class FoundKind : std::uint32_t {
    end = SUDOKIT_FOUND_END,
    puzzle = SUDOKIT_FOUND_PUZZLE,
    unreadable = SUDOKIT_FOUND_UNREADABLE,
};

enum class ReaderText : std::uint32_t {
    title = SUDOKIT_READER_TITLE,
    source = SUDOKIT_READER_SOURCE,
    message = SUDOKIT_READER_MESSAGE,
};

enum class HintStage : std::uint32_t {
    next = SUDOKIT_HINT_NEXT,
    location = SUDOKIT_HINT_LOCATION,
    technique = SUDOKIT_HINT_TECHNIQUE,
    explanation = SUDOKIT_HINT_EXPLANATION,
};

enum class Shape : std::uint32_t {
    group = SUDOKIT_SHAPE_GROUP,
    cell = SUDOKIT_SHAPE_CELL,
    candidate = SUDOKIT_SHAPE_CANDIDATE,
    strong_link = SUDOKIT_SHAPE_STRONG_LINK,
    weak_link = SUDOKIT_SHAPE_WEAK_LINK,
};

enum class Role : std::uint32_t {
    base = SUDOKIT_ROLE_BASE,
    cover = SUDOKIT_ROLE_COVER,
    extra = SUDOKIT_ROLE_EXTRA,
    on = SUDOKIT_ROLE_ON,
    off = SUDOKIT_ROLE_OFF,
    elimination = SUDOKIT_ROLE_ELIMINATION,
    placement = SUDOKIT_ROLE_PLACEMENT,
    mistake = SUDOKIT_ROLE_MISTAKE,
};

// ==== Results ====================================================================================

struct Error {
    StatusCode status = StatusCode::ok;
    // A sentence in English.
    std::string message;
    // The same as Text::message, or "" if it is not one that a player meets.
    std::string translatable;
};

// A value, or why there is none. Test it as a bool. Taking the value of one that has failed is a
// bug: it prints the message and aborts, with or without exceptions.
template <class T = void> class [[nodiscard]] Result;

template <> class [[nodiscard]] Result<void> {
  public:
    Result() = default;
    Result(Error error) : error_(std::move(error)) {
    }

    explicit operator bool() const noexcept {
        return error_.status == StatusCode::ok;
    }
    StatusCode status() const noexcept {
        return error_.status;
    }
    const std::string &message() const noexcept {
        return error_.message;
    }
    // Return it to pass a failure on, as a Result of any type.
    const Error &error() const noexcept {
        return error_;
    }
    void value() const noexcept {
        if (!*this) {
            std::fprintf(stderr, "sudokit: %s\n", error_.message.c_str());
            std::abort();
        }
    }

  private:
    Error error_;
};

template <class T> class [[nodiscard]] Result : public Result<void> {
  public:
    Result(T content) : value_(std::move(content)) {
    }
    Result(Error failure) : Result<void>(std::move(failure)) {
    }

    T &value() & {
        Result<void>::value();
        return value_;
    }
    const T &value() const & {
        Result<void>::value();
        return value_;
    }
    // By value, so that `for (auto &event : *game.poll_events())` does not dangle.
    T value() && {
        return std::move(value());
    }
    T &operator*() & {
        return value();
    }
    const T &operator*() const & {
        return value();
    }
    T operator*() && {
        return std::move(value());
    }
    T *operator->() {
        return &value();
    }
    const T *operator->() const {
        return &value();
    }

  private:
    T value_{};
};

// ==== Sets and spans =============================================================================

// Any number of the flags of one enum, joined with |.
template <class Flag> class Flags {
  public:
    constexpr Flags() = default;
    constexpr Flags(Flag flag) : bits_(static_cast<std::uint32_t>(flag)) {
    }

    // Whether it has every one of these.
    constexpr bool has(Flags flags) const {
        return (bits_ & flags.bits_) == flags.bits_;
    }
    constexpr Flags without(Flags flags) const {
        return static_cast<Flag>(bits_ & ~flags.bits_);
    }
    constexpr std::uint32_t bits() const {
        return bits_;
    }
    constexpr Flags &operator|=(Flags flags) {
        bits_ |= flags.bits_;
        return *this;
    }
    friend constexpr Flags operator|(Flags a, Flags b) {
        return a |= b;
    }
    friend constexpr bool operator==(Flags a, Flags b) {
        return a.bits_ == b.bits_;
    }
    friend constexpr bool operator!=(Flags a, Flags b) {
        return a.bits_ != b.bits_;
    }

  private:
    std::uint32_t bits_ = 0;
};

namespace detail {
template <class T, class... Choices> constexpr bool is_any = (std::is_same_v<T, Choices> || ...);
template <class T>
constexpr bool is_flag = is_any<T, Variant, CellFlag, Outline, Can, CursorFlag, Export>;
} // namespace detail

template <class Flag, class = std::enable_if_t<detail::is_flag<Flag>>>
constexpr Flags<Flag> operator|(Flag a, Flag b) {
    return Flags<Flag>(a) |= b;
}

// A set of digits, or of colours. Both count from 1.
struct Digits {
    std::uint32_t bits = 0;

    constexpr bool has(std::uint32_t digit) const {
        return digit - 1 < 32 && ((bits >> (digit - 1)) & 1) != 0;
    }
    constexpr bool empty() const {
        return bits == 0;
    }
    std::size_t size() const {
        return std::bitset<32>(bits).count();
    }
};

// An argument that borrows items: a vector, an array, a std::span, {1, 2, 3} or {pointer, count}.
template <class T> class Span {
  public:
    constexpr Span(const T *items, std::size_t count) : data_(items), size_(count) {
    }
    constexpr Span(std::initializer_list<T> items) : Span(items.begin(), items.size()) {
    }
    template <class Items, class = std::enable_if_t<std::is_convertible_v<
                               decltype(std::data(std::declval<const Items &>())), const T *>>>
    constexpr Span(const Items &items) : Span(std::data(items), std::size(items)) {
    }

    // Not null when it is empty, since C gives null a meaning of its own.
    constexpr const T *data() const {
        return size_ == 0 ? &nothing : data_;
    }
    constexpr std::size_t size() const {
        return size_;
    }

  private:
    static constexpr T nothing{};
    const T *data_;
    std::size_t size_;
};

// ==== What comes out =============================================================================

// These are the structs of sudokit.h, field for field, so the library writes straight into them.

struct Cell {
    std::uint32_t digit;
    State state;
    Digits candidates;
    std::uint32_t forced_digit;
    Flags<CellFlag> flags;
    Digits center_marks;
    Digits corner_marks;
    Digits colors;
    Flags<Outline> outline;
    std::uint32_t cage_sum;
    std::uint32_t box_number;
    std::uint32_t cage_number;
};

struct Info {
    std::uint32_t struct_size = sizeof(Info);
    std::uint32_t size;
    Flags<Variant> variants;
    Level level;
    std::uint64_t seed;
    std::uint64_t revision;
    std::uint32_t daily;
    Phase phase;
    Flags<Can> can;
    std::uint32_t cursor_row;
    std::uint32_t cursor_column;
    std::uint32_t undo_steps;
    std::uint32_t redo_steps;
    std::uint32_t checkpoints;
    std::uint32_t mistakes;
    std::uint32_t mistakes_left;
    std::uint32_t paused_by_player;
    std::uint32_t paused_in_background;
    std::uint32_t clock_is_running;
    std::uint32_t has_host_clock;
    std::uint32_t is_hidden;
    std::uint32_t is_timed;
    HintStage hint_stage;
    std::uint32_t hint_pages;
    std::uint32_t hint_needs_candidates;
    std::uint32_t hints_used;
    std::uint32_t hints_explained;
    std::uint32_t hints_applied;
    std::uint32_t remaining[25];
    char symbols[28];
};

struct Progress {
    std::uint32_t struct_size = sizeof(Progress);
    std::uint32_t cells_by_state[7];
    std::uint32_t complete_rows;
    std::uint32_t complete_columns;
    std::uint32_t complete_boxes;
    float filled_share;
};

struct Event {
    std::uint32_t struct_size = sizeof(Event);
    EventKind kind;
    std::uint32_t cell;
    std::uint32_t digit;
    GroupKind group_kind;
    std::uint32_t group_number;
};

struct Conflict {
    Rule rule;
    GroupKind group_kind;
    std::uint32_t group_number;
    std::uint32_t cell;
};

struct Group {
    GroupKind kind;
    std::uint32_t number;
    std::uint32_t cell_count;
    std::uint32_t sum;
    Verdict verdict;
};

struct Mark {
    Shape shape;
    Role role;
    GroupKind group_kind;
    std::uint32_t group_number;
    std::uint32_t cell;
    std::uint32_t digit;
    std::uint32_t to_cell;
    std::uint32_t to_digit;
};

struct Difficulty {
    std::uint32_t struct_size = sizeof(Difficulty);
    std::uint32_t rating_tenths;
    Level level;
    std::uint32_t seconds;
};

struct Found {
    std::uint32_t struct_size = sizeof(Found);
    FoundKind kind;
    std::uint32_t line;
    std::uint32_t size;
    std::uint32_t givens;
};

struct Kind {
    std::uint32_t size;
    Flags<Variant> variants;
};

struct Record {
    std::uint32_t struct_size = sizeof(Record);
    std::uint32_t reserved;
    std::uint64_t played;
    std::uint64_t solved;
    std::uint64_t lost;
    std::uint64_t revealed;
    std::uint64_t streak;
    std::uint64_t best_streak;
    std::uint64_t timed;
    std::uint64_t best_milliseconds;
    std::uint64_t average_milliseconds;
};

struct Daily {
    std::uint32_t struct_size = sizeof(Daily);
    std::uint32_t is_solved;
    std::uint32_t streak;
    std::uint32_t best_streak;
    std::uint32_t solved;
};

// ==== Calling C ==================================================================================

namespace detail {

// Passes for a pointer to the C twin of T.
template <class T> struct Out {
    T *pointer;

    template <class C> operator C *() const {
        static_assert(sizeof(C) == sizeof(T) && alignof(C) == alignof(T),
                      "sudokit.h and sudokit.hpp are of different versions");
        return reinterpret_cast<C *>(pointer);
    }
};

// Passes for a pointer to a C struct that lasts for the call.
template <class C> struct In {
    C value;

    operator const C *() const {
        return &value;
    }
};

template <class T> constexpr auto raw(const T &argument) {
    if constexpr (std::is_enum_v<T>)
        return static_cast<std::uint32_t>(argument);
    else
        return argument;
}

inline const char *start(std::string_view text) {
    return Span<char>(text).data();
}

inline Result<> outcome(SudokitStatus status) {
    if (status == SUDOKIT_OK)
        return {};
    return Error{static_cast<StatusCode>(status), sudokit_last_error(), sudokit_last_message()};
}

inline Error bad_argument(const char *message) {
    return {StatusCode::bad_argument, message, {}};
}

template <class Function, class... Arguments>
Result<> call(Function function, const Arguments &...arguments) {
    return outcome(function(raw(arguments)...));
}

// For a function whose last parameter is its output. That is a C, from which T is made.
template <class T, class C = T, class Function, class... Arguments>
Result<T> get(Function function, const Arguments &...arguments) {
    C output{};
    if (Result<> result = call(function, arguments..., Out<C>{&output}); !result)
        return result.error();
    return T(output);
}

// For a function that ends with `buffer, capacity, needed`. It loops, since another thread may
// change what is needed.
template <class Items, class Function, class... Arguments>
Result<> fill(Items &items, Function function, const Arguments &...arguments) {
    for (;;) {
        std::size_t capacity = items.size(), needed = 0;
        Out<typename Items::value_type> buffer{capacity == 0 ? nullptr : items.data()};
        SudokitStatus status = function(raw(arguments)..., buffer, capacity, &needed);
        if (status != SUDOKIT_OK && status != SUDOKIT_ERROR_BUFFER_TOO_SMALL)
            return outcome(status);
        items.resize(needed);
        if (needed <= capacity)
            return outcome(status);
    }
}

template <class T, class Function, class... Arguments>
Result<std::vector<T>> list(Function function, const Arguments &...arguments) {
    std::vector<T> items;
    if (Result<> result = fill(items, function, arguments...); !result)
        return result.error();
    return items;
}

template <class Function, class... Arguments>
Result<std::string> text(Function function, const Arguments &...arguments) {
    std::string characters;
    if (Result<> result = fill(characters, function, arguments...); !result)
        return result.error();
    characters.pop_back(); // The NUL.
    return characters;
}

template <auto destroy> class Handle {
  public:
    Handle() = default;
    // Takes over a handle from C.
    explicit Handle(std::uint64_t owned) noexcept : handle_(owned) {
    }
    Handle(Handle &&other) noexcept : handle_(other.release()) {
    }
    Handle &operator=(Handle &&other) noexcept {
        Handle previous(std::exchange(handle_, other.release()));
        return *this;
    }
    ~Handle() {
        if (handle_ != 0)
            destroy(handle_);
    }

    // Lends the handle to C. It is 0 if the object is empty.
    std::uint64_t handle() const noexcept {
        return handle_;
    }
    // Hands it over, and leaves the object empty.
    [[nodiscard]] std::uint64_t release() noexcept {
        return std::exchange(handle_, 0);
    }

  private:
    std::uint64_t handle_ = 0;
};

} // namespace detail

// ==== What goes in ===============================================================================

class Layout : public detail::Handle<sudokit_layout_destroy> {
  public:
    using Handle::Handle;

    static Result<Layout> create(std::uint32_t size, std::uint32_t box_height = 0) {
        return detail::get<Layout, SudokitLayout>(sudokit_layout_create, size, box_height);
    }
    Result<> add(GroupKind kind, Span<std::uint32_t> cells, std::uint32_t sum = 0) {
        return detail::call(sudokit_layout_add, handle(), kind, sum, cells.data(), cells.size());
    }
};

class Cancel : public detail::Handle<sudokit_cancel_destroy> {
  public:
    using Handle::Handle;

    static Result<Cancel> create() {
        return detail::get<Cancel, SudokitCancel>(sudokit_cancel_create);
    }
    Result<> request() {
        return detail::call(sudokit_cancel_request, handle());
    }
};

struct Limits {
    std::uint64_t budget = 0;
    const Cancel *cancel = nullptr;
};

struct Options {
    Level level = Level::medium;
    std::uint32_t size = 0;
    Flags<Variant> variants{};
    const Layout *layout = nullptr;
    // A fresh one if there is none.
    std::optional<std::uint64_t> seed{};
    std::uint64_t index = 0;
    std::uint32_t daily = 0;
    bool manual_input = false;
    bool shuffle = false;
    bool host_clock = false;
    bool minimal = false;
    std::uint32_t lowest_rating = 0;
    std::uint32_t highest_rating = 0;
    std::uint32_t fewest_givens = 0;
    std::uint32_t most_givens = 0;
    Symmetry symmetry = Symmetry::none;
    std::string technique{};
    std::uint32_t generator_version = 1;
    std::uint64_t budget = 0;
    const Cancel *cancel = nullptr;
};

struct Settings {
    MistakeMode mistake_mode = MistakeMode::rules;
    std::uint32_t mistake_limit = 0;
    bool clean_notes = false;
    bool win_on_validate = false;
    bool show_when_paused = false;
};

namespace detail {

// To C, 0 means none. An empty object must fail instead, so it gets a handle that is never issued.
template <class Object> std::uint64_t optional_handle(const Object *object) {
    if (!object)
        return 0;
    return object->handle() != 0 ? object->handle() : UINT64_MAX;
}

constexpr std::uint32_t flag_if(bool is_set, std::uint32_t flag) {
    return is_set ? flag : 0;
}

inline In<SudokitLimits> to_c(const Limits &limits) {
    SudokitLimits c{};
    c.struct_size = sizeof c;
    c.budget = limits.budget;
    c.cancel = optional_handle(limits.cancel);
    return {c};
}

inline In<SudokitOptions> to_c(const Options &options) {
    SudokitOptions c{};
    sudokit_options_init(&c, sizeof c);
    c.level = raw(options.level);
    c.flags = flag_if(options.seed.has_value(), SUDOKIT_OPTION_SEEDED) |
              flag_if(options.manual_input, SUDOKIT_OPTION_MANUAL_INPUT) |
              flag_if(options.shuffle, SUDOKIT_OPTION_SHUFFLE) |
              flag_if(options.host_clock, SUDOKIT_OPTION_HOST_CLOCK) |
              flag_if(options.minimal, SUDOKIT_OPTION_MINIMAL);
    c.seed = options.seed.value_or(0);
    c.index = options.index;
    c.size = options.size;
    c.variants = options.variants.bits();
    c.layout = optional_handle(options.layout);
    c.lowest_rating = options.lowest_rating;
    c.highest_rating = options.highest_rating;
    c.fewest_givens = options.fewest_givens;
    c.most_givens = options.most_givens;
    c.symmetry = raw(options.symmetry);
    c.generator_version = options.generator_version;
    c.budget = options.budget;
    c.cancel = optional_handle(options.cancel);
    // One that is too long leaves no NUL, and is refused.
    options.technique.copy(c.technique, sizeof c.technique);
    c.daily = options.daily;
    return {c};
}

inline In<SudokitSettings> to_c(const Settings &settings) {
    SudokitSettings c{};
    sudokit_settings_init(&c, sizeof c);
    c.mistake_mode = raw(settings.mistake_mode);
    c.mistake_limit = settings.mistake_limit;
    c.flags = flag_if(settings.clean_notes, SUDOKIT_SETTING_CLEAN_NOTES) |
              flag_if(settings.win_on_validate, SUDOKIT_SETTING_WIN_ON_VALIDATE) |
              flag_if(settings.show_when_paused, SUDOKIT_SETTING_SHOW_WHEN_PAUSED);
    return {c};
}

} // namespace detail

// ==== Collections of puzzles =====================================================================

class Reader : public detail::Handle<sudokit_reader_destroy> {
  public:
    using Handle::Handle;

    static Result<Reader> create(std::string_view text) {
        return detail::get<Reader, SudokitReader>(sudokit_reader_create, detail::start(text),
                                                  text.size());
    }
    Result<Found> next() {
        return detail::get<Found>(sudokit_reader_next, handle());
    }
    Result<std::string> text(ReaderText what) const {
        return detail::text(sudokit_reader_text, handle(), what);
    }
    Result<std::string> export_as(Format format, Flags<Export> flags = {}) const {
        return detail::text(sudokit_reader_export, handle(), format, flags.bits());
    }
};

class PuzzleList : public detail::Handle<sudokit_list_destroy> {
  public:
    using Handle::Handle;

    static Result<PuzzleList> create() {
        return detail::get<PuzzleList, SudokitList>(sudokit_list_create);
    }
    Result<> add(Level level, std::string_view text, const Options &options = {}) {
        return detail::call(sudokit_list_add, handle(), level, detail::start(text), text.size(),
                            detail::to_c(options));
    }
};

// ==== A game =====================================================================================

struct Rating : Difficulty {
    // Their ids, simplest first.
    std::vector<std::string> techniques;
};

class Game : public detail::Handle<sudokit_destroy> {
  public:
    using Handle::Handle;

    // Starting, saving and loading

    static Result<Game> create(const Options &options = {}) {
        return detail::get<Game, SudokitGame>(sudokit_create, detail::to_c(options));
    }
    static Result<Game> from_text(std::string_view text, const Options &options = {}) {
        return detail::get<Game, SudokitGame>(sudokit_create_from_text, detail::start(text),
                                              text.size(), detail::to_c(options));
    }
    static Result<Game> from_reader(const Reader &reader, const Options &options = {}) {
        return detail::get<Game, SudokitGame>(sudokit_create_from_reader, reader.handle(),
                                              detail::to_c(options));
    }
    static Result<Game> from_list(PuzzleList &list, const Options &options = {}) {
        return detail::get<Game, SudokitGame>(sudokit_create_from_list, list.handle(),
                                              detail::to_c(options));
    }
    static Result<Game> load(Span<std::uint8_t> bytes) {
        return detail::get<Game, SudokitGame>(sudokit_load, bytes.data(), bytes.size());
    }
    Result<std::vector<std::uint8_t>> save() const {
        return detail::list<std::uint8_t>(sudokit_save, handle());
    }
    Result<std::string> export_as(Format format, Flags<Export> flags = {}) const {
        return detail::text(sudokit_export, handle(), format, flags.bits());
    }

    // Settings

    Result<Settings> get_settings() const {
        SudokitSettings c{};
        c.struct_size = sizeof c;
        if (Result<> result = detail::call(sudokit_get_settings, handle(), &c); !result)
            return result.error();
        return Settings{static_cast<MistakeMode>(c.mistake_mode), c.mistake_limit,
                        (c.flags & SUDOKIT_SETTING_CLEAN_NOTES) != 0,
                        (c.flags & SUDOKIT_SETTING_WIN_ON_VALIDATE) != 0,
                        (c.flags & SUDOKIT_SETTING_SHOW_WHEN_PAUSED) != 0};
    }
    Result<> set_settings(const Settings &settings) {
        return detail::call(sudokit_set_settings, handle(), detail::to_c(settings));
    }

    // Moves

    Result<> set_cell(std::uint32_t row, std::uint32_t column, std::uint32_t digit) {
        return detail::call(sudokit_set_cell, handle(), row, column, digit);
    }
    Result<> clear_cell(std::uint32_t row, std::uint32_t column) {
        return detail::call(sudokit_clear_cell, handle(), row, column);
    }
    Result<> type_cell(std::uint32_t row, std::uint32_t column, std::string_view text) {
        return detail::call(sudokit_type_cell, handle(), row, column, detail::start(text),
                            text.size());
    }
    // On the cursor's cell.
    Result<> edit(Tool tool, std::uint32_t value) {
        return detail::call(sudokit_edit, handle(), tool, value, nullptr, std::size_t{0});
    }
    Result<> edit(Tool tool, std::uint32_t value, Span<std::uint32_t> cells) {
        return detail::call(sudokit_edit, handle(), tool, value, cells.data(), cells.size());
    }
    Result<> fill_notes() {
        return detail::call(sudokit_fill_notes, handle());
    }
    Result<> undo() {
        return detail::call(sudokit_undo, handle());
    }
    Result<> redo() {
        return detail::call(sudokit_redo, handle());
    }
    Result<> checkpoint() {
        return detail::call(sudokit_checkpoint, handle());
    }
    Result<> rewind(Rewind target) {
        return detail::call(sudokit_rewind, handle(), target);
    }

    // Ending, restarting and manual input

    Result<Verdict> validate() {
        return detail::get<Verdict>(sudokit_validate, handle());
    }
    Result<> solve() {
        return detail::call(sudokit_solve, handle());
    }
    Result<> give_up() {
        return detail::call(sudokit_give_up, handle());
    }
    Result<> restart() {
        return detail::call(sudokit_restart, handle());
    }
    Result<Solvability> solvability(const Limits &limits = {}) const {
        return detail::get<Solvability>(sudokit_solvability, handle(), detail::to_c(limits));
    }
    Result<> lock_givens(const Limits &limits = {}) {
        return detail::call(sudokit_lock_givens, handle(), detail::to_c(limits));
    }

    // Asking about cells and groups

    Result<std::uint32_t> get_cell(std::uint32_t row, std::uint32_t column) const {
        return detail::get<std::uint32_t>(sudokit_get_cell, handle(), row, column);
    }
    Result<Digits> candidates(std::uint32_t row, std::uint32_t column) const {
        return detail::get<Digits>(sudokit_candidates, handle(), row, column);
    }
    Result<State> cell_state(std::uint32_t row, std::uint32_t column) const {
        return detail::get<State>(sudokit_cell_state, handle(), row, column);
    }
    Result<std::vector<Conflict>> conflicts(std::uint32_t row, std::uint32_t column) const {
        return detail::list<Conflict>(sudokit_conflicts, handle(), row, column, sizeof(Conflict));
    }
    Result<std::vector<std::uint32_t>> wrong_entries() const {
        return detail::list<std::uint32_t>(sudokit_wrong_entries, handle());
    }
    Result<std::vector<std::uint32_t>> peers(std::uint32_t row, std::uint32_t column,
                                             GroupKind kind = GroupKind::any) const {
        return detail::list<std::uint32_t>(sudokit_peers, handle(), row, column, kind);
    }
    Result<std::vector<Group>> groups(GroupKind kind = GroupKind::any) const {
        return detail::list<Group>(sudokit_groups, handle(), kind, sizeof(Group));
    }
    Result<std::vector<std::uint32_t>> group_cells(GroupKind kind, std::uint32_t number) const {
        return detail::list<std::uint32_t>(sudokit_group_cells, handle(), kind, number);
    }

    // Drawing a frame

    Result<std::vector<Cell>> view() const {
        return detail::list<Cell>(sudokit_view, handle(), sizeof(Cell));
    }
    // Resizes `cells` to the board. Keep the vector, and later frames allocate nothing.
    Result<> view(std::vector<Cell> &cells) const {
        return detail::fill(cells, sudokit_view, handle(), sizeof(Cell));
    }
    Result<Info> info() const {
        return detail::get<Info>(sudokit_info, handle());
    }
    Result<Progress> progress() const {
        return detail::get<Progress>(sudokit_progress, handle());
    }
    // Takes every event that is waiting, oldest first. It allocates only if there are any.
    Result<std::vector<Event>> poll_events() {
        std::vector<Event> events;
        for (;;) {
            Result<Event> event = detail::get<Event>(sudokit_poll_event, handle());
            if (!event)
                return event.error();
            if (event->kind == EventKind::none)
                return events;
            events.push_back(*event);
        }
    }

    // The cursor and the clock

    Result<> select(std::uint32_t row, std::uint32_t column) {
        return detail::call(sudokit_select, handle(), row, column);
    }
    Result<> move_cursor(Direction direction, Flags<CursorFlag> flags = {}) {
        return detail::call(sudokit_move_cursor, handle(), direction, flags.bits());
    }
    Result<std::chrono::milliseconds> elapsed() const {
        Result<std::uint64_t> count = detail::get<std::uint64_t>(sudokit_elapsed, handle());
        if (!count)
            return count.error();
        return std::chrono::milliseconds(*count < INT64_MAX ? *count : INT64_MAX);
    }
    Result<> pause(Pause reason = Pause::player) {
        return detail::call(sudokit_pause, handle(), reason);
    }
    Result<> resume(Pause reason = Pause::player) {
        return detail::call(sudokit_resume, handle(), reason);
    }
    Result<> advance_clock(std::chrono::milliseconds time) {
        if (time.count() < 0)
            return detail::bad_argument("the time is negative");
        return detail::call(sudokit_advance_clock, handle(), std::uint64_t(time.count()));
    }

    // Text and speech

    Result<std::string> describe(Topic topic, Text form = Text::sentence) const {
        return detail::text(sudokit_describe, handle(), topic, form);
    }
    Result<std::string> describe_cell(std::uint32_t row, std::uint32_t column,
                                      Text form = Text::sentence) const {
        return detail::text(sudokit_describe_cell, handle(), row, column, form);
    }

    // Hints and difficulty

    Result<> hint(HintStage stage = HintStage::next, const Limits &limits = {}) {
        return detail::call(sudokit_hint, handle(), stage, detail::to_c(limits));
    }
    Result<std::string> hint_text(std::uint32_t page, Text what = Text::sentence) const {
        return detail::text(sudokit_hint_text, handle(), page, what);
    }
    Result<std::vector<Mark>> hint_marks(std::uint32_t page) const {
        return detail::list<Mark>(sudokit_hint_highlights, handle(), page, sizeof(Mark));
    }
    Result<> apply_hint() {
        return detail::call(sudokit_apply_hint, handle());
    }
    Result<Rating> rate(const Limits &limits = {}) const {
        Rating rating{};
        // Always enough, so that the puzzle is rated only once.
        std::string ids(1024, '\0');
        detail::Out<Difficulty> difficulty{&rating};
        if (Result<> result =
                detail::fill(ids, sudokit_rate, handle(), detail::to_c(limits), difficulty);
            !result)
            return result.error();
        ids.back() = ' ';
        for (std::size_t from = 0, to; (to = ids.find(' ', from)) != ids.npos; from = to + 1)
            if (to > from)
                rating.techniques.push_back(ids.substr(from, to - from));
        return rating;
    }
};

// ==== Player statistics ==========================================================================

// Not a bare bool, which would be mistaken for the success of its Result.
struct Recorded {
    std::uint32_t is_new_best;
};

class Statistics : public detail::Handle<sudokit_statistics_destroy> {
  public:
    using Handle::Handle;

    static Result<Statistics> create() {
        return detail::get<Statistics, SudokitStatistics>(sudokit_statistics_create);
    }
    static Result<Statistics> load(Span<std::uint8_t> bytes) {
        return detail::get<Statistics, SudokitStatistics>(sudokit_statistics_load, bytes.data(),
                                                          bytes.size());
    }
    Result<std::vector<std::uint8_t>> save() const {
        return detail::list<std::uint8_t>(sudokit_statistics_save, handle());
    }
    Result<Recorded> record(const Game &game) {
        return detail::get<Recorded>(sudokit_statistics_record, handle(), game.handle());
    }
    // By default, of every kind and level.
    Result<Record> get(Kind kind = {}, Level level = Level::none) const {
        return detail::get<Record>(sudokit_statistics_results, handle(), kind.size,
                                   kind.variants.bits(), level);
    }
    Result<std::vector<Kind>> kinds() const {
        return detail::list<Kind>(sudokit_statistics_kinds, handle());
    }
    Result<Daily> daily(std::uint32_t day) const {
        return detail::get<Daily>(sudokit_statistics_daily, handle(), day);
    }
};

// ==== Without a game =============================================================================

inline std::string_view version() {
    return sudokit_version();
}

inline std::string_view kernel() {
    return sudokit_kernel();
}

inline Result<std::string> format_time(std::chrono::milliseconds time) {
    if (time.count() < 0)
        return detail::bad_argument("the time is negative");
    return detail::text(sudokit_format_time, std::uint64_t(time.count()));
}

inline Result<std::string> kind_name(Kind kind) {
    return detail::text(sudokit_kind_name, kind.size, kind.variants.bits());
}

inline Result<std::string> level_name(Level level) {
    return detail::text(sudokit_level_name, level);
}

// The givens of `count` puzzles, one after another.
inline Result<std::vector<std::uint8_t>> generate(std::size_t count, const Options &options = {}) {
    return detail::list<std::uint8_t>(sudokit_generate, detail::to_c(options), count);
}

inline Result<std::uint64_t> daily_seed(std::uint32_t year, std::uint32_t month, std::uint32_t day,
                                        std::string_view salt = {}) {
    return detail::get<std::uint64_t>(sudokit_daily_seed, year, month, day, detail::start(salt),
                                      salt.size());
}

// The 9x9 solver alone. A grid with no solution gets zeros.
namespace classic {

inline constexpr std::size_t cell_count = 81;

struct Solved {
    std::uint64_t count;
    std::array<std::uint8_t, cell_count> solution;
};

struct Batch {
    std::vector<std::uint64_t> counts;
    std::vector<std::uint8_t> solutions;
};

inline Result<Solved> solve(Span<std::uint8_t> givens, std::uint64_t limit = 2) {
    if (givens.size() != cell_count)
        return detail::bad_argument("a grid must have 81 cells");
    Solved solved{};
    if (Result<> result = detail::call(sudokit_classic_solve, givens.data(), limit,
                                       solved.solution.data(), &solved.count);
        !result)
        return result.error();
    return solved;
}

inline Result<Batch> solve_batch(Span<std::uint8_t> givens, std::uint64_t limit = 2,
                                 std::uint32_t threads = 1) {
    if (givens.size() % cell_count != 0)
        return detail::bad_argument("every grid must have 81 cells");
    Batch batch;
    if (givens.size() == 0)
        return batch;
    batch.counts.resize(givens.size() / cell_count);
    batch.solutions.resize(givens.size());
    if (Result<> result =
            detail::call(sudokit_classic_solve_batch, givens.data(), batch.counts.size(), limit,
                         threads, batch.solutions.data(), batch.counts.data());
        !result)
        return result.error();
    return batch;
}

} // namespace classic

} // namespace sudokit

#endif // SUDOKIT_HPP
