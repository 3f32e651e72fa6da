#include "model/clip.hpp"

#include "model/holding.hpp"
#include "model/names.hpp"
#include "model/object_links.hpp"

namespace upstage {
namespace {

/// Returns the shape without the values that its kind does not use. The clipboard loses those.
ShapeSpec comparableForm(const ShapeSpec& shape) {
    using Kind = ShapeSpec::Kind;
    ShapeSpec comparable{.kind = shape.kind, .min = {0, shape.min.y, 0}};
    if (shape.kind == Kind::Heightmap) {
        comparable.image = shape.image;
        comparable.heights = shape.image.isEmpty() ? shape.heights : Heights();
        comparable.origin = shape.origin;
    } else if (shape.kind == Kind::Polygon) {
        comparable.points = shape.points;
        comparable.size.y = shape.size.y;
    } else {
        comparable.min = shape.min;
        comparable.size = shape.size;
        comparable.skew =
            shape.kind == Kind::IsometricBox || shape.kind == Kind::ObliqueBox ? shape.skew : 0;
        comparable.rises =
            shape.kind == Kind::Ramp || shape.kind == Kind::Stairs ? shape.rises : comparable.rises;
        comparable.steps = shape.kind == Kind::Stairs ? shape.steps : 0;
    }
    return comparable;
}

/// Returns what two copies of a prop have in common, whatever their names are.
Prop comparableForm(Prop prop) {
    prop.name.clear();
    for (PropPart& part : prop.parts) {
        if (part.shape) {
            part.shape = comparableForm(*part.shape);
        }
    }
    return prop;
}

/// Returns the reference of `prop`, or of a copy from an earlier paste. It is empty if there is
/// none.
QString findEqualProp(const Document& target, const QString& reference, const Prop& prop) {
    const Prop comparable = comparableForm(prop);
    if (const Prop* same = target.prop(reference);
        same != nullptr && comparableForm(*same) == comparable) {
        return reference;
    }
    for (const PropSet& set : target.level().propSets) {
        for (const Prop& other : set.props) {
            if (other.name.startsWith(prop.name) && comparableForm(other) == comparable) {
                return set.key + u'/' + other.name;
            }
        }
    }
    return {};
}

/// Finds, links or copies each prop of `source` in `target`, and records its new reference.
void adoptProps(Document& target, const PropSet& source, QHash<QString, QString>& references,
                const std::function<std::optional<PropSet>(const QString&)>& linkedSet) {
    const std::vector<PropSet>& sets = target.level().propSets;
    QString key;
    if (const auto same = std::ranges::find_if(sets,
                                               [&](const PropSet& set) {
                                                   return source.path.isEmpty()
                                                              ? set.key == source.key
                                                              : set.path == source.path;
                                               });
        same != sets.end()) {
        key = same->key;
    } else if (auto set = source.path.isEmpty() ? std::nullopt : linkedSet(source.path)) {
        set->key = source.key;
        Addition linked = addPropSet(target, std::move(*set));
        target.commit({}, std::move(linked.edits));
        key = linked.references.front();
    }
    for (const Prop& prop : source.props) {
        QString reference = key + u'/' + prop.name;
        if (source.path.isEmpty() || target.prop(reference) == nullptr) {
            reference = findEqualProp(target, reference, prop);
        }
        if (reference.isEmpty()) {
            Addition copied = addProps(target, {prop});
            target.commit({}, std::move(copied.edits));
            reference = copied.references.front();
        }
        references.insert(source.key + u'/' + prop.name, reference);
    }
}

} // namespace

Level copyObjects(const Document& document, const QStringList& ids) {
    const QStringList all = withHeld(document, ids);
    const QSet<QString> copied(all.begin(), all.end());
    Level clip;
    clip.layers.resize(document.layerCount());
    QSet<QString> used;
    for (const QString& id : all) {
        const Object& object = *document.object(id);
        const bool staysHeld = object.heldBy && copied.contains(object.heldBy->holder);
        clip.layers[document.locate(id)->layer].objects.push_back(
            staysHeld ? object : released(document, object));
        used.insert(object.prop);
    }
    for (const Pin& pin : document.level().pins) {
        if (copied.contains(pin.behind) && copied.contains(pin.front)) {
            clip.pins.push_back(pin);
        }
    }
    for (const PropSet& set : document.level().propSets) {
        PropSet subset{set.key, set.path};
        std::ranges::copy_if(set.props, std::back_inserter(subset.props), [&](const Prop& prop) {
            return used.contains(set.key + u'/' + prop.name);
        });
        if (!subset.props.empty()) {
            clip.propSets.push_back(std::move(subset));
        }
    }
    return clip;
}

Addition pasteObjects(const Document& document, const Level& clip, Vec3 offset,
                      std::optional<int> layer,
                      const std::function<std::optional<PropSet>(const QString&)>& linkedSet) {
    Document props(Level{.propSets = document.level().propSets});
    QHash<QString, QString> references;
    for (const PropSet& set : clip.propSets) {
        adoptProps(props, set, references, linkedSet);
    }

    IdMaker maker(document);
    QHash<QString, QString> ids;
    edit::InsertObjects insertion;
    std::map<int, int> added;
    for (int from = 0; from < std::ssize(clip.layers); ++from) {
        const int to = layer.value_or(from);
        for (Object object : clip.layers[from].objects) {
            object.prop = references.value(object.prop, object.prop);
            object.id = ids[object.id] = maker.idFor(object.prop);
            object.at = withinWorld(object.at + offset);
            const auto end = static_cast<int>(document.layer(to).objects.size());
            insertion.entries.push_back({to, end + added[to]++, std::move(object)});
        }
    }
    QStringList pasted;
    for (auto& entry : insertion.entries) {
        relink(entry.object, ids);
        pasted << entry.object.id;
    }
    edit::ChangePins pins{document.level().pins};
    for (const Pin& pin : clip.pins) {
        if (ids.contains(pin.behind) && ids.contains(pin.front)) {
            pins.pins.push_back({ids[pin.behind], ids[pin.front], pin.unknown});
        }
    }
    return {{edit::ChangePropSets{props.level().propSets}, std::move(insertion), std::move(pins)},
            pasted};
}

Vec3 centreOf(const Level& clip) {
    QRect ground;
    for (const Layer& layer : clip.layers) {
        for (const Object& object : layer.objects) {
            ground |= object.heldBy ? QRect() : QRect(object.at.x, object.at.z, 1, 1);
        }
    }
    return {ground.center().x(), 0, ground.center().y()};
}

} // namespace upstage
