#include "world.hpp"

#include "checks.hpp"
#include "failure.hpp"

#include <utility>

// These functions find, define and free the props of a World.
namespace sortcore::capi {

Prop* World::findProp(std::string_view name, Tint tint) {
    Prop* found = ownCatalogue_.find(name, tint);
    for (auto level = levels_.begin(); found == nullptr && level != levels_.end(); ++level) {
        found = level->catalogue.find(name, tint);
    }
    return found;
}

/// Prefers the art that has the layer's tint in it already.
const Prop& World::propFor(std::string_view name, std::int32_t layer) {
    requireLayer(layer);
    const Prop* found = findProp(name, layers_[layer].tint);
    found = found != nullptr ? found : findProp(name);
    if (found == nullptr) {
        throw Failure(SORTCORE_NOT_FOUND, "there is no prop " + inQuotes(name));
    }
    return *found;
}

void World::define(std::string_view prop, std::string_view animation, DefinedAnimation defined,
                   bool mayReplace) {
    defined.animation.name = ownCatalogue_.store(animation);
    Prop* known = findProp(prop);
    if (known == nullptr) {
        Prop made{.name = ownCatalogue_.store(prop), .sockets = std::move(defined.sockets)};
        made.defaultAnimation = &made.add(std::move(defined.animation));
        ownCatalogue_.add(std::move(made));
        return;
    }
    detail::require(known->sockets == defined.sockets,
                    "the prop's other animations have other sockets");
    const auto old = known->animations.find(animation);
    if (!mayReplace || old == known->animations.end()) {
        known->add(std::move(defined.animation));
        return;
    }
    for (const Object& object : objects_) {
        if (object.spec.animation == &old->second) {
            defined.animation.scaledTo(object.scale); // It throws if that is too large.
        }
    }
    old->second = std::move(defined.animation);
    followRedefinition(old->second);
}

void World::followRedefinition(const Animation& animation) {
    for (std::uint32_t index = 0; index < objects_.size(); ++index) {
        if (objects_[index].spec.animation == &animation) {
            updateLook(index);
        }
    }
    const auto plays = [&](const GroundTiles::Kind& kind) { return kind.animation == &animation; };
    for (LoadedLevel& level : levels_) {
        for (LevelLayer& layer : level.layers) {
            GroundTiles& ground = layer.ground;
            if (!ground.hasAny(plays)) {
                continue;
            }
            ground.rebuildTrees();
            for (TilePlace place{&level, &layer};
                 needsSorter(animation.look) && place.index < ground.tiles.size(); ++place.index) {
                if (const std::uint32_t kind = place.tile().kind;
                    kind != GroundTiles::taken && plays(ground.kinds[kind])) {
                    indexOf(handleOf(place));
                }
            }
        }
    }
}

void World::freeProp(std::string_view name) {
    const Prop* prop = findProp(name);
    if (prop == nullptr) {
        throw Failure(SORTCORE_NOT_FOUND, "there is no prop " + inQuotes(name));
    }
    bool used = prop->users > 0;
    for (const LoadedLevel& level : levels_) {
        for (const LevelLayer& layer : level.layers) {
            used |= layer.ground.hasAny([&](const auto& kind) { return kind.prop == prop; });
        }
    }
    detail::require(!used, "an object or a tile still uses the prop");
    bool freed = ownCatalogue_.remove(*prop);
    for (auto level = levels_.begin(); !freed; ++level) {
        freed = level->catalogue.remove(*prop);
    }
}

} // namespace sortcore::capi
