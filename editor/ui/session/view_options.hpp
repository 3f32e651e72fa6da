#pragma once

#include <cstdint>

#include "model/level.hpp"

/// The current tool and the view settings.
namespace upstage {

enum class ToolKind : std::uint8_t {
    Select,
    Place,
    Brush,
    Eraser,
    Rectangle,
    Fill,
    Picker,
    Mark,
    Terrain,
    Marker,
    Transform,
    Target
};

inline bool paintsTiles(ToolKind tool) {
    return (tool >= ToolKind::Brush && tool <= ToolKind::Picker) || tool == ToolKind::Terrain;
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
    bool cuts = false;
    /// Shows the game's view, with layers that scroll and repeat.
    bool camera = false;
    Marker::Shape markerShape = Marker::Shape::Point;
    /// The brush puts down one of its props at random, and not all of them as a stamp.
    bool random = false;
    /// The least distance between scattered objects. With 0, it follows from their art.
    int scatterSpacing = 0;

    friend bool operator==(const ViewOptions&, const ViewOptions&) = default;
};

} // namespace upstage
