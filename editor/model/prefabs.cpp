#include "model/prefabs.hpp"

#include "model/grouping.hpp"
#include "model/holding.hpp"
#include "model/names.hpp"
#include "model/object_edits.hpp"
#include "model/object_links.hpp"
#include "model/object_transform.hpp"
#include "model/properties.hpp"

#include <QSet>

#include <map>

namespace upstage {
namespace {

/// Maps the members of a prefab to the ids of one copy, or the other way round.
using IdMap = QHash<QString, QString>;

/// Returns the objects and pins under other ids. A pin or a hold whose other end has none is left
/// out.
Prefab withIds(Prefab prefab, const IdMap& ids) {
    std::erase_if(prefab.objects, [&](const Object& object) { return !ids.contains(object.id); });
    for (Object& object : prefab.objects) {
        object.id = ids.value(object.id);
        if (object.heldBy && !ids.contains(object.heldBy->holder)) {
            object.heldBy.reset();
        }
        relink(object, ids);
    }
    std::erase_if(prefab.pins, [&](const Pin& pin) {
        return !ids.contains(pin.behind) || !ids.contains(pin.front);
    });
    for (Pin& pin : prefab.pins) {
        pin.behind = ids.value(pin.behind);
        pin.front = ids.value(pin.front);
    }
    return prefab;
}

Prefab copyOf(const Prefab& prefab, const Placement& origin, const IdMap& ids,
              const QString& group) {
    Prefab copy = prefab;
    for (Object& object : copy.objects) {
        const Placement placed = placedBy(Placement{object.at, object.flipX}, origin);
        object.at = withinWorld(placed.position);
        object.flipX = object.heldBy ? object.flipX : placed.flipX;
        object.group = group;
        object.prefab = prefab.name;
        object.member = object.id;
    }
    return withIds(std::move(copy), ids);
}

/// Returns the origin on which most objects of the copy agree, because some may have been moved.
Placement originOfCopy(const Document& document, const Prefab& prefab, const IdMap& ids) {
    std::vector<Placement> votes;
    for (const Object& member : prefab.objects) {
        if (const Object* object = document.object(ids.value(member.id));
            object != nullptr && !member.heldBy) {
            const Placement placed = placementOf(document, *object);
            const bool flipX = placed.flipX != member.flipX;
            votes.push_back({placed.position - mirrored(member.at, flipX), flipX});
        }
    }
    return votes.empty() ? Placement{document.object(*ids.begin())->at}
                         : *std::ranges::max_element(votes, {}, [&](const Placement& vote) {
                               return std::ranges::count(votes, vote);
                           });
}

/// Fills `prefab` from the objects, and returns the edit that makes them its copy `group`.
Edits capture(const Document& document, const QStringList& ids, const Placement& origin,
              const QString& group, Prefab& prefab) {
    // A name that the old prefab has must not pass to another object.
    QSet<QString> taken;
    for (const Object& member : prefab.objects) {
        taken.insert(member.id);
    }
    IdMap members;
    prefab.objects.clear();
    prefab.pins = document.level().pins;
    for (const QString& id : ids) {
        const Object& source = *document.object(id);
        members[id] = source.group == group && !source.member.isEmpty()
                          ? source.member
                          : *taken.insert(unusedName(
                                propNameOf(baseOf(source.prop)),
                                [&](const QString& name) { return taken.contains(name); }));
        const bool staysHeld = source.heldBy && ids.contains(source.heldBy->holder);
        const Placement relative = relativeTo(placementOf(document, source), origin);
        Object& member = prefab.objects.emplace_back(source);
        member.at = withinWorld(relative.position);
        member.flipX = staysHeld ? source.flipX : relative.flipX;
        setGroup(member, {});
    }
    prefab = withIds(std::move(prefab), members);
    return changeObjects(document, ids, [&](Object& object) {
        object.group = group;
        object.prefab = prefab.name;
        object.member = members.value(object.id);
    });
}

/// Takes each change of the prefab, unless the object has a value of its own there.
Object followed(Object object, const Object& before, const Object& after) {
    const auto follow = [&](auto... fields) {
        ((object.*fields = object.*fields == before.*fields ? after.*fields : object.*fields), ...);
    };
    // A held object has no position of its own.
    object.at = object.heldBy && object.heldBy == before.heldBy ? before.at : object.at;
    follow(&Object::prop, &Object::at, &Object::flipX, &Object::animation, &Object::heldBy);
    const auto valueIn = [](const Object& owner, const QString& key) {
        const Json* value = findMember(owner.properties, key);
        return value != nullptr ? std::optional(*value) : std::nullopt;
    };
    for (const Json::Member& property : withDefaults(before.properties, after.properties)) {
        if (valueIn(object, property.key) == valueIn(before, property.key)) {
            setProperty(object.properties, property.key, valueIn(after, property.key));
        }
    }
    return object;
}

/// Collects the edits that bring copies from one version of a prefab to the next.
class CopyUpdater {
public:
    CopyUpdater(const Document& document, const Prefab& before, const Prefab& after)
        : document_(document), before_(before), after_(after), maker_(document),
          pins_(document.level().pins) {}

