#include "import/merge/prop_merge.hpp"

#include "formats/props_format.hpp"
#include "import/merge/three_way.hpp"
#include "model/piece_edits.hpp"

namespace upstage {
namespace {

/// Returns the part of `prop` that matches `part`. If `prop` has only one, every part that was cut
/// from it in Upstage matches that one.
const PropPart* matchingPart(const Prop& prop, const PropPart& part) {
    const auto index = prop.parts.size() == 1 ? 0 : indexByName(prop.parts, part.name);
    return index ? &prop.parts[*index] : nullptr;
}

std::vector<PropPart> mergeParts(const Prop& base, const Prop& ours, const Prop& theirs,
                                 int& conflicts) {
    // A designer who accepts a fitted shape makes it their own.
    const bool accepted = base.confidence && !ours.confidence;
    if (ours.parts == base.parts && !accepted) {
        return theirs.parts;
    }
    std::vector<PropPart> parts = ours.parts;
    for (PropPart& part : parts) {
        const PropPart* old = matchingPart(base, part);
        const PropPart* their = matchingPart(theirs, part);
        if (old != nullptr && their != nullptr) {
            part.art = mergeValue(old->art, part.art, their->art, conflicts);
            if (!accepted && part.shape == old->shape && part.reference == old->reference) {
                part.shape = their->shape;
                part.reference = their->reference;
            }
        }
    }
    return parts;
}

/// The artist owns the frames of an animation. What a designer has set beside them is given to all
/// three sides, so that it is no conflict.
void shareAnimationSettings(Prop& base, const Prop& ours, Prop& theirs) {
    for (const Animation& own : ours.animations) {
        const auto old = indexByName(base.animations, own.name);
        const auto their = indexByName(theirs.animations, own.name);
        if (!old || !their) {
            continue;
        }
        Animation& before = base.animations[*old];
        if (own.shapes != before.shapes) {
            theirs.animations[*their].shapes = before.shapes = own.shapes;
        }
        if (own.once != before.once) {
            theirs.animations[*their].once = before.once = own.once;
        }
    }
}

/// Returns whether every part, socket and animation that the prop refers to exists.
bool isConsistent(const Prop& prop) {
    const QDir folder = QDir::root();
    try {
        readPropSet(Field(writePropSet({.props = {prop}}, folder), prop.name, folder));
        return true;
    } catch (const FileError&) {
        return false;
    }
}

Prop mergeProp(Prop base, const Prop& ours, Prop theirs, int& conflicts) {
    Q_ASSERT(!base.parts.empty() && !ours.parts.empty() && !theirs.parts.empty());
    if (theirs == base || ours == base) {
        return theirs == base ? ours : theirs;
    }
    // The three props can be compared only after all have the origin that was set in Upstage.
    const QPoint moved = ours.parts.front().art.origin - base.parts.front().art.origin;
    moveOrigin(base, moved);
    moveOrigin(theirs, moved);
    shareAnimationSettings(base, ours, theirs);
    Prop prop = ours;
    prop.parts = mergeParts(base, ours, theirs, conflicts);
    prop.confidence = prop.parts == theirs.parts && ours.confidence == base.confidence
                          ? theirs.confidence
                          : ours.confidence;
    prop.properties =
        mergeProperties(base.properties, ours.properties, theirs.properties, conflicts);
    prop.weight = mergeValue(base.weight, ours.weight, theirs.weight, conflicts);
    prop.terrains = mergeValue(base.terrains, ours.terrains, theirs.terrains, conflicts);
    Prop still = prop;
    prop.sockets =
        mergeLists(base.sockets, ours.sockets, theirs.sockets, &PropSocket::name, conflicts);
    prop.order = mergeValue(base.order, ours.order, theirs.order, conflicts);
    prop.animations = mergeLists(base.animations, ours.animations, theirs.animations,
                                 &Animation::name, conflicts);
    prop.defaultAnimation = mergeValue(base.defaultAnimation, ours.defaultAnimation,
                                       theirs.defaultAnimation, conflicts);
    if (isConsistent(prop)) {
        return prop;
    }
    ++conflicts;
    return isConsistent(still) ? still : ours;
}

} // namespace

PropSet mergePropSet(const PropSet& base, PropSet ours, const PropSet& theirs,
                     const QSet<QString>& needed, int& conflicts) {
    std::vector<Prop> known = base.props;
    const Keyed<Prop> our(ours.props, &Prop::name);
    std::erase_if(known, [&](const Prop& prop) {
        return our.find(prop.name) == nullptr && needed.contains(prop.name);
    });
    const Keyed<Prop> merged = mergeKeyed<Prop>(
        {known, &Prop::name}, our, {theirs.props, &Prop::name},
        [&](const auto&... sides) { return mergeProp(sides..., conflicts); },
        [](const auto&...) { return true; });
    ours.props.clear();
    for (const QString& name : merged.keys()) {
        ours.props.push_back(*merged.find(name));
    }
    return ours;
}

} // namespace upstage
