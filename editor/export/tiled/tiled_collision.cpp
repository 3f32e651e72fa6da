#include "export/tiled/tiled_collision.hpp"

#include "formats/level_format.hpp"
#include "model/tiled_hints.hpp"

#include <QDir>

namespace upstage {
namespace {

const Json* collisionHintOf(const Prop& prop) {
    return findMember(prop.properties, QString(hints::collision));
}

void addShapes(const Prop& prop, QPoint origin, std::vector<Marker>& shapes) {
    const QDir folder;
    const QString place = prop.name + ": " + hints::collision;
    const Field list(*collisionHintOf(prop), place, folder);
    for (const Field& item : list.items()) {
        shapes.emplace_back(readMarker(item)).points.translate(-origin);
    }
}

} // namespace

TileCollision::TileCollision(const Level& level) {
    for (const PropSet& set : level.propSets) {
        for (const Prop& prop : set.props) {
            if (const Art& art = prop.parts.front().art; collisionHintOf(prop) != nullptr) {
                tiles_.insert({art.image, art.region.value_or(QRect())}, &prop);
            }
        }
    }
}

std::vector<Marker> TileCollision::shapesOf(const Prop& prop) const {
    std::vector<Marker> shapes;
    const Art& art = prop.parts.front().art;
    if (art.pieces.empty() && collisionHintOf(prop) != nullptr) {
        addShapes(prop, art.origin, shapes);
    }
    for (const Art& piece : art.pieces) {
        for (const Prop* tile : tiles_.values({piece.image, piece.region.value_or(QRect())})) {
            if (tile->parts.front().art.adjust == piece.adjust) {
                addShapes(*tile, art.origin + piece.origin, shapes);
                break;
            }
        }
    }
    return shapes;
}

} // namespace upstage
