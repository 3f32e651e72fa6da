#include "import/merge/stable_ids.hpp"

#include "model/object_links.hpp"

#include <QHash>

namespace upstage {
namespace {

/// Calls `visit` with every object and marker.
template <typename AnyLevel, typename Visit>
void forEachObjectAndMarker(AnyLevel& level, Visit visit) {
    for (auto& layer : level.layers) {
        std::ranges::for_each(layer.objects, visit);
        std::ranges::for_each(layer.settings.markers, visit);
    }
}

} // namespace

QString stableKeyOf(const QString& id) {
    return id.section(u'-', -1);
}

QString freeId(QString id, const QSet<QString>& taken) {
    while (taken.contains(id)) {
        id.prepend(u"new-");
    }
    return id;
}

QSet<QString> idsOf(const Level& level) {
    QSet<QString> ids;
    forEachObjectAndMarker(level, [&](const auto& item) { ids.insert(item.id); });
    return ids;
}

void keepIds(const Level& base, const Level& ours, Level& fresh) {
    QHash<QString, QString> known;
    forEachObjectAndMarker(base,
                           [&](const auto& item) { known.insert(stableKeyOf(item.id), item.id); });
    QHash<QString, QString> renamed;
    const QSet<QString> taken = idsOf(ours);
    forEachObjectAndMarker(fresh, [&](auto& item) {
        const QString old = known.take(stableKeyOf(item.id));
        const QString id = old.isEmpty() ? freeId(item.id, taken) : old;
        renamed.insert(std::exchange(item.id, id), id);
    });
    const auto follow = [&](auto& owner) { relink(owner.properties, renamed); };
    forEachObjectAndMarker(fresh, follow);
    follow(fresh.settings);
    for (Pin& pin : fresh.pins) {
        pin.behind = renamed.value(pin.behind, pin.behind);
        pin.front = renamed.value(pin.front, pin.front);
    }
    for (Layer& layer : fresh.layers) {
        follow(layer.settings);
    }
}

} // namespace upstage
