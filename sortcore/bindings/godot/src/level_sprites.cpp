#include "level_sprites.hpp"

#include <algorithm>

namespace upstage::godot {
namespace {

Vector2 vectorOf(std::int32_t x, std::int32_t y) {
    return {static_cast<float>(x), static_cast<float>(y)};
}

Color colorOf(const sortcore_sprite& sprite) {
    const auto channel = [&](int index) { return static_cast<float>(sprite.tint[index]) / 255; };
    return {channel(0), channel(1), channel(2), sprite.opacity};
}

} // namespace

void LevelSprites::setStyle(Style style) {
    for (const auto& entry : std::exchange(items_, {})) {
        canvas_.destroy(entry.second.rid);
    }
    for (const Item& item : std::exchange(spare_, {})) {
        canvas_.destroy(item.rid);
    }
    style_ = std::move(style);
}

LevelSprites::Item& LevelSprites::itemFor(const sortcore_sprite& sprite) {
    const auto [first, end] = items_.equal_range(sprite.object);
    const auto unused =
        std::find_if(first, end, [](const auto& entry) { return !entry.second.isShown; });
    if (unused != end) {
        return unused->second;
    }
    Item item;
    if (spare_.empty()) {
        item.rid = canvas_.create();
        canvas_.setUsesParentMaterial(item.rid, true);
        canvas_.setInterpolated(item.rid, false);
        canvas_.setLightMask(item.rid, style_.lightMask);
        canvas_.setFilter(item.rid, style_.filter);
    } else {
        item = spare_.back();
        spare_.pop_back();
        canvas_.setVisible(item.rid, true);
    }
    return items_.emplace(sprite.object, item)->second;
}

void LevelSprites::show(const sortcore_sprite& sprite, sortcore_vec2 size, sortcore_vec2 anchor,
                        std::int64_t rank) {
    if (sprite.page < 0 || sprite.page >= std::ssize(style_.pages) ||
        sprite.layer >= std::ssize(style_.stages)) {
        return;
    }
    Item& item = itemFor(sprite);
    item.isShown = true;
    // Godot mirrors a rectangle of negative width in place.
    const Picture picture{style_.pages[sprite.page],
                          vectorOf(sprite.at.x - anchor.x, sprite.at.y - anchor.y),
                          vectorOf(sprite.flip_x ? -size.x : size.x, size.y),
                          vectorOf(sprite.source.x, sprite.source.y),
                          vectorOf(sprite.source.width, sprite.source.height),
                          colorOf(sprite)};
    if (change(item.picture, picture)) {
        canvas_.clear(item.rid);
        canvas_.addTexture(item.rid, {picture.offset, picture.size}, picture.texture,
                           {picture.source, picture.sourceSize}, picture.color, false, false);
    }
    if (change(item.stage, style_.stages[sprite.layer])) {
        canvas_.setParent(item.rid, item.stage);
    }
    if (change(item.position, vectorOf(anchor.x, anchor.y))) {
        canvas_.setTransform(item.rid, {.origin = item.position});
    }
    if (change(item.rank, rank)) {
        canvas_.setDrawIndex(item.rid, rank);
    }
}

void LevelSprites::endFrame() {
    for (auto entry = items_.begin(); entry != items_.end();) {
        if (std::exchange(entry->second.isShown, false)) {
            ++entry;
            continue;
        }
        canvas_.setVisible(entry->second.rid, false);
        spare_.push_back(entry->second);
        entry = items_.erase(entry);
    }
}

} // namespace upstage::godot
