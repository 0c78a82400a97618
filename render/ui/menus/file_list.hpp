// A list of saves or replays, each with its picture, to be opened, renamed or deleted.
#pragma once

#include "render/gl/objects.hpp"
#include "render/ui/menus/file_store.hpp"
#include "render/ui/menus/menu_choice.hpp"

namespace gabion::render {

class FileList {
public:
    explicit FileList(FileStore& store) : store_(store) {}

    /// Draws into the panel that is open.
    std::optional<MenuChoice> show(StoredKind kind, bool may_host);
    [[nodiscard]] const FileStore& store() const { return store_; }

private:
    enum class Edit : std::uint8_t { none, renaming, deleting };

    std::optional<MenuChoice> show_row(const MenuEntry& file, StoredKind kind, bool may_host);
    void show_picture(const MenuEntry& file, const GameSummary* summary);
    /// Takes the place of the list until it is answered.
    void show_edit(StoredKind kind);

    FileStore& store_;
    std::map<std::string, gl::Texture> pictures_;
    /// ImGui's count of frames when it was last shown.
    std::int32_t shown_at_ = -2;
    Edit edit_ = Edit::none;
    MenuEntry edited_;
    std::string new_name_;
    std::string error_text_;
    /// The path of the copy that has just been made to be shared.
    std::string shared_;
};

}  // namespace gabion::render
