#include "app/game/menu_screen.hpp"

#include <random>

#include "app/files/mods.hpp"
#include "app/game/menu_content.hpp"
#include "app/game/mod_shelf.hpp"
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
    : graphics_(graphics),
      settings_(settings),
      menu_(settings, pages, std::random_device()()),
      named_mods_(launch.opening.mods) {
    menu_.identity() = {.name = launch.options.name.empty() ? runner::SeatFile::claim("").name() : launch.options.name,
                        .password = launch.options.password};
}

void MenuScreen::refresh() {
    const std::uint64_t stamp = files::stamp_of_mods(named_mods_);
    Problems left_out;
    const std::vector<std::string> usable =
        files::usable_mods(files::overridden_by(settings_.mods, named_mods_), left_out);
    has_changed_ = has_changed_ || stamp != mods_stamp_ || usable != usable_mods_;
    std::tie(mods_stamp_, usable_mods_) = std::pair(stamp, usable);
    LaunchOptions named;
    named.opening.mods = named_mods_;
    content_ = load_menu_content(with_settings(named, settings_, usable).opening.mods);
    content_.problems.insert(content_.problems.begin(), left_out.begin(), left_out.end());
    list_mods(left_out, content_);
    content_.has_left_out_mods = !left_out.empty();
    detailed_.clear();
    next_check_ = {};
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

/// A modder keeps this page open beside a spreadsheet, so it follows the disk.
void MenuScreen::update_mods_page(net::Time now) {
    constexpr net::Time kCheckPeriod{1000};
    render::ModsPage& page = menu_.mods_page();
    if (const std::optional<std::string> zip = page.take_install_request()) {
        page.report_install(install_pasted(*zip));
        next_check_ = now;
    }
    if (now >= next_check_) {
        if (files::stamp_of_mods(named_mods_) != mods_stamp_) refresh();
        content_.downloads = list_downloads();
        next_check_ = now + kCheckPeriod;
    }
    if (details_.valid() && details_.wait_for(net::Time(0)) == std::future_status::ready)
        page.set_details(details_.get());
    if (details_.valid() || page.chosen() == detailed_) return;
    detailed_ = page.chosen();
    details_ = std::async(std::launch::async, read_mod_details, detailed_, settings_.mods);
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
    if (menu_.is_mods_page_open()) update_mods_page(now);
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
