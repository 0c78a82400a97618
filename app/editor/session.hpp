// One document while it is being edited: its history, its picture, its problems and its recovery copy.
#pragma once

#include <deque>
#include <future>

#include "app/editor/brush.hpp"
#include "app/files/disk.hpp"
#include "sim/scenario/setup.hpp"

namespace gabion::editor {

/// The document's ground and all that starts on it, at noon. It is only to be looked at.
[[nodiscard]] Result<Game> preview_of(const Document& document, const Rules& rules);

class Session {
public:
    /// `source` is the file that it was read from, if any. A recovery copy that is opened stays the recovery copy.
    [[nodiscard]] static Result<std::unique_ptr<Session>> open(Document document, const Rules& rules,
                                                               files::Path source = {});
    Session(Document document, Game preview, files::Path source);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    /// Leaves a recovery copy of whatever is not saved.
    ~Session();

    /// Call `touch` after changing it.
    [[nodiscard]] Document& document() { return document_; }
    [[nodiscard]] const Game& preview() const { return preview_; }
    /// Changes whenever the preview is made afresh.
    [[nodiscard]] std::uint32_t preview_generation() const { return preview_generation_; }
    [[nodiscard]] const Problems& problems() const { return problems_; }
    [[nodiscard]] bool is_saved() const { return saved_revision_ == revision_ && !is_touched_; }
    [[nodiscard]] const files::Path& source() const { return source_; }

    void touch() { is_touched_ = true; }
    /// Paints, and shows it in the preview at once.
    void dab(Stroke& stroke, TilePos centre);
    /// Makes a generated map a drawn one. It fails if anything on the map is faulty, which would otherwise be lost.
    [[nodiscard]] Status trace_map();
    /// Call between changes. All since the last call becomes one step of the history, and the preview, the problems and
    /// the recovery copy are brought up to date on another thread.
    void settle();
    [[nodiscard]] bool can_undo() const { return !undone_to_.empty() || is_touched_; }
    [[nodiscard]] bool can_redo() const { return !redone_to_.empty() && !is_touched_; }
    void undo() { step(undone_to_, redone_to_); }
    void redo() { step(redone_to_, undone_to_); }

    /// Brings the recovery copy up to date now, and returns it. It can be played.
    [[nodiscard]] Result<files::Path> write_draft();
    /// It replaces only a file that it can read whole. One with comments or a layout of its own is kept as ID.bak.
    [[nodiscard]] Status save(const files::Path& path);

private:
    struct Review {
        std::uint32_t revision = 0;
        std::optional<Game> preview;
        Problems problems;
        files::Path draft;
    };

    void commit();
    void step(std::deque<Document>& from, std::deque<Document>& to);
    void finish_review();

    Document document_;
    /// As it was at the last `commit`.
    Document committed_;
    std::deque<Document> undone_to_;
    std::deque<Document> redone_to_;
    bool is_touched_ = false;
    std::uint32_t revision_ = 0;
    std::optional<std::uint32_t> saved_revision_;
    std::optional<std::uint32_t> reviewed_revision_;
    Game preview_;
    std::uint32_t preview_generation_ = 0;
    /// The entries of the legend as the game reads them, as far as a stroke has needed them.
    std::map<std::uint16_t, scenario::Patch> patches_;
    Problems problems_;
    files::Path source_;
    files::Path draft_;
    std::future<Review> review_;
};

/// Where a scenario of that id goes in the player's mod of that name. Both are plain words, and never paths.
[[nodiscard]] Result<files::Path> scenario_path(std::string_view mod, std::string_view id);
[[nodiscard]] Result<Document> read_document(const files::Path& path);

}  // namespace gabion::editor
