#include "ui/prop_editor/character_tool.hpp"

namespace upstage::prop_editor {

void CharacterTool::press(const PointerState& pointer) {
    const DrawItem figure = preview().figure();
    const Vec3 at = figure.placement.position;
    grip_ = figure.bounds().contains(pointer.pixel()) ? onScreen({at.x, 0, at.z}) - pointer.position
                                                      : QPointF();
    move(pointer);
}

void CharacterTool::move(const PointerState& pointer) {
    if (grip_) {
        const Vec3 to = atHeight((pointer.position + *grip_).toPoint());
        preview().walkFigureTo(to.x, to.z);
        emit session().changed();
    }
}

void CharacterTool::release(const PointerState& /*pointer*/) {
    grip_.reset();
}

void CharacterTool::nudge(QPoint distance) {
    const Vec3 to = preview().figure().placement.position + atHeight(distance);
    preview().walkFigureTo(to.x, to.z);
    emit session().changed();
}

bool CharacterTool::cancel() {
    return std::exchange(grip_, std::nullopt).has_value();
}

void CharacterTool::paint(Marks& marks, const std::optional<PointerState>& /*pointer*/) const {
    marks.painter().setOpacity(0.45);
    for (const DrawItem& part : preview().parts()) {
        marks.solid(part.shape(), {}, ink::shape);
    }
    marks.painter().setOpacity(1);
    const Vec3 at = preview().figure().placement.position;
    const QPoint ground = onScreen({at.x, 0, at.z});
    marks.lines({QLineF(ground, onScreen(at))}, ink::selection, 1, Qt::DotLine);
    marks.ring(ground, ink::selection, {9, 4});
}

QString CharacterTool::hint() const {
    return tr("Drag the figure, or walk it with the arrow keys. It climbs on what it meets and "
              "passes under what is high enough.");
}

Qt::CursorShape CharacterTool::cursor(const PointerState& /*pointer*/) const {
    return grip_ ? Qt::ClosedHandCursor : Qt::OpenHandCursor;
}

QString CharacterTool::verdict() const {
    const std::vector<DrawItem> sprites = preview().sprites();
    if (sprites.size() == preview().parts().size()) {
        return {};
    }
    const DrawItem figure = preview().figure();
    const int height = figure.placement.position.y;
    QStringList lines{height == 0 ? tr("On the ground") : tr("At height %1").arg(height)};
    bool passed = false;
    for (const DrawItem& sprite : sprites) {
        if (sprite.item == figure.item) {
            passed = true;
        } else if (sprite.bounds().intersects(figure.bounds())) {
            lines << (passed ? tr("Behind %1") : tr("In front of %1"))
                         .arg(sprite.item->appearance->partNames.value(
                             static_cast<qsizetype>(sprite.sprite.part)));
        }
    }
    return lines.join(u'\n');
}

} // namespace upstage::prop_editor
