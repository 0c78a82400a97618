// The first screen. It shows what the program offers, and hands back what the player chose.
#pragma once

#include "render/ui/menus/campaign_page.hpp"
#include "render/ui/menus/manual.hpp"
#include "render/ui/menus/mods_page.hpp"
#include "render/ui/menus/new_game_page.hpp"
#include "render/ui/menus/shared_pages.hpp"

namespace gabion::render {

/// What is left of a run that broke off.
struct Recovery {
    std::string report;
    /// Empty if there is none.
    std::string replay;
    bool has_save = false;
};

class MainMenu {
public:
    MainMenu(Settings& settings, SharedPages pages, std::uint32_t seed)
        : settings_(settings), pages_(pages), new_game_page_(seed) {}

    /// `error_text` says why the last choice came to nothing.
    std::optional<MenuChoice> show(const Icons& icons, const MenuContent& content, const std::string& error_text);
    /// Asks whether that save, which had a password, is to be hosted without one.
    void ask_about_password(std::string save) { save_without_password_ = std::move(save); }
    /// Says that the last run broke off and where its report is, and offers the last save.
    void offer_recovery(Recovery recovery) {
        recovery_ = std::move(recovery);
        page_ = Page::recovery;
    }
    [[nodiscard]] bool is_join_page_open() const { return page_ == Page::join; }
    [[nodiscard]] bool is_mods_page_open() const { return page_ == Page::mods; }
    [[nodiscard]] bool is_manual_open() const { return page_ == Page::manual; }
    [[nodiscard]] Identity& identity() { return identity_; }
    [[nodiscard]] ModsPage& mods_page() { return mods_page_; }
    [[nodiscard]] NewGamePage& new_game_page() { return new_game_page_; }

    /// Shown while a client waits for the game, with the reply if the host must be sent one. Returns true if the player
    /// gives up.
    static bool show_joining(float downloaded, const std::string& reply);
    static void show_loading();

private:
    enum class Page : std::uint8_t { none, new_game, campaign, join, saves, replays, mods, settings, manual, recovery };

    std::optional<MenuChoice> show_pages(const MenuContent& content);
    std::optional<MenuChoice> show_join(const MenuContent& content, const std::string& error_text);
    std::optional<MenuChoice> show_password_question();
    std::optional<MenuChoice> show_saves();
    std::optional<MenuChoice> show_recovery();
    /// Null if there is none that opens.
    [[nodiscard]] const MenuEntry* latest_save() const;

    Settings& settings_;
    SharedPages pages_;
    NewGamePage new_game_page_;
    CampaignPage campaign_page_;
    ModsPage mods_page_;
    Manual manual_;
    Page page_ = Page::none;
    Identity identity_;
    std::string address_;
    Recovery recovery_;
    std::string save_without_password_;
};

}  // namespace gabion::render
