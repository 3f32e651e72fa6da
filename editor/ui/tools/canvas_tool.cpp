#include "ui/tools/canvas_tool.hpp"

#include "collision/dragging.hpp"
#include "ui/tools/mark_tool.hpp"
#include "ui/tools/marker_tool.hpp"
#include "ui/tools/place_tool.hpp"
#include "ui/tools/select_tool.hpp"
#include "ui/tools/target_tool.hpp"
#include "ui/tools/terrain_tool.hpp"
#include "ui/tools/tile_tool.hpp"
#include "ui/tools/transform_tool.hpp"

namespace upstage {

std::unique_ptr<CanvasTool> CanvasTool::make(const Context& context) {
    switch (context.options.tool) {
    case ToolKind::Select:
        return std::make_unique<SelectTool>(context);
    case ToolKind::Place:
        return std::make_unique<PlaceTool>(context);
    case ToolKind::Mark:
        return std::make_unique<MarkTool>(context);
    case ToolKind::Terrain:
        return std::make_unique<TerrainTool>(context);
    case ToolKind::Marker:
        return std::make_unique<MarkerTool>(context);
    case ToolKind::Transform:
        return std::make_unique<TransformTool>(context);
    case ToolKind::Target:
        return std::make_unique<TargetTool>(context);
    default:
        return std::make_unique<TileTool>(context);
    }
}

void paintDropLine(OverlayPainter& overlay, LevelScene& scene, Vec3 point, const QString& ownId) {
    const QPointF top = onScreen(point);
    const QPointF ground = onScreen({point.x, 0, point.z});
    overlay.ring(ground, overlay_colour::selection, {9, 4});
    if (point.y == 0) {
        return;
    }
    // The line is solid in the air and dotted inside the object below the point.
    const QPointF surface = onScreen({point.x, surfaceUnder(scene, point, ownId), point.z});
    overlay.lines({{surface, ground}}, overlay_colour::selection, 1, Qt::DotLine);
    overlay.lines({{top, surface}}, overlay_colour::selection);
    if (surface != ground) {
        overlay.ring(surface, overlay_colour::selection, {6, 2.5});
    }
    overlay.label(ground, QObject::tr("y %1").arg(point.y), overlay_colour::selection, {34, 0});
}

} // namespace upstage
