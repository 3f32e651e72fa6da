#include "authoring/shape_fitting.hpp"

#include "authoring/shape_presets.hpp"
#include "model/piece_edits.hpp"
#include "model/shape_edits.hpp"

#include <QSet>

#include <algorithm>

namespace upstage {
namespace {

std::optional<Proposal> proposeForPart(const PropPart& part, const FitHints& hints,
                                       ImageCache& images) {
    const std::optional<Cel> cel = stillCelOf(part, images);
    return cel ? proposeShape(cel->image, cel->bounds.topLeft(), hints) : std::nullopt;
}

void giveShape(PropPart& part, const ShapeSpec& shape) {
    // A part that was raised stays raised, but a floor that was sunk is judged afresh.
    const int lift = part.shape ? std::max(part.shape->min.y, 0) : 0;
    part.shape = canonicalShape(withBase(shape, shape.min.y + lift));
    part.reference = footOf(*part.shape);
}

/// Sockets, frames and earlier cuts would all need a designer's say.
bool mayBeDivided(const Prop& prop) {
    return prop.parts.size() == 1 && prop.sockets.empty() && prop.animations.empty();
}

void divide(Prop& prop, const std::vector<ProposedPart>& parts) {
    for (std::size_t index = 1; index < parts.size(); ++index) {
        cutPart(prop, 0, parts[index].cut);
    }
    for (std::size_t index = 0; index < parts.size(); ++index) {
        renamePart(prop, index, parts[index].name);
        giveShape(prop.parts[index], parts[index].shape);
    }
}

} // namespace

std::optional<Cel> stillCelOf(const PropPart& part, ImageCache& images) {
    const Prop alone{.parts = {{.art = part.art, .keep = part.keep, .omit = part.omit}}};
    const Appearance appearance = Appearance::of(alone, {}, images);
    const Cel& cel = appearance.cels[0][0];
    return appearance.isIntact() && !cel.image.isNull() ? std::optional(cel) : std::nullopt;
}

FitHints fitHintsOf(const LevelSettings& settings) {
    const bool isDiamond = settings.grid.kind == TileGrid::Kind::Isometric ||
                           settings.grid.kind == TileGrid::Kind::Staggered;
    const bool suitsView = isDiamond == (settings.view == View::Isometric);
    return {settings.view, suitsView ? std::optional(settings.grid.size) : std::nullopt};
}

std::optional<ShapeSpec> fitShape(const Cel& cel, View view, int base) {
    const auto proposal = proposeShape(cel.image, cel.bounds.topLeft(), {view});
    return proposal ? std::optional(canonicalShape(withBase(proposal->shape, base))) : std::nullopt;
}

std::optional<int> fitPart(Prop& prop, std::size_t part, View view, ImageCache& images) {
    const auto proposal = proposeForPart(prop.parts[part], {view}, images);
    if (!proposal) {
        return std::nullopt;
    }
    giveShape(prop.parts[part], proposal->shape);
    return proposal->confidence;
}

bool fitPose(Prop& prop, std::size_t part, std::size_t animation, std::size_t frame, View view,
             ImageCache& images) {
    Animation& pose = prop.animations[animation];
    Prop alone{.parts = {prop.parts[part]}};
    alone.parts.front().art = prop.artOf(part, pose.frames[frame]);
    if (!fitPart(alone, 0, view, images)) {
        return false;
    }
    pose.shapes[prop.parts[part].name] = alone.parts.front().shape.value();
    return true;
}

std::optional<int> fitProp(Prop& prop, const FitHints& hints, ImageCache& images,
                           PartsToFit which) {
    std::optional<int> confidence;
    for (std::size_t index = 0; index < prop.parts.size(); ++index) {
        if (which == PartsToFit::WithoutShape && prop.parts[index].shape) {
            continue;
        }
        const auto proposal = proposeForPart(prop.parts[index], hints, images);
        if (!proposal) {
            continue;
        }
        if (!proposal->parts.empty() && mayBeDivided(prop)) {
            prop.parts.front().shape.reset();
            divide(prop, proposal->parts);
            return prop.confidence = proposal->confidence;
        }
        giveShape(prop.parts[index], proposal->shape);
        confidence = std::min(confidence.value_or(100), proposal->confidence);
    }
    prop.confidence = confidence ? confidence : prop.confidence;
    return confidence;
}

void moveOriginToFoot(Prop& prop) {
    const auto isOnGround = [](const PropPart& part) {
        return part.shape && part.shape->min.y <= 0;
    };
    QRect ground;
    for (const PropPart& part : prop.parts) {
        if (!isOnGround(part) || !part.shape->image.isEmpty()) {
            continue;
        }
        const sortcore::Shape solid = buildShape(*part.shape);
        // An origin on the near edge of the footprint is as good as one in its middle.
        if (sharedGround(solid, {}, sortcore::Shape::box({-2, 0, -2}, {4, 1, 4}), {})) {
            return;
        }
        const auto [min, max] = solid.bounds();
        ground |= QRect(min.x, -max.z, max.x - min.x, std::max(max.z - min.z, 1));
    }
    if (!ground.isEmpty()) {
        moveOrigin(prop, ground.topLeft() + QPoint(ground.width() / 2, ground.height() / 2));
    }
}

namespace {

/// A tile without any clear pixel has no outline to fit a shape to, and is most often ground.
bool isGroundTile(const Prop& prop, ImageCache& images) {
    const PropPart& part = prop.parts.front();
    const std::optional<Cel> cel = stillCelOf(part, images);
    if (part.shape || !cel || !part.art.region || cel->image.size() != part.art.region->size() ||
        cel->image.height() > cel->image.width()) {
        return false;
    }
    const auto* pixels = reinterpret_cast<const QRgb*>(cel->image.constBits());
    return std::all_of(pixels, pixels + cel->image.sizeInBytes() / sizeof(QRgb),
                       [](QRgb pixel) { return qAlpha(pixel) == 255; });
}

} // namespace

void fitNewProp(Prop& prop, const FitHints& hints, ImageCache& images, NewProp kind) {
    if (kind == NewProp::Tile && hints.view != View::Isometric && isGroundTile(prop, images)) {
        applyPreset(prop, ShapePreset::Flat, hints, images);
        prop.confidence.reset();
        return;
    }
    if (!fitProp(prop, hints, images, PartsToFit::WithoutShape) || kind == NewProp::Tile) {
        return;
    }
    if (prop.parts.size() == 1) {
        // The very middle of the footprint is needed if the image is ever painted as a tile.
        moveOrigin(prop, onScreen(prop.parts.front().reference));
    } else {
        moveOriginToFoot(prop);
    }
}

Edits fitShapes(const Document& document, ImageCache& images, const QStringList& references) {
    const QSet<QString> wanted(references.begin(), references.end());
    std::vector<PropSet> sets = document.level().propSets;
    for (PropSet& set : sets) {
        for (Prop& prop : set.props) {
            if (wanted.contains(set.key + u'/' + prop.name)) {
                fitProp(prop, fitHintsOf(document.level().settings), images, PartsToFit::All);
            }
        }
    }
    return {edit::ChangePropSets{std::move(sets)}};
}

} // namespace upstage
