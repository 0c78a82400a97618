// What the main menu lists. The program reads it from disk and from the network.
#pragma once

#include <optional>
#include <string>
#include <vector>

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

struct MenuContent {
    std::vector<MenuCampaign> campaigns;
    std::vector<MenuEntry> scenarios;
    std::vector<MenuEntry> terrains;
    std::vector<MenuEntry> difficulties;
    /// The games heard of on the local network.
    std::vector<MenuEntry> games;
    bool can_rejoin = false;
    std::vector<MenuEntry> mods;
    std::string mods_folder;
    /// The problems of the enabled mods. With any error among them there may be no rules.
    Problems problems;
    std::optional<Rules> rules;
};

}  // namespace gabion::render
