#include "app/files/mesh_file.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <stdexcept>

#include <glm/gtc/color_space.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <nlohmann/json.hpp>
#include <tiny_gltf.h>

#include "app/files/picture.hpp"
#include "sim/core/text.hpp"

namespace gabion::files {
namespace {

template <class T>
T number_at(const unsigned char* bytes) {
    T number{};
    std::memcpy(&number, bytes, sizeof number);
    return number;
}

template <class T>
const T& part_at(const std::vector<T>& parts, int index) {
    if (index < 0 || index >= std::ssize(parts))
        throw std::runtime_error("it is corrupt: it names a part that it does not have");
    return parts[static_cast<std::size_t>(index)];
}

/// tinygltf walks the description recursively, and copies a buffer for each that is named, so it is bounded first.
void check_description(std::string_view bytes) {
    constexpr std::size_t kHeaderSize = 20;
    static constexpr int kDeepest = 32;
    if (!bytes.starts_with("glTF") || bytes.size() < kHeaderSize)
        throw std::runtime_error("it is not a binary glTF file");
    const auto* header = reinterpret_cast<const unsigned char*>(bytes.data());
    if (number_at<std::uint32_t>(header + 8) > bytes.size()) throw std::runtime_error("it is cut short");
    const std::string_view text = bytes.substr(kHeaderSize, number_at<std::uint32_t>(header + 12));
    if (text.size() > kLargestSmallFile) throw std::runtime_error("its description is larger than the limit of 1 MB");
    const auto description = nlohmann::json::parse(
        text,
        [](int depth, nlohmann::json::parse_event_t, nlohmann::json&) {
            if (depth > kDeepest)
                throw std::runtime_error(fmt::format("its description is nested more than {} deep", kDeepest));
            return true;
        },
        false);
    if (!description.is_object()) throw std::runtime_error("it is corrupt: its description is not JSON");
    for (const char* list : {"buffers", "images"}) {
        for (const nlohmann::json& part : description.value(list, nlohmann::json::array())) {
            if (part.contains("uri"))
                throw std::runtime_error(
                    fmt::format("it refers to {}, which is outside it; export it as glTF Binary",
                                in_quotes(part["uri"].is_string() ? part["uri"].get<std::string>() : "")));
        }
    }
    if (description.value("buffers", nlohmann::json::array()).size() > 1)
        throw std::runtime_error("it has more than one buffer");
}

tinygltf::Model parse_gltf(std::string_view bytes) {
    check_description(bytes);
    tinygltf::TinyGLTF loader;
    // Pictures are decoded later, by our own reader. tinygltf would hand over one whose view lies outside its buffer.
    loader.SetImageLoader([](tinygltf::Image*, int, std::string*, std::string*, int, int, const unsigned char*, int,
                             void*) { return true; },
                          nullptr);
    tinygltf::Model model;
    std::string error;
    std::string warning;
    if (!loader.LoadBinaryFromMemory(&model, &error, &warning, reinterpret_cast<const unsigned char*>(bytes.data()),
                                     static_cast<unsigned>(bytes.size())))
        throw std::runtime_error("it is corrupt: " +
                                 printable(shortened(trimmed(split(error, '\n').front()), kLongestTitle)));
    if (!model.extensionsRequired.empty())
        throw std::runtime_error(fmt::format("it needs the extension {}; export it without compression",
                                             in_quotes(model.extensionsRequired.front())));
    if (!model.skins.empty())
        throw std::runtime_error("it has an armature, and only a model with no joints can be used");
    return model;
}

/// It throws what is wrong. Every offset in the file is checked before it is used.
class MeshReader {
public:
    explicit MeshReader(const tinygltf::Model& file) : file_(file), is_visited_(file.nodes.size()) {}

    render::ModelDef read() && {
        // glTF has y up and its front toward z. Ours has x forward, y to the right and z up.
        const glm::mat4 axes(0, -1, 0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0, 1);
        std::vector<std::pair<int, glm::mat4>> waiting;
        if (!file_.scenes.empty()) {
            for (const int node : part_at(file_.scenes, std::max(0, file_.defaultScene)).nodes)
                waiting.emplace_back(node, axes);
        }
        while (!waiting.empty()) {
            const auto [index, above] = waiting.back();
            waiting.pop_back();
            const tinygltf::Node& node = part_at(file_.nodes, index);
            if (is_visited_[static_cast<std::size_t>(index)])
                throw std::runtime_error("it is corrupt: an object has two parents, or is its own");
            is_visited_[static_cast<std::size_t>(index)] = true;
            const glm::mat4 placement = above * placement_of(node);
            for (const int child : node.children) waiting.emplace_back(child, placement);
            if (node.mesh < 0) continue;
            for (const tinygltf::Primitive& primitive : part_at(file_.meshes, node.mesh).primitives)
                add(primitive, placement);
        }
        if (model_.facets.empty()) throw std::runtime_error("it has no triangles");
        return std::move(model_);
    }

private:
    static glm::mat4 placement_of(const tinygltf::Node& node) {
        if (node.matrix.size() == 16) return glm::make_mat4(node.matrix.data());
        glm::dmat4 placement(1);
        if (node.translation.size() == 3)
            placement = glm::translate(placement, glm::make_vec3(node.translation.data()));
        if (const std::vector<double>& turn = node.rotation; turn.size() == 4)
            placement *= glm::mat4_cast(glm::dquat(turn[3], turn[0], turn[1], turn[2]));
        if (node.scale.size() == 3) placement = glm::scale(placement, glm::make_vec3(node.scale.data()));
        return placement;
    }

