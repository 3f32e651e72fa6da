#include "import/merge/lasting_ids.hpp"

#include "model/object_links.hpp"

#include <QHash>

namespace upstage {
namespace {

/// Calls `visit` with every object and marker.
template <typename AnyLevel, typename Visit>
void forEachThing(AnyLevel& level, Visit visit) {
    for (auto& layer : level.layers) {
        std::ranges::for_each(layer.objects, visit);
        std::ranges::for_each(layer.settings.markers, visit);
    }
}

} // namespace

QString lastingKeyOf(const QString& id) {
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
    forEachThing(level, [&](const auto& thing) { ids.insert(thing.id); });
    return ids;
}

void keepIds(const Level& base, const Level& ours, Level& fresh) {
    QHash<QString, QString> known;
    forEachThing(base, [&](const auto& thing) { known.insert(lastingKeyOf(thing.id), thing.id); });
    QHash<QString, QString> renamed;
    const QSet<QString> taken = idsOf(ours);
    forEachThing(fresh, [&](auto& thing) {
        const QString old = known.take(lastingKeyOf(thing.id));
        const QString id = old.isEmpty() ? freeId(thing.id, taken) : old;
        renamed.insert(std::exchange(thing.id, id), id);
    });
    const auto follow = [&](auto& owner) { relink(owner.properties, renamed); };
    forEachThing(fresh, follow);
    follow(fresh.settings);
    for (Layer& layer : fresh.layers) {
        follow(layer.settings);
    }
}

} // namespace upstage
