#pragma once

#include <QPainter>

namespace upstage {

/// Paints pairs of a key and its action at the bottom right of a view. It starts a new line when
/// the view is too narrow.
void paintKeyLegend(QPainter& painter, const QRect& view, QList<std::pair<QString, QString>> keys);

} // namespace upstage
