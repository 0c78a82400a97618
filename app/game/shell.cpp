#include "app/game/shell.hpp"

#include "app/files/folders.hpp"
#include "app/files/mod_check.hpp"
#include "app/files/mods.hpp"
#include "app/files/picture.hpp"
#include "app/files/settings_file.hpp"
#include "app/files/shelves.hpp"
#include "app/files/text_file.hpp"
#include "app/game/display.hpp"
#include "app/game/library.hpp"
#include "app/platform/signals.hpp"
#include "render/ui/wording.hpp"
#include "sim/commands/commands.hpp"

namespace gabion::game {

Shell::Shell(Launch launch, render::Settings settings, sf::Vector2u size, std::unique_ptr<Sitting> sitting,
             std::string trouble)
    : launch_(std::move(launch)),
      settings_(std::move(settings)),
      applied_(settings_),
      speaker_(launch_.screenshot.empty() ? render::Speaker::open() : nullptr),
      front_(atlas_, settings_, settings_page_, launch_),
      trouble_(std::move(trouble)),
      sitting_(std::move(sitting)) {
    make_window(size);
    front_.refresh(modded().opening.mods);
}

void Shell::make_window(sf::Vector2u size) {
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    if (settings_.full_screen && launch_.screenshot.empty()) {
        window_.create(desktop, "Gabion", sf::Style::Fullscreen);
    } else {
        window_.create({size.x, size.y}, "Gabion");
        window_.setPosition(
            sf::Vector2i(sf::Vector2u(std::max(desktop.width, size.x), std::max(desktop.height, size.y)) - size) / 2);
    }
    window_.setFramerateLimit(60);
    if (sf::Image emblem; emblem.loadFromFile((files::share_folder() / "sprites" / "emblem.png").string()))
        window_.setIcon(emblem.getSize().x, emblem.getSize().y, emblem.getPixelsPtr());
}

Status Shell::load_art() {
    // What is wrong with a mod is told when a game starts, and on the page of mods.
    auto content = files::find_content(modded().opening.mods);
    if (!content) content = files::find_content({});
    GABION_TRY(content);
    if (Problems problems; speaker_) speaker_->use_recordings(files::read_recordings(*content, problems));
    std::vector<files::Path> pictures;
    for (const files::ModFolder& mod : *content) {
        for (const auto& entry : mod.sprites) pictures.push_back(entry.second);
    }
    const auto passed_over = atlas_.load(pictures, files::read_sprite);
    GABION_TRY(passed_over);
    if (!passed_over->empty()) report(*passed_over);
    return {};
}

void Shell::apply_settings() {
    // A slider is written down once it has been let go.
    if (settings_ == applied_ || render::Gui::is_dragging() || !launch_.screenshot.empty()) return;
    const render::Settings before = std::exchange(applied_, settings_);
    if (std::tie(before.width, before.height, before.full_screen) !=
        std::tie(settings_.width, settings_.height, settings_.full_screen))
        make_window(sf::Vector2u(sf::Vector2i(settings_.width, settings_.height)));
    if (before.mods != settings_.mods) {
        trouble_.clear();
        front_.refresh(modded().opening.mods);
        if (const Status loaded = load_art(); !loaded) report(loaded.error());
    }
    if (const Status saved = files::save_settings(settings_); !saved) report(saved.error());
}

Status Shell::run() {
    GABION_TRY(load_art());
    if (!launch_.screenshot.empty()) return take_screenshot();
    platform::catch_stop_signals();
    const DisplayLossGuard guard([this] { leave_without_display(); });
    for (net::Time last = now(); !closing_ || !(closing_ = keep_game()); window_.display()) {
        if (sitting_) {
            sitting_->update(now());
            if (const auto coming = sitting_->download(); !coming && !sitting_->has_game()) {
                // A join asked for on the command line fails there.
                if (launch_.joins()) return fail(coming.error());
                sitting_.reset();
                report(coming.error());
            }
        }
        const net::Time before = std::exchange(last, now());
        draw_frame(std::min(render::Seconds(last - before), render::Seconds(0.25F)));
        apply_settings();
    }
    if (!save_has_failed_) trouble_.clear();
    leave();
    return trouble_.empty() ? Status() : fail(trouble_);
}

Status Shell::take_screenshot() {
    const Tick wanted{launch_.at_tick};
    settings_.hints = false;
    while (sitting_ && sitting_->hurry(wanted, now())) {
        // The view follows every tick, so that the smoke and the dead are in the picture.
        if (!sitting_->has_game()) continue;
        render::Frame frame = sitting_->frame(now());
        frame.elapsed = render::seconds(1_ticks);
        frame.between = 1;
        if (!view_) view_ = std::make_unique<render::PlayView>(atlas_, settings_, settings_page_, frame);
        view_->follow(frame, sitting_->take_happenings(), render::Pixel(window_.getSize()));
    }
    if (sitting_ && !sitting_->has_game()) return fail(sitting_->download().error());
    // Panels take two frames to find their sizes.
    for (std::int32_t pass = 0; pass < 3; ++pass) draw_frame({});
    sf::Texture picture;
    picture.create(window_.getSize().x, window_.getSize().y);
    picture.update(window_);
    sf::Image image = picture.copyToImage();
    const sf::Vector2i size(image.getSize());
    for (const TilePos pixel : TileRect{{0, 0}, {size.x - 1, size.y - 1}})
        image.setPixel(pixel.x, pixel.y, image.getPixel(pixel.x, pixel.y) + sf::Color::Black);
    GABION_TRY(files::write_png(launch_.screenshot, image.getPixelsPtr(), size.x, size.y, 4));
    trouble_.clear();
    leave();
    return trouble_.empty() ? Status() : fail(trouble_);
}

void Shell::draw_frame(render::Seconds elapsed) {
    std::vector<sf::Event> inputs;
    for (sf::Event event{}; window_.pollEvent(event);) {
        closing_ = closing_ || event.type == sf::Event::Closed;
        if (!settings_page_.take_key(event, settings_)) inputs.push_back(event);
    }
    closing_ = closing_ || platform::is_stop_requested();
    window_.clear(render::kPanel.lit(0.7F).colour());
    if (sitting_ && sitting_->has_game()) return show_game(inputs, elapsed);
    for (const sf::Event& event : inputs) gui_.handle(event);
    front_.draw_backdrop(window_, elapsed);
    gui_.begin(render::Pixel(window_.getSize()), elapsed, settings_.scale_pct);
    show_menu();
    render::Gui::draw(window_);
}

void Shell::show_game(std::span<const sf::Event> inputs, render::Seconds elapsed) {
    render::Frame frame = sitting_->frame(now());
    frame.elapsed = elapsed;
    atlas_.stand_in_for(frame.game.rules);
    if (!view_) {
        view_ = std::make_unique<render::PlayView>(atlas_, settings_, settings_page_, frame);
        view_->tell(std::exchange(trouble_, {}), render::kDanger);
        launch_.join.clear();
        launch_.rejoin = false;
        const auto& enabled = front_.offers().rules;
        const bool has_other_tables = !frame.replay && enabled && enabled->fingerprint != frame.game.rules.fingerprint;
        offers_update_ = has_other_tables && !frame.company && launch_.screenshot.empty();
        if (has_other_tables && frame.company && !modded().opening.mods.empty())
            view_->tell("This game has tables of its own, which your mods do not change.");
        tell_mod_problems(front_.offers().problems);
    }
    frame.offers_update = offers_update_;
    pass_on_news();
    const render::Happenings happenings = sitting_->take_happenings();
    view_->follow(frame, happenings, render::Pixel(window_.getSize()));
    if (speaker_) speaker_->follow(frame, happenings.events, view_->camera(), settings_);
    for (const sf::Event& event : inputs) {
        gui_.handle(event);
        if (event.type != sf::Event::KeyPressed || !render::Gui::is_typing())
            view_->handle(frame, event, gui_.covers_cursor());
    }
    view_->draw_world(window_, frame);
    gui_.begin(render::Pixel(window_.getSize()), elapsed, settings_.scale_pct);
    render::Requests requests = view_->show_panels(frame);
    // The panels point at the view's textures, so they are drawn before a request can end it.
    render::Gui::draw(window_);
    grant(requests);
}

void Shell::show_menu() {
    if (loading_.valid()) {
        render::MainMenu::show_loading();
        if (loading_.wait_for(net::Time(0)) == std::future_status::ready) start(loading_.get());
    } else if (sitting_) {
        if (render::MainMenu::show_joining(render::real(sitting_->download().value_or(Fixed{})))) leave();
    } else if (auto launch = front_.show(modded(), now(), trouble_, closing_)) {
        loading_ = std::async(std::launch::async, [chosen = std::move(*launch)] { return sit_down(chosen); });
    }
}

void Shell::start(Result<std::unique_ptr<Sitting>> sitting) {
    if (!sitting) return report(sitting.error());
    if (!keep_game()) return;
    trouble_.clear();
    leave();
    sitting_ = std::move(*sitting);
}

void Shell::grant(render::Requests& requests) {
    sitting_->grant(requests);
    const render::Frame frame = sitting_->frame(now());
    if (requests.save_as) save_as(*requests.save_as);
    offers_update_ = offers_update_ && !requests.reload_tables && !requests.keep_tables;
    if (requests.leave) {
        trouble_.clear();
        if (keep_game()) leave();
    } else if (requests.reload_tables) {
        reload_tables();
    } else if (requests.play_from_here) {
        start(play_on(frame.game, frame.side, launch_));
    } else if (requests.quick_load && frame.company) {
        report("a shared game cannot be swapped for a save: leave it, and host the save");
    } else if (requests.quick_load || requests.load_latest) {
        sitting_->finish_saving();
        Launch launch;
        launch.manner.name = launch_.manner.name;
        launch.opening.source = files::file_called(files::Shelf::saves, render::kQuickSave).value_or("").string();
        if (const auto saves = files::shelved(files::Shelf::saves); requests.load_latest && !saves.empty())
            launch.opening.source = saves.front().string();
        start(sit_down(launch));
    }
}

void Shell::save_as(std::string_view name) {
    if (trimmed(name).empty()) return sitting_->save({.subject = sitting_->frame(now()).game.world.scenario.name});
    const auto path = files::file_called(files::Shelf::saves, files::composed(name));
    if (!path) return report(play::news_of_save(path).text);
    sitting_->save({*path});
}

void Shell::tell_mod_problems(const Problems& problems) {
    constexpr std::size_t kMostShown = 3;
    if (problems.size() > kMostShown)
        view_->tell(cat("The Mods page lists ", problems.size() - kMostShown, " more problems."), render::kAccent);
    for (const Problem& problem : std::span(problems).first(std::min(kMostShown, problems.size())))
        view_->tell(problem.text(), problem.severity == Severity::error ? render::kDanger : render::kAccent);
}

void Shell::reload_tables() {
    const render::Frame frame = sitting_->frame(now());
    if (frame.company || frame.replay) return report("tables are reloaded only into a game played alone");
    if (const Status loaded = load_art(); !loaded) report(loaded.error());
    const auto content = files::find_content(modded().opening.mods);
    if (!content) return report(content.error());
    tell_mod_problems(files::check_content(*content));
    const auto rules = files::load_content(*content);
    if (!rules) return;
    render::Requests retable;
    retable.commands.emplace_back(order::Retable{rules->fingerprint, rules->as_files()});
    sitting_->grant(retable);
}

void Shell::pass_on_news() {
    for (const play::News& news : sitting_->take_news()) {
        if (news.is_trouble)
            report(news.text);
        else if (view_)
            view_->tell(news.text);
    }
}

bool Shell::keep_game() {
    if (!sitting_ || !sitting_->has_game()) return true;
    const render::Frame frame = sitting_->frame(now());
    const bool is_finished = frame.game.world.over() && !commands::check(frame.game, frame.side, order::PlayOn{});
    if (frame.replay || !frame.match.started || is_finished) return true;
    pass_on_news();
    trouble_.clear();
    save_as("");
    const bool was_warned = std::exchange(save_has_failed_, !sitting_->finish_saving());
    pass_on_news();
    if (!save_has_failed_ || was_warned) return true;
    if (view_) view_->tell("The game could not be saved. Leave again to give it up.", render::kDanger);
    return false;
}

void Shell::leave_without_display() {
    platform::print_error("gabion: the display has been lost");
    // The view's textures can no longer be freed.
    std::ignore = view_.release();
    keep_game();
    if (save_has_failed_) platform::print_error("gabion: " + trouble_);
    if (sitting_) sitting_->leave(now());
}
void Shell::leave() {
    if (!sitting_) return;
    view_.reset();
    if (speaker_) speaker_->hush();
    sitting_->leave(now());
    pass_on_news();
    sitting_.reset();
    save_has_failed_ = false;
    // --record names one game's replay, and the next game must not write over it.
    launch_.manner.record.clear();
    launch_.join.clear();
    launch_.rejoin = false;
    if (!closing_) front_.refresh(modded().opening.mods);
}

void Shell::report(const std::string& trouble) {
    trouble_ = render::capitalised(trouble);
    if (view_) view_->tell(trouble_, render::kDanger);
}

}  // namespace gabion::game
