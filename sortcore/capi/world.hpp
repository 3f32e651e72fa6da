#pragma once

#include "catalogue.hpp"
#include "footprint_index.hpp"

#include <sortcore/scene.hpp>

#include <unordered_map>

namespace sortcore::capi {

/// A level as a game has it. Like the editor, it keeps one Scene for each group of layers that sort
/// together, and feeds them alike. What throws has changed nothing, unless memory ran out.
class World {
public:
    /// What an object is made from.
    struct Recipe {
        const Prop* prop = nullptr;
        const Animation* animation = nullptr;
        std::int32_t layer = 0;
        Placement placement{};
        sortcore_properties properties{};
        const char* id = "";
        bool isTile = false;
    };

    World();

    Catalogue& catalogue() { return catalogue_; }
    sortcore_level level() const;

    std::int32_t addLayer(const sortcore_layer& layer, Tint tint = noTint);
    void showLayer(std::int32_t layer, bool visible, float opacity);

    sortcore_object add(const Recipe& recipe);
    sortcore_object add(std::string_view prop, std::int32_t layer, Vec3 position);
    void remove(sortcore_object object);
    void move(sortcore_object object, Vec3 position);
    void flip(sortcore_object object, bool flipX);
    /// Null means the prop's usual animation.
    void animate(sortcore_object object, const char* animation);
    void setTime(sortcore_object object, std::int64_t time);
    void advance(std::int32_t milliseconds);
    void pin(sortcore_object behind, sortcore_object front);
    void unpin(sortcore_object behind, sortcore_object front);
    void attach(sortcore_object held, sortcore_object holder, std::string_view socket);
    void detach(sortcore_object held);

    sortcore_object find(std::string_view id) const;
    std::span<const sortcore_object> objects();
    sortcore_state state(sortcore_object object) const;
    Vec3 socket(sortcore_object object, std::string_view name) const;
    std::span<const sortcore_sprite> drawList(const Rect& viewport);
    sortcore_ground ground(Vec3 point, sortcore_object ignored);

private:
    struct Group {
        Scene scene;
        /// The index of an object, by that of its handle in the scene.
        std::vector<std::uint32_t> objects;
    };

    /// What a sortcore_layer does not say.
    struct Layer {
        std::size_t group = 0;
        Tint tint = noTint;
        std::uint64_t nextPlace = 0;
    };

    struct Object {
        /// Its `prop` is null while the slot is free.
        Recipe recipe;
        Handle handle;
        std::uint32_t generation = 0;
        /// Its index in `framed_`.
        std::uint32_t framedAt = detail::none;
        sortcore_object holder = 0;
        std::uint64_t place = 0;
        /// What `clock_` was, or would have been, when its animation began.
        std::int64_t start = 0;
    };

    std::uint32_t indexOf(sortcore_object object) const;
    sortcore_object handleOf(std::uint32_t index) const;
    void requireLayer(std::int32_t layer) const;
    Group& groupOf(const Object& object) { return groups_[layers_[object.recipe.layer].group]; }
    Scene& sharedScene(const Object& first, const Object& second);
    Placement placementOf(const Object& object) const;
    Box solidOf(const Object& object) const;
    std::size_t frameOf(const Object& object) const {
        return object.recipe.animation->frameAt(clock_ - object.start);
    }
    void setFramed(std::uint32_t index, bool framed);
    void appendSprites(std::uint32_t index, std::uint32_t part, const Rect& viewport);

    Catalogue catalogue_;
    std::vector<Group> groups_;
    std::vector<Layer> layers_;
    std::vector<sortcore_layer> publicLayers_;
    std::vector<Object> objects_;
    std::vector<std::uint32_t> free_;
    std::unordered_map<std::string_view, std::uint32_t> ids_;
    /// The objects that are held, and those whose frames the sorter must be told.
    std::vector<std::uint32_t> held_;
    std::vector<std::uint32_t> framed_;
    Footprints footprints_;
    std::uint32_t firstGeneration_;
    std::int64_t clock_ = 0;

    std::vector<sortcore_object> listed_;
    std::vector<sortcore_sprite> sprites_;
};

} // namespace sortcore::capi
