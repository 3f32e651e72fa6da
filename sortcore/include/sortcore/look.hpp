#pragma once

#include <sortcore/mask.hpp>
#include <sortcore/shape.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

/// This file describes what the sorter knows about a prop: its parts, sockets and frames.
namespace sortcore {

namespace detail {
struct LookData;
}

/// The greatest number of parts in a look, and of sockets.
inline constexpr std::size_t maxParts = 256;

/// One sprite of an object. It is always drawn whole.
struct Part {
    Shape shape;
    /// The mask covers every frame of the animation, so no order changes while it loops in place.
    Mask mask;
    /// The depth reference point, which decides point order.
    Vec3 reference{};
    /// The leading part whose place in the draw order this one shares, as a hand shares the place
    /// of the body. If it is empty, this part sorts by its own shape, like the pillar of an arch.
    std::optional<std::size_t> follows{};
};

/// A place where an object can hold another.
struct Socket {
    /// The part whose place in the draw order the held object shares.
    std::size_t part = 0;
};

/// One entry of a stated order: a part, or whatever a socket holds.
struct Piece {
    enum class Kind : std::uint8_t { Part, Socket };

    Kind kind = Kind::Part;
    std::size_t index = 0;

    friend bool operator==(Piece, Piece) = default;
};

/// The data that may change from one frame of an animation to the next without a new sort.
struct Frame {
    /// The position of each socket, relative to the unflipped object.
    std::vector<Vec3> sockets{};
    /// The stated order lists every part and socket once, back to front. It orders the pieces that
    /// share a place in the draw order. If it is empty, leading parts come first, then sockets,
    /// then following parts.
    std::vector<Piece> order{};
    /// The stated order of a flipped object. If it is empty, `order` is used.
    std::vector<Piece> flippedOrder{};
};

/// A look describes a prop during one animation. It never changes, and copies share their data. The
/// constructors throw std::invalid_argument if parts, sockets and frames do not fit together.
class Look {
public:
    Look(Shape shape, Mask mask);
    explicit Look(std::vector<Part> parts, std::vector<Socket> sockets = {},
                  std::vector<Frame> frames = {});

    const std::vector<Part>& parts() const;
    const std::vector<Socket>& sockets() const;
    /// Returns at least one frame. Both stated orders of each frame are filled in.
    const std::vector<Frame>& frames() const;

    const std::shared_ptr<const detail::LookData>& data() const { return data_; }

private:
    std::shared_ptr<const detail::LookData> data_;
};

} // namespace sortcore
