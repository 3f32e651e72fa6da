#include "sprite_list.hpp"

#include <optional>
#include <utility>

namespace sortcore::capi {

void SpriteList::begin(const Rect& viewport) {
    viewport_ = viewport;
    sprites_.clear();
    sizes_.clear();
    shadowQuads_.clear();
    shadows_.clear();
}

void SpriteList::add(const sortcore_sprite& common, const Animation& animation, std::size_t frame,
                     const Placement& placement, const std::optional<Rect>& piece) {
    const std::size_t first = sprites_.size();
    for (const Quad& quad : animation.quads[frame]) {
        const Rect area = quad.bounds.placed(placement);
        if (std::cmp_equal(quad.part, common.part) && area.overlaps(viewport_)) {
            sortcore_sprite sprite = common;
            sprite.source = {quad.source.x, quad.source.y, quad.size.x, quad.size.y};
            sprite.at = {area.left, area.top};
            sprite.page = quad.page;
            if (piece) {
                addPiece(sprite, {area.width(), area.height()}, *piece);
            } else {
                sprites_.push_back(sprite);
                sizes_.push_back({area.width(), area.height()});
            }
        }
    }
    const std::vector<AlphaImage>& alphas = animation.look.frames()[frame].alphas;
    if (!alphas.empty() && sprites_.size() > first) {
        const std::size_t shadow = shadows_.add(alphas[common.part], placement);
        for (std::size_t sprite = first; sprite < sprites_.size(); ++sprite) {
            shadowQuads_.push_back({sprite, shadow});
        }
    }
}

std::span<const sortcore_sprite> SpriteList::finish() {
    if (shadowQuads_.size() < 2) {
        return sprites_;
    }
    shadows_.merge(viewport_);
    uncutSprites_ = sprites_;
    uncutSizes_ = sizes_;
    sprites_.clear();
    sizes_.clear();
    auto next = shadowQuads_.begin();
    for (std::size_t index = 0; index < uncutSprites_.size(); ++index) {
        if (next == shadowQuads_.end() || next->sprite != index) {
            sprites_.push_back(uncutSprites_[index]);
            sizes_.push_back(uncutSizes_[index]);
            continue;
        }
        for (const Rect& piece : shadows_.piecesOf(next++->shadow)) {
            addPiece(uncutSprites_[index], uncutSizes_[index], piece);
        }
    }
    return sprites_;
}

void SpriteList::addPiece(sortcore_sprite sprite, sortcore_vec2 size, const Rect& piece) {
    const Rect whole{sprite.at.x, sprite.at.y, sprite.at.x + size.x, sprite.at.y + size.y};
    const Rect shown = whole.intersected(piece);
    if (!shown.overlaps(viewport_)) {
        return;
    }
    // A scaled piece takes all the pixels of the page that it touches.
    const auto narrow = [](std::int32_t& start, std::int32_t& length, std::int64_t offset,
                           std::int64_t kept, std::int64_t total) {
        const std::int64_t first = offset * length / total;
        length = static_cast<std::int32_t>(((offset + kept) * length + total - 1) / total - first);
        start = static_cast<std::int32_t>(start + first);
    };
    narrow(sprite.source.x, sprite.source.width,
           sprite.flip_x ? whole.right - shown.right : shown.left - whole.left, shown.width(),
           size.x);
    narrow(sprite.source.y, sprite.source.height, shown.top - whole.top, shown.height(), size.y);
    sprite.at = {shown.left, shown.top};
    sprites_.push_back(sprite);
    sizes_.push_back({shown.width(), shown.height()});
}

} // namespace sortcore::capi
