#include "app/editor/session.hpp"

#include "app/files/folders.hpp"
#include "app/files/scene_file.hpp"
#include "app/files/scene_map.hpp"
#include "app/files/user_dirs.hpp"
#include "sim/mapgen/generate.hpp"
#include "sim/scenario/drawn_map.hpp"

namespace gabion::editor {
namespace {

using files::Path;

/// Those of the ground come before "supplies".
constexpr auto kPreviewKeys = std::to_array<std::string_view>(
    {"tables",   "seed",     "terrain", "size",     "relief_m",      "rugged",   "draw_home",
     "mirrored", "colonies", "legend",  "camp",     "water_table_m", "supplies", "scattered",
     "home",     "areas",    "points",  "garrison", "unit",          "vehicle",  "item"});

Result<Game> open_with_only(Document document, const Rules& rules, std::span<const std::string_view> kept) {
    toml::table keys;
    for (const std::string_view key : kept) {
        if (const toml::node* value = document.keys.get(key)) keys.insert(key, *value);
    }
    document.keys = std::move(keys);
    return files::parse_scene(document_text(document), "the map", rules).and_then([&](const scenario::Setup& setup) {
        return scenario::open_game(rules, setup);
    });
}

Problems problems_in(const std::string& text, const Rules& rules) {
    files::SceneReading reading = files::read_scene(text, "", rules);
    if (!reading.setup) return reading.problems;
    if (const auto game = scenario::open_game(rules, *reading.setup); !game)
        reading.problems.push_back({"", 0, "", game.error()});
    return reading.problems;
}

/// With no `draft` yet, it makes one that replaces no other.
Result<Path> keep_draft(const Path& draft, const Document& document, const std::string& text) {
    if (!draft.empty()) return files::write_file(draft, text).map([&] { return draft; });
    return files::write_new_user_file(files::UserDir::drafts, document.keys["name"].value_or("A mission"), text);
}

bool is_draft(const Path& path) {
    return !path.empty() && files::same_file(path.parent_path(), files::player_folder("drafts").value_or(""));
}

}  // namespace

Result<Game> preview_of(const Document& document, const Rules& rules) {
    // A fault must not keep the document from opening, since it is to be mended here. So less and less is shown.
    if (auto game = open_with_only(document, rules, kPreviewKeys)) return game;
    const std::span ground(kPreviewKeys.begin(), std::find(kPreviewKeys.begin(), kPreviewKeys.end(), "supplies"));
    if (auto game = open_with_only(document, rules, ground)) return game;
    Document bare = document.is_drawn() ? document : flat_document(mapgen::kSmallestGenerated);
    for (LegendEntry& entry : bare.legend) entry.keys.clear();
    return open_with_only(std::move(bare), rules, {});
}

Status Session::trace_map() {
    const auto game = open_with_only(document_, preview_.rules, kPreviewKeys);
    GABION_TRY(game);
    document_ = traced_document(*game, document_.keys);
    touch();
    return {};
}

Result<std::unique_ptr<Session>> Session::open(Document document, const Rules& rules, Path source) {
    auto preview = preview_of(document, rules);
    GABION_TRY(preview);
    return std::make_unique<Session>(std::move(document), std::move(*preview), std::move(source));
}

Session::Session(Document document, Game preview, Path source)
    : document_(std::move(document)), committed_(document_), preview_(std::move(preview)) {
    if (!is_draft(source)) saved_revision_ = revision_;
    (is_draft(source) ? draft_ : source_) = std::move(source);
}

Session::~Session() {
    finish_review();
    if (!is_saved())
        std::ignore = write_draft();
    else if (!draft_.empty())
        std::ignore = files::remove_file(draft_);
}

void Session::dab(Stroke& stroke, TilePos centre) {
    touch();
    for (const TilePos tile : stroke.dab(document_, centre)) {
        if (!preview_.on_map(tile)) continue;
        const auto [patch, is_new] = patches_.try_emplace(document_.drawing[tile]);
        if (is_new) patch->second = files::patch_of(document_.legend[patch->first].keys, preview_.rules);
        scenario::redraw_tile(preview_, tile, patch->second, document_.heights[tile]);
    }
}

void Session::commit() {
    constexpr std::size_t kMostSteps = 200;
    constexpr std::size_t kMostTilesKept = 40'000'000;
    if (!std::exchange(is_touched_, false)) return;
    if (document_.keys == committed_.keys && document_.drawing == committed_.drawing &&
        document_.heights == committed_.heights)
        return;
    undone_to_.push_back(std::exchange(committed_, document_));
    if (undone_to_.size() > kMostSteps || undone_to_.size() * document_.drawing.cells.size() > kMostTilesKept)
        undone_to_.pop_front();
    redone_to_.clear();
    ++revision_;
}

void Session::step(std::deque<Document>& from, std::deque<Document>& to) {
    commit();
    if (from.empty()) return;
    to.push_back(std::exchange(committed_, std::move(from.back())));
    from.pop_back();
    document_ = committed_;
    patches_.clear();
    ++revision_;
}

void Session::finish_review() {
    if (!review_.valid()) return;
    Review review = review_.get();
    draft_ = std::move(review.draft);
    if (review.revision != revision_ || is_touched_) return;
    reviewed_revision_ = revision_;
    problems_ = std::move(review.problems);
    if (!review.preview) return;
    preview_ = std::move(*review.preview);
    ++preview_generation_;
}

void Session::settle() {
    commit();
    if (review_.valid() && review_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) finish_review();
    if (review_.valid() || reviewed_revision_ == revision_) return;
    review_ = std::async(std::launch::async, [document = document_, rules = preview_.rules, revision = revision_,
                                              draft = draft_, is_kept = is_saved()] {
        const std::string text = document_text(document);
        const Result<Path> kept = is_kept ? draft : keep_draft(draft, document, text);
        Review review{revision, {}, problems_in(text, rules), kept.value_or(draft)};
        if (!kept) review.problems.push_back({"", 0, "", "there is no recovery copy: " + kept.error()});
        if (auto preview = preview_of(document, rules)) review.preview = std::move(*preview);
        return review;
    });
}

Result<Path> Session::write_draft() {
    finish_review();
    auto draft = keep_draft(draft_, document_, document_text(document_));
    draft_ = draft.value_or(draft_);
    return draft;
}

Status Session::save(const Path& path) {
    commit();
    finish_review();
    std::error_code error;
    if (std::filesystem::exists(path, error)) {
        const auto old_text = files::read_file(path, files::kLargestScenarioFile);
        const auto old =
            old_text.and_then([&](const std::string& text) { return parse_document(text, files::shown(path)); });
        if (!old) return fail("that file cannot be read whole, so it is not replaced: {}", old.error());
        if (document_text(*old) != *old_text)
            GABION_TRY(files::write_file(Path(path).replace_extension(".bak"), *old_text));
    }
    std::filesystem::create_directories(path.parent_path(), error);
    GABION_TRY(files::write_file(path, document_text(document_)));
    source_ = path;
    saved_revision_ = revision_;
    if (!draft_.empty()) std::ignore = files::remove_file(std::exchange(draft_, {}));
    return {};
}

Result<Path> scenario_path(std::string_view mod, std::string_view id) {
    constexpr std::size_t kLongestWord = 60;
    for (const std::string_view word : {mod, id}) {
        if (word.empty() || word.size() > kLongestWord ||
            word.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") != std::string_view::npos)
            return fail("a mod's name and a scenario's id are up to {} small letters, digits, - and _, and {} is not",
                        kLongestWord, in_quotes(word));
    }
    return files::player_folder("mods").map(
        [&](const Path& mods) { return mods / mod / "scenarios" / fmt::format("{}.toml", id); });
}

Result<Document> read_document(const Path& path) {
    return files::read_file(path, files::kLargestScenarioFile).and_then([&](const std::string& text) {
        return parse_document(text, files::shown(path));
    });
}

}  // namespace gabion::editor
