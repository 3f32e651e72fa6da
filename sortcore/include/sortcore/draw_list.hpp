#pragma once

#include <sortcore/geometry.hpp>

#include <algorithm>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <span>

/// This file defines what a scene lists to be drawn.
namespace sortcore {

/// Names an object until it is removed. A default handle names none.
struct Handle {
    std::uint32_t index = 0;
    std::uint32_t generation = 0;

    friend auto operator<=>(const Handle&, const Handle&) = default;
};

/// A sprite is one part of one object. It is the unit that is sorted.
struct Sprite {
    Handle object;
    std::uint32_t part = 0;

    friend auto operator<=>(const Sprite&, const Sprite&) = default;
};

/// A rectangle of a sprite that was cut. The pieces of a sprite cover each pixel of its art once.
struct Piece {
    /// Its index in the draw list.
    std::uint32_t entry = 0;
    /// It is on screen, and may reach beyond the sprite's art or be empty.
    Rect area;
    /// It is not drawn at the place of the whole sprite. At least one piece of a sprite is.
    bool moved = false;
};

/// The sprites to draw, back to front. A sprite that was cut has an entry for each piece.
struct DrawList {
    std::span<const Sprite> sprites;
    /// The entries that are only pieces, in order.
    std::span<const Piece> pieces;

    /// Returns null if the entry is a whole sprite.
    const Piece* pieceAt(std::size_t entry) const {
        const auto found = std::ranges::lower_bound(pieces, entry, {}, &Piece::entry);
        return found != pieces.end() && found->entry == entry ? &*found : nullptr;
    }
};

} // namespace sortcore
