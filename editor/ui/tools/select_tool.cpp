#include "ui/tools/select_tool.hpp"

#include "model/grouping.hpp"
#include "model/marker_edits.hpp"

namespace upstage {
namespace {

/// A move of fewer widget pixels than this counts as a click.
constexpr double dragThreshold = 3;

bool addsToSelection(const PointerState& pointer) {
    return pointer.has(Qt::ShiftModifier) || pointer.has(Qt::ControlModifier);
}

} // namespace

QString SelectTool::markerAt(const PointerState& pointer) const {
    return context_.options.markers ? markerNear(context_.level.document().level(),
                                                 pointer.position, handleReach / pointer.scale)
                                    : QString();
}

void SelectTool::press(const PointerState& pointer) {
    if (pointer.button != Qt::LeftButton) {
        return;
    }
    pressed_ = pointer;
    idsUnderPress_ = objectsAt(context_.level.scene(), pointer.pixel());
    handleUnderPress_ = markerHandleAt(context_.level, pointer);
    markerUnderPress_ = markerAt(pointer);
    // A selected area can be dragged by its inside too.
    for (const QString& id : context_.level.selection().markers()) {
        if (markerUnderPress_.isEmpty() &&
            encloses(*context_.level.document().marker(id), pointer.position)) {
            markerUnderPress_ = id;
        }
    }
}

void SelectTool::move(const PointerState& pointer) {
    if (!pressed_) {
        return;
    }
    if (!drag_ && !markerDrag_ && !rubberBand_) {
        if ((pointer.position - pressed_->position).manhattanLength() * pointer.scale <
            dragThreshold) {
            return;
        }
        startDrag();
    }
    if (drag_) {
        drag_->update(pointer);
    } else if (markerDrag_) {
        markerDrag_->update(pointer);
    } else {
        rubberBand_ = QRect::span(pressed_->pixel(), pointer.pixel());
    }
}

void SelectTool::release(const PointerState& pointer) {
    if (pointer.button != Qt::LeftButton || !pressed_) {
        return;
    }
    Selection& selection = context_.level.selection();
    const Document& document = context_.level.document();
    if (drag_) {
        drag_->commit();
    } else if (markerDrag_) {
        markerDrag_->commit();
    } else if (rubberBand_) {
        const QStringList kept = addsToSelection(pointer) ? selection.all() : QStringList();
        selection.select(
            kept + withGroups(document, objectsIn(context_.level.scene(), *rubberBand_)) +
            (context_.options.markers ? markersIn(document.level(), *rubberBand_) : QStringList()));
    } else if (handleUnderPress_ && !handleUnderPress_->isNew && pointer.has(Qt::AltModifier)) {
        clickMarkerHandle();
    } else {
        click(pointer);
    }
    drag_.reset();
    markerDrag_.reset();
    rubberBand_.reset();
    pressed_.reset();
}

void SelectTool::startDrag() {
    Q_ASSERT(pressed_);
    Selection& selection = context_.level.selection();
    // A selected object can be dragged even where another object or a marker covers it.
    const auto selected = std::ranges::find_if(
        idsUnderPress_, [&](const QString& id) { return selection.contains(id); });
    QString leadId = selected != idsUnderPress_.end() ? *selected
                     : !markerUnderPress_.isEmpty()   ? markerUnderPress_
                                                      : idsUnderPress_.value(0);
    if (!handleUnderPress_ && leadId.isEmpty()) {
        return;
    }
    if (!handleUnderPress_ && !selection.contains(leadId)) {
        selection.select(withGroups(context_.level.document(), {leadId}));
    }
    if (selection.ids().isEmpty()) {
        markerDrag_.emplace(context_, *pressed_, handleUnderPress_);
    } else {
        drag_.emplace(context_, QObject::tr("Move"), selection.ids(), std::move(leadId), *pressed_);
    }
}

void SelectTool::clickMarkerHandle() {
    Document& document = context_.level.document();
    document.commit(
        QObject::tr("Remove Corner"),
        changeMarkers(document, context_.level.selection().markers(), [&](Marker& marker) {
            marker.points = withoutCorner(marker, handleUnderPress_->corner);
        }));
}

void SelectTool::click(const PointerState& pointer) {
    Q_ASSERT(pressed_);
    Selection& selection = context_.level.selection();
    const Document& document = context_.level.document();
    QStringList under =
        QStringList{markerAt(*pressed_)} + selectableAt(context_.level.scene(), pressed_->pixel()) +
        (context_.options.markers ? markersAround(document.level(), pressed_->position)
                                  : QStringList());
    under.removeAll(QString());
    under.removeDuplicates();
    if (under.isEmpty()) {
        selection.select(addsToSelection(pointer) ? selection.all() : QStringList());
        return;
    }
    qsizetype index = 0;
    const bool goesBehind = pointer.has(Qt::AltModifier);
    if (goesBehind && !selection.all().isEmpty()) {
        index = (under.indexOf(selection.all().back()) + 1) % under.size();
    }
    // A click takes a whole group. Once some of that is selected, it takes single objects.
    const QStringList group = withGroups(document, {under[index]});
    const bool isInside = goesBehind || std::ranges::any_of(group, [&](const QString& id) {
                              return selection.contains(id);
                          });
    if (addsToSelection(pointer) && isInside) {
        selection.toggle(under[index]);
    } else {
        selection.select((addsToSelection(pointer) ? selection.all() : QStringList()) +
                         (isInside ? group.first(1) : group));
    }
}

void SelectTool::paint(OverlayPainter& overlay, const std::optional<PointerState>& pointer) const {
    for (const MarkerHandle& handle : selectedHandles(context_.level)) {
        handle.isNew ? overlay.dot(handle.at, overlay_colour::selection, 2.5)
                     : overlay.square(handle.at, overlay_colour::selection, 4);
    }
    if (drag_) {
        drag_->paint(overlay);
    } else if (rubberBand_) {
        overlay.polygon(QRectF(*rubberBand_), overlay_colour::selection, 40, Qt::DashLine);
    } else if (pointer && !markerDrag_) {
        const QString name = selectableAt(context_.level.scene(), pointer->pixel()).value(0);
        if (!name.isEmpty() && !context_.level.selection().contains(name)) {
            overlay.painter().setPen(QPen(QColor(255, 255, 255, 170), 0, Qt::DashLine));
            overlay.painter().drawRect(
                overlay.toWidget().mapRect(context_.level.scene().shownBoundsOf(name)));
        }
    }
}

QString SelectTool::hint() const {
    if (!context_.level.selection().markers().isEmpty() && !drag_) {
        return QObject::tr(
            "Drag a square to reshape, or a dot to add a corner · Alt+click a square: remove it");
    }
    return drag_ ? ObjectDrag::hint()
                 : QObject::tr("Click to select, drag to move · Shift+click: add · Alt+click: "
                               "select behind · Arrows: nudge · Page Up, Page Down: height");
}

} // namespace upstage
