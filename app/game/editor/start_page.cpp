#include "app/game/editor/start_page.hpp"

#include <charconv>

#include "app/files/picture.hpp"
#include "app/files/user_dirs.hpp"
#include "render/ui/widgets/widgets.hpp"
#include "render/ui/widgets/wording.hpp"

namespace gabion::game {

EditorStartPage::EditorStartPage(files::Content content, Rules rules)
    : content_(std::move(content)),
      rules_(std::move(rules)),
      scenarios_(files::list_scenarios(content_)),
      drafts_(files::list_user_files(files::UserDir::drafts)) {}

void EditorStartPage::open_file(const files::Path& path) {
    opening_ = std::async(std::launch::async, [this, path] {
        return editor::read_document(path).and_then(
            [&](editor::Document document) { return editor::Session::open(std::move(document), rules_, path); });
    });
}

void EditorStartPage::open(const std::string& source) {
    const auto path = files::find_scenario(source, content_);
    if (path)
        open_file(*path);
    else
        error_ = path.error();
}

void EditorStartPage::generate(const std::string& heightmap) {
    scenario::Setup setup;
    std::from_chars(seed_.data(), seed_.data() + seed_.size(), setup.seed);
    setup.map = Ref<MapDef>::at(terrain_);
    setup.size = size_;
    setup.supplies.emplace();
    opening_ = std::async(std::launch::async, [this, setup, heightmap]() mutable -> Opened {
        if (!heightmap.empty()) {
            auto picture = files::read_heightmap(heightmap);
            GABION_TRY(picture);
            setup.heightmap = std::move(*picture);
        }
        const auto game = scenario::open_game(rules_, setup);
        GABION_TRY(game);
        return editor::Session::open(editor::traced_document(*game, editor::flat_document(1).keys), rules_);
    });
}

void EditorStartPage::show_new_ground() {
    using render::button;
    render::row_label("Size");
    for (const std::int32_t size : {64, 96, 128, 256, 512}) {
        if (button(fmt::to_string(size), 50, size == size_)) size_ = size;
        ImGui::SameLine();
    }
    if (button("Flat ground", 150, true))
        opening_ = std::async(std::launch::async, [this, size = size_] {
            return editor::Session::open(editor::flat_document(size), rules_);
        });
    if (rules_.maps.rows.empty()) return;
    std::vector<std::string> countries;
    countries.reserve(rules_.maps.rows.size());
    for (const MapDef& map : rules_.maps.rows) countries.push_back(map.name);
    render::row_label("Country");
    terrain_ = render::choice_buttons(countries, terrain_, 64).value_or(terrain_);
    render::row_label("Seed", 270);
    render::text_field("##seed", seed_, 18);
    std::erase_if(seed_, [](char letter) { return letter < '0' || letter > '9'; });
    ImGui::SameLine();
    if (button("A generated map", 150)) generate("");
    render::row_label("Picture", 270);
    render::text_field("##heightmap", heightmap_, render::kLongestPaste, "The path of a PNG");
    ImGui::SameLine();
    if (!button("From a heightmap", 150)) return;
    if (trimmed(heightmap_).empty())
        error_ = "type the path of a PNG first. Its brightness becomes the height of the ground";
    else
        generate(std::string(trimmed(heightmap_)));
}

void EditorStartPage::show_files() {
    std::vector<std::string> ids;
    ids.reserve(scenarios_.size());
    for (const files::ListedScenario& each : scenarios_) ids.push_back(each.id);
    render::row_label("Open");
    if (const auto picked = render::choice_buttons(ids, std::nullopt)) open_file(scenarios_[*picked].path);
    if (!drafts_.empty()) render::show_text("Work that was not saved", render::kAccent);
    for (const files::Path& draft : drafts_) {
        if (render::button(files::title_of(draft), 430)) open_file(draft);
        ImGui::SameLine();
        if (!render::button("Discard", 80)) continue;
        if (const Status removed = files::remove_file(draft); !removed) error_ = removed.error();
        drafts_ = files::list_user_files(files::UserDir::drafts);
        break;
    }
}

std::unique_ptr<editor::Session> EditorStartPage::show() {
    if (opening_.valid()) {
        render::show_text("Surveying the ground…");
        if (opening_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return nullptr;
        Opened opened = opening_.get();
        error_ = opened ? "" : opened.error();
        return opened ? std::move(*opened) : nullptr;
    }
    show_new_ground();
    ImGui::Separator();
    show_files();
    render::show_text(render::capitalised(error_), render::kDanger);
    return nullptr;
}

}  // namespace gabion::game
