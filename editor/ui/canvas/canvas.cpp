#include "ui/canvas/canvas.hpp"

#include "model/game_camera.hpp"
#include "model/grouping.hpp"
#include "model/object_transform.hpp"
#include "problems/explanation.hpp"
#include "scene/painting.hpp"
#include "scene/picking.hpp"
#include "ui/canvas/audit_overlay.hpp"
#include "ui/canvas/join_overlay.hpp"
#include "ui/canvas/marker_overlay.hpp"
#include "ui/canvas/overlays.hpp"
#include "ui/session/level_operations.hpp"
#include "ui/session/walk_session.hpp"
#include "ui/tools/marker_drag.hpp"

#include <QKeyEvent>

namespace upstage {
namespace {

constexpr int animationInterval = 40;
/// The area that the canvas shows for an empty level.
constexpr QRect emptyLevelView(-10, -190, 340, 200);

} // namespace

Canvas::Canvas(Workspace& workspace, OpenLevel& level)
    : workspace_(workspace), context_{level, workspace.options(),
                                      [this] {
                                          return camera().visibleArea().translated(-toolShift());
                                      },
                                      workspace},
      renderer_(level), walkView_(*this, level) {
    setAccessibleName(tr("Level"));
    setMinimumSize(240, 160);
    resetTool();
    connect(&workspace, &Workspace::optionsChanged, this, [this] {
        toolKind_ != context_.options.tool || (toolKind_ == ToolKind::Marker && tool_->busy())
            ? resetTool()
            : refresh();
    });
    connect(&level.scene(), &LevelScene::changed, this, &Canvas::refresh);
    connect(&level.selection(), &Selection::changed, this, &Canvas::refresh);
    connect(&level.selection(), &Selection::layerChanged, this, &Canvas::refresh);
    connect(&level, &OpenLevel::brushChanged, this, &Canvas::refresh);
    connect(&level, &OpenLevel::shownProblemChanged, this, &Canvas::refresh);
    connect(&level, &OpenLevel::auditChanged, this, &Canvas::refresh);
    connect(&level, &OpenLevel::revealRequested, this, &Canvas::reveal);
    connect(&level, &OpenLevel::walkingChanged, this, [this] {
        setKeyboardPointing(false);
        updateCursor();
        refresh();
    });
    connect(&level.walk(), &WalkSession::changed, this, &Canvas::refresh);
    connect(this, &ZoomView::cameraMoved, this, &Canvas::statusChanged);
    connect(this, &ZoomView::cameraMoved, this, &Canvas::followGameCamera);
    nextFrame_.setSingleShot(true);
    connect(&nextFrame_, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    clock_.start();
    fitLevel();
}

void Canvas::fitLevel() {
    const QRect extent = extentOf(level().scene());
    moveCamera([area = extent.width() > 1 ? extent : emptyLevelView](Camera& camera) {
        camera.fit(area);
    });
}

std::optional<QRect> Canvas::cameraFrame() const {
    const Level& shown = context_.level.document().level();
    if (context_.level.walking() && (context_.options.camera || usesCamera(shown))) {
        return walkView_.cameraFrame();
    }
    return context_.options.camera
               ? std::optional(cameraFrameAt(shown.settings, camera().centre().toPoint(),
                                             shown.settings.bounds.value_or(QRect())))
               : std::nullopt;
}

void Canvas::followGameCamera() {
    const std::optional<QRect> frame = cameraFrame();
    renderer_.setGameCamera(frame ? std::optional(cameraCentreOf(*frame)) : std::nullopt);
}

QPoint Canvas::toolShift() const {
    const Selection& selection = context_.level.selection();
    const int layer = toolKind_ == ToolKind::Place ? selection.objectLayer().value_or(-1)
                      : paintsTiles(toolKind_)     ? selection.layer()
                                                   : -1;
    return layer >= 0 ? context_.level.scene().shiftOf(layer) : QPoint();
}

PointerState Canvas::forTool(PointerState pointer) const {
    pointer.position -= toolShift();
    return pointer;
}

Vec3 Canvas::groundAt(QPointF widgetPoint) const {
    const std::optional<int> layer = context_.level.selection().objectLayer();
    const PointerState at{camera().toLevel(widgetPoint) -
                          (layer ? context_.level.scene().shiftOf(*layer) : QPoint())};
    return context_.groundAt(at.pixel(), at);
}

Vec3 Canvas::pasteTarget() const {
    return groundAt(pointer() ? camera().toWidget().map(pointer()->position)
                              : QRectF(rect()).center());
}

void Canvas::placeAndSelect(const QString& reference, Vec3 ground) {
    if (level().document().prop(reference) != nullptr) {
        placeObject(level(), reference, ground);
        workspace_.setTool(ToolKind::Select);
        setFocus();
    }
}

void Canvas::pointerPressed(const PointerState& pointer) {
    if (level().walking()) {
        return;
    }
    if (pointer.button == Qt::RightButton && !paintsTiles(toolKind_) &&
        toolKind_ != ToolKind::Mark) {
        if (std::shared_ptr(tool_)->finish()) {
            refresh();
        } else if (tool_->busy() ||
                   (toolKind_ != ToolKind::Select && toolKind_ != ToolKind::Transform)) {
            workspace_.setTool(tool_->busy() ? toolKind_ : ToolKind::Select);
            resetTool();
        } else {
            openMenu(pointer);
        }
        return;
    }
    std::shared_ptr(tool_)->press(forTool(pointer));
    refresh();
}

void Canvas::openMenu(const PointerState& pointer) {
    QStringList under = selectableAt(level().scene(), pointer.pixel());
    if (const QString marker =
            markerNear(level().document().level(), pointer.position, handleReach / pointer.scale);
        context_.options.markers && !marker.isEmpty()) {
        under.prepend(marker);
    }
    if (std::ranges::none_of(under,
                             [&](const QString& id) { return level().selection().contains(id); })) {
        level().selection().select(withGroups(level().document(), under.mid(0, 1)));
    }
    emit menuRequested(mapToGlobal(widgetPointOf(pointer.pixel())));
}

void Canvas::pointerMoved(const PointerState& pointer) {
    if (!level().walking()) {
        std::shared_ptr(tool_)->move(forTool(pointer));
    }
    refresh();
}

void Canvas::pointerReleased(const PointerState& pointer) {
    if (level().walking()) {
        return;
    }
    std::shared_ptr(tool_)->release(forTool(pointer));
    if (toolKind_ == ToolKind::Picker && !tool_->busy() && !level().brush().empty()) {
        workspace_.setTool(ToolKind::Brush);
    }
    refresh();
}

Qt::CursorShape Canvas::cursorShape() const {
    return toolKind_ == ToolKind::Select || context_.level.walking() ? Qt::ArrowCursor
                                                                     : Qt::CrossCursor;
}

QPoint Canvas::pixelAfterArrow(QPoint pixel, QPoint steps) const {
    const TileGrid* grid = context_.level.tileGrid();
    if (grid == nullptr || (!paintsTiles(toolKind_) && toolKind_ != ToolKind::Mark)) {
        return ZoomView::pixelAfterArrow(pixel, steps);
    }
    const QPoint offset = onScreen(
        context_.level.document().layer(context_.level.selection().layer()).settings.offset);
    const Cell cell = grid->cellAt(pointer()->position - offset) + Cell{steps.y(), steps.x()};
    return grid->boundsOf(cell).center() + offset;
}

bool Canvas::event(QEvent* event) {
    // No command may change the level during a drag. Losing the focus cancels the drag.
    if (event->type() == QEvent::ShortcutOverride && tool_->busy()) {
        event->accept();
        return true;
    }
    if ((event->type() == QEvent::FocusOut || event->type() == QEvent::Hide) && tool_->busy()) {
        resetTool();
    }
    return ZoomView::event(event);
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    const QPoint arrow = isKeyboardPointing() ? QPoint() : arrowKeyDirection(event->key());
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const bool plain = !(event->modifiers() & ~Qt::KeypadModifier);
    if (event->key() == Qt::Key_Escape && (tool_->busy() || !isKeyboardPointing())) {
        if (!tool_->busy() && toolKind_ != ToolKind::Select && toolKind_ != ToolKind::Mark &&
            !paintsTiles(toolKind_)) {
            workspace_.setTool(ToolKind::Select);
        } else if (!tool_->busy()) {
            level().selection().select({});
            level().showProblem(nullptr);
        }
        resetTool();
    } else if (isEnter && plain && toolKind_ == ToolKind::Mark && !tool_->busy()) {
        emit tilePropRequested();
    } else if (isEnter && !isKeyboardPointing() && std::shared_ptr(tool_)->finish()) {
        refresh();
    } else if (!arrow.isNull() && level().selection().ids().isEmpty() &&
               level().selection().markers().isEmpty()) {
        moveCamera([=](Camera& camera) { camera.pan(-48 * arrow); });
    } else if (!arrow.isNull() && !tool_->busy()) {
        const bool byCell = event->modifiers().testFlag(Qt::ShiftModifier);
        const QSize step = byCell ? level().document().level().settings.grid.size : QSize(1, 1);
        nudgeSelection(level(), {arrow.x() * step.width(), 0, -arrow.y() * step.height()});
    } else {
        ZoomView::keyPressEvent(event);
    }
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event) {
    const bool opens = toolKind_ == ToolKind::Select && event->button() == Qt::LeftButton &&
                       event->modifiers() == Qt::NoModifier && !level().walking();
    const QStringList& ids = level().selection().ids();
    if (opens && ids.size() == 1 &&
        objectsAt(level().scene(), PointerState{camera().toLevel(event->position())}.pixel())
            .contains(ids.front())) {
        emit propOpened(baseOf(level().document().object(ids.front())->prop));
    } else {
        mousePressEvent(event);
    }
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    const ViewOptions& options = context_.options;
    const QColor window = palette().color(QPalette::Window);
    QPainter painter(this);
    const bool walking = level().walking();
    renderer_.setTime(walking           ? level().walk().state().milliseconds()
                      : options.animate ? clock_.elapsed()
                                        : 0);
    followGameCamera();
    renderer_.paint(painter, camera(), options,
                    window.darker(window.lightness() > 128 ? 125 : 160));
    if (options.animate && !walking && renderer_.animated()) {
        nextFrame_.start(animationInterval);
    }

    OverlayPainter overlay(painter, camera().toWidget());
    const QRect view = camera().visibleArea();
    if (const std::optional<QRect> frame = cameraFrame()) {
        paintCameraFrame(overlay, *frame, view);
    }
    OverlayPainter onToolLayer(
        painter, QTransform::fromTranslate(toolShift().x(), toolShift().y()) * camera().toWidget());
    paintGridAndBounds(onToolLayer, level(), options, context_.visibleArea());
    if (options.markers) {
        paintLinks(overlay, level(), view);
        paintMarkers(overlay, level(), view);
    }
    if (options.joins) {
        paintJoins(overlay, level().scene(), view);
    }
    if (options.cuts) {
        paintCuts(overlay, level().scene(), view);
    }
    paintAudit(overlay, level().audit(), view, walking);
    const bool overlaysFit = paintSortOverlays(overlay, level(), options, view);
    paintReason(overlay, level());
    if (!walking) {
        paintSelection(overlay, level(), view);
    }
    paintCycles(overlay, level(), view, options.graph && overlaysFit);
    walking
        ? walkView_.paint(overlay)
        : tool_->paint(onToolLayer, pointer() ? std::optional(forTool(*pointer())) : std::nullopt);
    paintNotes(painter, overlaysFit);
}

void Canvas::paintNotes(QPainter& painter, bool overlaysFit) {
    const ViewOptions& options = context_.options;
    QStringList notes = level().walking() ? walkView_.notes() : QStringList();
    const bool needsPixels = options.differences || options.preview == Preview::Pixel;
    if (needsPixels && !LevelRenderer::canComparePixels(camera())) {
        notes << tr("Zoom in to 100% to compare pixels");
    } else if (const auto count = renderer_.differences()) {
        notes << (options.preview == Preview::Point
                      ? tr("Graph order and point order differ on %1 in view")
                      : tr("Graph order and per-pixel depth differ on %1 in view"))
                     .arg(pixelCount(*count));
    } else if (options.preview != Preview::Graph) {
        notes << (options.preview == Preview::Point
                      ? tr("Point order, as an engine's Y-sort draws it")
                      : tr("Per-pixel depth"));
    }
    if (!overlaysFit) {
        notes << tr("Zoom in to see the overlays");
    }
    if (level().document().level().propSets.empty()) {
        notes << tr("Drop PNG files here to make props");
    }
    OverlayPainter overlay(painter, {});
    for (qsizetype line = 0; line < notes.size(); ++line) {
        overlay.label({width() / 2.0, 20 + 26.0 * static_cast<double>(line)}, notes[line],
                      overlay_colour::plain);
    }
    const auto& shown = level().shownProblem();
    if ((options.graph && overlaysFit) || (shown && !shown->cycle.empty())) {
        paintLegend(painter, {8, height() - 8});
    }
}

void Canvas::resetTool() {
    toolKind_ = context_.options.tool;
    forgetKeyDrag();
    // Install the new tool first, because the old tool emits signals when it cancels its drag.
    const std::shared_ptr<CanvasTool> old = std::exchange(tool_, CanvasTool::make(context_));
    updateCursor();
    refresh();
}

void Canvas::refresh() {
    update();
    emit statusChanged();
}

void Canvas::reveal(const QRect& area) {
    const QRect padded = area.adjusted(-16, -16, 16, 16);
    if (!camera().visibleArea().contains(area) || camera().zoom() < 1) {
        moveCamera([=](Camera& camera) { camera.fit(padded, std::max(camera.zoom(), 2.0)); });
    }
}

} // namespace upstage
