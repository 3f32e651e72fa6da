#include "records.hpp"

#include <algorithm>

namespace upstage::godot {
namespace {

Array recordsOf(const sortcore_properties& properties) {
    return arrayOf(std::span(properties.items, properties.count), [](const auto& property) {
        return dictionaryOf({{"name", property.name},
                             {"type", property.type},
                             {"text", property.text},
                             {"integer", property.integer},
                             {"number", property.number}});
    });
}

Dictionary pageRecord(const sortcore_page& page) {
    return dictionaryOf({{"file", page.file}, {"width", page.width}, {"height", page.height}});
}

Dictionary layerRecord(const sortcore_layer& layer) {
    return dictionaryOf({{"name", layer.name},
                         {"sort", layer.sort},
                         {"visible", layer.visible},
                         {"properties", recordsOf(layer.properties)}});
}

Dictionary markerRecord(const sortcore_marker& marker) {
    return dictionaryOf({{"id", marker.id},
                         {"shape", marker.shape},
                         {"layer", marker.layer},
                         {"coordinates", arrayOf(std::span(marker.points, 2 * marker.point_count))},
                         {"properties", recordsOf(marker.properties)}});
}

} // namespace

Dictionary recordOf(const sortcore_level& level) {
    return dictionaryOf(
        {{"bounds", level.bounds},
         {"pages", arrayOf(std::span(level.pages, level.page_count), pageRecord)},
         {"layers", arrayOf(std::span(level.layers, level.layer_count), layerRecord)},
         {"markers", arrayOf(std::span(level.markers, level.marker_count), markerRecord)},
         {"properties", recordsOf(level.properties)}});
}

Dictionary recordOf(const sortcore_state& state, const sortcore_traits& traits) {
    return dictionaryOf({{"id", state.id},
                         {"prop", state.prop},
                         {"animation", state.animation},
                         {"properties", recordsOf(state.properties)},
                         {"holder", state.holder},
                         {"time", state.time},
                         {"position", state.position},
                         {"solid_min", state.solid.min},
                         {"solid_size", state.solid.size},
                         {"layer", state.layer},
                         {"flipped", state.flip_x},
                         {"scale", traits.scale}});
}

Dictionary recordOf(const sortcore_motion& motion) {
    return dictionaryOf({{"position", motion.position},
                         {"floor", motion.floor},
                         {"on_floor", motion.on_floor},
                         {"blocked", motion.blocked},
                         {"hit_ceiling", motion.hit_ceiling}});
}

Definition::Definition(const Variant& record)
    : role_(static_cast<std::int32_t>(record["role"].as<std::int64_t>())),
      isSolid_(record["solid"].as<bool>()) {
    for (const Variant& part : record["parts"].items()) {
        addPart(part);
    }
    const Variant sockets = record["sockets"];
    for (const Variant& name : sockets.call("keys").items()) {
        sockets_.push_back({names_.emplace_back(textOf(name.as<String>())).c_str(),
                            sockets.call("get", {name}).as<sortcore_vec3>(), 0});
    }
}

/// The record's `heights` and its `pixels`, which are RGBA, may be empty.
void Definition::addPart(const Variant& record) {
    // The page -1 says that a node draws the part.
    sortcore_part part{
        .solid = {record["min"].as<sortcore_vec3>(), record["size"].as<sortcore_vec3>()},
        .art = record["art"].as<sortcore_rect>(),
        .page = -1};
    const auto heightArray = record["heights"].as<PackedInt32Array>();
    if (const std::span heights = itemsOf(heightArray); !heights.empty()) {
        if (std::ssize(heights) != std::int64_t{part.solid.size.x} * part.solid.size.z) {
            throw std::invalid_argument("a shape needs one height for each column");
        }
        std::vector<std::uint16_t>& stored = heights_.emplace_back(heights.size());
        std::ranges::transform(heights, stored.begin(), [](std::int32_t height) {
            return static_cast<std::uint16_t>(std::clamp(height, 0, UINT16_MAX));
        });
        part.heights = stored.data();
    }
    const auto pixelArray = record["pixels"].as<PackedByteArray>();
    if (const std::span pixels = itemsOf(pixelArray); !pixels.empty()) {
        constexpr std::int64_t channels = 4;
        if (std::ssize(pixels) / channels != std::int64_t{part.art.width} * part.art.height) {
            throw std::invalid_argument("the art needs four bytes for each pixel");
        }
        std::vector<std::uint8_t>& stored = alphas_.emplace_back(pixels.size() / channels);
        for (std::size_t pixel = 0; pixel < stored.size(); ++pixel) {
            stored[pixel] = pixels[channels * pixel + 3];
        }
        part.alpha = stored.data();
    }
    parts_.push_back(part);
}

} // namespace upstage::godot
