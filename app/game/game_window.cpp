#include "app/game/game_window.hpp"

#include <thread>

#include "app/files/art_files.hpp"
#include "app/files/campaigns.hpp"
#include "app/files/folders.hpp"
#include "app/files/mod_check.hpp"
#include "app/files/mods.hpp"
#include "app/files/picture.hpp"
#include "app/files/settings_file.hpp"
#include "app/files/shared_art.hpp"
#include "app/files/text_file.hpp"
#include "app/files/user_dirs.hpp"
#include "app/game/menu_content.hpp"
#include "app/game/open_controller.hpp"
#include "app/game/platform/display.hpp"
#include "app/options/options.hpp"
#include "app/platform/log.hpp"
#include "app/platform/signals.hpp"
#include "render/gl/driver.hpp"
#include "render/gl/state.hpp"
#include "render/platform/window_events.hpp"
#include "render/ui/widgets/wording.hpp"
#include "sim/commands/commands.hpp"

namespace gabion::game {

GameWindow::GameWindow(LaunchOptions launch, render::Settings settings, sf::Vector2u size,
                       std::unique_ptr<GameController> controller, std::string error_text)
    : launch_(std::move(launch)),
      settings_(std::move(settings)),
      applied_(settings_),
      sound_(launch_.screenshot.empty() ? render::SoundPlayer::open() : nullptr),
      menu_screen_(graphics_, settings_, pages(), launch_),
      error_text_(std::move(error_text)),
      controller_(std::move(controller)) {
    if (launch_.screenshot.empty()) log_.emplace(options::version_text());
    render::set_font_folder(files::share_folder() / "fonts");
    make_window(size);
    settings_.follow_keyboard(key_places_.caps());
    applied_ = settings_;
    refresh_menu();
    if (!log_ || !log_->broken_run()) return;
    const std::string report = files::shown(log_->broken_run()->log);
    const std::string news = "The last game broke off. Its report is " + report;
    platform::print_error(news);
    if (controller_) error_text_ = news;
    menu_screen_.offer_recovery({report, log_->broken_run()->replay.string(), log_->broken_run()->has_save});
}

void GameWindow::refresh_menu() {
    stored_games_.refresh();
    menu_screen_.refresh();
}

void GameWindow::make_window(sf::Vector2u size) {
    const Monitor monitor = primary_monitor();
    const sf::ContextSettings context(24, 8, 0, 3, 3, sf::ContextSettings::Core);
    if (settings_.full_screen && launch_.screenshot.empty()) {
        window_.create({monitor.width, monitor.height}, "Gabion", sf::Style::Fullscreen, context);
    } else {
        window_.create({size.x, size.y}, "Gabion", sf::Style::Default, context);
        const sf::Vector2u room(std::max(monitor.width, size.x), std::max(monitor.height, size.y));
        window_.setPosition(sf::Vector2i(monitor.left, monitor.top) + sf::Vector2i(room - size) / 2);
    }
    key_places_.catch_up(window_.getSystemHandle());
    limit_frames();
    if (const auto emblem = files::read_sprite(files::share_folder() / "sprites" / "emblem.png"))
        window_.setIcon(emblem->width, emblem->height, emblem->cells.front().data());
}

void GameWindow::limit_frames() {
    // Where the driver will not wait for the monitor, this keeps the game from spinning.
    constexpr unsigned kMostFrames = 360;
    window_.setVerticalSyncEnabled(settings_.frame_limit == 0);
    window_.setFramerateLimit(settings_.frame_limit == 0 ? kMostFrames
                                                         : static_cast<unsigned>(std::max(settings_.frame_limit, 10)));
}

void GameWindow::idle() {
    for (const render::InputEvent& event : render::poll_events(window_, key_places_)) {
        closing_ = closing_ || std::holds_alternative<render::input_event::CloseRequested>(event);
    }
    closing_ = closing_ || platform::is_stop_requested();
    if (!std::exchange(was_minimised_, true) && controller_ && controller_->has_game() &&
        !controller_->frame(now()).net) {
        render::Requests pause;
        pause.match_requests.emplace_back(match_request::Pause{true});
        controller_->apply_requests(pause);
    }
    // Only the chat and the notices are kept for the player's return.
    if (controller_ && controller_->has_game()) {
        render::FrameEvents missed = controller_->take_frame_events();
        std::erase_if(missed.events, [](const Event& event) { return !std::holds_alternative<event::Notice>(event); });
        missed_.add(std::move(missed));
    }
    std::this_thread::sleep_for(net::kTurnTime);
}

Status GameWindow::load_art() {
    // What is wrong with a mod is told when a game starts, and on the page of mods.
    std::vector<std::string> mods = full_launch().opening.mods;
    mods.insert(mods.end(), lobby_mods_.begin(), lobby_mods_.end());
    auto content = files::find_content(mods);
    if (!content) content = files::find_content({});
    GABION_TRY(content);
    files::add_art(*content, host_art_);
    if (Problems problems; sound_) sound_->use_recordings(files::read_recordings(*content, problems));
    auto art = files::read_art(*content);
    GABION_TRY(art);
    GABION_TRY(graphics_.load(*art, launch_.quality.value_or(*settings_.quality)));
    if (art->problems.empty()) return {};
    for (const Problem& problem : art->problems) platform::print_error(problem.text());
    if (!view_) report_error(art->problems.front().text());
    return {};
}

void GameWindow::follow_host_art() {
    const GameController* shared = parked_ ? parked_.get() : controller_.get();
    const std::vector<files::Path> sent = shared != nullptr ? shared->host_art() : std::vector<files::Path>();
    const bool have_mods_changed = menu_screen_.take_change();
    if (std::exchange(host_art_, sent) == sent && !have_mods_changed) return;
    if (const Status loaded = load_art(); !loaded) report_error(loaded.error());
}

void GameWindow::apply_settings() {
    // A slider is written down once it has been let go.
    if (settings_ == applied_ || render::ImGuiBackend::is_dragging() || !launch_.screenshot.empty()) return;
    const render::Settings before = std::exchange(applied_, settings_);
    if (std::tie(before.width, before.height, before.full_screen) !=
        std::tie(settings_.width, settings_.height, settings_.full_screen))
        make_window(sf::Vector2u(sf::Vector2i(settings_.width, settings_.height)));
    if (before.frame_limit != settings_.frame_limit) limit_frames();
    if (before.mods != settings_.mods) {
        error_text_.clear();
        refresh_menu();
    }
    if (before.quality && before.quality != settings_.quality) launch_.quality.reset();
    if (before.quality && before.quality != settings_.quality) {
        if (const Status loaded = load_art(); !loaded) report_error(loaded.error());
    }
    if (const Status saved = files::save_settings(settings_); !saved)
        report_error("the settings are not saved: " + saved.error());
}

Status GameWindow::run() {
    GABION_TRY(render::gl::check_driver());
    platform::log_line("The renderer is " + printable(render::gl::renderer_name()));
    if (!sound_) platform::log_line("There is no sound device");
    if (!settings_.quality) settings_.quality = render::gl::quality_for(render::gl::renderer_name());
    std::ignore = menu_screen_.take_change();
    GABION_TRY(load_art());
    if (std::exchange(launch_.edits, false)) open_editor(launch_.opening.source);
    if (!launch_.screenshot.empty()) return take_screenshot();
    platform::catch_stop_signals();
    const DisplayLossGuard guard([this] { leave_without_display(); });
    for (net::Time last = now();;) {
        // The window stays open, the first time, if the game cannot be saved.
        if (closing_ && parked_) return_from_replay();
        if (closing_) closing_ = save_before_leaving();
        if (closing_) break;
        if (parked_) {
            parked_->update(now());
            if (parked_->frame(now()).match.round != round_) return_from_replay();
        }
        if (controller_) {
            controller_->update(now());
            if (const auto coming = controller_->download(); !coming && !controller_->has_game()) {
                // A join asked for on the command line fails there.
                if (launch_.joins()) return fail(coming.error());
                controller_.reset();
                report_error(coming.error());
            }
        }
        const net::Time before = std::exchange(last, now());
        if (controller_ && log_) log_->note_replay(controller_->replay());
        if (is_minimised(window_.getSystemHandle())) {
            idle();
            continue;
        }
        draw_frame(std::min(render::Seconds(last - before), render::Seconds(0.25F)));
        apply_settings();
        window_.display();
    }
    if (!save_has_failed_) error_text_.clear();
    leave();
    return error_text_.empty() ? Status() : fail(error_text_);
}

Status GameWindow::take_screenshot() {
    const Tick wanted{launch_.at_tick};
    settings_.hints = false;
    while (controller_ && controller_->fast_forward(wanted, now())) {
        // The view follows every tick, so that the smoke and the dead are in the picture.
        if (!controller_->has_game()) continue;
        render::Frame frame = controller_->frame(now());
        frame.elapsed = render::seconds(1_ticks);
        frame.turn_fraction = 1;
        if (!view_) open_view(frame);
        view_->update(frame, controller_->take_frame_events(), window_size());
    }
    if (controller_ && !controller_->has_game()) return fail(controller_->download().error());
    if (view_ && wanted > kSecond) view_->put_briefing_away();
    // Panels take two frames to find their sizes.
    for (std::int32_t pass = 0; pass < 3; ++pass) draw_frame({});
    const render::Picture picture = render::gl::read_pixels(window_size());
    GABION_TRY(files::write_png(launch_.screenshot, picture.cells.front().data(), picture.width, picture.height, 4));
    error_text_.clear();
    leave();
    return error_text_.empty() ? Status() : fail(error_text_);
}

void GameWindow::draw_frame(render::Seconds elapsed) {
    follow_host_art();
    // The keyboard's layout may have been switched.
    if (now() >= next_caps_at_) {
        settings_.caps = applied_.caps = key_places_.caps();
        next_caps_at_ = now() + net::Time(2000);
    }
    std::vector<render::InputEvent> inputs;
    if (std::exchange(was_minimised_, false)) inputs.emplace_back(render::input_event::FocusLost{});
    for (const render::InputEvent& event : render::poll_events(window_, key_places_)) {
        closing_ = closing_ || std::holds_alternative<render::input_event::CloseRequested>(event);
        if (!settings_page_.take_key(event, settings_)) inputs.push_back(event);
    }
    closing_ = closing_ || platform::is_stop_requested();
    render::gl::set_viewport({}, window_size());
    if (controller_ && controller_->has_game()) return show_game(inputs, elapsed);
    if (editor_) return show_editor(inputs, elapsed);
    for (const render::InputEvent& event : inputs) imgui_.handle(event);
    render::gl::clear(render::kPanel);
    if (!backdrop_) backdrop_.emplace();
    backdrop_->draw(graphics_, window_size(), elapsed);
    imgui_.begin_frame(window_size(), elapsed, settings_.scale_pct);
    show_menu();
    imgui_.draw(graphics_.programs().panel);
}

void GameWindow::open_view(const render::Frame& frame) {
    missed_.events.clear();
    platform::log_line(fmt::format("Opened {} at tick {}, with seed {} and {}",
                                   in_quotes(frame.game.world.scenario.name), frame.game.world.tick.value,
                                   frame.game.world.seed, describe_mods(frame.game.rules.mods())));
    backdrop_.reset();
    next_mission_.reset();
    view_ = std::make_unique<render::PlayView>(graphics_, settings_, pages(), frame);
    if (kept_chat_ && !frame.replay) view_->chat() = std::move(*std::exchange(kept_chat_, std::nullopt));
    if (const auto viewpoint = parse_viewpoint(std::exchange(launch_.camera, {})))
        view_->camera().set_viewpoint(*viewpoint);
}

void GameWindow::follow_lobby(const Match& match) {
    if (view_ && match.round == round_) return;
    round_ = match.round;
    if (view_) kept_chat_ = std::move(view_->chat());
    view_.reset();
    // A name from another machine is only ever compared with those here.
    const std::vector<std::string>& named = match.lobby.options.mods;
    std::vector<std::string> installed;
    for (const files::Path& folder : files::installed_mods()) {
        if (std::count(named.begin(), named.end(), files::folder_name(folder)) > 0)
            installed.push_back(folder.string());
    }
    if (std::exchange(lobby_mods_, installed) == installed) return;
    if (const Status loaded = load_art(); !loaded) report_error(loaded.error());
}

void GameWindow::watch_replay(std::optional<Tick> from) {
    LaunchOptions launch;
    launch.opening.source = controller_->replay();
    auto replay = open_controller(launch);
    const render::Frame frame = controller_->frame(now());
    if (!replay || (!frame.net && !from)) return start(std::move(replay));
    round_ = frame.match.round;
    render::Requests requests;
    requests.seek = from;
    (*replay)->apply_requests(requests);
    requests.match_requests.emplace_back(match_request::Pause{true});
    if (!frame.net && !frame.match.paused) controller_->apply_requests(requests);
    kept_chat_ = std::move(view_->chat());
    view_.reset();
    parked_ = std::exchange(controller_, std::move(*replay));
}

void GameWindow::return_from_replay() {
    view_.reset();
    if (sound_) sound_->stop_all();
    controller_ = std::move(parked_);
}

void GameWindow::show_game(std::span<const render::InputEvent> inputs, render::Seconds elapsed) {
    render::Frame frame = controller_->frame(now());
    frame.elapsed = elapsed;
    frame.returns_to_game = parked_ && !(parked_->frame(now()).net && parked_->frame(now()).game.world.over());
    frame.returns_to_lobby = parked_ && !frame.returns_to_game;
    if (frame.net) follow_lobby(frame.match);
    if (!view_ && kept_chat_) open_view(frame);
    if (!view_) {
        open_view(frame);
        view_->notify(std::exchange(error_text_, {}), render::kDanger);
        launch_.join.clear();
        launch_.rejoin = false;
        const auto& enabled = menu_screen_.content().rules;
        const auto updated = enabled ? files::rules_for(*enabled, frame.game.world) : fail("no mods load");
        const bool has_other_tables = !frame.replay && updated && updated->fingerprint != frame.game.rules.fingerprint;
        offers_update_ = has_other_tables && !frame.net && launch_.screenshot.empty();
        if (has_other_tables && frame.net && !full_launch().opening.mods.empty())
            view_->notify("This game has tables of its own, which your mods do not change.");
        notify_mod_problems(menu_screen_.content().problems);
    }
    frame.offers_update = offers_update_;
    frame.returns_to_editor = editor_ != nullptr;
    follow_campaign(frame);
    if (next_mission_) frame.next_mission = *next_mission_;
    forward_notifications();
    render::FrameEvents frame_events = std::exchange(missed_, {});
    frame_events.add(controller_->take_frame_events());
    view_->update(frame, frame_events, window_size());
    if (sound_) sound_->follow(frame, frame_events.events, view_->camera(), settings_);
    for (const render::InputEvent& event : inputs) {
        imgui_.handle(event);
        if (!render::pressed_key(event) || !render::ImGuiBackend::is_typing())
            view_->handle(frame, event, imgui_.covers_cursor());
    }
    view_->draw_world(frame, !launch_.no_hud);
    imgui_.begin_frame(window_size(), elapsed, settings_.scale_pct);
    if (!launch_.no_hud) view_->show_panels(frame);
    // The panels point at the view's textures, so they are drawn before a request can end it.
    imgui_.draw(graphics_.programs().panel);
    render::Requests requests = view_->take_requests();
    apply_requests(requests);
}

void GameWindow::show_menu() {
    if (loading_.valid()) {
        render::MainMenu::show_loading();
        if (loading_.wait_for(net::Time(0)) == std::future_status::ready) start(loading_.get());
    } else if (controller_) {
        if (render::MainMenu::show_joining(render::real(controller_->download().value_or(Fixed{})),
                                           controller_->reply()))
            leave();
    } else if (auto launch = menu_screen_.show(full_launch(), now(), error_text_, closing_)) {
        if (launch->edits) return open_editor("");
        loading_ = std::async(std::launch::async, [chosen = std::move(*launch)] { return open_controller(chosen); });
    }
}

void GameWindow::open_editor(const std::string& source) {
    auto content = files::find_content(full_launch().opening.mods);
    auto rules = content.and_then(files::read_rules);
    if (!rules) return report_error(rules.error());
    editor_ = std::make_unique<EditorScreen>(graphics_, settings_, std::move(*content), std::move(*rules), source);
}

void GameWindow::show_editor(std::span<const render::InputEvent> inputs, render::Seconds elapsed) {
    for (const render::InputEvent& event : inputs) {
        imgui_.handle(event);
        if (!render::pressed_key(event) || !render::ImGuiBackend::is_typing())
            editor_->handle(event, imgui_.covers_cursor());
    }
    render::gl::clear(render::kPanel);
    if (editor_->has_map()) backdrop_.reset();
    if (backdrop_) backdrop_->draw(graphics_, window_size(), elapsed);
    editor_->draw_world(window_size(), elapsed);
    imgui_.begin_frame(window_size(), elapsed, settings_.scale_pct);
    const EditorRequests requests = editor_->show_panels();
    imgui_.draw(graphics_.programs().panel);
    if (requests.play) {
        LaunchOptions trial;
        trial.opening = {.source = requests.play->string(), .mods = full_launch().opening.mods};
        trial.is_trial = true;
        start(open_controller(trial));
    }
    if (!error_text_.empty()) editor_->report(std::exchange(error_text_, {}));
    if (!requests.leave) return;
    editor_.reset();
    refresh_menu();
}

void GameWindow::follow_campaign(const render::Frame& frame) {
    const World& world = frame.game.world;
    if (next_mission_ || frame.watches || world.colony(frame.side).outcome != Outcome::won ||
        !world.friendly(frame.side, kFirstSide) || !launch_.screenshot.empty())
        return;
    std::vector<std::string> mods = full_launch().opening.mods;
    mods.insert(mods.end(), lobby_mods_.begin(), lobby_mods_.end());
    const files::Content content = files::find_content(mods).value_or(files::Content());
    next_mission_ = files::mission_after(content, world.scenario.source.scenario);
    if (const Status kept = files::keep_win(content, frame.game, frame.seat != frame.match.host); !kept)
        report_error(kept.error());
}

void GameWindow::start_next_mission(const Game& game) {
    LaunchOptions next = same_game_again(game, full_launch());
    next.opening = {.source = next_mission_.value_or(""),
                    .mods = next.opening.mods,
                    .difficulty = next.opening.difficulty,
                    .follows_progress = true};
    start(open_controller(next));
}

void GameWindow::start(Result<std::unique_ptr<GameController>> controller) {
    if (!controller) return report_error(controller.error());
    if (!save_before_leaving()) return;
    error_text_.clear();
    leave();
    controller_ = std::move(*controller);
}

void GameWindow::apply_requests(render::Requests& requests) {
    controller_->apply_requests(requests);
    const render::Frame frame = controller_->frame(now());
    if (requests.save_as) save_as(*requests.save_as);
    offers_update_ = offers_update_ && !requests.reload_tables && !requests.keep_tables;
    if (requests.open_to_internet) controller_->open_to_internet(settings_);
    if (requests.leave && parked_) {
        return_from_replay();
    } else if (parked_ && (requests.play_from_here || requests.quick_load || requests.load)) {
        report_error("that would take you out of the game that is waiting: go back and leave it first");
    } else if (requests.watch_replay || requests.watch_from) {
        watch_replay(requests.watch_from);
    } else if (requests.leave) {
        error_text_.clear();
        if (save_before_leaving()) leave();
    } else if (requests.reload_tables) {
        reload_tables();
    } else if (requests.next_mission) {
        start_next_mission(frame.game);
    } else if (requests.restart) {
        start(open_controller(same_game_again(frame.game, full_launch())));
    } else if (requests.play_from_here) {
        start(resume_alone(frame.game, frame.side, launch_));
    } else if (requests.quick_load && frame.net) {
        report_error("a shared game cannot be swapped for a save: leave it, and host the save");
    } else if (requests.load) {
        load(*requests.load);
    } else if (requests.quick_load || requests.load_latest) {
        controller_->finish_saving();
        const auto saves = files::list_user_files(files::UserDir::saves);
        const files::Path quick_save = files::file_called(files::UserDir::saves, render::kQuickSave).value_or("");
        load((requests.load_latest && !saves.empty() ? saves.front() : quick_save).string());
    }
}

void GameWindow::load(const std::string& save) {
    LaunchOptions launch;
    launch.options.name = launch_.options.name;
    launch.opening.source = save;
    start(open_controller(launch));
}

void GameWindow::save_as(std::string_view name) {
    if (trimmed(name).empty())
        return controller_->save({.subject = controller_->frame(now()).game.world.scenario.name});
    const auto path = files::file_called(files::UserDir::saves, files::composed(name));
    if (!path) return report_error(runner::news_of_save(path).text);
    controller_->save({*path});
}

void GameWindow::notify_mod_problems(const Problems& problems) {
    constexpr std::size_t kMostShown = 3;
    if (problems.size() > kMostShown)
        view_->notify(fmt::format("The Mods page lists {} more problems.", problems.size() - kMostShown),
                      render::kAccent);
    for (const Problem& problem : std::span(problems).first(std::min(kMostShown, problems.size())))
        view_->notify(problem.text(), problem.severity == Severity::error ? render::kDanger : render::kAccent);
}

void GameWindow::reload_tables() {
    const render::Frame frame = controller_->frame(now());
    if (const Status loaded = load_art(); !loaded) report_error(loaded.error());
    const auto content = files::find_content(
        with_settings(launch_, settings_, files::overridden_by(settings_.mods, launch_.opening.mods)).opening.mods);
    if (!content) return report_error(content.error());
    notify_mod_problems(files::check_content(*content));
    if (frame.net || frame.replay)
        return view_->notify("The art is reloaded. Tables are reloaded only into a game played alone.");
    const auto enabled = files::load_content(*content);
    if (!enabled) return;
    const auto rules = files::rules_for(*enabled, frame.game.world);
    if (!rules) return report_error(rules.error());
    if (rules->fingerprint == frame.game.rules.fingerprint)
        return view_->notify("The art is reloaded. The tables have not changed.");
    render::Requests reload;
    reload.commands.emplace_back(order::ReloadRules{rules->fingerprint, rules->as_files()});
    controller_->apply_requests(reload);
}

void GameWindow::forward_notifications() {
    for (const runner::Notification& notification : controller_->take_notifications()) {
        if (notification.is_trouble)
            report_error(notification.text);
        else if (view_)
            view_->notify(notification.text);
    }
}

bool GameWindow::save_before_leaving() {
    if (!controller_ || !controller_->has_game()) return true;
    const render::Frame frame = controller_->frame(now());
    const bool is_finished = frame.game.world.over() && !commands::check(frame.game, frame.side, order::PlayOn{});
    if (frame.replay || !frame.match.started || is_finished ||
        (editor_ && frame.game.world.scenario.source.scenario.empty()))
        return true;
    forward_notifications();
    error_text_.clear();
    save_as("");
    const bool was_warned = std::exchange(save_has_failed_, !controller_->finish_saving());
    forward_notifications();
    if (!save_has_failed_ || was_warned) return true;
    if (view_) view_->notify("The game could not be saved. Leave again to give it up.", render::kDanger);
    return false;
}

void GameWindow::leave_without_display() {
    platform::print_error("gabion: the display has been lost");
    // The view's textures can no longer be freed.
    std::ignore = view_.release();
    if (parked_) controller_ = std::move(parked_);
    save_before_leaving();
    if (save_has_failed_) platform::print_error("gabion: " + error_text_);
    if (controller_) controller_->leave(now());
    // The program ends without its destructors, and this is no crash.
    log_.reset();
}

void GameWindow::leave() {
    if (!controller_) return;
    view_.reset();
    if (sound_) sound_->stop_all();
    controller_->leave(now());
    forward_notifications();
    controller_.reset();
    kept_chat_.reset();
    save_has_failed_ = false;
    // --record names one game's replay, and the next game must not write over it.
    launch_.options.record.clear();
    launch_.join.clear();
    launch_.rejoin = false;
    if (!closing_) refresh_menu();
}

void GameWindow::report_error(const std::string& error_text) {
    error_text_ = render::capitalised(error_text);
    platform::log_line(printable_lines(error_text_));
    if (view_) view_->notify(error_text_, render::kDanger);
}

}  // namespace gabion::game
