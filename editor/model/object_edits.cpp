#include "model/object_edits.hpp"

#include "model/holding.hpp"
#include "model/object_links.hpp"
#include "model/object_transform.hpp"
#include "model/pin_edits.hpp"

#include <QSet>

namespace upstage {

Edits changeObjects(const Document& document, const QStringList& ids,
                    const std::function<void(Object&)>& change) {
    edit::ChangeObjects changed;
    for (const QString& id : ids) {
        Q_ASSERT(document.locate(id));
        change(changed.objects.emplace_back(*document.object(id)));
        Q_ASSERT(changed.objects.back().id == id);
    }
    return {std::move(changed)};
}

Edits addObjects(const Document& document, int layer, std::vector<Object> objects) {
    edit::InsertObjects insertion;
    auto index = static_cast<int>(document.layer(layer).objects.size());
    for (Object& object : objects) {
        insertion.entries.push_back({layer, index++, std::move(object)});
    }
    return {std::move(insertion)};
}

Edits moveObjects(const Document& document, const QStringList& ids, Vec3 offset) {
    return moveObjects(document, ids,
                       [&](const QString&, Vec3 position) { return position + offset; });
}

Edits moveObjects(const Document& document, const QStringList& ids,
                  const std::function<Vec3(const QString&, Vec3)>& destination) {
    return changeObjects(document, withoutHeld(document, ids), [&](Object& object) {
        const Vec3 from = placementOf(document, object).position;
        if (const Vec3 to = withinWorld(destination(object.id, from)); to != from) {
            if (holderOf(document, object) != nullptr) {
                object = released(document, object);
            }
            object.at = to;
        }
    });
}

Edits flipObjects(const Document& document, const QStringList& ids) {
    const QStringList free = withoutHeld(document, ids);
    int left = sortcore::maxCoordinate;
    int right = -sortcore::maxCoordinate;
    const auto standsAlone = [&](const Object& object) {
        return holderOf(document, object) == nullptr;
    };
    for (const QString& id : free) {
        if (const Object& object = *document.object(id); standsAlone(object)) {
            left = std::min(left, object.at.x);
            right = std::max(right, object.at.x);
        }
    }
    return changeObjects(document, free, [&](Object& object) {
        object.flipX = !object.flipX;
        object.at.x = standsAlone(object) ? left + right - object.at.x : object.at.x;
    });
}

ObjectTransform shownTransformOf(const Document& document, const Object& object) {
    ObjectTransform shown = transformOf(object.prop);
    shown.rotation =
        placementOf(document, object).flipX ? (360 - shown.rotation) % 360 : shown.rotation;
    return shown;
}

Edits transformObjects(const Document& document, const QStringList& ids,
                       const std::function<void(ObjectTransform&)>& change) {
    return changeObjects(document, ids, [&](Object& object) {
        ObjectTransform transform = shownTransformOf(document, object);
        change(transform);
        transform.rotation *= placementOf(document, object).flipX ? -1 : 1;
        object.prop = withTransform(object.prop, transform);
    });
}

Edits removeObjects(const Document& document, const QStringList& ids) {
    const QStringList gone = withHeld(document, ids);
    return removePinsOf(document, gone) + Edits{edit::RemoveObjects{gone}};
}

Edits moveToLayer(const Document& document, const QStringList& ids, int layer) {
    const QStringList free = withoutHeld(document, ids);
    const QSet<QString> outermost(free.begin(), free.end());
    edit::RemoveObjects removal;
    edit::InsertObjects insertion;
    auto index = static_cast<int>(document.layer(layer).objects.size());
    for (const QString& id : withHeld(document, ids)) {
        const int from = document.locate(id)->layer;
        if (from != layer) {
            const Object& object = *document.object(id);
            const bool leavesHolder =
                outermost.contains(id) && !sortTogether(document.level(), from, layer);
            removal.ids << id;
            insertion.entries.push_back(
                {layer, index++, leavesHolder ? released(document, object) : object});
        }
    }
    return {std::move(removal), std::move(insertion)};
}

Edits restackObjects(const Document& document, const QStringList& ids, bool toEnd) {
    std::map<int, std::map<int, QString>> byLayer;
    for (const QString& id : ids) {
        const auto at = *document.locate(id);
        byLayer[at.layer][at.index] = id;
    }
    edit::InsertObjects insertion;
    bool moves = false;
    for (const auto& [layer, listed] : byLayer) {
        int index =
            toEnd ? static_cast<int>(document.layer(layer).objects.size() - listed.size()) : 0;
        for (const auto& [old, id] : listed) {
            moves |= old != index;
            insertion.entries.push_back({layer, index++, *document.object(id)});
        }
    }
    return moves ? Edits{edit::RemoveObjects{ids}, std::move(insertion)} : Edits{};
}

Edits renameObject(const Document& document, const QString& id, const QString& newId) {
    Q_ASSERT(document.hasId(id) && !newId.isEmpty());
    const QHash<QString, QString> newIds{{id, newId}};
    Edits edits;
    if (const auto at = document.locate(id)) {
        Object renamed = *document.object(id);
        renamed.id = newId;
        relink(renamed, newIds);
        edit::ChangePins pins{document.level().pins};
        for (Pin& pin : pins.pins) {
            pin.behind = pin.behind == id ? newId : pin.behind;
            pin.front = pin.front == id ? newId : pin.front;
        }
        edits = {edit::RemoveObjects{{id}}, edit::InsertObjects{{{at->layer, at->index, renamed}}},
                 std::move(pins)};
    }

    edit::ChangeObjects linked;
    for (int layer = 0; layer < document.layerCount(); ++layer) {
        for (Object object : document.layer(layer).objects) {
            if (object.id != id && relink(object, newIds)) {
                linked.objects.push_back(std::move(object));
            }
        }
        LayerSettings settings = document.layer(layer).settings;
        relink(settings.properties, newIds);
        for (Marker& marker : settings.markers) {
            relink(marker.properties, newIds);
        }
        if (const auto at = document.locateMarker(id); at && at->layer == layer) {
            settings.markers[at->index].id = newId;
        }
        if (settings != document.layer(layer).settings) {
            edits.emplace_back(edit::ChangeLayer{layer, std::move(settings)});
        }
    }
    LevelSettings settings = document.level().settings;
    relink(settings.properties, newIds);
    for (AcceptedFinding& finding : settings.accepted) {
        finding.actor = finding.actor == id ? newId : finding.actor;
        std::ranges::replace(finding.objects, id, newId);
    }
    if (settings != document.level().settings) {
        edits.emplace_back(edit::ChangeSettings{std::move(settings)});
    }
    edits.emplace_back(std::move(linked));
    return edits;
}

} // namespace upstage
