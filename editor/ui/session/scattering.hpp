#pragma once

#include "ui/session/open_level.hpp"

#include <QSet>

/// Scatters the brush's props as objects.
namespace upstage {

/// One stroke of a random brush. Its cost does not depend on the size of the level.
class Scatter {
public:
    /// With a `spacing` of 0, objects keep about their own width apart. The brush must have props.
    Scatter(OpenLevel& level, int spacing);

    double radius() const { return 1.5 * spacing_; }
    /// Returns the edits that fill the free places near a point of the screen. They must be applied
    /// before the next call.
    Edits around(QPoint point);

private:
    bool isFree(QPoint point, const std::vector<Object>& added) const;

    OpenLevel& level_;
    int spacing_;
    std::size_t seed_;
    /// The squares of a grid as wide as the spacing, each of which is tried once.
    QSet<QPoint> tried_;
};

} // namespace upstage
