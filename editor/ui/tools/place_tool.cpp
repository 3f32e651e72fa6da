#include "ui/tools/place_tool.hpp"

#include "model/prefabs.hpp"
#include "ui/session/level_operations.hpp"

namespace upstage {

void PlaceTool::press(const PointerState& pointer) {
    if (pointer.button != Qt::LeftButton || (prop() == nullptr && prefab() == nullptr)) {
        return;
    }
    if (scatters()) {
        scatter_.emplace(context_.level, context_.options.scatterSpacing);
        gesture_.emplace(context_.level.document(), QObject::tr("Scatter"));
        move(pointer);
        return;
    }
    Addition added = prefab() != nullptr ? newPrefabCopy(context_.level, positionAt(pointer))
                                         : newObject(context_.level, *prop(), positionAt(pointer));
    if (!added.references.isEmpty()) {
        drag_.emplace(context_, QObject::tr("Place"), added.references, added.references.front(),
                      pointer, std::move(added.edits));
        context_.level.selection().select(added.references);
    }
}

void PlaceTool::move(const PointerState& pointer) {
    if (drag_) {
        drag_->update(pointer);
    } else if (gesture_) {
        gesture_->apply(scatter_->around(pointer.pixel()));
    }
}

void PlaceTool::release(const PointerState& pointer) {
    if (pointer.button == Qt::LeftButton && drag_) {
        drag_->commit();
        drag_.reset();
    } else if (pointer.button == Qt::LeftButton && gesture_) {
        gesture_->commit();
        gesture_.reset();
    }
}

void PlaceTool::paint(OverlayPainter& overlay, const std::optional<PointerState>& pointer) const {
    if (drag_) {
        drag_->paint(overlay);
    } else if (pointer && prefab() != nullptr) {
        paintPrefab(overlay, positionAt(*pointer));
    } else if (pointer && scatters()) {
        const double radius =
            Scatter(context_.level, context_.options.scatterSpacing).radius() * pointer->scale;
        overlay.ring(pointer->position, overlay_colour::selection, {radius, radius});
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
    if (scatters()) {
        return QObject::tr("Drag to scatter · D: place one at a time · Esc: back to selecting");
    }
    return prop() == nullptr && prefab() == nullptr
               ? QObject::tr("Pick a prop in the palette, or drop a PNG file here")
               : QObject::tr("Click to place · X: flip · Alt: on the ground · Ctrl: "
                             "invert snapping · Esc: back to selecting");
}

const Tile* PlaceTool::prop() const {
    const Stamp& brush = context_.level.brush();
    return brush.empty() ? nullptr : &brush.begin()->second;
}

const Prefab* PlaceTool::prefab() const {
    return findPrefab(context_.level.document(), context_.level.picks().prefab);
}

void PlaceTool::paintPrefab(OverlayPainter& overlay, Vec3 position) const {
    if (ghost_.first != *prefab()) {
        ghost_ = {*prefab(), PrefabPicture::of(context_.level.live(), *prefab())};
    }
    const bool flipX = context_.level.picks().prefabFlipped;
    overlay.image(placedBy(ghost_.second.bounds, {position, flipX}).topLeft(),
                  ghost_.second.image.mirrored(flipX, false), 0.7);
}

Vec3 PlaceTool::positionAt(const PointerState& pointer) const {
    Q_ASSERT(prop() != nullptr || prefab() != nullptr);
    const Vec3 ground = withinWorld(context_.groundAt(pointer.pixel(), pointer));
    return pointer.has(Qt::AltModifier) || prefab() != nullptr
               ? ground
               : restingPlace(context_.level, *prop(), ground);
}

void paintGhost(OverlayPainter& overlay, Appearances& appearances, const Tile& prop,
                Vec3 position) {
    const auto appearance = appearances.get(prop.prop);
    const QRect bounds = placedBy(appearance->bounds, {position, prop.flipX});
    overlay.image(bounds.topLeft(), appearance->picture().mirrored(prop.flipX, false), 0.7);
}

} // namespace upstage
