#include "render/draw/renderer.hpp"

#include "render/gl/state.hpp"
#include "render/ground/colouring.hpp"
#include "sim/game/sky.hpp"

namespace gabion::render {
namespace {

constexpr gl::State kLaidOver{.depth = gl::Depth::tested, .blends = true, .culls = false};

glm::vec4 vec4_of(Tint tint) { return {tint.red, tint.green, tint.blue, tint.alpha}; }

/// Its corner, and one over its size.
glm::vec4 area_of(const MapPicture& picture) {
    return {corner_of(picture.origin),
            1.F / (Point(picture.texels.width, picture.texels.height) * real(picture.stride))};
}

}  // namespace

void Renderer::use_lit(const gl::Program& program, const Stage& stage, const Air& air) const {
    const Daylight& light = stage.daylight;
    const World& world = stage.game.world;
    const float breeze = 0.1F + std::min(real(wind_speed(world, stage.game.rules).value) / 20'000, 0.35F);
    program.use();
    program.set("world_to_clip", stage.camera.world_to_clip());
    program.set("world_to_shadow", shadows_.world_to_texture());
    program.set("eye", {stage.camera.eye(), stage.camera.reach()});
    program.set("to_sun", {light.to_sun, shadows_.texel_size()});
    program.set("sun", vec4_of(light.sun));
    program.set("sky", vec4_of(light.sky.with_alpha(light.gloom)));
    program.set("bounce", vec4_of(light.bounce));
    program.set("mist", vec4_of(light.mist));
    program.set("backdrop", vec4_of(light.backdrop));
    program.set("wind", {toward(radians(world.sky.wind)) * breeze, stage.frame.now().count(), 0});
    program.set("air_area", area_of(air.fog()));
    program.set("road_colour", vec4_of(road_colour(stage.game.rules)));
    std::int32_t unit = 0;
    for (const auto& [name, texture] : {std::pair{"grain_map", &graphics_.grain()},
                                        {"shadow_map", &shadows_.texture()},
                                        {"fog_map", &fog_},
                                        {"lamp_map", &lamplight_}}) {
        texture->bind(unit);
        program.set_sampler(name, unit++);
    }
}

void Renderer::use_flat(const Stage& stage, Metres lift, Tint tint) const {
    programs_.flat.use();
    programs_.flat.set("world_to_clip", stage.camera.world_to_clip());
    programs_.flat.set("eye", {stage.camera.eye(), 0});
    programs_.flat.set("lift", lift);
    programs_.flat.set("tint", vec4_of(tint));
    graphics_.icons().sheet().bind(0);
}

void Renderer::draw_overlay(const Stage& stage) {
    const GroundOverlay& overlay = stage.lists.overlay;
    if (!overlay.has_washes() && !overlay.shows_grid && !overlay.shows_contours) return;
    const Picture blank = Picture::filled(1, 1);
    washes_.upload(overlay.has_washes() ? overlay.washes.texels : blank, gl::Sampling::nearest);
    wash_sizes_.upload(overlay.has_washes() ? overlay.sizes : blank, gl::Sampling::nearest);
    washes_.bind(0);
    wash_sizes_.bind(1);
    const gl::Program& program = programs_.overlay;
    program.use();
    program.set_sampler("sizes", 1);
    program.set("world_to_clip", stage.camera.world_to_clip());
    program.set("wash_area", overlay.has_washes() ? area_of(overlay.washes) : glm::vec4(1));
    program.set("shown", {1, overlay.shows_grid ? 0.25F : 0, overlay.shows_contours ? 0.3F : 0, 0});
    gl::set_state({.depth = gl::Depth::tested, .blends = true, .is_coplanar = true});
    patches_.draw(PatchCache::Layer::ground, patches_.in_sight());
}

/// Shadows and stains, and the sprites that lie on blocks.
void Renderer::draw_ground_pictures(const Stage& stage) {
    gl::set_state(kLaidOver);
    use_flat(stage, 0.16F);
    draw_once(stage.lists.decals);
    FlatMesh& pictures = stage.lists.things.pictures;
    for (const PatchCache::Patch* patch : patches_.in_sight()) pictures.append(patch->pictures);
    pictures.append(stage.lists.ghosts.pictures);
    use_flat(stage, 0.05F, blend(kPlain, stage.daylight.overall(), 0.6F * stage.daylight.gloom));
    draw_once(pictures);
}

void Renderer::draw_canopy(const Stage& stage, const Air& air) {
    constexpr std::size_t kFocusCount = 12;
    constexpr Metres kClearing = 1.3F;
    use_lit(programs_.canopy, stage, air);
    for (std::size_t each = 0; each < kFocusCount; ++each) {
        const bool is_used = each < stage.lists.focus.size();
        programs_.canopy.set(fmt::format("focus[{}]", each).c_str(),
                             is_used ? glm::vec4(stage.lists.focus[each], kClearing) : glm::vec4(0, 0, 0, -1));
    }
    gl::set_state({.blends = true});
    patches_.draw(PatchCache::Layer::canopy, {patches_.in_sight().rbegin(), patches_.in_sight().rend()});
}

/// The figure is drawn through what hides it, and then in a pale line a little to each side, wherever it was not
/// itself.
void Renderer::draw_outlines(const Stage& stage) {
    if (stage.lists.hidden.solids.empty()) return;
    scratch_.upload(stage.lists.hidden.solids);
    const gl::Program& program = programs_.studio;
    program.use();
    program.set("key_light", {stage.camera.up(), 0.6F});
    program.set("wash", glm::vec4());
    program.set("world_to_clip", stage.camera.world_to_clip());
    program.set("opacity", 0.62F);
    gl::set_state({.blends = true, .stencil = gl::Stencil::mark});
    gl::clear_depth();
    scratch_.draw();
    program.set("opacity", 1.F);
    program.set("wash", vec4_of(kText));
    gl::set_state({.depth = gl::Depth::ignored, .stencil = gl::Stencil::unmarked});
    for (const TilePos side : kSides) {
        const Pixel shift = corner_of(side) * (2.8F * stage.badge_scale()) / stage.camera.window();
        program.set("world_to_clip", translation({shift, 0}) * stage.camera.world_to_clip());
        scratch_.draw();
    }
}

void Renderer::draw_passes(const Stage& stage, const Air& air) {
    const DrawLists& lists = stage.lists;
    gl::clear(stage.daylight.backdrop.opaque());
    gl::set_state({});
    use_lit(programs_.solid, stage, air);
    things_.draw();
    patches_.draw(PatchCache::Layer::scenery, patches_.in_sight());
    use_lit(programs_.ground, stage, air);
    patches_.draw(PatchCache::Layer::ground, patches_.in_sight());
    draw_overlay(stage);
    draw_ground_pictures(stage);

    // Grass leaves no depth, so that marks lie over it. It would only clutter an overlay.
    if (!lists.overlay.has_washes()) {
        gl::set_state({.depth = gl::Depth::tested, .culls = false});
        use_lit(programs_.solid, stage, air);
        patches_.draw(PatchCache::Layer::grass, patches_.in_sight());
        draw_once(lists.grass);
    }

    gl::set_state(kLaidOver);
    if (stage.game.world.land.water.is_used()) {
        use_lit(programs_.water, stage, air);
        patches_.draw(PatchCache::Layer::water, patches_.in_sight());
    }

    const Metres lift = 0.25F + stage.stroke(2);
    use_flat(stage, lift);
    draw_once(lists.marks);
    gl::set_state({.depth = gl::Depth::only_behind, .blends = true, .culls = false});
    use_flat(stage, lift, kPlain * 0.35F);
    scratch_.draw();

    draw_canopy(stage, air);
    use_lit(programs_.solid, stage, air);
    draw_once(lists.ghosts.solids);
    gl::set_state(kLaidOver);
    use_flat(stage, 0);
    draw_once(lists.particles);
    draw_outlines(stage);

    gl::set_state(gl::kOverEverything);
    use_flat(stage, 0);
    programs_.flat.set("world_to_clip", gl::window_to_clip(stage.camera.window()));
    draw_once(lists.badges);
}

void Renderer::draw(const Stage& stage, const Air& air) {
    constexpr std::int32_t kSamples = 4;
    const glm::ivec2 size(stage.camera.window());
    patches_.update(stage);
    things_.upload(stage.lists.things.solids);
    fog_.upload(air.fog().texels, gl::Sampling::smooth);
    lamplight_.upload(air.lamplight().texels, gl::Sampling::smooth);
    gl::set_viewport({}, size);
    shadows_.update(stage, graphics_, patches_, things_);
    // From farther off than this, a texel is about a pixel.
    const bool is_filtered = stage.quality == Quality::high || stage.camera.zoom() > 55;
    graphics_.grain().set_filtered(is_filtered);
    shadows_.texture().set_filtered(is_filtered);
    if (stage.quality == Quality::low) return draw_passes(stage, air);

    // Samples are resolved only between buffers of one format, and the window's is not ours to choose.
    sampled_colour_.fit(gl::Storage::colour, size, kSamples);
    sampled_depth_.fit(gl::Storage::depth_stencil, size, kSamples);
    resolved_.fit(gl::Storage::colour, size, 0);
    const gl::Framebuffer plain(size);
    plain.attach(gl::Storage::colour, resolved_);
    {
        const gl::Framebuffer sampled(size);
        sampled.attach(gl::Storage::colour, sampled_colour_);
        sampled.attach(gl::Storage::depth_stencil, sampled_depth_);
        draw_passes(stage, air);
        sampled.copy_out();
    }
    plain.copy_out();
}

}  // namespace gabion::render
