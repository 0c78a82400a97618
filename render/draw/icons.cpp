#include "render/draw/icons.hpp"

#include <glm/ext/matrix_clip_space.hpp>

#include "render/draw/graphics.hpp"
#include "render/gl/state.hpp"
#include "render/ground/relief.hpp"

namespace gabion::render {
namespace {

constexpr std::int32_t kCellSide = 128;
constexpr std::int32_t kCellsAcross = 12;

glm::ivec2 corner_of_cell(std::size_t cell) { return glm::ivec2(cell % kCellsAcross, cell / kCellsAcross) * kCellSide; }

std::uint64_t with_model(std::uint64_t key, const Model* model) {
    return mixed(key, reinterpret_cast<std::intptr_t>(model));
}

}  // namespace

Icons::Icons(const Looks& looks, const Programs& programs)
    : looks_(looks), programs_(programs), cells_(std::size_t{kCellsAcross} * kCellsAcross) {
    sheet_.upload(looks.atlas().sheet(), gl::Sampling::mipmapped);
    album_.upload(Picture::filled(kCellSide * kCellsAcross, kCellSide * kCellsAcross), gl::Sampling::smooth);
}

Icon Icons::named(std::string_view name) const {
    if (name.empty()) return {};
    if (!looks_.atlas().holds(name) && looks_.has_model(name)) return thumbnail(&looks_.named(name));
    const Sprite& sprite = looks_.atlas()[name];
    const Point size = sprite.high - sprite.low;
    return {&sheet_, sprite.uv, size / std::max(size.x, size.y)};
}

std::pair<std::size_t, bool> Icons::claim_cell(std::uint64_t key) const {
    auto cell = std::find_if(cells_.begin(), cells_.end(), [&](const Cell& each) { return each.key == key; });
    const bool is_new = cell == cells_.end();
    if (is_new)
        cell = std::min_element(cells_.begin(), cells_.end(),
                                [](const Cell& a, const Cell& b) { return a.used < b.used; });
    *cell = {key, ++uses_};
    return {cell - cells_.begin(), is_new};
}

Icon Icons::icon_of(std::size_t cell) const {
    const glm::vec2 low(corner_of_cell(cell));
    const glm::vec2 size(album_.size());
    // OpenGL draws from the bottom up.
    return {&album_,
            {(low + glm::vec2(0.5F, kCellSide - 0.5F)) / size, (low + glm::vec2(kCellSide - 0.5F, 0.5F)) / size}};
}

void Icons::photograph(std::size_t cell, const SolidMesh& mesh, Vec3 toward_eye, std::span<const Vec3> framed) const {
    const Vec3 back = unit_vector(toward_eye);
    const Vec3 right = unit_vector(glm::cross(back, kUp));
    const Vec3 up = glm::cross(right, back);
    const glm::mat3 view = glm::transpose(glm::mat3(right, up, back));
    Point low(1e6F);
    Point high(-1e6F);
    for (const Vec3 point : framed) {
        low = glm::min(low, Point(view * point));
        high = glm::max(high, Point(view * point));
    }
    const Point middle = (low + high) / 2.F;
    const Metres half = std::max({high.x - low.x, high.y - low.y, 0.01F}) * 0.52F;

    depth_.fit(gl::Storage::depth_stencil, album_.size(), 0);
    const gl::Framebuffer target(album_.size());
    target.attach_colour(album_);
    target.attach(gl::Storage::depth_stencil, depth_);
    gl::set_viewport(corner_of_cell(cell), glm::ivec2(kCellSide));
    gl::set_scissor(corner_of_cell(cell), glm::ivec2(kCellSide));
    gl::clear({0, 0, 0, 0});
    gl::set_state({});
    programs_.studio.use();
    programs_.studio.set(
        "world_to_clip",
        glm::ortho(middle.x - half, middle.x + half, middle.y - half, middle.y + half, -50.F, 50.F) * Transform(view));
    programs_.studio.set("key_light", glm::vec4(unit_vector(back + up * 0.7F - right * 0.6F), 1));
    programs_.studio.set("opacity", 1.F);
    programs_.studio.set("wash", glm::vec4());
    gl::MeshBuffer buffer;
    buffer.upload(mesh);
    buffer.draw();
    gl::set_scissor();
}

Icon Icons::thumbnail(const Model* model) const {
    if (model == nullptr) return {};
    if (!model->sprite.empty()) return named(model->sprite);
    const auto [cell, is_new] = claim_cell(with_model(0, model));
    if (is_new) {
        Assembly assembly;
        add_model(assembly, *model, Transform(1), {});
        add_joint(assembly, *model, Joint::flame, Transform(1), {});
        for (const Radians way : {kTurn / 4, -kTurn / 4}) add_joint(assembly, *model, Joint::link, yawing(way), {});
        std::vector<Vec3> corners;
        corners.reserve(assembly.solids.vertices.size());
        for (const SolidVertex& vertex : assembly.solids.vertices) corners.push_back(vertex.at);
        photograph(cell, assembly.solids,
                   {model->size.x > model->size.y * 1.3F ? Point(0.6F, 1) : Point(1, 0.6F), 0.7F}, corners);
    }
    return icon_of(cell);
}

Icon Icons::portrait(const Rules& rules, Outfit outfit) const {
    if (!outfit.body->has(Joint::thigh)) return thumbnail(outfit.body);
    const Finish& finish = outfit.finish;
    std::uint64_t key = with_model(with_model(finish.variant, outfit.body), outfit.hat);
    for (const Model* kit : outfit.worn) key = with_model(key, kit);
    for (const Tint tint : {finish.side, finish.skin, finish.hair})
        key = mixed(key, std::bit_cast<std::uint32_t>(tint.bytes()));
    const auto [cell, is_new] = claim_cell(key);
    if (is_new) {
        Assembly assembly;
        const Pose pose = pose_for(rules, {});
        outfit.held = nullptr;
        add_figure(assembly, outfit, pose, Transform(1));
        photograph(cell, assembly.solids, {1, 0.35F, 0.03F},
                   std::array{kUp * pose.height, kUp * (pose.height - 0.72F)});
    }
    return icon_of(cell);
}

}  // namespace gabion::render
