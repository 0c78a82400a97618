// What the main menu lists. The program reads it from disk and from the network.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "render/art.hpp"
#include "sim/rules/problem.hpp"
#include "sim/rules/rules.hpp"

namespace gabion::render {

struct MenuEntry {
    /// What to open.
    std::string source;
    std::string title;
    /// A description, or why the entry is broken.
    std::string detail;
    bool is_broken = false;
    // Only a scenario has these. A scenario with a drawn map has no size.
    bool mirrored = false;
    bool is_tutorial = false;
    std::string terrain{};
    std::int32_t size = 0;
};

struct MenuCampaign {
    std::string title;
    std::string description;
    std::vector<MenuEntry> missions{};
    /// How many of them, from the first, have been won.
    std::size_t won = 0;
};

struct MenuMod {
    /// What the settings call it.
    std::string source;
    std::string name{};
    std::string version{};
    std::string description{};
    /// Its id, author, licence, address and dependencies, as far as it has them.
    std::vector<std::string> facts{};
    /// The sources of the installed mods that it requires.
    std::vector<std::string> requirements{};
    /// It is enabled, and cannot be loaded.
    bool is_left_out = false;
};

/// What is read only for the mod that is being looked at.
struct ModDetails {
    std::string source{};
    Picture picture{};
    std::vector<std::string> changes{};
    Problems problems{};
};

struct MenuContent {
    std::vector<MenuCampaign> campaigns;
    std::vector<MenuEntry> scenarios;
    std::vector<MenuEntry> terrains;
    std::vector<MenuEntry> difficulties;
    /// The games heard of on the local network.
    std::vector<MenuEntry> games;
    bool can_rejoin = false;
    std::vector<MenuMod> mods;
    /// The zips in the player's folder of downloads, the newest first.
    std::vector<MenuEntry> downloads;
    std::string mods_folder;
    bool has_left_out_mods = false;
    /// The problems of the enabled mods. There are no rules only if a mod of the command line is broken.
    Problems problems;
    std::optional<Rules> rules;
};

}  // namespace gabion::render
