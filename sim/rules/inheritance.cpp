// Putting each row of a sheet over its parent.
#include <algorithm>
#include <ranges>

#include <fmt/ranges.h>

#include "sim/rules/sheet.hpp"

namespace gabion {
namespace {

constexpr std::size_t kDeepestInheritance = 64;
constexpr std::size_t kNoParent = SIZE_MAX;

/// The rows in use, and then the removed ones, which still hand their cells down.
class Lineage {
public:
    Lineage(Sheet& sheet, Problems& problems) : sheet_(sheet), problems_(problems) {
        for (SheetRow& row : sheet.rows) rows_.push_back(&row);
        for (auto& [id, row] : sheet.removed) {
            removed_at_[id] = rows_.size();
            rows_.push_back(&row);
        }
        for (std::size_t row = 0; row < rows_.size(); ++row) parents_.push_back(find_parent(row));
    }

    void hand_down() {
        report_removed_parents();
        for (const auto& [depth, row] : heirs_by_depth()) {
            const SheetRow& parent = *rows_[parents_[row]];
            rows_[row]->is_orphan = parent.is_orphan;
            for (std::size_t column = 0; column < sheet_.columns.size(); ++column) {
                Cell::Link* bottom = &rows_[row]->cells[column];
                while (*bottom != 0) bottom = &sheet_.cells[*bottom - 1].covers;
                *bottom = parent.cells[column];
            }
        }
    }

private:
    [[nodiscard]] bool is_in_use(std::size_t row) const { return row < sheet_.rows.size(); }

    std::size_t find_parent(std::size_t place) {
        SheetRow& row = *rows_[place];
        const Cell* cell = sheet_.find(row, "parent");
        const std::string parent = cell != nullptr ? lowered(cell->text) : "none";
        if (parent == "none" || parent == kClear) return kNoParent;
        if (const auto found = sheet_.row_of.find(parent); found != sheet_.row_of.end()) return found->second;
        if (const auto gone = removed_at_.find(parent); gone != removed_at_.end()) {
            if (is_in_use(place) && !row.gives_way(*cell)) bereaved_[parent].push_back(row.id);
            return gone->second;
        }
        row.is_orphan = true;
        if (is_in_use(place))
            note(problems_,
                 sheet_.problem(cell->origin, "parent",
                                fmt::format("the parent {} of {} is not a row of this table{}", in_quotes(parent),
                                            in_quotes(row.id), sheet_.why_missing(parent, problems_))));
        return kNoParent;
    }

    void report_removed_parents() {
        constexpr std::size_t kMostNamed = 12;
        for (const auto& [parent, children] : bereaved_) {
            const std::span named = std::span(children).first(std::min(children.size(), kMostNamed));
            note(problems_,
                 sheet_.problem(
                     sheet_.removed.at(parent).removal, "remove",
                     fmt::format(
                         R"("{0}" is the parent of {1}{2}: give each another, or remove them too with "all {0}")",
                         parent, fmt::join(named, ", "), named.size() < children.size() ? " and more" : "")));
        }
    }

    /// By how many ancestors each has, so that a parent is complete before its children take from it.
    std::vector<std::pair<std::size_t, std::size_t>> heirs_by_depth() {
        std::vector<std::pair<std::size_t, std::size_t>> heirs;
        for (std::size_t row = 0; row < rows_.size(); ++row) {
            std::size_t depth = 0;
            std::size_t ancestor = parents_[row];
            for (; ancestor != kNoParent && ancestor != row && depth <= kDeepestInheritance;
                 ancestor = parents_[ancestor])
                ++depth;
            if (ancestor == kNoParent && depth <= kDeepestInheritance) {
                if (depth > 0) heirs.emplace_back(depth, row);
                continue;
            }
            const std::string fault =
                ancestor != row ? fmt::format(" has more than {} ancestors, or they form a cycle", kDeepestInheritance)
                : depth == 0    ? " is its own parent"
                                : " inherits from itself in a cycle";
            rows_[row]->is_orphan = true;
            if (is_in_use(row))
                note(problems_, sheet_.problem(sheet_.find(*rows_[row], "parent")->origin, "parent",
                                               in_quotes(rows_[row]->id) + fault));
        }
        std::sort(heirs.begin(), heirs.end());
        return heirs;
    }

    Sheet& sheet_;
    Problems& problems_;
    std::vector<SheetRow*> rows_;
    std::map<std::string, std::size_t> removed_at_;
    std::vector<std::size_t> parents_;
    /// For each removed row, the children that cannot do without it.
    std::map<std::string, std::vector<std::string>> bereaved_;
};

}  // namespace

void Sheet::inherit(Problems& problems) { Lineage(*this, problems).hand_down(); }

}  // namespace gabion
