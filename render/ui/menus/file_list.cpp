#include "render/ui/menus/file_list.hpp"

#include "render/ui/widgets/widgets.hpp"
#include "render/ui/widgets/wording.hpp"

namespace gabion::render {
namespace {

constexpr float kFileRowHeight = 66;

}  // namespace

void FileList::show_picture(const MenuEntry& file, const GameSummary* summary) {
    ImGui::Dummy(scaled(kFileRowHeight, kFileRowHeight));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), ImGui::GetColorU32(ImGuiCol_FrameBg));
    if (summary == nullptr || summary->picture.cells.empty()) return;
    gl::Texture& texture = pictures_[file.source];
    if (texture.name() == 0) texture.upload(summary->picture, gl::Sampling::smooth);
    draw_picture(list, texture, ImGui::GetItemRectMin(), scaled(kFileRowHeight));
}

std::optional<MenuChoice> FileList::show_row(const MenuEntry& file, StoredKind kind, bool may_host) {
    std::optional<MenuChoice> choice;
    const GameSummary* summary = file.is_broken ? nullptr : store_.summary(file.source);
    const float width = unscaled(ImGui::GetContentRegionAvail().x) - kFileRowHeight - 216;
    show_picture(file, summary);
    ImGui::SameLine();
    ImGui::BeginGroup();
    if (button(ellipsized(file.title, scaled(width - 10), Font::text), width) && !file.is_broken)
        choice = {MenuChoice::Kind::play, file.source};
    tooltip(file.title, file.detail);
    for (const auto& [edit, label] : {std::pair{Edit::renaming, "Rename"}, {Edit::deleting, "Delete"}}) {
        ImGui::SameLine();
        if (!button(label, 68)) continue;
        edit_ = edit;
        edited_ = file;
        new_name_ = file.title;
    }
    if (may_host && !file.is_broken) {
        ImGui::SameLine();
        if (button("Host", 56)) choice = {MenuChoice::Kind::host, file.source};
    }
    if (kind == StoredKind::replays && !file.is_broken) {
        ImGui::SameLine();
        if (button("Share", 56)) {
            const Result<std::string> copied = store_.copy_to_share(file.source);
            shared_ = copied.value_or("");
            error_text_ = copied ? "" : capitalised(copied.error()) + '.';
        }
        tooltip("Share", "A replay holds all the chat that you saw. This makes a copy without it, to give to others.");
    }
    if (summary != nullptr) show_text_line(summary->state, width + 200, kText, Font::small);
    const std::string players = summary == nullptr || summary->players.empty() ? "" : ". " + summary->players;
    show_text_line(file.detail + players, width + 200, file.is_broken ? kDanger : kFaintText, Font::small);
    ImGui::EndGroup();
    return choice;
}

void FileList::show_edit(StoredKind kind) {
    const bool is_renaming = edit_ == Edit::renaming;
    show_text(is_renaming ? fmt::format("A new name for {}", edited_.title)
                          : fmt::format("Delete {}? It cannot be brought back.", edited_.title),
              kAccent);
    bool is_agreed = false;
    if (is_renaming) {
        if (!ImGui::IsAnyItemActive()) ImGui::SetKeyboardFocusHere();
        ImGui::SetNextItemWidth(scaled(400));
        is_agreed = text_field("##name", new_name_, 80);
    }
    is_agreed = button(is_renaming ? "Rename" : "Delete", 110, true) || is_agreed;
    ImGui::SameLine();
    bool is_over = button(is_renaming ? "Leave it" : "Keep it", 110);
    if (is_agreed) {
        const Status done =
            is_renaming ? store_.rename(kind, edited_.source, new_name_) : store_.remove(edited_.source);
        is_over = done.has_value();
        if (!done) error_text_ = capitalised(done.error()) + '.';
    }
    show_text(error_text_, kDanger);
    if (is_over) shown_at_ = -2;
}

std::optional<MenuChoice> FileList::show(StoredKind kind, bool may_host) {
    // It starts afresh each time that it is opened.
    if (std::exchange(shown_at_, ImGui::GetFrameCount()) + 1 < ImGui::GetFrameCount()) {
        store_.refresh();
        pictures_.clear();
        edit_ = Edit::none;
        shared_.clear();
        error_text_.clear();
    }
    if (edit_ != Edit::none) {
        show_edit(kind);
        return std::nullopt;
    }
    if (!shared_.empty()) {
        show_text("A copy without the chat is at", kAccent);
        show_text(shared_);
        copy_button("Copy its path", shared_, 130);
        ImGui::SameLine();
        if (button("Back", 110)) shown_at_ = -2;
        return std::nullopt;
    }
    const std::span<const MenuEntry> files = store_.list(kind);
    if (files.empty()) show_text("There are none yet.", kFaintText);
    show_text(error_text_, kDanger);
    std::optional<MenuChoice> choice;
    ImGui::BeginChild(kind == StoredKind::saves ? "saves" : "replays");
    ImGuiListClipper clipper;
    for (clipper.Begin(static_cast<int>(files.size())); clipper.Step();) {
        for (const MenuEntry& file : files.subspan(clipper.DisplayStart, clipper.DisplayEnd - clipper.DisplayStart)) {
            if (auto chosen = show_row(file, kind, may_host)) choice = std::move(chosen);
        }
    }
    ImGui::EndChild();
    return choice;
}

}  // namespace gabion::render
