#include "defined_props.hpp"

#include "checks.hpp"
#include "conversions.hpp"

namespace sortcore::capi {
namespace {

Part partOf(const sortcore_part& part, std::span<const sortcore_part> all) {
    detail::require(part.art.width >= 0 && part.art.height >= 0, "art cannot have a negative size");
    Part made{shapeOf(part.solid, part.heights), maskOf(fromC(part.art), part.alpha),
              fromC(part.reference)};
    if (part.follows != nullptr) {
        // If it points to none of the parts, the look refuses the index.
        made.follows =
            std::ranges::find(all, part.follows, [](const sortcore_part& p) { return &p; }) -
            all.begin();
    }
    return made;
}

AlphaImage alphaOf(const sortcore_part& part) {
    constexpr std::int64_t largestShadow = std::int64_t{1} << 24;
    const Rect bounds = fromC(part.art);
    const std::int64_t area = std::int64_t{bounds.width()} * bounds.height();
    detail::require(area <= largestShadow, "a shadow can have at most 16,777,216 pixels");
    const auto size = static_cast<std::size_t>(area);
    return {bounds, part.alpha != nullptr ? std::vector(part.alpha, part.alpha + size)
                                          : std::vector<std::uint8_t>(size, 255)};
}

} // namespace

Shape shapeOf(const sortcore_box& box, const std::uint16_t* heights) {
    const auto [min, size] = box;
    if (heights == nullptr) {
        return Shape::box(fromC(min), fromC(size));
    }
    detail::require(size.x > 0 && size.z > 0 && detail::within(Vec2{size.x, size.z}, maxExtent),
                    "a heightmap must be from 1 to 32767 wide and deep");
    detail::require(detail::within(fromC(min), maxExtent),
                    "a heightmap must start within 32767 of its object");
    return Shape::heightmap({heights, static_cast<std::size_t>(size.x) * size.z}, size.x,
                            {-min.x, min.z + size.z}, min.y);
}

Mask maskOf(const Rect& bounds, const std::uint8_t* alpha) {
    // This checks the limits before the size is used to read `alpha`.
    Mask filled = Mask::filled(bounds);
    if (alpha == nullptr || bounds.empty()) {
        return filled;
    }
    const std::size_t width = bounds.width();
    return Mask::fromAlpha({alpha, width * bounds.height()}, {bounds.width(), bounds.height()},
                           width, {-bounds.left, -bounds.top});
}

DefinedAnimation animationOf(const sortcore_definition& definition) {
    detail::require(definition.parts != nullptr &&
                        (definition.sockets != nullptr || definition.socket_count == 0),
                    "the pointer to the parts or the sockets is null");
    detail::require(std::max(definition.part_count, definition.socket_count) <= maxParts,
                    "a prop can have at most 256 parts and 256 sockets");
    detail::require(definition.role >= 0 && definition.role < std::ssize(roleWords),
                    "there is no such role");
    const auto role = static_cast<Role>(definition.role);
    const std::span parts(definition.parts, definition.part_count);
    std::vector<Part> lookParts;
    std::vector<Quad> quads;
    Frame frame;
    for (const sortcore_part& part : parts) {
        lookParts.push_back(partOf(part, parts));
        lookParts.back().solid = !definition.not_solid;
        quads.push_back({static_cast<std::uint32_t>(quads.size()),
                         part.page,
                         {part.source.x, part.source.y},
                         fromC(part.art)});
        if (role == Role::Shadow) {
            frame.alphas.push_back(alphaOf(part));
        }
    }
    std::vector<Socket> lookSockets;
    std::vector<std::string> names;
    for (const sortcore_socket& socket : std::span(definition.sockets, definition.socket_count)) {
        detail::require(socket.name != nullptr, "a socket's name is null");
        names.emplace_back(socket.name);
        lookSockets.push_back({static_cast<std::size_t>(socket.part)});
        frame.sockets.push_back(fromC(socket.at));
    }
    return {{"", Look(std::move(lookParts), std::move(lookSockets), {frame}, role), {quads}, {1}},
            std::move(names)};
}

} // namespace sortcore::capi
