#include "model/grouping.hpp"

#include "model/holding.hpp"
#include "model/names.hpp"
#include "model/object_edits.hpp"

#include <QSet>

namespace upstage {

QStringList withGroups(const Document& document, const QStringList& names) {
    QSet<QString> groups;
    for (const QString& name : names) {
        if (const Object* object = document.object(name);
            object != nullptr && !object->group.isEmpty()) {
            groups.insert(object->group);
        }
    }
    QStringList all = names;
    for (int layer = 0; layer < document.layerCount() && !groups.isEmpty(); ++layer) {
        for (const Object& object : document.layer(layer).objects) {
            if (!object.group.isEmpty() && groups.contains(object.group)) {
                all << object.id;
            }
        }
    }
    all.removeDuplicates();
    return all;
}

bool isOneGroup(const Document& document, const QStringList& names) {
    const auto groupOf = [&](const QString& name) {
        const Object* object = document.object(name);
        return object != nullptr ? object->group : QString();
    };
    const QString group = groupOf(names.value(0));
    return !group.isEmpty() && std::ranges::count(names, group, groupOf) == names.size();
}

Edits groupObjects(const Document& document, const QStringList& ids) {
    const QString group = IdMaker(document).idLike("group");
    return changeObjects(document, withHeld(document, ids),
                         [&](Object& object) { setGroup(object, group); });
}

Edits ungroupObjects(const Document& document, const QStringList& ids) {
    return changeObjects(document, ids, [](Object& object) { setGroup(object, {}); });
}

void setGroup(Object& object, const QString& group) {
    object.group = group;
    object.prefab.clear();
    object.member.clear();
}

} // namespace upstage
