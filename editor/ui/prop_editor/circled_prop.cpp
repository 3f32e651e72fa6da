#include "ui/prop_editor/circled_prop.hpp"

#include "model/prop_edits.hpp"
#include "model/step.hpp"
#include "ui/prop_editor/test_character.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

namespace upstage::prop_editor {
namespace {

constexpr const char* circledId = "circled";
constexpr const char* walkerId = "walker";
/// No file has this name, because the paths of art are absolute.
constexpr const char* walkerImage = "test character";

/// A character is about a cell and a half tall, unless that would dwarf the prop or be lost by it.
int walkerHeightFor(const Prop& prop, const LevelSettings& settings, ImageCache& images) {
    const QRect art = Appearance::of(prop, {}, images).bounds;
    const int usual =
        std::min(settings.grid.size.height() * 3 / 2, 2 * std::max(art.width(), art.height()));
    return std::clamp(std::max(usual, art.height() / 4), 24, 512);
}

Level levelWith(const Prop& prop, const QImage& character) {
    Level level = Level::blank(View::HeadOn);
    level.propSets = {{.key = "prop", .props = {prop}},
                      {.key = "extras", .props = {testCharacterProp(character, walkerImage)}}};
    level.layers.front().objects = {{.id = circledId, .prop = "prop/" + prop.name},
                                    {.id = walkerId, .prop = "extras/character"}};
    return level;
}

ArtCache artWith(Prop prop, ImageCache& images, const QImage& character) {
    std::map<QString, QImage> known{{walkerImage, character}};
    forEachImage(prop, [&](const QString& path) {
        if (const QImage image = images.get(path).image; !image.isNull()) {
            known.emplace(path, image);
        }
    });
    return {ImageCache(known)};
}

/// Returns points (x, z) on the footprints of the parts that a character cannot pass under.
QPolygon footprintPoints(const std::vector<DrawItem>& parts, int characterHeight) {
    int lowest = sortcore::maxCoordinate;
    for (const DrawItem& part : parts) {
        lowest = std::min(lowest, part.shape().bounds().min.y);
    }
    QPolygon points;
    for (const DrawItem& part : parts) {
        const Vec3 min = part.shape().bounds().min;
        if (min.y > lowest + characterHeight / 2) {
            continue;
        }
        int x = min.x;
        for (const auto& column : part.shape().slice(0).columns) {
            for (const int side : {x, x + 1}) {
                if (column) {
                    points << QPoint(side, column->nearZ) << QPoint(side, column->farZ);
                }
            }
            ++x;
        }
    }
    return points;
}

/// Returns a path on which a body with this half width and half depth just clears the points.
QPainterPath pathAround(const QPolygon& points, QPoint clearance) {
    constexpr int directions = 48;
    QPolygonF corners;
    for (int step = 0; step < directions; ++step) {
        const double angle = 2 * std::numbers::pi * (step + 0.5) / directions;
        const QPointF outward(std::cos(angle), std::sin(angle));
        corners << *std::ranges::max_element(
                       points, {},
                       [&](QPoint point) { return QPointF::dotProduct(point, outward); }) +
                       QPoint(outward.x() > 0 ? clearance.x() : -clearance.x(),
                              outward.y() > 0 ? clearance.y() : -clearance.y());
    }
    QPainterPath path;
    path.addPolygon(corners);
    path.closeSubpath();
    return path;
}

} // namespace

CircledProp::CircledProp(const Prop& prop, const LevelSettings& settings, ImageCache& images)
    : CircledProp(prop, images, testCharacterArt(walkerHeightFor(prop, settings, images))) {}

CircledProp::CircledProp(const Prop& prop, ImageCache& images, const QImage& character)
    : document_(levelWith(prop, character)),
      appearances_(document_, artWith(prop, images, character)) {
    const std::vector<DrawItem> sprites = parts();
    const QPolygon footprint = footprintPoints(sprites, character.height());
    Q_ASSERT(!footprint.isEmpty());
    if (std::ranges::all_of(
            sprites, [](const DrawItem& part) { return part.shape().bounds().max.y <= 0; })) {
        // Only a character that stands on a floor can show whether it is one.
        const QRectF floor = footprint.boundingRect();
        round_.addEllipse(floor.center(), floor.width() / 3, floor.height() / 3);
    } else {
        const Vec3 body = scene_.spritesOf(walkerId).at(0).shape().bounds().max;
        round_ = pathAround(footprint, {body.x + 1, body.z + 1});
    }
    const QRect walk = QTransform::fromScale(1, -1).mapRect(round_.boundingRect()).toAlignedRect();
    bounds_ = walk.adjusted(-character.width() / 2, -character.height(), character.width() / 2, 0);
    for (const DrawItem& part : sprites) {
        const auto [min, max] = part.shape().bounds();
        bounds_ |= part.maskBounds() |
                   QRect(onScreen({min.x, max.y, max.z}), onScreen({max.x, min.y, min.z}));
    }
}

bool CircledProp::shows(const Prop& prop) const {
    return document_.level().propSets.front().props.front() == prop;
}

std::vector<DrawItem> CircledProp::parts() const {
    return scene_.spritesOf(circledId);
}

std::vector<DrawItem> CircledProp::spritesAt(double fraction) {
    Q_ASSERT(fraction >= 0 && fraction <= 1);
    const QPoint at = round_.pointAtPercent(fraction).toPoint();
    Object walker = *document_.object(walkerId);
    walker.at = withinWorld({at.x(), 0, at.y()});
    Step(document_, {}).extend({edit::ChangeObjects{{walker}}});
    return scene_.order();
}

} // namespace upstage::prop_editor