    [[nodiscard]] std::span<const unsigned char> bytes_of(int view_index) const {
        const tinygltf::BufferView& view = part_at(file_.bufferViews, view_index);
        const std::span<const unsigned char> buffer = part_at(file_.buffers, view.buffer).data;
        if (view.byteOffset > buffer.size() || view.byteLength > buffer.size() - view.byteOffset)
            throw std::runtime_error("it is corrupt: a part of it lies past its end");
        return buffer.subspan(view.byteOffset, view.byteLength);
    }

    /// One element of an accessor. The components that it lacks are 1.
    [[nodiscard]] glm::vec4 element(int accessor_index, std::size_t place) const {
        const tinygltf::Accessor& accessor = part_at(file_.accessors, accessor_index);
        if (accessor.sparse.isSparse) throw std::runtime_error("it has sparse data; export it without shape keys");
        const std::span<const unsigned char> bytes = bytes_of(accessor.bufferView);
        const int width = tinygltf::GetComponentSizeInBytes(static_cast<std::uint32_t>(accessor.componentType));
        const int components = std::min(4, tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(accessor.type)));
        const int stride = accessor.ByteStride(part_at(file_.bufferViews, accessor.bufferView));
        if (width < 1 || components < 1 || stride < 1 || place >= std::min(accessor.count, bytes.size()) ||
            accessor.byteOffset > bytes.size() ||
            accessor.byteOffset + place * static_cast<std::size_t>(stride) +
                    static_cast<std::size_t>(width * components) >
                bytes.size())
            throw std::runtime_error("it is corrupt: a corner lies past the end of its data");
        glm::vec4 value(1);
        const unsigned char* at = &bytes[accessor.byteOffset + place * static_cast<std::size_t>(stride)];
        for (int component = 0; component < components; ++component, at += width) {
            if (accessor.componentType == TINYGLTF_COMPONENT_TYPE_FLOAT)
                value[component] = number_at<float>(at);
            else if (width == 1)
                value[component] = static_cast<float>(*at) / (accessor.normalized ? UINT8_MAX : 1.F);
            else if (width == 2)
                value[component] =
                    static_cast<float>(number_at<std::uint16_t>(at)) / (accessor.normalized ? UINT16_MAX : 1.F);
            else
                value[component] = static_cast<float>(number_at<std::uint32_t>(at));
            if (!std::isfinite(value[component]))
                throw std::runtime_error("it is corrupt: a figure in it is not a number");
        }
        return value;
    }

    const Grid<Rgba>& texture(int index) {
        constexpr std::size_t kMostTextures = 4;
        const int source = part_at(file_.textures, index).source;
        if (const auto known = textures_.find(source); known != textures_.end()) return known->second;
        if (textures_.size() == kMostTextures)
            throw std::runtime_error(fmt::format("it has more than the limit of {} textures", kMostTextures));
        const std::span<const unsigned char> bytes = bytes_of(part_at(file_.images, source).bufferView);
        auto picture = decode_picture({reinterpret_cast<const char*>(bytes.data()), bytes.size()}, kLongestTextureSide);
        if (!picture) throw std::runtime_error("its texture cannot be used: " + picture.error());
        return textures_[source] = std::move(*picture);
    }

