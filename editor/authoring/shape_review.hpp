#pragma once

#include "authoring/shape_presets.hpp"
#include "scene/level_scene.hpp"

#include <cstdint>
#include <optional>
#include <vector>

/// Lists the shapes that the fitter has proposed, and makes the edits that settle them.
namespace upstage {

enum class ShapesToList : std::uint8_t {
    Proposed,
    /// Also the props whose shapes are accepted, and those that are in use without a shape.
    All,
};

bool hasShape(const Prop& prop);
qsizetype countProposedShapes(const Level& level);
/// Counts the objects and tiles of every prop that has any, by its reference.
QHash<QString, qsizetype> countUsesOfAll(const Level& level);

/// Returns the references of props. Those without a shape come first, then the least sure, and
/// then the accepted ones. Among equals, the most used comes first.
QStringList listShapes(const Level& level, ShapesToList which);

/// Each of these changes props that the document has, and accepts their shapes.
Edits acceptShapes(const Document& document, const QStringList& references);
Edits fitShapesAgain(const Document& document, ImageCache& images, const QStringList& references);
/// A prop that was cut into parts becomes whole again. `Hung` also raises the props' objects.
Edits choosePreset(LevelScene& scene, const QStringList& references, ShapePreset preset);

struct CopiedShapes {
    Edits edits;
    /// The props that cannot take the shapes, because they have other parts or no art.
    QStringList skipped;
};
/// Gives props the shapes and cuts of `source`, moved from the bottom middle of its art to theirs.
CopiedShapes copyShapes(const Document& document, ImageCache& images, const Prop& source,
                        const QStringList& references);

/// Returns whether an edit left every shape where it was on the art. Moving the origin does.
bool keepsShapes(const Prop& before, const Prop& after);

} // namespace upstage
