#include "shelf.hpp"

#include <SDL.h>

#include <map>

using namespace sudokit;
namespace fs = std::filesystem;

namespace {

// The others are sdl-game-2 and so on.
const std::string first_name = "sdl-game";

bool is_free(const fs::path &path) {
    std::error_code ignored;
    return !fs::exists(fs::symlink_status(path, ignored));
}

} // namespace

Result<Game> load_game(const Bytes &saved) {
    Options drawing;
    drawing.draws_clues = true;
    return Game::load(saved, drawing);
}

Shelf::Shelf() {
    if (char *folder = SDL_GetPrefPath("", "sudokit")) {
        folder_ = fs::u8path(folder);
        SDL_free(folder);
    }
}

std::optional<Game> Shelf::load(const fs::path &path) {
    std::string name = path.filename().string();
    std::optional<Bytes> bytes = read_file(path);
    if (!bytes) {
        warnings.insert(name + " cannot be read, and is left alone.");
        return std::nullopt;
    }
    Result<Game> game = load_game(*bytes);
    if (game)
        return std::move(*game);
    if (game.status() == StatusCode::newer_data)
        warnings.insert(name + " is from a newer version, and is left alone.");
    else
        warnings.insert(name + " is damaged, and is left alone.");
    return std::nullopt;
}

std::vector<fs::path> Shelf::others() {
    std::multimap<fs::file_time_type, fs::path> by_time;
    std::error_code error;
    for (fs::directory_iterator at(folder_, error), end; at != end; at.increment(error)) {
        const fs::path &path = at->path();
        // Locks and drafts have an extension.
        bool is_game = path.filename().string().rfind(first_name, 0) == 0 && !path.has_extension();
        if (is_game && path != place_ && load(path))
            by_time.emplace(fs::last_write_time(path, error), path);
    }
    std::vector<fs::path> paths;
    for (const auto &[time, path] : by_time)
        paths.insert(paths.begin(), path);
    return paths;
}

std::optional<Game> Shelf::take(const std::vector<fs::path> &paths) {
    for (const fs::path &path : paths) {
        Lock lock = try_lock(path);
        if (std::optional<Game> game = lock.is_taken ? std::nullopt : load(path)) {
            place_ = path;
            lock_ = std::move(lock);
            stored_ = read_file(path);
            return game;
        }
    }
    return std::nullopt;
}

// Something that heeds no lock, such as a program that syncs files, may have written there.
bool Shelf::is_still_ours() const {
    return lock_.file && (stored_ ? read_file(place_) == stored_ : is_free(place_));
}

void Shelf::take_free_place() {
    release();
    for (int number = 1; !folder_.empty(); number++) {
        place_ = folder_ / (number == 1 ? first_name : first_name + "-" + std::to_string(number));
        lock_ = try_lock(place_);
        if (!lock_.is_taken && is_free(place_))
            return;
    }
}

bool Shelf::put(const Game &game) {
    if (!is_still_ours())
        take_free_place();
    Bytes bytes = *game.save();
    bool is_saved = lock_.file && replace_file(place_, bytes);
    if (is_saved)
        stored_ = std::move(bytes);
    else
        warnings.insert("The game could not be saved.");
    return is_saved;
}

void Shelf::release() {
    place_.clear();
    lock_ = {};
    stored_.reset();
}

void Shelf::remove() {
    std::error_code ignored;
    if (is_still_ours())
        fs::remove(place_, ignored);
    release();
}
