#pragma once

#include "catalogue.hpp"

#include <sortcore/shadow_merger.hpp>

#include <optional>
#include <span>
#include <vector>

// Builds the draw list that a game gets.
namespace sortcore::capi {

/// Turns sorted parts into copies from atlas pages, and cuts the shadows that overlap.
class SpriteList {
public:
    void begin(const Rect& viewport);
    /// Adds the quads of one part, or of a piece of it. `common` has all that they share.
    void add(const sortcore_sprite& common, const Animation& animation, std::size_t frame,
             const Placement& placement, const std::optional<Rect>& piece);
    std::span<const sortcore_sprite> finish();
    /// Returns the size on screen of each sprite.
    std::span<const sortcore_vec2> sizes() const { return sizes_; }

private:
    struct ShadowQuad {
        std::size_t sprite = 0;
        std::size_t shadow = 0;
    };

    void addPiece(sortcore_sprite sprite, sortcore_vec2 size, const Rect& piece);

    Rect viewport_;
    std::vector<sortcore_sprite> sprites_;
    std::vector<sortcore_vec2> sizes_;
    std::vector<sortcore_sprite> uncutSprites_;
    std::vector<sortcore_vec2> uncutSizes_;
    std::vector<ShadowQuad> shadowQuads_;
    ShadowMerger shadows_;
};

} // namespace sortcore::capi
