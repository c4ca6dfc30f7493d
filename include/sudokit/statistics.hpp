// A player's results over many games.

#ifndef SUDOKIT_STATISTICS_HPP
#define SUDOKIT_STATISTICS_HPP

#include "detail/call.hpp"
#include "detail/handle.hpp"
#include "game.hpp"
#include "span.hpp"

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

namespace sudokit {

struct Results {
    detail::ByName by_name_{};
    std::uint64_t played = 0;
    std::uint64_t won = 0;
    std::uint64_t lost = 0;
    std::uint64_t revealed = 0;
    std::uint64_t streak = 0;
    std::uint64_t best_streak = 0;
    std::uint64_t timed = 0;
    std::chrono::milliseconds best_time{};
    std::chrono::milliseconds average_time{};
};

struct Kind {
    detail::ByName by_name_{};
    std::uint32_t size = 0;
    Flags<Variant> variants{};
};

struct Daily {
    detail::ByName by_name_{};
    bool is_won = false;
    std::uint32_t streak = 0;
    std::uint32_t best_streak = 0;
    std::uint32_t days_won = 0;
};

struct DailyResult {
    detail::ByName by_name_{};
    std::uint32_t day = 0;
    // 0 for a day won under version 1.0.
    std::uint32_t size = 0;
    Flags<Variant> variants{};
    Level level{};
    std::uint32_t grade = 0;
    DailyState state{};
};

struct Skill {
    detail::ByName by_name_{};
    std::chrono::milliseconds average_time{};
    std::string technique{};
    std::uint32_t found = 0;
    std::uint32_t helped = 0;
    std::uint32_t missed = 0;
    std::uint32_t need_percent = 0;
};

// Not a bare bool, which would be mistaken for the success of its Result.
struct Recorded {
    detail::ByName by_name_{};
    bool is_new_best = false;
};

namespace detail {

template <> inline Results from_c(const SudokitResults &c) {
    Results results;
    results.played = c.played;
    results.won = c.won;
    results.lost = c.lost;
    results.revealed = c.revealed;
    results.streak = c.streak;
    results.best_streak = c.best_streak;
    results.timed = c.timed;
    results.best_time = from_c<std::chrono::milliseconds>(c.best_milliseconds);
    results.average_time = from_c<std::chrono::milliseconds>(c.average_milliseconds);
    return results;
}

template <> inline Kind from_c(const SudokitKind &c) {
    Kind kind;
    kind.size = c.size;
    kind.variants = Flags<Variant>::from_bits(c.variants);
    return kind;
}

template <> inline Daily from_c(const SudokitDaily &c) {
    Daily daily;
    daily.is_won = c.is_won != 0;
    daily.streak = c.streak;
    daily.best_streak = c.best_streak;
    daily.days_won = c.days_won;
    return daily;
}

template <> inline DailyResult from_c(const SudokitDailyResult &c) {
    DailyResult daily_result;
    daily_result.day = c.day;
    daily_result.size = c.size;
    daily_result.variants = Flags<Variant>::from_bits(c.variants);
    daily_result.level = Level{c.level};
    daily_result.grade = c.grade;
    daily_result.state = DailyState{c.state};
    return daily_result;
}

template <> inline Skill from_c(const SudokitSkill &c) {
    Skill skill;
    skill.average_time = from_c<std::chrono::milliseconds>(c.average_milliseconds);
    skill.technique = c.technique;
    skill.found = c.found;
    skill.helped = c.helped;
    skill.missed = c.missed;
    skill.need_percent = c.need_percent;
    return skill;
}

template <> inline Recorded from_c(const std::uint32_t &c) {
    return {{}, c != 0};
}

} // namespace detail

class Statistics : public detail::base::Handle<sudokit_statistics_destroy> {
  public:
    using Handle::Handle;

    static Result<Statistics> create() {
        return detail::get<Statistics, SudokitStatistics>(sudokit_statistics_create);
    }
    static Result<Statistics> load(Span<std::uint8_t> bytes) {
        return detail::get<Statistics, SudokitStatistics>(sudokit_statistics_load,
                                                          detail::start(bytes), bytes.size());
    }
    Result<std::vector<std::uint8_t>> save() const {
        return detail::buffered<std::vector<std::uint8_t>>(sudokit_statistics_save, handle());
    }
    Result<Recorded> record(const Game &game) {
        return detail::get<Recorded>(sudokit_statistics_record, handle(), game.handle());
    }
    // With a date of your own, which puts the game in order among those of other devices.
    Result<Recorded> record(const Game &game, std::chrono::system_clock::time_point date) {
        auto unix_time = std::chrono::floor<std::chrono::milliseconds>(date.time_since_epoch());
        if (unix_time.count() < 0)
            return detail::bad_argument("the date is before 1970");
        return detail::get<Recorded>(sudokit_statistics_record_at, handle(), game.handle(),
                                     static_cast<std::uint64_t>(unix_time.count()));
    }
    Result<> merge(const Statistics &from) {
        return detail::call(sudokit_statistics_merge, handle(), from.handle());
    }
    // By default, of every kind and level.
    Result<Results> results(std::uint32_t size = 0, Flags<Variant> variants = {},
                            Level level = Level::none) const {
        return detail::get<Results, SudokitResults>(sudokit_statistics_results, handle(), size,
                                                    variants, level);
    }
    Result<Results> grade_results(std::uint32_t size, Flags<Variant> variants,
                                  std::uint32_t grade) const {
        return detail::get<Results, SudokitResults>(sudokit_statistics_grade_results, handle(),
                                                    size, variants, grade);
    }
    Result<std::vector<Kind>> kinds() const {
        return detail::records<Kind, SudokitKind>(sudokit_statistics_kinds, handle());
    }
    Result<Daily> daily(std::uint32_t day) const {
        return detail::get<Daily, SudokitDaily>(sudokit_statistics_daily, handle(), day);
    }
    Result<std::vector<DailyResult>> calendar(std::uint32_t first_day,
                                              std::uint32_t last_day) const {
        return detail::records<DailyResult, SudokitDailyResult>(sudokit_statistics_calendar,
                                                                handle(), first_day, last_day);
    }
    // The one to practise next comes first.
    Result<std::vector<Skill>> skills() const {
        return detail::records<Skill, SudokitSkill>(sudokit_statistics_skills, handle());
    }
};

} // namespace sudokit

#endif
