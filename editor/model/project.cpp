#include "model/project.hpp"

#include "model/names.hpp"
#include "model/object_transform.hpp"
#include "model/set_paths.hpp"

#include <QFileInfo>

#include <algorithm>

namespace upstage {
namespace {

template <typename Matches>
const Object* firstObject(const Level& level, Matches matches) {
    for (const Layer& layer : level.layers) {
        if (const auto found = std::ranges::find_if(layer.objects, matches);
            found != layer.objects.end()) {
            return &*found;
        }
    }
    return nullptr;
}

} // namespace

QString Project::folder() const {
    return QFileInfo(path).path();
}

QStringList Project::actorsOf(const Level& level) const {
    QStringList ids;
    for (const QString& name : actors) {
        const Object* actor = firstObject(level, [&](const Object& one) { return one.id == name; });
        if (actor == nullptr) {
            actor = firstObject(level, [&](const Object& one) {
                return baseOf(one.prop) == name || propNameOf(baseOf(one.prop)) == name;
            });
        }
        if (actor != nullptr && !ids.contains(actor->id)) {
            ids << actor->id;
        }
    }
    return ids;
}

void Project::applySettings(LevelSettings& level, const Project& before) const {
    if (view && view != before.view) {
        level.view = *view;
    }
    if (grid && grid != before.grid) {
        level.grid = *grid;
    }
    if (resolution != before.resolution) {
        level.resolution = resolution;
    }
    if (kinds != before.kinds) {
        // The kinds that only this level has stay.
        std::erase_if(level.kinds, [&](const ItemKind& kind) {
            return indexByName(before.kinds, kind.name) || indexByName(kinds, kind.name);
        });
        level.kinds.insert(level.kinds.begin(), kinds.begin(), kinds.end());
    }
    for (const auto height : {&WalkSettings::step, &WalkSettings::jump}) {
        if (!(level.walk.*height) || level.walk.*height == before.walk.*height) {
            level.walk.*height = walk.*height;
        }
    }
}

std::vector<TileProp> Project::tilePropsFor(const std::vector<PropSet>& sets) const {
    std::vector<TileProp> found;
    for (const SharedTileProp& shared : tileProps) {
        const PropSet* set = findSetByPath(sets, shared.set);
        if (set == nullptr) {
            continue;
        }
        const auto rekey = [&, key = setKeyOf(shared.made.prop)](QString& reference) {
            if (setKeyOf(reference) == key) {
                reference = set->key + u'/' + propNameOf(reference);
            }
        };
        TileProp& made = found.emplace_back(shared.made);
        rekey(made.prop);
        for (TileProp::Piece& piece : made.tiles) {
            rekey(piece.tile.prop);
        }
    }
    return found;
}

} // namespace upstage
