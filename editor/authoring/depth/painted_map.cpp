#include "authoring/depth/painted_map.hpp"

#include <sortcore/compare.hpp>

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace upstage::depth {
namespace {

bool saysItBlocks(const Prop& prop) {
    const QRegularExpression word(QStringLiteral("^(is_?)?(colli|solid|block|wall|obstacle)"),
                                  QRegularExpression::CaseInsensitiveOption);
    return std::ranges::any_of(prop.properties, [&](const Json::Member& property) {
        return property.value == Json(true) && word.match(property.key).hasMatch();
    });
}

/// Pixel art fakes a translucent shadow with a checkerboard of one dark colour.
bool isDitheredShadow(const QImage& picture) {
    std::optional<QRgb> only;
    int pixels = 0;
    int alone = 0;
    const auto isClear = [&](int x, int y) {
        return picture.valid(x, y) && picture.pixel(x, y) == 0;
    };
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            if (const QRgb pixel = picture.pixel(x, y); isSolid(pixel)) {
                if (qGray(pixel) > 80 || pixel != only.value_or(pixel)) {
                    return false;
                }
                only = pixel;
                ++pixels;
                alone += isClear(x - 1, y) && isClear(x + 1, y) && isClear(x, y + 1) ? 1 : 0;
            }
        }
    }
    return 20 * alone > pixels;
}

void measureSolidPixels(SpriteArt& art) {
    if (isDitheredShadow(art.picture)) {
        return;
    }
    for (int y = 0; y < art.picture.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(art.picture.constScanLine(y));
        for (int x = 0; x < art.picture.width(); ++x) {
            if (isSolid(row[x])) {
                art.solidBounds |= QRect(art.bounds.topLeft() + QPoint(x, y), QSize(1, 1));
                ++art.solidArea;
            }
        }
    }
}

template <typename Visit>
void forEachBucket(const QRect& area, int side, Visit visit) {
    const auto bucket = [&](int coordinate) {
        return static_cast<int>(std::floor(static_cast<double>(coordinate) / side));
    };
    for (int y = bucket(area.top()); y <= bucket(area.bottom()); ++y) {
        for (int x = bucket(area.left()); x <= bucket(area.right()); ++x) {
            visit(QPoint(x, y));
        }
    }
}

Level inListedOrder(Level level) {
    for (Layer& layer : level.layers) {
        layer.settings.sort = SortMode::Fixed;
    }
    level.pins.clear();
    return level;
}

} // namespace

int colourDistance(QRgb first, QRgb second) {
    return (std::abs(qRed(first) - qRed(second)) + std::abs(qGreen(first) - qGreen(second)) +
            std::abs(qBlue(first) - qBlue(second))) /
           3;
}

PaintedMap::PaintedMap(Level level, const ImageCache& images)
    : document_(inListedOrder(std::move(level))),
      bucketSide_(std::clamp(2 * document_.level().settings.grid.size.width(), 32, 256)) {
    appearances_.images() = images;
    LevelScene scene(document_, appearances_);
    for (const DrawItem& drawn : scene.order()) {
        const Item& item = *drawn.item;
        const LayerSettings& layer = document_.layer(item.layer).settings;
        if (drawn.sprite.part != 0 || !layer.visible || !item.appearance->isIntact() ||
            item.appearance->bounds.isEmpty()) {
            continue;
        }
        const int index = size();
        PaintedSprite& sprite = sprites_.emplace_back(
            PaintedSprite{item.layer, item.id, item.cell, drawn.placement, artIndexOf(drawn)});
        if (sprite.isTile()) {
            sprite.cellArea = layer.grid->boundsOf(item.cell).translated(onScreen(layer.offset));
            byCell_[sprite.cellArea.topLeft()].push_back(index);
        }
        forEachBucket(boundsOf(index), bucketSide_,
                      [&](QPoint bucket) { byBucket_[bucket].push_back(index); });
    }
}

int PaintedMap::artIndexOf(const DrawItem& drawn) {
    const auto& appearance = drawn.item->appearance;
    const bool flipX = drawn.placement.flipX;
    const std::pair key(appearance.get(), flipX);
    if (const auto known = artIndices_.constFind(key); known != artIndices_.cend()) {
        return *known;
    }
    const QString reference = useOf(document_, *drawn.item).prop;
    SpriteArt art{reference, document_.prop(reference), appearance,
                  appearance->picture().mirrored(flipX, false),
                  placedBy(appearance->bounds, {{}, flipX})};
    measureSolidPixels(art);
    // A shape that was only proposed is no evidence, and a flat one blocks nobody.
    const bool isStated = art.prop->parts.front().shape && !art.prop->confidence;
    const bool isFlat = isStated && appearance->look.parts().front().shape.bounds().max.y <= 0;
    art.blocks = !isFlat && (isStated || saysItBlocks(*art.prop));
    arts_.push_back(std::move(art));
    return artIndices_[key] = static_cast<int>(arts_.size()) - 1;
}

QRect PaintedMap::boundsOf(int sprite) const {
    return artOf(sprite).bounds.translated(onScreen(sprites_[sprite].placement.position));
}

QRect PaintedMap::solidBoundsOf(int sprite) const {
    return artOf(sprite).solidBounds.translated(onScreen(sprites_[sprite].placement.position));
}

QRgb PaintedMap::pixelOf(int sprite, QPoint point) const {
    const QRect area = boundsOf(sprite);
    return area.contains(point) ? artOf(sprite).picture.pixel(point - area.topLeft()) : 0;
}

bool PaintedMap::isCellSized(int sprite) const {
    return sprites_[sprite].isTile() && layerOf(sprite).grid->kind == TileGrid::Kind::Orthogonal &&
           sprites_[sprite].cellArea.contains(boundsOf(sprite));
}

bool PaintedMap::fillsCell(int sprite) const {
    const QSize cell = sprites_[sprite].cellArea.size();
    return isCellSized(sprite) && artOf(sprite).solidArea == cell.width() * cell.height();
}

const std::vector<int>& PaintedMap::tilesAt(QPoint corner) const {
    const auto found = byCell_.constFind(corner);
    return found == byCell_.cend() ? noTiles_ : *found;
}

std::vector<int> PaintedMap::overlapping(int sprite) const {
    const QRect area = boundsOf(sprite);
    std::vector<int> found;
    forEachBucket(area, bucketSide_, [&](QPoint bucket) {
        std::ranges::copy_if(
            *byBucket_.constFind(bucket), std::back_inserter(found),
            [&](int other) { return other != sprite && boundsOf(other).intersects(area); });
    });
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    std::erase_if(found, [&](int other) { return sharedPixels(sprite, other) == 0; });
    return found;
}

std::int64_t PaintedMap::sharedPixels(int first, int second) const {
    std::int64_t pixels = 0;
    for (const sortcore::Part& a : artOf(first).appearance->look.parts()) {
        for (const sortcore::Part& b : artOf(second).appearance->look.parts()) {
            pixels += sortcore::sharedPixels(a.mask, sprites_[first].placement, b.mask,
                                             sprites_[second].placement);
        }
    }
    return pixels;
}

} // namespace upstage::depth
