#include "app/files/load_order.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "sim/core/text.hpp"

namespace gabion::files {
namespace {

/// The id comes first.
std::array<std::string, 3> names_of(const ModFolder& mod) {
    return {mod.about.id, lowered(folder_name(mod.folder)), lowered(mod.about.name)};
}

class LoadOrder {
public:
    explicit LoadOrder(Content& content) : content_(content), is_placed_(content.size()) {
        for (std::size_t mod = 1; mod < content.size(); ++mod) note_id(mod);
        for (std::size_t mod = 1; mod < content.size(); ++mod) {
            for (const std::string& name : names_of(content[mod])) by_name_.emplace(name, mod);
        }
    }

    std::vector<std::size_t> sorted() && {
        for (std::size_t mod = 0; mod < content_.size(); ++mod) place(mod);
        return std::move(order_);
    }

private:
    void report(std::size_t mod, std::int32_t line, std::string message) {
        const ModFolder& folder = content_[mod];
        note(content_[mod].problems,
             {shown(folder.manifest.empty() ? folder.folder : folder.manifest), line, "", std::move(message)});
    }

    /// Two folders may have one name without being one mod, so only ids that are written are held against each other.
    void note_id(std::size_t mod) {
        const Manifest& about = content_[mod].about;
        const auto [first, is_new] = by_name_.emplace(about.id, mod);
        if (!is_new && about.has_own_id && content_[first->second].about.has_own_id)
            report(mod, 0,
                   fmt::format("this and {} both have the id {}; enable one of them",
                               shown(content_[first->second].folder), in_quotes(about.id)));
    }

    [[nodiscard]] std::optional<std::size_t> find(const Dependency& wanted) const {
        const auto found = by_name_.find(wanted.mod);
        return found != by_name_.end() ? std::optional(found->second) : std::nullopt;
    }

    void follow(std::size_t mod, const Dependency& wanted, bool is_required) {
        const std::optional<std::size_t> other = find(wanted);
        content_[mod].follows.insert(wanted.mod);
        if (!other && is_required) {
            std::vector<std::string_view> ids;
            for (const auto& entry : by_name_) {
                if (entry.second != mod) ids.push_back(entry.first);
            }
            report(mod, wanted.line,
                   fmt::format("this mod requires {}, which is not enabled{}", wanted.text(),
                               did_you_mean(wanted.mod, ids)));
        }
        if (!other) return;
        const Manifest& about = content_[*other].about;
        if (!wanted.bound.admits(about.version))
            report(mod, wanted.line,
                   fmt::format("this mod {} {}, and the one that is enabled has {}",
                               is_required ? "requires" : "comes after", wanted.text(),
                               about.version.empty() ? "no version" : "version " + about.version));
        if (const auto start = std::ranges::find(path_, *other); start != path_.end()) {
            std::vector<std::string> circle;
            for (auto each = start; each != path_.end(); ++each) circle.push_back(in_quotes(content_[*each].about.id));
            return report(mod, wanted.line,
                          fmt::format("these mods form a cycle, in which each must come after the next: {}, {}",
                                      fmt::join(circle, ", "), circle.front()));
        }
        place(*other);
        content_[mod].follows.insert(about.id);
        content_[mod].follows.insert(content_[*other].follows.begin(), content_[*other].follows.end());
    }

    void place(std::size_t mod) {
        if (is_placed_[mod]) return;
        is_placed_[mod] = true;
        path_.push_back(mod);
        const Manifest& about = content_[mod].about;
        for (const Dependency& wanted : about.requires_mods) follow(mod, wanted, true);
        for (const Dependency& wanted : about.after) follow(mod, wanted, false);
        for (const Dependency& unwanted : about.conflicts) {
            if (const auto other = find(unwanted);
                other && *other != mod && unwanted.bound.admits(content_[*other].about.version))
                report(mod, unwanted.line,
                       fmt::format("{} conflicts with {}; enable one of them", in_quotes(about.id), unwanted.text()));
        }
        path_.pop_back();
        order_.push_back(mod);
    }

    Content& content_;
    std::map<std::string, std::size_t, std::less<>> by_name_;
    std::vector<bool> is_placed_;
    /// The mods that are waiting to be placed, each for the next.
    std::vector<std::size_t> path_;
    std::vector<std::size_t> order_;
};

}  // namespace

bool is_called(const ModFolder& mod, std::string_view name) { return std::ranges::count(names_of(mod), name) > 0; }

void order_mods(Content& content) {
    Content sorted;
    for (const std::size_t mod : LoadOrder(content).sorted()) sorted.push_back(std::move(content[mod]));
    content = std::move(sorted);
}

}  // namespace gabion::files
