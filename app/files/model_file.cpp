#include "app/files/model_file.hpp"

#include <charconv>

#include "app/files/mesh_file.hpp"
#include "app/files/toml_reader.hpp"

namespace gabion::files {
namespace {

using render::ModelDef;
using render::ShapeKind;
using render::SolidDef;
using render::Triple;

constexpr std::int64_t kFarthestMetres = 20;

float read_float(const TomlValue& value, std::int64_t least, std::int64_t most) {
    return static_cast<float>(value.number(least, most).millionths) / Decimal::kScale;
}

Triple read_triple(const TomlValue& value, std::int64_t least, std::int64_t most) {
    const std::vector<TomlValue> parts = value.items();
    if (parts.size() != 3) value.refuse("three numbers, as [forward, right, up]");
    return {read_float(parts[0], least, most), read_float(parts[1], least, most), read_float(parts[2], least, most)};
}

Triple read_place(const TomlValue& value) { return read_triple(value, -kFarthestMetres, kFarthestMetres); }

/// One number stands for all three.
Triple read_size(const TomlValue& value) {
    const float side = value.node.is_array() ? 0 : read_float(value, 0, kFarthestMetres);
    const Triple size = value.node.is_array() ? read_triple(value, 0, kFarthestMetres) : Triple{side, side, side};
    if (*std::min_element(size.begin(), size.end()) < 0.001F) value.refuse("a size of at least 0.001 m each way");
    return size;
}

void read_paint(const TomlValue& value, SolidDef& solid) {
    using render::Pigment;
    const std::string word = lowered(trimmed(value.text()));
    for (const auto& [name, pigment] :
         {std::pair{"side", Pigment::side}, {"skin", Pigment::skin}, {"hair", Pigment::hair}}) {
        if (word == name) solid.pigment = pigment;
    }
    if (solid.pigment != Pigment::own) return;
    const char* end = word.data() + word.size();
    if (word.size() != 7 || word[0] != '#' || std::from_chars(&word[1], end, solid.colour.rgb, 16).ptr != end)
        value.refuse(R"(a colour such as "#a8793f", or "side", "skin" or "hair")");
}

SolidDef read_solid(const TomlValue& table, render::Joint joint) {
    TomlReader keys(table);
    SolidDef solid{.joint = joint};
    std::int32_t shapes = 0;
    for (std::size_t each = 0; each < kNamesOf<ShapeKind>.size(); ++each) {
        const auto size = keys.find(std::string(kNamesOf<ShapeKind>[each]));
        if (!size) continue;
        solid.shape = static_cast<ShapeKind>(each);
        solid.size = read_size(*size);
        ++shapes;
    }
    const auto whole = [&](const char* key, std::int32_t& number, std::int32_t least, std::int32_t most) {
        if (const auto value = keys.find(key)) number = static_cast<std::int32_t>(value->integer(least, most));
    };
    const auto fraction = [&](const char* key, float& number, std::int32_t most) {
        if (const auto value = keys.find(key)) number = read_float(*value, 0, most);
    };
    whole("sides", solid.sides, 3, 24);
    whole("count", solid.count, 1, 64);
    whole("around", solid.around, 1, 64);
    whole("variant", solid.variant, 1, 16);
    fraction("taper", solid.taper, 10);
    fraction("rough", solid.rough, 1);
    fraction("shade", solid.shade, 2);
    if (const auto value = keys.find("glow")) solid.glows = value->flag();
    if (const auto value = keys.find("mirror")) solid.mirror = value->flag();
    if (solid.count > 1) solid.step = read_place(keys.need("step"));
    if (solid.shape == ShapeKind::rod) {
        solid.at = read_place(keys.need("from"));
        solid.to = read_place(keys.need("to"));
    } else {
        if (const auto value = keys.find("at")) solid.at = read_place(*value);
        if (const auto value = keys.find("turn")) solid.turn = read_triple(*value, -360, 360);
    }
    const auto paint = keys.find("colour");
    keys.refuse_other_keys();
    if (shapes != 1) throw TomlFault(table.node, "a solid has one shape: " + joined(kNamesOf<ShapeKind>, ", "));
    read_paint(paint ? *paint : keys.need("colour"), solid);
    return solid;
}

struct ModelFile {
    ModelDef model;
    std::int32_t base_line = 0;
};

ModelFile read_model_table(const toml::table& table) {
    ModelFile file;
    TomlReader top({table, "model"});
    if (const auto base = top.find("base")) {
        file.model.base = lowered(trimmed(base->text(kLongestTitle)));
        file.base_line = static_cast<std::int32_t>(base->node.source().begin.line);
    }
    for (std::size_t axis = 0; const char* key : {"length_m", "width_m", "height_m"}) {
        if (const auto value = top.find(key)) file.model.size[axis] = read_float(*value, 0, kFarthestMetres);
        ++axis;
    }
    std::int32_t copies = 0;
    for (std::size_t joint = 0; joint < render::kJointCount; ++joint) {
        for (const TomlValue& each : top.each(std::string(kNamesOf<render::Joint>[joint]))) {
            copies += file.model.solids.emplace_back(read_solid(each, static_cast<render::Joint>(joint))).copies();
            if (copies > kMostSolids)
                throw TomlFault(each.node,
                                fmt::format("a model has at most {} solids, with their copies", kMostSolids));
        }
    }
    if (const auto pivots = top.find("pivots")) {
        TomlReader joints(*pivots);
        for (std::size_t joint = 0; joint < render::kJointCount; ++joint) {
            if (const auto at = joints.find(std::string(kNamesOf<render::Joint>[joint])))
                file.model.pivots[joint] = read_place(*at);
        }
        joints.refuse_other_keys();
    }
    top.refuse_other_keys();
    if (copies == 0 && file.model.base.empty())
        throw TomlFault(table, "there are no solids: expected body = [{ box = 1, colour = \"#a8793f\" }]");
    return file;
}

tl::expected<ModelFile, Problem> read_model_file(const Path& path) {
    const auto as_problem = [&](const std::string& error) { return Problem{shown(path), 0, "", error}; };
    if (lowered(trimmed(path.extension().string())) == ".glb")
        return read_mesh(path).map([](ModelDef model) { return ModelFile{std::move(model)}; }).map_error(as_problem);
    return read_file(path, kLargestModelFile).map_error(as_problem).and_then([&](const std::string& text) {
        return read_toml(text, shown(path), read_model_table);
    });
}

/// Keeps all the models together within what memory allows, however small their files are.
class ModelBudget {
public:
    /// False, with nothing spent, if it does not fit.
    bool spend(const ModelDef& model) {
        std::size_t solids = solids_;
        for (const SolidDef& solid : model.solids) solids += static_cast<std::size_t>(solid.copies());
        if (solids > kMostSolidsLoaded || triangles_ + model.facets.size() > kMostTrianglesLoaded) return false;
        solids_ = solids;
        triangles_ += model.facets.size();
        return true;
    }

    static std::string refusal() {
        return fmt::format("with this one the models pass their limit of {} solids or {} triangles in all",
                           kMostSolidsLoaded, kMostTrianglesLoaded);
    }

private:
    std::size_t solids_ = 0;
    std::size_t triangles_ = 0;
};

ModelDef built_on(ModelDef base, const ModelDef& more) {
    base.base = more.base;
    base.solids.insert(base.solids.end(), more.solids.begin(), more.solids.end());
    for (std::size_t joint = 0; joint < render::kJointCount; ++joint) {
        if (more.pivots[joint]) base.pivots[joint] = more.pivots[joint];
    }
    for (std::size_t axis = 0; axis < base.size.size(); ++axis) {
        if (more.size[axis] > 0) base.size[axis] = more.size[axis];
    }
    return base;
}

}  // namespace

std::map<std::string, ModelDef> read_models(const Content& content, Problems& problems) {
    const FilesById paths = files_in_use(content, &ModFolder::models);
    std::map<std::string, ModelFile> files;
    ModelBudget budget;
    // The game's own come first, so that no mod crowds them out.
    std::vector<std::pair<std::string, Path>> in_order(paths.begin(), paths.end());
    std::ranges::stable_partition(in_order, [&](const auto& entry) {
        return entry.second.parent_path().parent_path() == content.front().folder;
    });
    for (const auto& [id, path] : in_order) {
        auto file = read_model_file(path);
        if (file && !budget.spend(file->model))
            file = tl::unexpected(Problem{shown(path), 0, "", ModelBudget::refusal()});
        if (file && files.size() >= kMostModels)
            file =
                tl::unexpected(Problem{shown(path), 0, "", fmt::format("at most {} models are loaded", kMostModels)});
        if (!file) note(problems, file.error());
        files[id] = std::move(file).value_or(ModelFile{});
    }
    std::map<std::string, ModelDef> models;
    for (const auto& [id, file] : files) {
        const auto base = files.find(file.model.base);
        const auto refuse = [&, name = id](const std::string& message, std::int32_t line) {
            note(problems, {shown(paths.at(name)), line, "", message});
            return ModelDef{};
        };
        if (file.model.base.empty())
            models[id] = file.model;
        else if (base == files.end())
            models[id] = refuse(fmt::format("there is no model {}{}", in_quotes(file.model.base),
                                            did_you_mean(file.model.base, ids_of(paths))),
                                file.base_line);
        else if (!base->second.model.base.empty())
            models[id] =
                refuse(fmt::format("{} has a base, and so cannot be one", in_quotes(file.model.base)), file.base_line);
        else if (!budget.spend(base->second.model))
            models[id] = refuse(ModelBudget::refusal(), file.base_line);
        else
            models[id] = base->second.model.is_empty() ? ModelDef{} : built_on(base->second.model, file.model);
    }
    return models;
}

}  // namespace gabion::files
