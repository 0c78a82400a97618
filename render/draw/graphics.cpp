#include "render/draw/graphics.hpp"

#include "render/ground/grain.hpp"

namespace gabion::render {

Status Graphics::load(Art& art, Quality quality) {
    struct Source {
        gl::Program Programs::* program;
        std::string_view name;
        std::string_view defines{};
    };
    Programs programs;
    for (const Source& source : {Source{&Programs::ground, "ground"},
                                 {&Programs::solid, "solid"},
                                 {&Programs::canopy, "solid", "#define CANOPY\n"},
                                 {&Programs::water, "water"},
                                 {&Programs::depth, "depth"},
                                 {&Programs::studio, "studio"},
                                 {&Programs::flat, "flat"},
                                 {&Programs::overlay, "overlay"},
                                 {&Programs::panel, "panel"}}) {
        auto program = gl::Program::build(
            art, source.name,
            fmt::format("{}{}", source.defines, quality == Quality::high ? "#define HIGH_QUALITY" : ""));
        GABION_TRY(program);
        programs.*source.program = std::move(*program);
    }
    quality_ = quality;
    programs_ = std::move(programs);
    icons_.emplace(looks_.emplace(art), programs_);
    if (grain_.name() == 0) grain_.upload(ground_grain(), gl::Sampling::tiled);
    return {};
}

}  // namespace gabion::render
