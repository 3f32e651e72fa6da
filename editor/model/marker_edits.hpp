#pragma once

#include "model/document.hpp"

#include <functional>

/// The edits that a designer makes to markers. The `ids` must be distinct and must name markers.
namespace upstage {

Edits changeMarkers(const Document& document, const QStringList& ids,
                    const std::function<void(Marker&)>& change);
Edits addMarkers(const Document& document, int layer, const std::vector<Marker>& markers);
/// `distance` is in screen pixels.
Edits moveMarkers(const Document& document, const QStringList& ids, QPointF distance);
Edits removeMarkers(const Document& document, const QStringList& ids);

/// Returns the custom properties that an object or a marker has set for itself.
const Json::Members& ownPropertiesOf(const Document& document, const QString& id);
/// Changes those of any mix of objects and markers.
Edits changeProperties(const Document& document, const QStringList& ids,
                       const std::function<void(Json::Members&)>& change);

} // namespace upstage
