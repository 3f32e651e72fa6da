#pragma once

#include "ui/kit/overlay_painter.hpp"
#include "ui/kit/pointer_state.hpp"
#include "ui/session/open_level.hpp"
#include "ui/session/workspace.hpp"

namespace upstage {

/// Handles the pointer on the canvas. A tool does not depend on a widget. Destroying a tool cancels
/// its drag.
class CanvasTool {
public:
    /// The level and options that a tool works with. They must outlive the tool.
    struct Context {
        OpenLevel& level;
        const ViewOptions& options;
        std::function<QRect()> visibleArea;
        Workspace& workspace;

        /// Returns the ground position for a screen point, snapped if snapping is on. Ctrl inverts
        /// snapping.
        Vec3 groundAt(QPoint point, const PointerState& pointer) const {
            const bool snap = options.snap != pointer.has(Qt::ControlModifier);
            return atHeight(snap ? level.document().level().settings.grid.snapped(point) : point);
        }
    };

    virtual ~CanvasTool() = default;

    static std::unique_ptr<CanvasTool> make(const Context& context);

    virtual void press(const PointerState& pointer) = 0;
    virtual void move(const PointerState& pointer) = 0;
    virtual void release(const PointerState& pointer) = 0;
    /// Returns whether a click or a drag is in progress.
    virtual bool busy() const = 0;
    /// Ends what takes several clicks, on Enter or a right click. Returns false if there is nothing
    /// to end.
    virtual bool finish() { return false; }
    virtual void paint(OverlayPainter& overlay,
                       const std::optional<PointerState>& pointer) const = 0;
    /// Returns the text for the status bar.
    virtual QString hint() const = 0;
};

/// Paints a line from a point down to the ground, a ring on the surface below it, and its height.
void paintDropLine(OverlayPainter& overlay, LevelScene& scene, Vec3 point, const QString& ownId);

} // namespace upstage
