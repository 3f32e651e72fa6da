#include "model/clip.hpp"

#include "model/grouping.hpp"
#include "model/holding.hpp"
#include "model/kinds.hpp"
#include "model/marker_edits.hpp"
#include "model/names.hpp"
#include "model/object_links.hpp"
#include "model/object_transform.hpp"
#include "model/prefabs.hpp"

#include <QSet>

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

/// Returns the groups of which only some objects are copied. Those copies stand alone.
QSet<QString> partlyCopiedGroups(const Document& document, const QStringList& copied) {
    QSet<QString> groups;
    for (const QString& id : withGroups(document, copied).mid(copied.size())) {
        groups.insert(document.object(id)->group);
    }
    return groups;
}

/// Adds the markers to the clip, and the kinds of all that is copied.
void copyGameplayData(const Document& document, const QStringList& ids, Level& clip) {
    for (const QString& id : ids) {
        if (const auto at = document.locateMarker(id)) {
            clip.layers[at->layer].settings.markers.push_back(*document.marker(id));
        }
        if (const ItemKind* kind = kindOf(document, id);
            kind != nullptr && !indexByName(clip.settings.kinds, kind->name)) {
            clip.settings.kinds.push_back(*kind);
        }
    }
}

/// Adds the kinds and prefabs of the clip that the level lacks.
Edit adoptDefinitions(const Document& document, const Level& clip, const PropRenames& references) {
    edit::ChangeSettings changed{document.level().settings};
    for (const ItemKind& kind : clip.settings.kinds) {
        if (!indexByName(changed.settings.kinds, kind.name)) {
            changed.settings.kinds.push_back(kind);
        }
    }
    for (const Prefab& prefab : clip.settings.prefabs) {
        if (findPrefab(document, prefab.name) == nullptr) {
            renameUses(changed.settings.prefabs.emplace_back(prefab).objects, references);
        }
    }
    return changed;
}

/// Returns the clip's markers under new ids, by the layer that they go to.
std::map<int, std::vector<Marker>> pastedMarkers(const Level& clip, Vec3 offset,
                                                 std::optional<int> layer, IdMaker& maker,
                                                 QHash<QString, QString>& ids) {
    std::map<int, std::vector<Marker>> markers;
    for (int from = 0; from < std::ssize(clip.layers); ++from) {
        for (Marker marker : clip.layers[from].settings.markers) {
            const ItemKind* kind = kindNamedBy(marker.properties, clip.settings.kinds);
            marker.id = ids[marker.id] =
                maker.idLike(kind != nullptr ? kind->name : QStringLiteral("marker"));
            marker.points.translate(onScreen(offset));
            markers[layer.value_or(from)].push_back(std::move(marker));
        }
    }
    return markers;
}

} // namespace

Level copyObjects(const Document& document, const QStringList& ids) {
    const QStringList all = withHeld(document, ids);
    const QSet<QString> partGroups = partlyCopiedGroups(document, all);
    const QSet<QString> copied(all.begin(), all.end());
    Level clip;
    clip.layers.resize(document.layerCount());
    QSet<QString> used;
    for (const QString& id : all) {
        const Object& object = *document.object(id);
        const bool staysHeld = object.heldBy && copied.contains(object.heldBy->holder);
        Object& copy = clip.layers[document.locate(id)->layer].objects.emplace_back(
            staysHeld ? object : released(document, object));
        used.insert(baseOf(object.prop));
        if (partGroups.contains(object.group)) {
            setGroup(copy, {});
        }
        if (const Prefab* prefab = findPrefab(document, copy.prefab);
            prefab != nullptr && !indexByName(clip.settings.prefabs, prefab->name)) {
            for (const Object& member : clip.settings.prefabs.emplace_back(*prefab).objects) {
                used.insert(baseOf(member.prop));
            }
        }
    }
    copyGameplayData(document, ids, clip);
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
    QHash<QString, QString> groups;
    edit::InsertObjects insertion;
    std::map<int, int> added;
    for (int from = 0; from < std::ssize(clip.layers); ++from) {
        const int to = layer.value_or(from);
        for (Object object : clip.layers[from].objects) {
            object.prop = withBaseProp(object.prop,
                                       references.value(baseOf(object.prop), baseOf(object.prop)));
            if (!object.group.isEmpty()) {
                QString& group = groups[object.group];
                object.group = group = group.isEmpty() ? maker.idLike("group") : group;
            }
            object.id = ids[object.id] = maker.idFor(object.prop);
            object.at = withinWorld(object.at + offset);
            const auto end = static_cast<int>(document.layer(to).objects.size());
            insertion.entries.push_back({to, end + added[to]++, std::move(object)});
        }
    }
    std::map<int, std::vector<Marker>> markers = pastedMarkers(clip, offset, layer, maker, ids);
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
    Edits edits{edit::ChangePropSets{props.level().propSets}, std::move(insertion), std::move(pins),
                adoptDefinitions(document, clip, references)};
    for (auto& [to, own] : markers) {
        for (Marker& marker : own) {
            relink(marker.properties, ids);
            pasted << marker.id;
        }
        edits = std::move(edits) + addMarkers(document, to, own);
    }
    return {std::move(edits), pasted};
}

Vec3 centreOf(const Level& clip) {
    QRect ground;
    for (const Layer& layer : clip.layers) {
        for (const Object& object : layer.objects) {
            ground |= object.heldBy ? QRect() : QRect(object.at.x, object.at.z, 1, 1);
        }
        for (const Marker& marker : layer.settings.markers) {
            const Vec3 middle = atHeight(marker.points.boundingRect().center().toPoint());
            ground |= QRect(middle.x, middle.z, 1, 1);
        }
    }
    return {ground.center().x(), 0, ground.center().y()};
}

} // namespace upstage
