#include "model/object_links.hpp"

#include "model/holding.hpp"
#include "model/properties.hpp"

namespace upstage {

bool relink(Json::Members& properties, const QHash<QString, QString>& newIds) {
    bool changed = false;
    for (auto& [name, value] : properties) {
        forEachObjectId(value, [&](QString& id) {
            changed |= newIds.contains(id);
            id = newIds.value(id, id);
        });
    }
    return changed;
}

bool relink(Object& object, const QHash<QString, QString>& newIds) {
    const bool holderChanges = object.heldBy && newIds.contains(object.heldBy->holder);
    if (holderChanges) {
        object.heldBy->holder = newIds.value(object.heldBy->holder);
    }
    return relink(object.properties, newIds) || holderChanges;
}

QString outermostHolder(const Document& document, const QString& id) {
    const Object* object = document.object(id);
    const Object* holder = object != nullptr ? holderOf(document, *object) : nullptr;
    return holder != nullptr ? outermostHolder(document, holder->id) : id;
}

} // namespace upstage
