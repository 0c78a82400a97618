#include "app/files/manifest.hpp"

#include <algorithm>
#include <charconv>

#include "app/files/toml_reader.hpp"
#include "app/files/user_dirs.hpp"

namespace gabion::files {
namespace {

constexpr std::size_t kLongestModId = 64;
constexpr std::size_t kMostDependencies = 200;

/// Those at its start, without the zeros that end them. Whatever follows, as in 1.2-beta, does not count.
std::vector<std::uint64_t> numbers_of(std::string_view version) {
    if (version.starts_with('v')) version.remove_prefix(1);
    std::vector<std::uint64_t> numbers;
    for (const std::string_view part : split(version, '.')) {
        const char* end = part.data() + part.size();
        if (std::from_chars(part.data(), end, numbers.emplace_back()).ptr != end) break;
    }
    while (!numbers.empty() && numbers.back() == 0) numbers.pop_back();
    return numbers;
}

/// As a number, 1.10 would be 1.1.
std::string version_text(const TomlValue& value, std::string_view file_text) {
    if (!value.node.is_number()) return printable(trimmed(value.text(kLongestTitle)));
    std::ignore = value.number(0, 1'000'000);
    const std::vector<std::string_view> lines = split(file_text, '\n');
    const std::string_view line = lines[std::clamp<std::size_t>(value.node.source().begin.line, 1, lines.size()) - 1];
    const std::string_view written = trimmed(line.substr(line.find('=') + 1));
    return shortened(written.substr(0, written.find_first_not_of("0123456789.")), kLongestTitle);
}

VersionBound read_bound(const TomlValue& value, std::string_view text) {
    constexpr auto kRelations = std::to_array<std::string_view>({">=", "<=", "==", ">", "<", "="});
    const auto* relation =
        std::ranges::find_if(kRelations, [&](std::string_view each) { return text.starts_with(each); });
    const bool is_bare = relation == kRelations.end();
    const std::string_view version = trimmed(text.substr(is_bare ? 0 : relation->size()));
    if (version.empty() || version.find_first_not_of("0123456789.") != std::string_view::npos)
        value.refuse("one version such as 1.2, after one of >=, >, =, <= and <");
    return {std::string(is_bare ? ">=" : *relation), std::string(version)};
}

std::vector<Dependency> read_dependencies(TomlReader& top, const std::string& key) {
    std::vector<Dependency> list;
    for (const TomlValue& value : top.each(key)) {
        if (list.size() == kMostDependencies) value.refuse(fmt::format("at most {} mods", kMostDependencies));
        const std::string text = value.text(kLongestTitle);
        const std::size_t bound_at = std::min(text.find_first_of("<>="), text.size());
        list.push_back(
            {printable(lowered(trimmed(std::string_view(text).substr(0, bound_at)))),
             bound_at < text.size() ? read_bound(value, std::string_view(text).substr(bound_at)) : VersionBound{},
             static_cast<std::int32_t>(value.node.source().begin.line)});
    }
    return list;
}

void check_game_version(const TomlValue& value, std::string_view file_text) {
    const VersionBound bound = read_bound(value, version_text(value, file_text));
    if (!bound.admits(GABION_VERSION))
        throw TomlFault(value.node, fmt::format("game_version: this mod needs Gabion {} {}, and this is {}",
                                                bound.relation, bound.version, GABION_VERSION));
}

}  // namespace

bool VersionBound::admits(std::string_view other) const {
    const std::vector<std::uint64_t> have = numbers_of(other);
    const std::vector<std::uint64_t> named = numbers_of(version);
    return relation.empty() || relation.find(have < named ? '<' : have == named ? '=' : '>') != std::string::npos;
}

std::string Dependency::text() const {
    return in_quotes(mod) + (bound.relation.empty() ? "" : fmt::format(" {} {}", bound.relation, bound.version));
}

std::string id_from(std::string_view name) {
    std::string id = lowered(player_text(name, kLongestModId));
    std::ranges::replace_if(
        id, [](char letter) { return std::string_view(R"( /\:*?"<>|=+.~$)").find(letter) != std::string_view::npos; },
        '-');
    return id.empty() || is_device_name(id) ? id + "mod" : id;
}

void read_manifest_keys(TomlReader& top, std::string_view text, Manifest& manifest) {
    if (const auto name = top.find("name")) manifest.name = printable(name->text(kLongestTitle));
    if (const auto version = top.find("version")) manifest.version = version_text(*version, text);
    if (const auto description = top.find("description")) manifest.description = printable_lines(description->text());
    for (const auto& [key, field] :
         {std::pair{"author", &manifest.author}, {"url", &manifest.url}, {"license", &manifest.license}}) {
        if (const auto value = top.find(key)) *field = player_text(value->text(kLongestTitle), kLongestTitle);
    }
    if (const auto id = top.find("id")) {
        const std::string written = lowered(trimmed(id->text(kLongestModId)));
        if (written != id_from(written)) id->refuse("letters, digits, _ or -");
        std::tie(manifest.id, manifest.has_own_id) = std::pair(written, true);
    }
    manifest.requires_mods = read_dependencies(top, "requires");
    manifest.after = read_dependencies(top, "after");
    manifest.conflicts = read_dependencies(top, "conflicts");
    if (const auto version = top.find("game_version")) check_game_version(*version, text);
}

void read_manifest(const Path& path, Manifest& manifest, Problems& problems) {
    const auto text = read_file(path, kLargestSmallFile);
    if (!text) return note(problems, {shown(path), 0, "", text.error()});
    const auto read = read_toml(*text, shown(path), [&](const toml::table& file) {
        TomlReader top({file, "mod"});
        read_manifest_keys(top, *text, manifest);
        return top.other_keys();
    });
    if (!read) return note(problems, read.error());
    for (const TomlFault& fault : *read)
        note(problems, {shown(path), static_cast<std::int32_t>(fault.line), "", fault.what()});
}

}  // namespace gabion::files
