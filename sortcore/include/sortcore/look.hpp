#pragma once

#include <sortcore/mask.hpp>
#include <sortcore/shape.hpp>

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

namespace sortcore {

namespace detail {
struct LookData;
}

/// The greatest number of parts in a look, and of sockets.
inline constexpr std::size_t maxParts = 256;

/// One sprite of an object, drawn whole.
struct Part {
    Shape shape;
    /// Covers every frame of the animation, so that no order changes while it loops in place.
    Mask mask;
    /// The depth reference point, which decides point order.
    Vec3 reference{};
    /// The part whose place in the draw order this one shares, as a hand shares the body's.
    /// Without one, the part sorts by its own shape, like the pillar of an arch.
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

/// What may change from one frame of an animation to the next without a new sort.
struct Frame {
    /// Where each socket is, relative to the unflipped object.
    std::vector<Vec3> sockets{};
    /// Every part and socket once, back to front. It orders the pieces that share a place in the
    /// draw order. Empty means leading parts, then sockets, then following parts.
    std::vector<Piece> order{};
    /// The same for a flipped object. Empty means `order`.
    std::vector<Piece> flippedOrder{};
};

/// A prop during one animation. A look never changes, and copies share their data. The
/// constructors throw std::invalid_argument for what does not fit together.
class Look {
public:
    Look(Shape shape, Mask mask);
    explicit Look(std::vector<Part> parts, std::vector<Socket> sockets = {},
                  std::vector<Frame> frames = {});

    const std::vector<Part>& parts() const;
    const std::vector<Socket>& sockets() const;
    /// At least one, each with both orders filled in.
    const std::vector<Frame>& frames() const;

    const std::shared_ptr<const detail::LookData>& data() const { return data_; }

private:
    std::shared_ptr<const detail::LookData> data_;
};

} // namespace sortcore
