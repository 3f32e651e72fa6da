#include "ui/prop_editor/figure_tool.hpp"

namespace upstage::prop_editor {

void FigureTool::press(const Pointer& pointer) {
    const DrawItem figure = preview().figure();
    const Vec3 at = figure.placement.position;
    grip_ = figure.bounds().contains(pointer.pixel()) ? onScreen({at.x, 0, at.z}) - pointer.position
                                                      : QPointF();
    move(pointer);
}

void FigureTool::move(const Pointer& pointer) {
    if (grip_) {
        const Vec3 to = atHeight((pointer.position + *grip_).toPoint());
        preview().walkFigureTo(to.x, to.z);
        emit session().changed();
    }
}

void FigureTool::release(const Pointer& /*pointer*/) {
    grip_.reset();
}

void FigureTool::nudge(QPoint distance) {
    const Vec3 to = preview().figure().placement.position + atHeight(distance);
    preview().walkFigureTo(to.x, to.z);
    emit session().changed();
}

bool FigureTool::cancel() {
    return std::exchange(grip_, std::nullopt).has_value();
}

void FigureTool::paint(Marks& marks, const std::optional<Pointer>& /*pointer*/) const {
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

QString FigureTool::hint() const {
    return tr("Drag the figure, or walk it with the arrow keys. It climbs on what it meets and "
              "passes under what is high enough.");
}

Qt::CursorShape FigureTool::cursor(const Pointer& /*pointer*/) const {
    return grip_ ? Qt::ClosedHandCursor : Qt::OpenHandCursor;
}

QString FigureTool::verdict() const {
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
