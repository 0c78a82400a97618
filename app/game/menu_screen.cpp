#include "app/game/menu_screen.hpp"

#include <random>

#include "app/game/menu_content.hpp"
#include "render/ui/widgets/wording.hpp"

namespace gabion::game {
namespace {

files::Opening opening_of(const render::MenuChoice& choice, const std::vector<std::string>& mods) {
    return {.source = choice.source,
            .mods = mods,
            .seed = choice.seed,
            .size = choice.size,
            .terrain = choice.terrain,
            .difficulty = choice.difficulty,
            .colonies = choice.colonies,
            .teams = choice.teams,
            .follows_progress = true};
}

}  // namespace

MenuScreen::MenuScreen(render::Graphics& graphics, render::Settings& settings, render::SharedPages pages,
                       const LaunchOptions& launch)
    : graphics_(graphics), settings_(settings), menu_(settings, pages, std::random_device()()) {
    menu_.identity() = {.name = launch.options.name.empty() ? runner::SeatFile::claim("").name() : launch.options.name,
                        .password = launch.options.password};
}

void MenuScreen::refresh(const std::vector<std::string>& mods) {
    content_ = load_menu_content(mods);
    content_.can_rejoin = runner::SeatFile::can_anybody_rejoin();
    previewed_ = {};
    menu_.new_game_page().suggest(content_, settings_.tutorial_done);
}

void MenuScreen::update_lan_games(const LaunchOptions& base, net::Time now, std::string& error_text) {
    content_.games.clear();
    if (!menu_.is_join_page_open()) return browser_.reset();
    if (!browser_) {
        if (const Status listening = browser_.emplace().listen(base.options.bind); !listening)
            error_text = render::capitalised(listening.error());
    }
    for (const net::LanGame& game : browser_->games(now))
        content_.games.push_back({game.address.text(), game.advert.summary(), game.address.text()});
}

/// A large map takes seconds to make, so it is made on another thread.
void MenuScreen::update_preview(const files::Opening& wanted) {
    if (preview_.valid() && preview_.wait_for(net::Time(0)) == std::future_status::ready) {
        if (const auto game = preview_.get()) menu_.new_game_page().set_preview(*game);
    }
    menu_.new_game_page().set_preview_stale(preview_.valid());
    if (preview_.valid() || wanted == previewed_ || wanted.source.empty()) return;
    previewed_ = wanted;
    preview_ = std::async(std::launch::async, files::open_game, wanted);
}

std::optional<LaunchOptions> MenuScreen::show(const LaunchOptions& base, net::Time now, std::string& error_text,
                                              bool& closing) {
    using Kind = render::MenuChoice::Kind;
    // A modder keeps this page open beside a spreadsheet.
    if (menu_.is_mods_page_open() && now >= next_check_) {
        const auto began = std::chrono::steady_clock::now();
        refresh(base.opening.mods);
        next_check_ = now + net::Time(2000) +
                      20 * std::chrono::duration_cast<net::Time>(std::chrono::steady_clock::now() - began);
    }
    update_lan_games(base, now, error_text);
    if (!menu_.is_mods_page_open())
        update_preview(opening_of(menu_.new_game_page().new_game(content_), base.opening.mods));
    if (menu_.is_manual_open() && content_.rules) graphics_.follow(*content_.rules);
    const auto choice = menu_.show(graphics_.icons(), content_, error_text);
    closing = closing || (choice && choice->kind == Kind::quit);
    if (!choice || closing) return std::nullopt;
    if (choice->kind == Kind::join && trimmed(choice->source).empty()) {
        error_text = "Paste an invite, or type the host's address, first.";
        return std::nullopt;
    }
    if (choice->kind == Kind::host && !choice->drops_password && menu_.identity().password.empty() &&
        files::had_password(choice->source)) {
        menu_.ask_about_password(choice->source);
        return std::nullopt;
    }
    browser_.reset();
    LaunchOptions launch = base;
    launch.options.drops_password = choice->drops_password;
    launch.opening = opening_of(*choice, base.opening.mods);
    launch.edits = choice->kind == Kind::edit;
    launch.host = choice->kind == Kind::host;
    launch.join = choice->kind == Kind::join ? std::exchange(launch.opening.source, {}) : "";
    launch.rejoin = choice->kind == Kind::rejoin;
    launch.options.name = menu_.identity().name;
    launch.options.password = menu_.identity().password;
    launch.options.spectate = choice->spectate;
    if (choice->bot_level) launch.bot_levels.emplace().fill(*choice->bot_level);
    return launch;
}

}  // namespace gabion::game
