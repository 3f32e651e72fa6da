#include "ui/tools/place_tool.hpp"

#include "ui/session/level_operations.hpp"

namespace upstage {

void PlaceTool::press(const PointerState& pointer) {
    if (pointer.button != Qt::LeftButton || prop() == nullptr) {
        return;
    }
    Addition added = newObject(context_.level, *prop(), positionAt(pointer));
    if (!added.references.isEmpty()) {
        drag_.emplace(context_, QObject::tr("Place"), added.references, added.references.front(),
                      pointer, std::move(added.edits));
        context_.level.selection().select(added.references);
    }
}

void PlaceTool::move(const PointerState& pointer) {
    if (drag_) {
        drag_->update(pointer);
    }
}

void PlaceTool::release(const PointerState& pointer) {
    if (pointer.button == Qt::LeftButton && drag_) {
        drag_->commit();
        drag_.reset();
    }
}

void PlaceTool::paint(OverlayPainter& overlay, const std::optional<PointerState>& pointer) const {
    if (drag_) {
        drag_->paint(overlay);
    } else if (pointer && prop() != nullptr) {
        const Vec3 position = positionAt(*pointer);
        paintGhost(overlay, context_.level.live().appearances, *prop(), position);
        paintDropLine(overlay, context_.level.scene(), position, {});
    }
}

QString PlaceTool::hint() const {
    if (drag_) {
        return ObjectDrag::hint();
    }
    if (!context_.level.selection().objectLayer()) {
        return QObject::tr("Add or unlock an object layer before you place props");
    }
    return prop() == nullptr ? QObject::tr("Pick a prop in the palette, or drop a PNG file here")
                             : QObject::tr("Click to place · X: flip · Alt: on the ground · Ctrl: "
                                           "invert snapping · Esc: back to selecting");
}

const Tile* PlaceTool::prop() const {
    const Stamp& brush = context_.level.brush();
    return brush.empty() ? nullptr : &brush.begin()->second;
}

Vec3 PlaceTool::positionAt(const PointerState& pointer) const {
    Q_ASSERT(prop() != nullptr);
    const Vec3 ground = withinWorld(context_.groundAt(pointer.pixel(), pointer));
    return pointer.has(Qt::AltModifier) ? ground : restingPlace(context_.level, *prop(), ground);
}

void paintGhost(OverlayPainter& overlay, Appearances& appearances, const Tile& prop,
                Vec3 position) {
    const auto appearance = appearances.get(prop.prop);
    const QRect bounds = placedBy(appearance->bounds, {position, prop.flipX});
    overlay.image(bounds.topLeft(), appearance->picture().mirrored(prop.flipX, false), 0.7);
}

} // namespace upstage
