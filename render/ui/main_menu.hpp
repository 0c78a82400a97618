// The first screen. It shows what the program offers, and hands back what the player chose.
#pragma once

#include "render/ui/manual.hpp"
#include "render/ui/settings_page.hpp"
#include "render/world/survey.hpp"

namespace gabion::render {

struct Offer {
    /// What to open.
    std::string source;
    std::string title;
    /// If it is broken, why.
    std::string detail;
    bool is_broken = false;
    // Of a scenario. One with a drawn map has no size.
    bool mirrored = false;
    bool teaches = false;
    std::string terrain{};
    std::int32_t size = 0;
};

struct Offers {
    std::vector<Offer> scenarios;
    std::vector<Offer> terrains;
    std::vector<Offer> difficulties;
    /// The newest first.
    std::vector<Offer> saves;
    std::vector<Offer> replays;
    /// On the local network.
    std::vector<Offer> games;
    bool can_rejoin = false;
    std::vector<Offer> mods;
    std::string mods_folder;
    /// Of the mods that are enabled. With any error among them there may be no rules.
    Problems problems;
    std::optional<Rules> rules;
};

struct MenuChoice {
    enum class Kind : std::uint8_t { play, host, join, rejoin, quit };
    Kind kind = Kind::play;
    /// An offer's, or the address to join.
    std::string source{};
    // For a scenario.
    std::string terrain{};
    std::optional<std::int32_t> size{};
    std::optional<std::uint64_t> seed{};
    std::string difficulty{};
    std::optional<std::int32_t> colonies{};
    bool spectate = false;
    bool drops_password = false;
};

class MainMenu {
public:
    MainMenu(Settings& settings, SettingsPage& page, std::uint32_t seed)
        : settings_(settings), settings_page_(page), seed_(cat(seed % 1'000'000)) {}

    /// `trouble` says why the last choice came to nothing.
    std::optional<MenuChoice> show(const Atlas& atlas, const Offers& offers, const std::string& trouble);
    void introduce(std::string name, std::string password) {
        std::tie(name_, password_) = std::pair(std::move(name), std::move(password));
    }
    /// Asks whether that save, which had a password, is to be hosted without one.
    void ask_about_password(std::string save) { save_without_password_ = std::move(save); }
    /// Picks out the lessons until they have been done, and after that the first game.
    void suggest(const Offers& offers);
    /// What Play would start.
    [[nodiscard]] MenuChoice new_game(const Offers& offers) const;
    void preview(const Context& game);
    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] const std::string& password() const { return password_; }
    [[nodiscard]] bool wants_games() const { return page_ == Page::join; }
    [[nodiscard]] bool wants_mods() const { return page_ == Page::mods; }
    [[nodiscard]] SettingsPage& settings_page() { return settings_page_; }

    /// While a joiner waits for the game. True if he gives up.
    static bool show_joining(float downloaded);
    static void show_loading();

    bool is_preview_stale = true;

private:
    enum class Page : std::uint8_t { new_game, join, saves, replays, mods, settings, manual };

    std::optional<MenuChoice> show_pages(const Offers& offers);
    std::optional<MenuChoice> show_new_game(const Atlas& atlas, const Offers& offers);
    void show_terms(const Offers& offers, const Offer& scenario);
    void show_preview(const Atlas& atlas);
    std::optional<MenuChoice> show_join(const Offers& offers);
    void show_identity();
    std::optional<MenuChoice> show_password_question();
    std::optional<MenuChoice> show_files(const std::vector<Offer>& files);

    Settings& settings_;
    SettingsPage& settings_page_;
    Manual manual_;
    Page page_ = Page::new_game;
    std::size_t scenario_ = 0;
    /// None leaves it to the scenario.
    std::string terrain_;
    std::string difficulty_ = "normal";
    std::int32_t colonies_ = 2;
    std::optional<std::int32_t> size_;
    std::string seed_;
    std::string address_;
    std::string name_;
    std::string password_;
    std::string save_without_password_;
    std::optional<Survey> survey_;
    /// As shares of the map.
    std::vector<std::pair<Side, Point>> homes_;
};

void show_mods(const Offers& offers, Settings& settings);

}  // namespace gabion::render
