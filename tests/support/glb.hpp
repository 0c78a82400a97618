// Binary glTF files, as Blender writes them.
#pragma once

#include <string>

#include <nlohmann/json.hpp>

#include "sim/persist/container.hpp"

namespace gabion::test {

/// One magenta sail, 2 m high, whose foot runs 1 m toward the model's front and 1 m to its left.
inline nlohmann::json sail_description() {
    return nlohmann::json::parse(R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0, "scale": [1, 2, 1]}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
        "materials": [{"doubleSided": true, "emissiveFactor": [1, 0, 1], "pbrMetallicRoughness": {"baseColorFactor": [1, 0, 1, 1]}}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"byteLength": 36}]})");
}

inline std::string glb_of(const nlohmann::json& description) {
    std::string corners;
    for (const float figure : {0.F, 0.F, 1.F, 1.F, 0.F, 0.F, 0.F, 1.F, 0.F})
        persist::put_integer(corners, std::bit_cast<std::uint32_t>(figure));
    std::string text = description.dump();
    text.resize((text.size() + 3) / 4 * 4, ' ');
    std::string file = "glTF";
    for (const std::size_t word : {std::size_t{2}, 28 + text.size() + corners.size(), text.size()})
        persist::put_integer(file, static_cast<std::uint32_t>(word));
    file += "JSON" + text;
    persist::put_integer(file, static_cast<std::uint32_t>(corners.size()));
    return file + std::string("BIN\0", 4) + corners;
}

}  // namespace gabion::test
