#pragma once

#include "ui/kit/marks.hpp"
#include "ui/kit/pointer_state.hpp"
#include "ui/session/open_level.hpp"
#include "ui/session/view_options.hpp"

namespace upstage {

/// What the pointer does on the canvas. A tool knows no widget. Destroying one cancels its drag.
class CanvasTool {
public:
    /// What a tool works on. It all outlives the tool.
    struct Context {
        OpenLevel& level;
        const ViewOptions& options;
        std::function<QRect()> visibleArea;

        /// The point of the ground that a point of the screen snaps to. Ctrl inverts snapping.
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
    /// Whether a button is down on something.
    virtual bool busy() const = 0;
    virtual void paint(Marks& overlay, const std::optional<PointerState>& pointer) const = 0;
    /// For the status bar.
    virtual QString hint() const = 0;
};

/// A line from a point down to what is beneath it, a marker there, and its height.
void paintDropLine(Marks& overlay, LevelScene& scene, Vec3 point, const QString& ownId);

} // namespace upstage
