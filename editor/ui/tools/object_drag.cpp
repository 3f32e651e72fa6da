#include "ui/tools/object_drag.hpp"

#include "authoring/hung_props.hpp"
#include "model/holding.hpp"
#include "model/marker_edits.hpp"
#include "model/object_edits.hpp"

#include <QLineF>

namespace upstage {
namespace {

/// The radius of a socket's ring, in widget pixels.
constexpr double socketRadius = 11;
/// At a smaller scale, the rings would cover the level and catch every drag.
constexpr double minSocketScale = 0.7;
/// A larger selection keeps its heights. It is a whole area of the level, and it must move fast.
constexpr qsizetype maxRiders = 200;

} // namespace

ObjectDrag::ObjectDrag(const CanvasTool::Context& context, const QString& text,
                       const QStringList& ids, QString leadId, const PointerState& start,
                       Edits initialEdits)
    : context_(context), gesture_(context.level.document(), text),
      initialEdits_(std::move(initialEdits)), leadId_(std::move(leadId)),
      lastPosition_(start.position), keepsHeight_(ids.size() > maxRiders) {
    Q_ASSERT(!ids.isEmpty());
    gesture_.apply(initialEdits_);
    const Document& document = context.level.document();
    ids_ = withoutHeld(document, ids);
    for (const QString& id : std::as_const(ids_)) {
        startPositions_.insert(id, placementOf(document, *document.object(id)).position);
    }
    leadId_ = ids_.contains(leadId_) ? leadId_ : ids_.back();
    draggedObjects_.emplace(context.level.scene(), ids_);

    const Object& lead = *document.object(leadId_);
    keepsHeight_ |= document.layer(*document.layerOf(leadId_)).settings.hasParallax();
    markers_ = initialEdits_.empty() ? context.level.selection().markers() : QStringList();
    const auto appearance = context.level.live().appearances.get(lead.prop);
    if (const Prop* prop = document.prop(lead.prop);
        ids_.size() == 1 && !lead.heldBy && prop != nullptr && isPicture(*prop, *appearance)) {
        picture_ = appearance;
        hasHung_ = lead.at.y > 0 &&
                   hangingPlace(context.level.scene(), picture_, {lead.at, lead.flipX}, leadId_);
    }
}

void ObjectDrag::update(const PointerState& pointer) {
    const QPointF step = pointer.position - std::exchange(lastPosition_, pointer.position);
    if (pointer.has(Qt::ShiftModifier)) {
        height_ -= step.y();
        keepsHeight_ |= step.y() != 0;
    } else {
        groundOffset_ += step;
    }
    const Document& document = context_.level.document();
    const std::optional<SocketSpot> socket = socketAt(pointer);
    if (const auto hold = socket ? std::optional(socket->hold) : std::nullopt; hold != hold_) {
        restart();
        hold_ = hold && canHold(document, hold->holder, leadId_) ? hold : std::nullopt;
        if (hold_) {
            gesture_.apply(holdObject(document, leadId_, *hold_));
        }
    }
    if (hold_) {
        return;
    }

    const Vec3 start = startPositions_.value(leadId_);
    const Vec3 ground{start.x, 0, start.z};
    Vec3 offset = context_.groundAt(onScreen(ground) + groundOffset_.toPoint(), pointer) - ground;
    offset.y = qRound(height_);
    if (!keepsHeight_ && !pointer.has(Qt::AltModifier) && !pointer.has(Qt::ShiftModifier)) {
        if (const std::optional<Vec3> place = placeOfPicture(pointer)) {
            offset = *place - start;
        } else {
            height_ = offset.y += draggedObjects_->lift(offset);
        }
    }
    gesture_.apply(moveObjects(document, ids_, [&](const QString& id, Vec3) {
        return startPositions_.value(id) + offset;
    }));
    const QPoint alongGround = onScreen({offset.x, 0, offset.z});
    gesture_.apply(
        moveMarkers(document, markers_, alongGround - std::exchange(markerOffset_, alongGround)));
}

void ObjectDrag::paint(OverlayPainter& overlay) const {
    if (ids_.size() != 1 || overlay.toWidget().m11() < minSocketScale) {
        return;
    }
    for (const SocketSpot& spot :
         socketsIn(context_.level.scene(), context_.visibleArea(), leadId_)) {
        overlay.ring(onScreen(spot.position), overlay_colour::pin, {socketRadius, socketRadius});
        if (spot.hold == hold_) {
            overlay.label(onScreen(spot.position), QObject::tr("Held by %1").arg(spot.hold.holder),
                          overlay_colour::pin, {0, 26});
        }
    }
}

QString ObjectDrag::hint() {
    return QObject::tr("Shift: raise and lower · Alt: keep the height · Ctrl: invert snapping · "
                       "Drop on a ring: put in a socket · Esc: cancel");
}

std::optional<SocketSpot> ObjectDrag::socketAt(const PointerState& pointer) const {
    if (ids_.size() != 1 || pointer.scale < minSocketScale || pointer.has(Qt::AltModifier) ||
        pointer.has(Qt::ShiftModifier)) {
        return std::nullopt;
    }
    double nearest = socketRadius / pointer.scale;
    const int reach = qCeil(nearest);
    std::optional<SocketSpot> found;
    const QRect around = QRect(pointer.pixel(), QSize(1, 1)).adjusted(-reach, -reach, reach, reach);
    for (const SocketSpot& spot : socketsIn(context_.level.scene(), around, leadId_)) {
        if (const double distance = QLineF(onScreen(spot.position), pointer.position).length();
            distance <= nearest) {
            nearest = distance;
            found = spot;
        }
    }
    return found;
}

std::optional<Vec3> ObjectDrag::placeOfPicture(const PointerState& pointer) {
    if (!picture_) {
        return std::nullopt;
    }
    const QPoint pixel = onScreen(startPositions_.value(leadId_)) + groundOffset_.toPoint();
    const Placement shown{withinWorld(context_.groundAt(pixel, pointer)),
                          context_.level.document().object(leadId_)->flipX};
    const std::optional<Vec3> hung = hangingPlace(context_.level.scene(), picture_, shown, leadId_);
    hasHung_ |= hung.has_value();
    return hasHung_ ? std::optional(hung.value_or(shown.position)) : std::nullopt;
}

/// Undoes the drag so far. A socket can change an object's layer and facing, and those changes must
/// end when the object leaves the socket.
void ObjectDrag::restart() {
    const QStringList selected = context_.level.selection().ids() + markers_;
    markerOffset_ = {};
    gesture_.rewind();
    gesture_.apply(initialEdits_);
    context_.level.selection().select(selected);
}

} // namespace upstage
