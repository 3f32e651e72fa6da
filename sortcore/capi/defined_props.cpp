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

void defineAnimation(Catalogue& catalogue, std::string_view prop, std::string_view animation,
                     std::span<const sortcore_part> parts,
                     std::span<const sortcore_socket> sockets) {
    std::vector<Part> lookParts;
    std::vector<Quad> quads;
    for (const sortcore_part& part : parts) {
        lookParts.push_back(partOf(part, parts));
        quads.push_back({static_cast<std::uint32_t>(quads.size()),
                         part.page,
                         {part.source.x, part.source.y},
                         fromC(part.art)});
    }
    std::vector<Socket> lookSockets;
    std::vector<std::string> names;
    Frame frame;
    for (const sortcore_socket& socket : sockets) {
        detail::require(socket.name != nullptr, "a socket's name is null");
        names.emplace_back(socket.name);
        lookSockets.push_back({static_cast<std::size_t>(socket.part)});
        frame.sockets.push_back(fromC(socket.at));
    }
    const Look look(std::move(lookParts), std::move(lookSockets), {frame});

    if (Prop* known = catalogue.find(prop)) {
        detail::require(known->sockets == names, "the prop's other animations have other sockets");
        known->add({catalogue.store(animation), look, {quads}, {1}});
        return;
    }
    Prop made{.name = catalogue.store(prop), .sockets = std::move(names)};
    made.defaultAnimation = &made.add({catalogue.store(animation), look, {quads}, {1}});
    catalogue.add(std::move(made));
}

} // namespace sortcore::capi
