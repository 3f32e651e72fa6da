#pragma once

#include "model/level.hpp"
#include "scene/appearance.hpp"

#include <memory>

/// Art whose solids cannot be trusted: a thing that is made of loose tiles, or a rug that stands.
/// The audit compares its order with that of the solid that the fitter proposes for it.
namespace upstage::audit {

/// What equal suspects share.
struct SuspectModel {
    /// LooseTiles or Rug.
    GlitchKind kind = GlitchKind::LooseTiles;
    /// Equal suspects have the same.
    QString name;
    /// Its art with the solid that it should have. The solid of a rug is not used.
    std::shared_ptr<const Appearance> appearance;
    /// For loose tiles, the prop that would replace them, and how they lie when they are unflipped.
    Prop joined;
    TileProp pattern;
    /// For a rug, the references of the props that should be flat.
    QStringList props;
};

struct Suspect {
    std::shared_ptr<const SuspectModel> model;
    Placement placement;
    /// The height of the floor that it stands or lies on.
    int floor = 0;
    /// The names of its tiles, or the id of its object. They are sorted.
    QStringList pieces;
    /// The piece that stands for it in a finding.
    QString name;
    /// Whether every piece sorts with the actor.
    bool sortsWithActor = true;

    friend bool operator==(const Suspect&, const Suspect&) = default;

    QRect bounds() const { return placedBy(model->appearance->bounds, placement); }
};

} // namespace upstage::audit
