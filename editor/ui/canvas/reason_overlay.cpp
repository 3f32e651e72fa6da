// This overlay shows why one of two selected objects is in front.

#include "model/grouping.hpp"
#include "problems/explanation.hpp"
#include "ui/canvas/overlays.hpp"

#include <sortcore/depth_buffer.hpp>

namespace upstage {
namespace {

constexpr QColor frontColour = overlay_colour::shape;
constexpr QColor behindColour = overlay_colour::slice;
constexpr int maxVoteImageSide = 2048;

QRect screenBoundsOf(const DrawItem& sprite) {
    const auto [min, max] = sprite.shape().bounds(sprite.placement);
    return toQRect({min.x, -(max.y + max.z), max.x, -(min.y + min.z)});
}

/// Paints the pixels of a vote: solid for the sprite in front, and checkered for the one behind.
void paintVote(OverlayPainter& overlay, const PairExplanation& pair) {
    const QRect area = screenBoundsOf(pair.front) & screenBoundsOf(pair.behind);
    QImage votes(area.size().boundedTo({maxVoteImageSide, maxVoteImageSide}),
                 QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < votes.height(); ++y) {
        for (int x = 0; x < votes.width(); ++x) {
            const sortcore::Vec2 pixel{area.x() + x, area.y() + y};
            const auto front = surfaceDepth(pair.front.shape(), pair.front.placement, pixel);
            const auto behind = surfaceDepth(pair.behind.shape(), pair.behind.placement, pixel);
            const QRgb lost = (x + y) % 2 == 0 ? behindColour.rgb() : qRgb(0, 0, 0);
            votes.setPixel(x, y,
                           !front || !behind || front == behind ? 0
                           : *front < *behind                   ? frontColour.rgb()
                                                                : lost);
        }
    }
    overlay.image(area.topLeft(), votes, 0.75);
}

void paintEvidence(OverlayPainter& overlay, const sortcore::Verdict& verdict,
                   const DrawItem& sprite, const QColor& colour) {
    using sortcore::Reason;
    const sortcore::Box box = sprite.shape().bounds(sprite.placement);
    if (verdict.reason == Reason::Nearer || verdict.reason == Reason::Above) {
        overlay.box(box, colour);
    } else if (verdict.reason == Reason::Slices) {
        overlay.slice(sprite.shape(), sprite.placement, verdict.sliceY, colour);
    } else if (verdict.reason == Reason::NearestColumns) {
        overlay.slice(sprite.shape(), sprite.placement, box.min.y, colour);
    } else if (verdict.reason == Reason::Feet || verdict.reason == Reason::Effect ||
               verdict.reason == Reason::PointOrder || verdict.reason == Reason::ListedOrder) {
        overlay.dot(onScreen(sprite.referencePoint()), colour, 4);
    }
}

} // namespace

void paintReason(OverlayPainter& overlay, OpenLevel& level) {
    const QStringList& names = level.selection().names();
    if (names.size() != 2 || isOneGroup(level.document(), names)) {
        return;
    }
    LevelScene& scene = level.scene();
    PairExplanation pair =
        explainSprites(scene, scene.spritesOf(names[0]), scene.spritesOf(names[1])).front();
    if (!pair.sorted || !pair.sorted->boundsOverlap) {
        return;
    }
    const QRectF behind = pair.behind.bounds();
    const QRectF front = pair.front.bounds();
    pair.behind = leaderOf(scene, pair.behind);
    pair.front = leaderOf(scene, pair.front);
    if (pair.sorted->verdict.reason == sortcore::Reason::Vote) {
        paintVote(overlay, pair);
    }
    paintEvidence(overlay, pair.sorted->verdict, pair.behind, behindColour);
    paintEvidence(overlay, pair.sorted->verdict, pair.front, frontColour);
    // The higher sprite has its label above and the other below, so the labels never overlap.
    const bool frontIsHigher = front.center().y() < behind.center().y();
    const auto name = [&](const QRectF& bounds, bool above, const QString& text,
                          const QColor& colour) {
        overlay.label({bounds.center().x(), above ? bounds.top() : bounds.bottom()}, text, colour,
                      {0, above ? -13.0 : 15.0});
    };
    name(behind, !frontIsHigher, QObject::tr("behind"), behindColour);
    name(front, frontIsHigher, QObject::tr("in front"), frontColour);
}

} // namespace upstage
