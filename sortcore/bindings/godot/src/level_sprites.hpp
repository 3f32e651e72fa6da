#pragma once

#include "canvas.hpp"

#include <sortcore.h>

#include <unordered_map>

namespace upstage::godot {

/// Draws the sprites of an exported level. Each sprite in view has a canvas item of its own, so
/// that nodes can be drawn between any two, and Godot's limit of lights counts for each alone.
class LevelSprites {
public:
    struct Style {
        /// The texture of each page.
        std::vector<Rid> pages;
        /// The parent of each layer's canvas items.
        std::vector<Rid> stages;
        std::int64_t lightMask = 1;
        std::int64_t filter = 0;
    };

    LevelSprites() = default;
    LevelSprites(const LevelSprites&) = delete;
    LevelSprites& operator=(const LevelSprites&) = delete;
    ~LevelSprites() { setStyle({}); }

    void setStyle(Style style);

    /// Shows a sprite in this frame. `anchor` is the origin of its canvas item, which Y-sort uses.
    void show(const sortcore_sprite& sprite, sortcore_vec2 size, sortcore_vec2 anchor,
              std::int64_t rank);
    /// Hides the sprites that were not shown in this frame.
    void endFrame();

private:
    /// What a canvas item draws.
    struct Picture {
        Rid texture{};
        Vector2 offset, size, source, sourceSize;
        Color color;

        friend bool operator==(const Picture&, const Picture&) = default;
    };

    struct Item {
        Rid rid{};
        Rid stage{};
        Picture picture;
        Vector2 position;
        std::int64_t rank = 0;
        bool isShown = false;
    };

    Item& itemFor(const sortcore_sprite& sprite);

    CanvasMethods canvas_;
    Style style_;
    /// An object has an item for each of its parts and pieces.
    std::unordered_multimap<sortcore_object, Item> items_;
    /// Hidden items. Godot takes long to remove one of many children, so they are used again.
    std::vector<Item> spare_;
};

} // namespace upstage::godot
