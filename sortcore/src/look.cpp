#include "checks.hpp"
#include "look_data.hpp"

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

namespace sortcore {

using detail::LookData;
using detail::require;

namespace {

std::vector<StatedEntry> defaultStatedOrder(const LookData& look) {
    std::vector<StatedEntry> order;
    for (const std::size_t part : look.leaders) {
        order.push_back({StatedEntry::Kind::Part, part});
    }
    for (std::size_t socket = 0; socket < look.sockets.size(); ++socket) {
        order.push_back({StatedEntry::Kind::Socket, socket});
    }
    for (std::size_t part = 0; part < look.parts.size(); ++part) {
        if (look.parts[part].follows) {
            order.push_back({StatedEntry::Kind::Part, part});
        }
    }
    return order;
}

void findLeaders(LookData& look) {
    for (std::size_t index = 0; index < look.parts.size(); ++index) {
        const Part& part = look.parts[index];
        require(detail::within(part.reference, maxExtent),
                "a reference point must be within 32767 of its object");
        if (part.follows) {
            require(*part.follows < look.parts.size() && !look.parts[*part.follows].follows,
                    "a part can only follow a part that follows none");
        } else {
            look.leaders.push_back(static_cast<std::uint8_t>(index));
        }
    }
}

void completeFrames(LookData& look) {
    if (look.frames.empty()) {
        look.frames.emplace_back();
    }
    const std::vector<StatedEntry> usual = defaultStatedOrder(look);
    look.socketPaths.resize(look.sockets.size());
    for (Frame& frame : look.frames) {
        if (frame.order.empty()) {
            frame.order = usual;
        }
        if (frame.flippedOrder.empty()) {
            frame.flippedOrder = frame.order;
        }
        require(std::ranges::is_permutation(frame.order, usual) &&
                    std::ranges::is_permutation(frame.flippedOrder, usual),
                "a stated order must list every part and socket once");
        require(frame.alphas.empty() || frame.alphas.size() == look.parts.size(),
                "a frame must have an alpha image for every part or for none");
        for (const AlphaImage& alpha : frame.alphas) {
            const Rect& area = alpha.bounds;
            require(std::ssize(alpha.values) == std::int64_t{area.width()} * area.height(),
                    "an alpha image must fill its bounds");
        }
        require(frame.sockets.size() == look.sockets.size(), "a frame must place every socket");
        for (std::size_t socket = 0; socket < frame.sockets.size(); ++socket) {
            require(detail::within(frame.sockets[socket], maxExtent),
                    "a socket must be within 32767 of its object");
            std::vector<Vec2>& path = look.socketPaths[socket];
            const Vec2 offset = project(frame.sockets[socket]);
            if (std::ranges::find(path, offset) == path.end()) {
                path.push_back(offset);
            }
        }
    }
}

} // namespace

Look::Look(Shape shape, Mask mask) : Look(std::vector{Part{std::move(shape), std::move(mask)}}) {}

Look::Look(std::vector<Part> parts, std::vector<Socket> sockets, std::vector<Frame> frames,
           Role role) {
    require(!parts.empty() && parts.size() <= maxParts, "a prop must have from 1 to 256 parts");
    require(sockets.size() <= maxParts, "a prop can have at most 256 sockets");
    auto look = std::make_shared<LookData>();
    for (Socket& socket : sockets) {
        require(socket.part < parts.size(), "a socket belongs to a part that does not exist");
        if (!socket.takes.empty()) {
            require(socket.from < sockets.size() && sockets[socket.from].takes.empty(),
                    "a socket can only take a part from a socket that takes none");
            const auto takesTheSame = [&](const Socket& other) {
                return other.takes == socket.takes && other.from == socket.from;
            };
            require(std::ranges::count_if(sockets, takesTheSame) == 1,
                    "two sockets cannot take the same part");
            // The part must stay in the same place of the draw order as the rest of its object.
            socket.part = sockets[socket.from].part;
            look->takesParts = true;
        }
    }
    for (Part& part : parts) {
        part.solid &= role == Role::Scenery || role == Role::Character;
        look->bounds = look->bounds.united(part.mask.bounds());
    }
    look->role = role;
    look->parts = std::move(parts);
    look->sockets = std::move(sockets);
    look->frames = std::move(frames);
    findLeaders(*look);
    completeFrames(*look);
    data_ = std::move(look);
}

Role Look::role() const {
    return data_->role;
}

const std::vector<Part>& Look::parts() const {
    return data_->parts;
}

const std::vector<Socket>& Look::sockets() const {
    return data_->sockets;
}

const std::vector<Frame>& Look::frames() const {
    return data_->frames;
}

} // namespace sortcore
