#pragma once

#include <sortcore/mask.hpp>
#include <sortcore/shape.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

/// This file describes what the sorter knows about a prop: its parts, sockets and frames.
namespace sortcore {

namespace detail {
struct LookData;
}

/// The greatest number of parts in a look, and of sockets.
inline constexpr std::size_t maxParts = 256;

/// The role of a prop chooses the rules by which it sorts. docs/sorting.md explains them.
enum class Role : std::uint8_t { Scenery, Character, Effect, Shadow };

/// The words for the roles in files.
inline constexpr auto roleWords = std::to_array({"scenery", "character", "effect", "shadow"});

/// One sprite of an object.
struct Part {
    Shape shape;
    /// The mask covers every frame of the animation, so no order changes while it loops in place.
    Mask mask;
    /// The depth reference point, which decides point order.
    Vec3 reference{};
    /// The leading part whose place in the draw order this one shares, as a hand shares the place
    /// of the body. If it is empty, this part sorts by its own shape, like the pillar of an arch.
    std::optional<std::size_t> follows{};
    /// If false, the part sorts by its shape but blocks nobody and is no ground. A look clears it
    /// for effects and shadows.
    bool solid = true;
    /// The name by which a holder's socket can take this part.
    std::string name{};
};

/// A place where an object can hold another.
struct Socket {
    /// The part whose place in the draw order the held object shares.
    std::size_t part = 0;
    /// Together these let a grapple weave two characters. The part named `takes`, of the object in
    /// the socket `from`, is drawn at this socket's place in the stated order.
    std::string takes{};
    std::size_t from = 0;
};

/// One entry of a stated order: a part, or whatever a socket holds.
struct StatedEntry {
    enum class Kind : std::uint8_t { Part, Socket };

    Kind kind = Kind::Part;
    std::size_t index = 0;

    friend bool operator==(StatedEntry, StatedEntry) = default;
};

/// The opacity of each pixel of a picture.
struct AlphaImage {
    /// The bounds, relative to the unflipped object.
    Rect bounds;
    /// The rows, the top one first.
    std::vector<std::uint8_t> values;
};

/// The data that may change from one frame of an animation to the next without a new sort.
struct Frame {
    /// The position of each socket, relative to the unflipped object.
    std::vector<Vec3> sockets{};
    /// The stated order lists every part and socket once, back to front. It orders the entries that
    /// share a place in the draw order. If it is empty, leading parts come first, then sockets,
    /// then following parts.
    std::vector<StatedEntry> order{};
    /// The stated order of a flipped object. If it is empty, `order` is used.
    std::vector<StatedEntry> flippedOrder{};
    /// A shadow has one for each part, so that overlapping shadows can be merged.
    std::vector<AlphaImage> alphas{};
};

/// A look describes a prop during one animation. It never changes, and copies share their data. The
/// constructors throw std::invalid_argument if parts, sockets and frames do not fit together.
class Look {
public:
    Look(Shape shape, Mask mask);
    explicit Look(std::vector<Part> parts, std::vector<Socket> sockets = {},
                  std::vector<Frame> frames = {}, Role role = Role::Scenery);

    Role role() const;
    const std::vector<Part>& parts() const;
    const std::vector<Socket>& sockets() const;
    /// Returns at least one frame. Both stated orders of each frame are filled in.
    const std::vector<Frame>& frames() const;

    const std::shared_ptr<const detail::LookData>& data() const { return data_; }

private:
    std::shared_ptr<const detail::LookData> data_;
};

} // namespace sortcore