    /// The material's colour, times that of the corners and of the texture at the triangle's middle.
    Colour colour_of(const tinygltf::Primitive& primitive, const tinygltf::Material& material,
                     const std::array<std::size_t, 3>& corners) {
        const auto middle = [&](const std::string& attribute) {
            const auto found = primitive.attributes.find(attribute);
            if (found == primitive.attributes.end()) return glm::vec4(1);
            return (element(found->second, corners[0]) + element(found->second, corners[1]) +
                    element(found->second, corners[2])) /
                   3.F;
        };
        const tinygltf::PbrMetallicRoughness& paint = material.pbrMetallicRoughness;
        glm::vec3 linear = glm::vec3(middle("COLOR_0"));
        if (paint.baseColorFactor.size() >= 3) linear *= glm::vec3(glm::make_vec3(paint.baseColorFactor.data()));
        if (paint.baseColorTexture.index >= 0) {
            const Grid<Rgba>& picture = texture(paint.baseColorTexture.index);
            const glm::vec2 place = glm::fract(glm::clamp(
                glm::vec2(middle(fmt::format("TEXCOORD_{}", paint.baseColorTexture.texCoord))), -1e6F, 1e6F));
            const Rgba texel = picture[picture.bounds().clamp(
                {static_cast<std::int32_t>(place.x * static_cast<float>(picture.width)),
                 static_cast<std::int32_t>(place.y * static_cast<float>(picture.height))})];
            linear *= glm::convertSRGBToLinear(glm::vec3(texel[0], texel[1], texel[2]) / 255.F);
        }
        if (glm::any(glm::isnan(linear))) return {};
        const glm::uvec3 bytes(glm::convertLinearToSRGB(glm::clamp(linear, 0.F, 1.F)) * 255.F + 0.5F);
        return {bytes.r << 16U | bytes.g << 8U | bytes.b};
    }

    void add(const tinygltf::Primitive& primitive, const glm::mat4& placement) {
        constexpr float kFarthest = 20;
        const auto positions = primitive.attributes.find("POSITION");
        if ((primitive.mode != TINYGLTF_MODE_TRIANGLES && primitive.mode != -1) ||
            positions == primitive.attributes.end())
            throw std::runtime_error("it has loose points, lines or strips; export only its faces");
        const auto normals = primitive.attributes.find("NORMAL");
        const tinygltf::Material material =
            primitive.material < 0 ? tinygltf::Material() : part_at(file_.materials, primitive.material);
        const std::size_t count =
            part_at(file_.accessors, primitive.indices < 0 ? positions->second : primitive.indices).count / 3;
        if (count == 0) throw std::runtime_error("it is corrupt: a mesh has no triangle");
        if (count > kMostTriangles - triangles_)
            throw std::runtime_error(fmt::format("it has more than the limit of {} triangles", kMostTriangles));
        triangles_ += count;
        const glm::mat3 for_normals = glm::transpose(glm::inverse(glm::mat3(placement)));
        for (std::size_t triangle = 0; triangle < count; ++triangle) {
            std::array<std::size_t, 3> corners{triangle * 3, triangle * 3 + 1, triangle * 3 + 2};
            for (std::size_t& corner : corners) {
                if (primitive.indices >= 0)
                    corner = static_cast<std::size_t>(std::clamp(element(primitive.indices, corner).x, 0.F, 1e9F));
            }
            if (glm::determinant(glm::mat3(placement)) < 0) std::swap(corners[1], corners[2]);
            render::Facet facet{
                .colour = colour_of(primitive, material, corners),
                .takes_side = lowered(split(material.name, '.').front()) == "side",
                .glows = std::ranges::any_of(material.emissiveFactor, [](double light) { return light > 0; }),
                .has_back = material.doubleSided};
            for (std::size_t each = 0; each < corners.size(); ++each) {
                const glm::vec3 at = placement * glm::vec4(glm::vec3(element(positions->second, corners[each])), 1);
                if (!glm::all(glm::lessThanEqual(glm::abs(at), glm::vec3(kFarthest))))
                    throw std::runtime_error(
                        fmt::format("it reaches more than the limit of {} m from its origin", kFarthest));
                facet.corners[each] = {at.x, at.y, at.z};
                if (normals == primitive.attributes.end()) continue;
                const glm::vec3 normal =
                    glm::normalize(for_normals * glm::vec3(element(normals->second, corners[each])));
                if (glm::length(normal) < 2) facet.normals[each] = {normal.x, normal.y, normal.z};
            }
            model_.facets.push_back(facet);
        }
    }

    const tinygltf::Model& file_;
    std::vector<bool> is_visited_;
    std::map<int, Grid<Rgba>> textures_;
    std::size_t triangles_ = 0;
    render::ModelDef model_;
};

}  // namespace

Result<render::ModelDef> read_mesh(const Path& path) {
    const auto bytes = read_file(path, kLargestMeshFile);
    GABION_TRY(bytes);
    try {
        const tinygltf::Model file = parse_gltf(*bytes);
        return MeshReader(file).read();
    } catch (const std::exception& fault) {
        return fail("cannot use {} as a model: {}", shown(path), fault.what());
    }
}

}  // namespace gabion::files
