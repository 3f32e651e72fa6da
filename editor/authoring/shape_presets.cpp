#include "authoring/shape_presets.hpp"

#include "authoring/fitting/footprints.hpp"
#include "authoring/fitting/shading.hpp"
#include "authoring/fitting/view_rules.hpp"
#include "authoring/shape_fitting.hpp"
#include "model/shape_edits.hpp"

#include <algorithm>

namespace upstage {
namespace {

using fitting::Outline;
using fitting::OutlineColumn;
using fitting::Prism;

Prism boxAroundArt(const fitting::SolidArt& art, const FitHints& hints) {
    const Outline outline = art.outline();
    const int tall = topOf(outline) - bottomOf(outline);
    std::optional<Prism> box;
    if (hints.view == View::Isometric && widthOf(outline) >= 4) {
        box = isometricBoxUnder(outline, fitting::groundSlope(hints));
    } else if (hints.view == View::Oblique) {
        box = obliqueBoxUnder(outline);
    }
    if (!box) {
        const int depth =
            std::max(findTopFace(art, outline).rows, std::min(widthOf(outline), tall) / 3);
        box = {.left = outline.front().x,
               .width = widthOf(outline),
               .nearZ = static_cast<double>(bottomOf(outline)),
               .depth = std::min<double>(depth, 0.72 * tall)};
    }
    box->height = std::max(heightOver(outline, *box, 0.9), 1.0);
    return *box;
}

/// In an isometric view it runs along the ground line that the art follows more closely.
ShapeSpec thinPanel(Outline outline, const FitHints& hints, int thickness) {
    const double slope = hints.view == View::Isometric ? fitting::groundSlope(hints) : 0;
    const auto extentAlong = [&](double rise) {
        const auto levelled = [&](int OutlineColumn::*edge) {
            return [=](const OutlineColumn& column) { return column.*edge - rise * column.x; };
        };
        return std::pair(quantileOver(outline, 0, levelled(&OutlineColumn::low)),
                         quantileOver(outline, 1, levelled(&OutlineColumn::high)));
    };
    const auto heightAlong = [&](double rise) {
        return extentAlong(rise).second - extentAlong(rise).first;
    };
    const double rise = heightAlong(slope) <= heightAlong(-slope) ? slope : -slope;
    const double bottom = extentAlong(rise).first;
    const int height = std::max(qRound(heightAlong(rise)) - thickness, 1);
    if (rise == 0) {
        return {.min = {outline.front().x, 0, qRound(bottom)},
                .size = {widthOf(outline), height, thickness}};
    }
    return polygonBetween(
        outline, [&](const OutlineColumn& column) { return bottom + rise * column.x; },
        [&](const OutlineColumn& column) { return bottom + rise * column.x + thickness; }, height);
}

ShapeSpec presetShape(const Cel& cel, ShapePreset preset, const FitHints& hints) {
    const fitting::SolidArt art(cel.image, cel.bounds.topLeft());
    const Outline outline = art.outline();
    ShapeSpec flat{.min = {cel.bounds.x(), 0, -cel.bounds.y() - cel.bounds.height()},
                   .size = {cel.bounds.width(), 0, cel.bounds.height()}};
    if (widthOf(outline) > maxFootprintSide) {
        return preset == ShapePreset::Ground || preset == ShapePreset::Flat
                   ? flat
                   : withForm(flat, ShapeForm::Card);
    }
    const bool isSlanted = hints.view == View::Isometric || hints.view == View::Oblique;
    switch (preset) {
    case ShapePreset::Ground:
        if (isSlanted) {
            const ShapeSpec slab = extrusionOf(outline);
            return withBase(slab, -slab.size.y);
        }
        return flat;
    case ShapePreset::Flat:
        return flat;
    case ShapePreset::Wall:
        return isSlanted ? extrusionOf(outline)
                         : thinPanel(outline, hints, std::clamp(cel.bounds.height() / 6, 1, 8));
    case ShapePreset::Box:
        return boxAroundArt(art, hints).shape();
    case ShapePreset::Hung:
        return thinPanel(outline, hints, 1);
    }
    Q_UNREACHABLE();
}

} // namespace

void applyPreset(Prop& prop, ShapePreset preset, const FitHints& hints, ImageCache& images) {
    for (PropPart& part : prop.parts) {
        if (const std::optional<Cel> cel = stillCelOf(part, images)) {
            part.shape = canonicalShape(presetShape(*cel, preset, hints));
            part.reference = footOf(*part.shape);
        }
    }
}

} // namespace upstage