    void update(const QString& group, IdMap ids) {
        const Placement origin = originOfCopy(document_, before_, ids);
        const int layer = document_.locate(*std::min_element(ids.begin(), ids.end()))->layer;
        const Prefab old = copyOf(before_, origin, ids, group);
        for (const Object& member : after_.objects) {
            if (!ids.contains(member.id) &&
                std::ranges::count(before_.objects, member.id, &Object::id) == 0) {
                ids[member.id] = maker_.idFor(member.prop);
            }
        }
        const Prefab now = copyOf(after_, origin, ids, group);
        for (const Object& object : now.objects) {
            if (const auto was = std::ranges::find(old.objects, object.id, &Object::id);
                was != old.objects.end()) {
                changed_.objects.push_back(followed(*document_.object(object.id), *was, object));
            } else if (!document_.locate(object.id)) {
                const auto end = static_cast<int>(document_.layer(layer).objects.size());
                inserted_.entries.push_back({layer, end + addedTo_[layer]++, object});
            }
        }
        for (const Object& object : old.objects) {
            if (std::ranges::count(now.objects, object.id, &Object::id) == 0) {
                removed_.insert(object.id);
            }
        }
        updatePins(old.pins, now.pins);
    }

    Edits finish() && {
        std::erase_if(pins_, [&](const Pin& pin) {
            return removed_.contains(pin.behind) || removed_.contains(pin.front);
        });
        return {std::move(inserted_), std::move(changed_), edit::ChangePins{std::move(pins_)},
                edit::RemoveObjects{removed_.values()}};
    }

private:
    void updatePins(const std::vector<Pin>& old, const std::vector<Pin>& now) {
        for (const Pin& pin : old) {
            if (std::ranges::count(now, pin) == 0) {
                std::erase(pins_, pin);
            }
        }
        for (const Pin& pin : now) {
            if (std::ranges::count(old, pin) == 0 && std::ranges::count(pins_, pin) == 0) {
                pins_.push_back(pin);
            }
        }
    }

    const Document& document_;
    const Prefab& before_;
    const Prefab& after_;
    IdMaker maker_;
    std::vector<Pin> pins_;
    edit::ChangeObjects changed_;
    edit::InsertObjects inserted_;
    std::map<int, int> addedTo_;
    QSet<QString> removed_;
};

/// Returns the copies of a prefab by their groups.
std::map<QString, IdMap> copiesOf(const Document& document, const QString& name) {
    std::map<QString, IdMap> copies;
    for (const Layer& layer : document.level().layers) {
        for (const Object& object : layer.objects) {
            if (object.prefab == name) {
                copies[object.group][object.member] = object.id;
            }
        }
    }
    return copies;
}

} // namespace

const Prefab* findPrefab(const Document& document, const QString& name) {
    const std::vector<Prefab>& prefabs = document.level().settings.prefabs;
    const auto index = indexByName(prefabs, name);
    return index ? &prefabs[*index] : nullptr;
}

const Object* firstInPrefab(const Document& document, const QStringList& ids) {
    for (const QString& id : ids) {
        if (const Object* object = document.object(id);
            object != nullptr && !object->prefab.isEmpty() &&
            findPrefab(document, object->prefab) != nullptr) {
            return object;
        }
    }
    return nullptr;
}

Addition savePrefab(const Document& document, const QStringList& ids, const QString& name) {
    Q_ASSERT(!ids.isEmpty() && !name.isEmpty());
    Prefab prefab{unusedName(
        name, [&](const QString& wanted) { return findPrefab(document, wanted) != nullptr; },
        u' ')};
    const Vec3 first = placementOf(document, *document.object(ids.front())).position;
    Edits edits = capture(document, withHeld(document, ids), {{first.x, 0, first.z}},
                          IdMaker(document).idLike("group"), prefab);
    edit::ChangeSettings changed{document.level().settings};
    changed.settings.prefabs.push_back(prefab);
    edits.emplace_back(std::move(changed));
    return {std::move(edits), {prefab.name}};
}

Addition placePrefab(const Document& document, const Prefab& prefab, int layer,
                     const Placement& origin) {
    IdMaker maker(document);
    IdMap ids;
    QStringList added;
    for (const Object& member : prefab.objects) {
        added << (ids[member.id] = maker.idFor(member.prop));
    }
    Prefab copy = copyOf(prefab, origin, ids, maker.idLike("group"));
    edit::ChangePins pins{document.level().pins};
    pins.pins.insert(pins.pins.end(), copy.pins.begin(), copy.pins.end());
    return {addObjects(document, layer, std::move(copy.objects)) + Edits{std::move(pins)}, added};
}

Edits updatePrefab(const Document& document, const QStringList& ids) {
    const Object* source = firstInPrefab(document, ids);
    Q_ASSERT(source != nullptr);
    const Prefab& before = *findPrefab(document, source->prefab);
    std::map<QString, IdMap> copies = copiesOf(document, before.name);
    const IdMap own = copies.extract(source->group).mapped();
    // The objects of another copy stay in that copy.
    QStringList taken = withHeld(document, withGroups(document, {source->id}) + ids);
    taken.removeIf([&](const QString& id) {
        const Object& object = *document.object(id);
        return object.prefab == before.name && object.group != source->group;
    });
    Prefab after = before;
    Edits edits =
        capture(document, taken, originOfCopy(document, before, own), source->group, after);
    CopyUpdater updater(document, before, after);
    for (const auto& [group, members] : copies) {
        updater.update(group, members);
    }
    edit::ChangeSettings changed{document.level().settings};
    changed.settings.prefabs[*indexByName(changed.settings.prefabs, before.name)] = after;
    return std::move(edits) + std::move(updater).finish() + Edits{std::move(changed)};
}

Edits removePrefab(const Document& document, const QString& name) {
    QStringList ids;
    for (const auto& [group, members] : copiesOf(document, name)) {
        ids += members.values();
    }
    edit::ChangeSettings changed{document.level().settings};
    std::erase_if(changed.settings.prefabs,
                  [&](const Prefab& prefab) { return prefab.name == name; });
    return changeObjects(document, ids,
                         [](Object& object) { setGroup(object, QString(object.group)); }) +
           Edits{std::move(changed)};
}

} // namespace upstage
