// The player's saves and replays on disk, for the menus.
#pragma once

#include <future>

#include "app/files/user_dirs.hpp"
#include "render/ui/menus/file_store.hpp"

namespace gabion::game {

class StoredGames final : public render::FileStore {
public:
    void refresh() override;
    [[nodiscard]] std::span<const render::MenuEntry> list(render::StoredKind kind) const override {
        return kind == render::StoredKind::saves ? saves_ : replays_;
    }
    [[nodiscard]] const render::GameSummary* summary(const std::string& source) override;
    [[nodiscard]] Status rename(render::StoredKind kind, const std::string& source, std::string_view name) override;
    [[nodiscard]] Result<std::string> copy_to_share(const std::string& source) override;
    [[nodiscard]] Status remove(const std::string& source) override;

private:
    std::vector<render::MenuEntry> saves_;
    std::vector<render::MenuEntry> replays_;
    std::map<std::string, render::GameSummary> summaries_;
    /// One file is read at a time, since each may hold a large world.
    std::future<std::pair<std::string, render::GameSummary>> reading_;
};

}  // namespace gabion::game
