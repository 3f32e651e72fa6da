#include "ui/prop_editor/character_tool.hpp"

namespace upstage::prop_editor {

void CharacterTool::press(const PointerState& pointer) {
    const DrawItem character = preview().character();
    const Vec3 at = character.placement.position;
    grabOffset_ = character.bounds().contains(pointer.pixel())
                      ? onScreen({at.x, 0, at.z}) - pointer.position
                      : QPointF();
    move(pointer);
}

void CharacterTool::move(const PointerState& pointer) {
    if (grabOffset_) {
        const Vec3 to = atHeight((pointer.position + *grabOffset_).toPoint());
        preview().walkCharacterTo(to.x, to.z);
        emit session().changed();
    }
}

void CharacterTool::release(const PointerState& /*pointer*/) {
    grabOffset_.reset();
}

void CharacterTool::nudge(QPoint distance) {
    const Vec3 to = preview().character().placement.position + atHeight(distance);
    preview().walkCharacterTo(to.x, to.z);
    emit session().changed();
}

bool CharacterTool::cancel() {
    return std::exchange(grabOffset_, std::nullopt).has_value();
}

void CharacterTool::paint(OverlayPainter& overlay,
                          const std::optional<PointerState>& /*pointer*/) const {
    overlay.painter().setOpacity(0.45);
    for (const DrawItem& part : preview().parts()) {
        overlay.solid(part.shape(), {}, overlay_colour::shape);
    }
    overlay.painter().setOpacity(1);
    const Vec3 at = preview().character().placement.position;
    const QPoint ground = onScreen({at.x, 0, at.z});
    overlay.lines({QLineF(ground, onScreen(at))}, overlay_colour::selection, 1, Qt::DotLine);
    overlay.ring(ground, overlay_colour::selection, {9, 4});
}

QString CharacterTool::hint() const {
    return tr("Drag the character, or move it with the arrow keys. It climbs on shapes in its way "
              "and passes under shapes that are high enough.");
}

Qt::CursorShape CharacterTool::cursor(const PointerState& /*pointer*/) const {
    return grabOffset_ ? Qt::ClosedHandCursor : Qt::OpenHandCursor;
}

QString CharacterTool::describeOrder() const {
    const std::vector<DrawItem> sprites = preview().sprites();
    if (sprites.size() == preview().parts().size()) {
        return {};
    }
    const DrawItem character = preview().character();
    const int height = character.placement.position.y;
    QStringList lines{height == 0 ? tr("On the ground") : tr("At height %1").arg(height)};
    bool afterCharacter = false;
    for (const DrawItem& sprite : sprites) {
        if (sprite.item == character.item) {
            afterCharacter = true;
        } else if (sprite.bounds().intersects(character.bounds())) {
            lines << (afterCharacter ? tr("Behind %1") : tr("In front of %1"))
                         .arg(sprite.item->appearance->partNames.value(
                             static_cast<qsizetype>(sprite.sprite.part)));
        }
    }
    return lines.join(u'\n');
}

} // namespace upstage::prop_editor
