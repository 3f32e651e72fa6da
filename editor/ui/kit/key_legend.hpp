#pragma once

#include <QPainter>

namespace upstage {

/// Keys and what they do, in as many lines as the width needs, along the bottom right.
void paintKeys(QPainter& painter, const QRect& view, QList<std::pair<QString, QString>> keys);

} // namespace upstage
