#pragma once

#include "model/level.hpp"

#include <QImage>
#include <QPolygon>

#include <optional>
#include <vector>

/// The fitter: it proposes a shape for a piece of art. docs/prop-editor.md lists what it knows.
namespace upstage {

/// What the source of the art knows. Positions count from the art's origin.
struct FitHints {
    View view = View::HeadOn;
    /// The size of a cell of the level's grid, if the art belongs to one.
    std::optional<QSize> cell;
    /// The solid is at least this high, for example because a map draws its top over the player.
    int leastHeight = 0;
};

/// A piece of the art that needs a solid of its own.
struct ProposedPart {
    QString name;
    /// In screen pixels.
    QPolygon cut;
    ShapeSpec shape;
};

struct Proposal {
    /// The best single solid.
    ShapeSpec shape;
    /// From 0, a guess, to 100, an exact match.
    int confidence = 0;
    /// Where one solid cannot be right, as for an arch, these replace it. The first is what the
    /// cuts of the others leave, and has no cut of its own.
    std::vector<ProposedPart> parts;
};

/// `topLeft` is the position of the image on screen. Returns nothing if the art is blank.
std::optional<Proposal> proposeShape(const QImage& art, QPoint topLeft, const FitHints& hints);

} // namespace upstage
