#include "authoring/shape_review.hpp"

#include "authoring/hung_props.hpp"
#include "authoring/shape_fitting.hpp"
#include "model/object_transform.hpp"
#include "model/piece_edits.hpp"

#include <algorithm>
#include <functional>
#include <map>

namespace upstage {
namespace {

using ReviewedProps = std::map<QString, Prop>;

/// `change` returns false to leave a prop as it was.
ReviewedProps reviewed(const Document& document, const QStringList& references,
                       const std::function<bool(const QString&, Prop&)>& change) {
    ReviewedProps props;
    for (const QString& reference : references) {
        Q_ASSERT(document.prop(reference) != nullptr);
        if (Prop prop = *document.prop(reference); change(reference, prop)) {
            prop.confidence.reset();
            props.emplace(reference, std::move(prop));
        }
    }
    return props;
}

/// Every edit of a prop makes the appearances compare all props, so many become one edit.
Edits editsFor(const Document& document, const ReviewedProps& props) {
    if (props.size() == 1) {
        return {edit::ChangeProp{props.begin()->first, props.begin()->second}};
    }
    std::vector<PropSet> sets = document.level().propSets;
    for (PropSet& set : sets) {
        for (Prop& prop : set.props) {
            if (const auto found = props.find(set.key + u'/' + prop.name); found != props.end()) {
                prop = found->second;
            }
        }
    }
    return {edit::ChangePropSets{std::move(sets)}};
}

/// Whether the parts are only cuts of one picture, and nothing else depends on them.
bool isOnePicture(const Prop& prop) {
    const PropPart& first = prop.parts.front();
    return prop.sockets.empty() && prop.animations.empty() && first.keep.isEmpty() &&
           std::all_of(prop.parts.begin() + 1, prop.parts.end(), [&](const PropPart& part) {
               return part.art == first.art && !part.keep.isEmpty() && part.follows.isEmpty();
           });
}

void makeWhole(Prop& prop) {
    if (prop.parts.size() > 1 && isOnePicture(prop)) {
        prop.parts.resize(1);
        prop.parts.front().name.clear();
        prop.parts.front().omit.clear();
        prop.order = {};
    }
}

std::optional<QPoint> bottomMiddleOf(const Prop& prop, ImageCache& images) {
    QRect art;
    for (const PropPart& part : prop.parts) {
        art |= stillCelOf(part, images).value_or(Cel()).bounds;
    }
    return art.isEmpty() ? std::nullopt
                         : std::optional(art.topLeft() + QPoint(art.width() / 2, art.height()));
}

/// `source` must lie on the same art as `prop` does. Returns false if the parts do not match.
bool takeShapes(Prop& prop, const Prop& source) {
    if (isOnePicture(prop) && isOnePicture(source)) {
        makeWhole(prop);
        prop.parts.resize(source.parts.size(), PropPart(prop.parts.front()));
        for (std::size_t i = 0; source.parts.size() > 1 && i < source.parts.size(); ++i) {
            prop.parts[i].name = source.parts[i].name;
            prop.parts[i].keep = source.parts[i].keep;
            prop.parts[i].omit = source.parts[i].omit;
            prop.order = source.order;
        }
    }
    if (prop.parts.size() != source.parts.size()) {
        return false;
    }
    for (std::size_t i = 0; i < prop.parts.size(); ++i) {
        prop.parts[i].shape = source.parts[i].shape;
        prop.parts[i].reference = source.parts[i].reference;
    }
    return true;
}

} // namespace

bool hasShape(const Prop& prop) {
    return std::ranges::any_of(prop.parts,
                               [](const PropPart& part) { return part.shape.has_value(); });
}

qsizetype countProposedShapes(const Level& level) {
    qsizetype count = 0;
    for (const PropSet& set : level.propSets) {
        count += std::ranges::count_if(
            set.props, [](const Prop& prop) { return prop.confidence.has_value(); });
    }
    return count;
}

QHash<QString, qsizetype> countUsesOfAll(const Level& level) {
    QHash<QString, qsizetype> uses;
    for (const Layer& layer : level.layers) {
        for (const Object& object : layer.objects) {
            ++uses[baseOf(object.prop)];
        }
        for (const auto& [cell, tile] : layer.tiles) {
            ++uses[tile.prop];
        }
    }
    return uses;
}

QStringList listShapes(const Level& level, ShapesToList which) {
    constexpr int shapeless = -1;
    constexpr int accepted = 101;
    const QHash<QString, qsizetype> uses = countUsesOfAll(level);
    std::vector<std::pair<std::pair<int, qsizetype>, QString>> ranked;
    for (const PropSet& set : level.propSets) {
        for (const Prop& prop : set.props) {
            const QString reference = set.key + u'/' + prop.name;
            if (prop.confidence ||
                (which == ShapesToList::All && (hasShape(prop) || uses.contains(reference)))) {
                const int rank = prop.confidence.value_or(hasShape(prop) ? accepted : shapeless);
                ranked.emplace_back(std::pair(rank, -uses.value(reference)), reference);
            }
        }
    }
    std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return entry.first; });
    QStringList references;
    for (const auto& [rank, reference] : ranked) {
        references << reference;
    }
    return references;
}

Edits acceptShapes(const Document& document, const QStringList& references) {
    return editsFor(document,
                    reviewed(document, references, [](const QString&, Prop&) { return true; }));
}

Edits fitShapesAgain(const Document& document, ImageCache& images, const QStringList& references) {
    const FitHints hints = fitHintsOf(document.level().settings);
    return editsFor(document, reviewed(document, references, [&](const QString&, Prop& prop) {
                        return fitProp(prop, hints, images, PartsToFit::All).has_value();
                    }));
}

Edits choosePreset(LevelScene& scene, const QStringList& references, ShapePreset preset) {
    const Document& document = scene.document();
    const FitHints hints = fitHintsOf(document.level().settings);
    ImageCache& images = scene.appearances().images();
    const ReviewedProps props = reviewed(document, references, [&](const QString&, Prop& prop) {
        makeWhole(prop);
        applyPreset(prop, preset, hints, images);
        return bottomMiddleOf(prop, images).has_value();
    });
    return editsFor(document, props) +
           (preset == ShapePreset::Hung ? raiseHungProps(scene, props) : Edits());
}

CopiedShapes copyShapes(const Document& document, ImageCache& images, const Prop& source,
                        const QStringList& references) {
    const std::optional<QPoint> from = bottomMiddleOf(source, images);
    QStringList skipped;
    const auto copy = [&](const QString& reference, Prop& prop) {
        if (const std::optional<QPoint> to = bottomMiddleOf(prop, images); from && to) {
            Prop moved = source;
            moveOrigin(moved, *from - *to);
            if (takeShapes(prop, moved)) {
                return true;
            }
        }
        skipped << reference;
        return false;
    };
    Edits edits = editsFor(document, reviewed(document, references, copy));
    return {std::move(edits), skipped};
}

bool keepsShapes(const Prop& before, const Prop& after) {
    const auto hasShapesOfAfter = [&](const Prop& prop) {
        return std::ranges::equal(prop.parts, after.parts, {}, &PropPart::shape, &PropPart::shape);
    };
    if (hasShapesOfAfter(before)) {
        return true;
    }
    Prop moved = before;
    moveOrigin(moved, after.parts.front().art.origin - before.parts.front().art.origin);
    return hasShapesOfAfter(moved);
}

} // namespace upstage
