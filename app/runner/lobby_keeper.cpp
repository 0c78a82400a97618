#include "app/runner/lobby_keeper.hpp"

#include "app/files/campaigns.hpp"
#include "app/files/mods.hpp"

namespace gabion::runner {
namespace {

/// The folders of the mods that were named at the start, and then of those that are installed.
std::vector<std::string> known_mods(const files::Opening& first) {
    std::vector<std::string> folders = first.mods;
    for (const files::Path& folder : files::installed_mods()) folders.push_back(folder.string());
    return folders;
}

std::string name_of_mod(const std::string& folder) {
    return shortened(printable(files::folder_name(folder)), GameOptions::kLongestWord);
}

// Options come from other machines. Their words are only ever compared with what is listed here, and never opened.

Result<std::vector<std::string>> folders_of(const std::vector<std::string>& names, const files::Opening& first) {
    const std::vector<std::string> known = known_mods(first);
    std::vector<std::string> folders;
    for (const std::string& name : names) {
        const auto found = std::find_if(known.begin(), known.end(),
                                        [&](const std::string& each) { return name_of_mod(each) == name; });
        if (found == known.end()) return fail("the host has no mod called {}", in_quotes(name));
        folders.push_back(*found);
    }
    return folders;
}

bool is_listed(const std::string& id, const std::vector<std::string>& mods) {
    const std::vector<files::ListedScenario> listed =
        files::list_scenarios(files::find_content(mods).value_or(files::Content()));
    return std::any_of(listed.begin(), listed.end(), [&](const files::ListedScenario& each) { return each.id == id; });
}

Result<Game> make_game(const GameOptions& options, const files::Opening& first) {
    const auto mods = folders_of(options.mods, first);
    GABION_TRY(mods);
    if (options.scenario.empty() && first.source.empty())
        return fail("it came from a file that only its first host has, so choose a scenario");
    if (options.scenario.empty() && files::kind_of_file(first.source) == persist::FileKind::save)
        return files::open_game(first);
    if (!options.scenario.empty() && !is_listed(options.scenario, *mods))
        return fail("with those mods the host has no scenario called {}", in_quotes(options.scenario));
    const auto chosen = [](std::int32_t value) {
        return value == GameOptions::kUsual ? std::nullopt : std::optional(value);
    };
    files::Opening opening = options.scenario.empty() ? first : files::Opening{options.scenario};
    opening.mods = *mods;
    opening.follows_progress = first.follows_progress;
    opening.seed = options.seed;
    opening.size = chosen(options.size);
    opening.terrain = options.terrain;
    opening.difficulty = options.difficulty;
    opening.colonies = chosen(options.colonies);
    opening.teams = options.teams;
    opening.truce_seconds = chosen(options.truce_seconds);
    opening.tickets = chosen(options.tickets);
    opening.time_limit_seconds = chosen(options.time_limit_seconds);
    opening.supplies_pct = chosen(options.supplies_pct);
    return files::open_game(opening);
}

Lobby list_choices(const std::vector<std::string>& enabled, const files::Opening& first) {
    Lobby lobby;
    for (const std::string& folder : known_mods(first)) {
        const std::string name = name_of_mod(folder);
        if (std::count(lobby.mods.begin(), lobby.mods.end(), name) == 0 &&
            lobby.mods.size() < GameOptions::kMostChoices)
            lobby.mods.push_back(name);
    }
    // A successor may lack the mods of the game that it has taken over.
    const auto content = files::find_content(folders_of(enabled, first).value_or(std::vector<std::string>()));
    const auto rules = content.and_then(files::read_rules);
    if (!rules) return lobby;
    const auto locked = first.follows_progress ? files::locked_missions(*content) : std::set<std::string>();
    for (const files::ListedScenario& listed : files::list_scenarios(*content)) {
        if (locked.contains(listed.id)) continue;
        const auto setup = files::read_scenario(listed, *rules);
        if (!setup || !setup->scenario.lessons.empty() || !GameOptions::is_word(listed.id) ||
            lobby.scenarios.size() == GameOptions::kMostChoices)
            continue;
        const std::string& title = setup->scenario.name.empty() ? listed.id : setup->scenario.name;
        lobby.scenarios.push_back({listed.id, shortened(title, GameOptions::kLongestWord)});
    }
    return lobby;
}

template <class T>
bool is_ready(const std::future<T>& future) {
    return future.valid() && future.wait_for(net::Time(0)) == std::future_status::ready;
}

}  // namespace

GameOptions options_of(const files::Opening& opening, const World& world) {
    const bool is_plain = opening.heightmap.empty() && opening.relief.empty() && GameOptions::is_word(opening.source);
    GameOptions options{.scenario = is_plain && is_listed(opening.source, opening.mods) ? opening.source : "",
                        .terrain = shortened(opening.terrain, GameOptions::kLongestWord),
                        .difficulty = shortened(opening.difficulty, GameOptions::kLongestWord),
                        .teams = player_text(opening.teams, GameOptions::kLongestWord),
                        .seed = world.seed,
                        .size = opening.size.value_or(GameOptions::kUsual),
                        .colonies = opening.colonies.value_or(GameOptions::kUsual),
                        .truce_seconds = opening.truce_seconds.value_or(GameOptions::kUsual),
                        .tickets = opening.tickets.value_or(GameOptions::kUsual),
                        .time_limit_seconds = opening.time_limit_seconds.value_or(GameOptions::kUsual),
                        .supplies_pct = opening.supplies_pct.value_or(GameOptions::kUsual)};
    for (const std::string& folder :
         std::span(opening.mods).first(std::min(opening.mods.size(), GameOptions::kMostChoices)))
        options.mods.push_back(name_of_mod(folder));
    return options;
}

std::optional<std::vector<std::string>> LobbyKeeper::folders_of_mods(const std::vector<std::string>& names) const {
    auto folders = folders_of(names, first_);
    return folders ? std::optional(std::move(*folders)) : std::nullopt;
}

void LobbyKeeper::update_choices(net::Session& session) {
    if (is_ready(listing_)) {
        Lobby listed = listing_.get();
        Lobby& lobby = session.amend_lobby();
        lobby.scenarios = std::move(listed.scenarios);
        lobby.mods = std::move(listed.mods);
    }
    // A win may have opened another mission.
    if (std::exchange(listed_in_round_, session.match().round) != session.match().round) listed_for_.reset();
    if (listing_.valid() || listed_for_ == standing_.mods) return;
    listed_for_ = standing_.mods;
    listing_ = std::async(std::launch::async, list_choices, standing_.mods, first_);
}

void LobbyKeeper::take_game(net::Session& session) {
    Result<Game> game = making_.get();
    if (!session.match().lobby.is_preparing || session.match().lobby.options != being_made_) return;
    if (game) return session.replace_game(std::move(*game));
    Lobby& lobby = session.amend_lobby();
    lobby.options = standing_;
    lobby.is_preparing = false;
    lobby.error = shortened(printable(split(game.error(), '\n').front()), Lobby::kLongestError);
}

void LobbyKeeper::update(net::Session& session) {
    if (!session.match().lobby.is_preparing) standing_ = session.match().lobby.options;
    if (!session.is_host() || session.has_stopped()) return listed_for_.reset();
    const Match& match = session.match();
    // A server whose players have gone home gets ready for the next.
    if (match.is_served && match.is_empty() && session.game().world.over() && !match.lobby.is_preparing &&
        match.lobby.error.empty())
        std::ignore = session.ask(match_request::Configure{standing_});
    update_choices(session);
    if (is_ready(making_)) take_game(session);
    if (making_.valid() || !match.lobby.is_preparing) return;
    being_made_ = match.lobby.options;
    making_ = std::async(std::launch::async, make_game, being_made_, first_);
}

}  // namespace gabion::runner
