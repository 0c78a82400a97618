#include "app/game/front.hpp"

#include <random>

#include "app/game/library.hpp"
#include "render/ui/wording.hpp"

namespace gabion::game {
namespace {

files::Opening opening_of(const render::MenuChoice& choice, const std::vector<std::string>& mods) {
    return {choice.source, mods, choice.seed, choice.size, choice.terrain, {}, choice.difficulty, choice.colonies};
}

}  // namespace

Front::Front(const render::Atlas& atlas, render::Settings& settings, render::SettingsPage& page, const Launch& launch)
    : atlas_(atlas), settings_(settings), menu_(settings, page, std::random_device()()) {
    menu_.introduce(launch.manner.name.empty() ? play::SeatFile::claim("").name() : launch.manner.name,
                    launch.manner.password);
}

void Front::refresh(const std::vector<std::string>& mods) {
    offers_ = gather_offers(mods);
    offers_.can_rejoin = play::SeatFile::can_anybody_rejoin();
    previewed_ = {};
    menu_.suggest(offers_);
}

void Front::draw_backdrop(sf::RenderTarget& target, render::Seconds elapsed) {
    if (!std::exchange(backdrop_tried_, true)) {
        if (auto scene = files::open_game({.source = "sandbox", .seed = 5, .size = 96}))
            backdrop_.emplace(std::move(*scene));
    }
    if (!backdrop_) return;
    const Match match;
    const render::Frame frame{backdrop_.value(), match, kNoSeat, kFirstSide, 1, elapsed};
    if (!backdrop_view_)
        backdrop_view_ = std::make_unique<render::PlayView>(atlas_, settings_, menu_.settings_page(), frame);
    backdrop_view_->follow(frame, {}, render::Pixel(target.getSize()));
    backdrop_view_->draw_world(target, frame);
}

void Front::look_for_games(const Launch& base, net::Time now, std::string& trouble) {
    offers_.games.clear();
    if (!menu_.wants_games()) return lookout_.reset();
    if (!lookout_) {
        if (const Status listening = lookout_.emplace().listen(base.manner.bind); !listening)
            trouble = render::capitalised(listening.error());
    }
    for (const net::Lookout::Sighting& game : lookout_->games(now))
        offers_.games.push_back({game.address.text(), game.notice.summary(), game.address.text()});
}

/// A large map takes seconds to make, so it is made on another thread.
void Front::keep_preview(const files::Opening& wanted) {
    if (preview_.valid() && preview_.wait_for(net::Time(0)) == std::future_status::ready) {
        if (const auto game = preview_.get()) menu_.preview(*game);
    }
    menu_.is_preview_stale = preview_.valid();
    if (preview_.valid() || wanted == previewed_ || wanted.source.empty()) return;
    previewed_ = wanted;
    preview_ = std::async(std::launch::async, files::open_game, wanted);
}

std::optional<Launch> Front::show(const Launch& base, net::Time now, std::string& trouble, bool& closing) {
    using Kind = render::MenuChoice::Kind;
    // A modder keeps this page open beside his spreadsheet.
    if (menu_.wants_mods() && now >= next_look_) {
        const auto began = std::chrono::steady_clock::now();
        refresh(base.opening.mods);
        next_look_ = now + net::Time(2000) +
                     20 * std::chrono::duration_cast<net::Time>(std::chrono::steady_clock::now() - began);
    }
    look_for_games(base, now, trouble);
    if (!menu_.wants_mods()) keep_preview(opening_of(menu_.new_game(offers_), base.opening.mods));
    const auto choice = menu_.show(atlas_, offers_, trouble);
    closing = closing || (choice && choice->kind == Kind::quit);
    if (!choice || closing) return std::nullopt;
    if (choice->kind == Kind::join && trimmed(choice->source).empty()) {
        trouble = "Type the host's address first.";
        return std::nullopt;
    }
    if (choice->kind == Kind::host && !choice->drops_password && menu_.password().empty() &&
        files::had_password(choice->source)) {
        menu_.ask_about_password(choice->source);
        return std::nullopt;
    }
    lookout_.reset();
    Launch launch = base;
    launch.manner.drops_password = choice->drops_password;
    launch.opening = opening_of(*choice, base.opening.mods);
    launch.host = choice->kind == Kind::host;
    launch.join = choice->kind == Kind::join ? std::exchange(launch.opening.source, {}) : "";
    launch.rejoin = choice->kind == Kind::rejoin;
    launch.manner.name = menu_.name();
    launch.manner.password = menu_.password();
    launch.manner.spectate = choice->spectate;
    return launch;
}

}  // namespace gabion::game
