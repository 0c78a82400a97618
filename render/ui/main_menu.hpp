// The first screen. It shows what the program offers, and hands back what the player chose.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "render/paint/atlas.hpp"

namespace gabion::render {

struct Offer {
    /// What to open.
    std::string source;
    std::string title;
    std::string detail;
    /// A scenario for two to four colonies.
    bool mirrored = false;
};

struct Offers {
    std::vector<Offer> scenarios;
    std::vector<Offer> terrains;
    std::vector<Offer> difficulties;
    /// The newest first.
    std::vector<Offer> saves;
    std::vector<Offer> replays;
    /// On the local network.
    std::vector<Offer> games{};
    bool can_rejoin = false;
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
};

class MainMenu {
public:
    /// `trouble` says why the last choice came to nothing.
    std::optional<MenuChoice> show(const Atlas& atlas, const Offers& offers, const std::string& trouble);
    void introduce(std::string name, std::string password) {
        std::tie(name_, password_) = std::pair(std::move(name), std::move(password));
    }
    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] const std::string& password() const { return password_; }
    [[nodiscard]] bool wants_games() const { return page_ == Page::join; }
    /// While a joiner waits for the game. True if he gives up.
    static bool show_joining(float downloaded);

private:
    enum class Page : std::uint8_t { new_game, join, saves, replays };

    std::optional<MenuChoice> show_new_game(const Offers& offers);
    std::optional<MenuChoice> show_join(const Offers& offers);
    void show_identity();
    std::optional<MenuChoice> show_files(const std::vector<Offer>& files);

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
};

}  // namespace gabion::render
