#include "render/gl/driver.hpp"

#include <epoxy/gl.h>

namespace gabion::render::gl {

Status check_driver() {
    const int version = epoxy_gl_version();
    if (version >= 33) return {};
    return fail("{}, and the graphics driver ({}) gives only {}.{}; try a newer driver", kNeedsOpenGl, renderer_name(),
                version / 10, version % 10);
}

std::string renderer_name() {
    const auto* name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    return printable(name != nullptr ? name : "unknown");
}

Quality quality_for(std::string_view renderer) {
    const std::string name = lowered(renderer);
    for (const char* slow :
         {"llvmpipe", "softpipe", "swrast", "swiftshader", "software", "basic render", "svga3d", "virgl"}) {
        if (name.find(slow) != std::string::npos) return Quality::low;
    }
    return Quality::high;
}

}  // namespace gabion::render::gl
