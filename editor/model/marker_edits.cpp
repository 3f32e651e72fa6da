#include "model/marker_edits.hpp"

#include "model/marker_geometry.hpp"
#include "model/object_edits.hpp"

#include <QSet>

#include <map>

namespace upstage {

Edits changeMarkers(const Document& document, const QStringList& ids,
                    const std::function<void(Marker&)>& change) {
    edit::ChangeMarkers changed;
    for (const QString& id : ids) {
        Q_ASSERT(document.locateMarker(id));
        Marker& marker = changed.markers.emplace_back(*document.marker(id));
        change(marker);
        marker.points = withinWorld(marker.points);
        Q_ASSERT(marker.id == id && !marker.points.isEmpty());
    }
    return {std::move(changed)};
}

Edits addMarkers(const Document& document, int layer, const std::vector<Marker>& markers) {
    edit::ChangeLayer changed{layer, document.layer(layer).settings};
    for (Marker marker : markers) {
        Q_ASSERT(!document.hasId(marker.id) && !marker.points.isEmpty());
        marker.points = withinWorld(marker.points);
        changed.settings.markers.push_back(std::move(marker));
    }
    return {std::move(changed)};
}

Edits moveMarkers(const Document& document, const QStringList& ids, QPointF distance) {
    return changeMarkers(document, ids, [=](Marker& marker) { marker.points.translate(distance); });
}

Edits removeMarkers(const Document& document, const QStringList& ids) {
    std::map<int, QSet<QString>> byLayer;
    for (const QString& id : ids) {
        byLayer[document.locateMarker(id)->layer].insert(id);
    }
    Edits edits;
    for (const auto& entry : byLayer) {
        edit::ChangeLayer changed{entry.first, document.layer(entry.first).settings};
        std::erase_if(changed.settings.markers,
                      [&](const Marker& marker) { return entry.second.contains(marker.id); });
        edits.emplace_back(std::move(changed));
    }
    return edits;
}

const Json::Members& ownPropertiesOf(const Document& document, const QString& id) {
    Q_ASSERT(document.hasId(id));
    const Object* object = document.object(id);
    return object != nullptr ? object->properties : document.marker(id)->properties;
}

Edits changeProperties(const Document& document, const QStringList& ids,
                       const std::function<void(Json::Members&)>& change) {
    QStringList objects;
    QStringList markers;
    for (const QString& id : ids) {
        (document.locate(id) ? objects : markers) << id;
    }
    return changeObjects(document, objects, [&](Object& object) { change(object.properties); }) +
           changeMarkers(document, markers, [&](Marker& marker) { change(marker.properties); });
}

} // namespace upstage
