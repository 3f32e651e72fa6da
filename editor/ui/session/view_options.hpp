#pragma once

#include <cstdint>

/// The current tool and the view settings.
namespace upstage {

enum class ToolKind : std::uint8_t { Select, Place, Brush, Eraser, Rectangle, Fill, Picker, Mark };

inline bool paintsTiles(ToolKind tool) {
    return tool != ToolKind::Select && tool != ToolKind::Place && tool != ToolKind::Mark;
}

enum class Preview : std::uint8_t { Graph, Point, Pixel };

/// How all levels are shown and edited.
struct ViewOptions {
    ToolKind tool = ToolKind::Select;
    Preview preview = Preview::Graph;
    /// Marks the pixels where the preview differs from graph order. Graph order itself is compared
    /// with per-pixel depth.
    bool differences = false;
    bool grid = false;
    bool snap = false;
    bool shapes = false;
    bool slices = false;
    bool points = false;
    bool graph = false;
    bool animate = true;
    bool markers = true;
    bool joins = false;

    friend bool operator==(const ViewOptions&, const ViewOptions&) = default;
};

} // namespace upstage
