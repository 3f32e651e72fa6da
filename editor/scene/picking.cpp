#include "scene/picking.hpp"

#include "formats/art_files.hpp"
#include "model/holding.hpp"
#include "model/marker_geometry.hpp"

#include <QMap>

namespace upstage {
namespace {

/// A socket may lie this far outside the art of its object.
constexpr int socketReach = 32;

std::vector<DrawItem> pickable(const LevelScene& scene, std::vector<DrawItem> sprites) {
    std::erase_if(sprites, [&](const DrawItem& sprite) {
        return sprite.item->id.isEmpty() ||
               scene.document().layer(sprite.item->layer).settings.locked;
    });
    return sprites;
}

template <typename Visit>
void forEachPickableMarker(const Level& level, Visit visit) {
    for (const Layer& layer : level.layers) {
        if (layer.settings.editable()) {
            std::ranges::for_each(layer.settings.markers, visit);
        }
    }
}

/// A crate that is dragged past a character's feet must not snap into the socket for a shadow or a
/// grapple.
bool socketSuits(const Appearance& holder, qsizetype socket, Vec3 offset, Role held) {
    if (!holder.look.sockets()[socket].takes.empty()) {
        return false;
    }
    if (holder.look.role() != Role::Character || offset.y > 0) {
        return true;
    }
    return held == (holder.socketNames[socket] == grappleSocket ? Role::Character : Role::Shadow);
}

} // namespace

QStringList objectsAt(LevelScene& scene, QPoint pixel) {
    QStringList ids;
    for (const DrawItem& sprite : pickable(scene, scene.drawList(QRect(pixel, QSize(1, 1))))) {
        if (sprite.covers(pixel)) {
            ids.prepend(sprite.item->id);
        }
    }
    ids.removeDuplicates();
    return ids;
}

QStringList selectableAt(LevelScene& scene, QPoint pixel) {
    const Document& document = scene.document();
    QStringList names;
    for (const DrawItem& sprite : scene.drawList(QRect(pixel, QSize(1, 1)))) {
        const LayerSettings& layer = document.layer(sprite.item->layer).settings;
        if (const QString name = scene.nameOf(*sprite.item);
            layer.sort == SortMode::Graph && !layer.locked && sprite.covers(pixel) &&
            document.locateTile(name)) {
            names.prepend(name);
        }
    }
    names.removeDuplicates();
    return objectsAt(scene, pixel) + names;
}

QStringList objectsIn(LevelScene& scene, const QRect& area) {
    QStringList ids;
    for (const DrawItem& sprite : pickable(scene, scene.shown(area))) {
        const QRect bounds = sprite.bounds();
        const QRect inside = (bounds & area).translated(-bounds.topLeft());
        if (area.contains(bounds) ||
            !opaqueBounds(sprite.cel().facing(sprite.placement.flipX), inside).isEmpty()) {
            ids << sprite.item->id;
        }
    }
    ids.removeDuplicates();
    return ids;
}

QString markerNear(const Level& level, QPointF point, double reach) {
    QString found;
    double nearest = reach;
    const QMarginsF margin = QMarginsF(2, 2, 2, 2) * reach;
    forEachPickableMarker(level, [&](const Marker& marker) {
        if ((marker.points.boundingRect() + margin).contains(point)) {
            const double distance =
                distanceToOutline(marker, point) / (marker.shape == Marker::Shape::Point ? 2 : 1);
            if (distance <= nearest) {
                nearest = distance;
                found = marker.id;
            }
        }
    });
    return found;
}

QStringList markersAround(const Level& level, QPointF point) {
    QMultiMap<double, QString> byArea;
    forEachPickableMarker(level, [&](const Marker& marker) {
        if (const QRectF bounds = marker.points.boundingRect();
            bounds.contains(point) && encloses(marker, point)) {
            byArea.insert(bounds.width() * bounds.height(), marker.id);
        }
    });
    return byArea.values();
}

QStringList markersIn(const Level& level, const QRect& area) {
    QStringList ids;
    forEachPickableMarker(level, [&](const Marker& marker) {
        if (std::ranges::all_of(marker.points,
                                [&](QPointF point) { return QRectF(area).contains(point); })) {
            ids << marker.id;
        }
    });
    return ids;
}

std::vector<SocketSpot> socketsIn(LevelScene& scene, const QRect& area, const QString& held) {
    const Document& document = scene.document();
    const Object* object = document.object(held);
    const Role role = object != nullptr ? roleOf(document, *object) : Role::Scenery;
    std::vector<SocketSpot> spots;
    const QMargins reach(socketReach, socketReach, socketReach, socketReach);
    for (const DrawItem& sprite : pickable(scene, scene.shown(area + reach))) {
        const Appearance& appearance = *sprite.item->appearance;
        if (sprite.sprite.part != 0 || appearance.socketNames.isEmpty() ||
            sprite.item->id == held ||
            (!held.isEmpty() && withoutHeld(document, {held, sprite.item->id}).back() == held)) {
            continue;
        }
        for (qsizetype socket = 0; socket < appearance.socketNames.size(); ++socket) {
            const Vec3 offset = appearance.look.frames()[sprite.frame].sockets[socket];
            const Vec3 position =
                sprite.placement.position + mirrored(offset, sprite.placement.flipX);
            if (area.contains(onScreen(position)) &&
                socketSuits(appearance, socket, offset, role)) {
                spots.push_back({{sprite.item->id, appearance.socketNames[socket]}, position});
            }
        }
    }
    return spots;
}

} // namespace upstage
