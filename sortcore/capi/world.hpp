#pragma once

#include "catalogue.hpp"
#include "footprint_index.hpp"
#include "ground_tiles.hpp"

#include <sortcore/scene.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

// Holds the state behind a sortcore_world.
namespace sortcore::capi {

/// A level in a running game. Like the editor, it keeps one Scene for each layer group, and fills
/// it in the same way. A function that throws has changed nothing, unless memory ran out.
class World {
public:
    /// What an object is made from.
    struct ObjectSpec {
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

    /// A layer's tiles must be added before its objects, and before those of higher layers.
    sortcore_object addTile(const ObjectSpec& spec);
    sortcore_object add(const ObjectSpec& spec);
    sortcore_object add(std::string_view prop, std::int32_t layer, Vec3 position);
    void remove(sortcore_object object);
    void move(sortcore_object object, Vec3 position);
    void flip(sortcore_object object, bool flipX);
    /// A null `animation` means the prop's default animation.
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
        /// Maps the index of a handle in the scene to an index in `objects_`.
        std::vector<std::uint32_t> objects;
        std::int32_t firstLayer = 0;
    };

    /// The data of a layer that is not in its sortcore_layer.
    struct Layer {
        std::size_t group = 0;
        Tint tint = noTint;
        std::uint64_t nextListedPlace = 0;
        GroundTiles ground;
    };

    struct Object {
        /// Its `prop` is null while the slot is free.
        ObjectSpec spec;
        Handle handle;
        std::uint32_t generation = 0;
        /// The handle that it had as a ground tile, which stays its handle. Otherwise 0.
        sortcore_object tileHandle = 0;
        /// Its index in `frameSensitive_`, or `none`.
        std::uint32_t frameSensitiveIndex = detail::none;
        sortcore_object holder = 0;
        std::uint64_t listedPlace = 0;
        /// The value that `clock_` had, or would have had, when its animation began.
        std::int64_t start = 0;
    };

    /// The place of a tile in `Layer::ground`.
    struct TilePlace {
        std::int32_t layer = 0;
        std::uint32_t index = 0;
    };

    std::uint32_t insert(const ObjectSpec& spec, std::uint64_t listedPlace);
    /// Returns the index in `objects_`. A ground tile becomes an object first.
    std::uint32_t indexOf(sortcore_object object);
    std::uint32_t existingIndexOf(sortcore_object object) const;
    /// Returns nothing unless the handle names a ground tile that has not become an object.
    std::optional<TilePlace> findGroundTile(sortcore_object object) const;
    /// Returns a ground tile as the object that it would become, without a handle in a scene.
    Object objectFor(TilePlace place) const;
    /// Returns a copy of an object or a ground tile.
    Object copyOf(sortcore_object object) const;
    sortcore_object handleOf(TilePlace place) const;
    sortcore_object handleOf(std::uint32_t index) const;
    void requireLayer(std::int32_t layer) const;
    Group& groupOf(const Object& object) { return groups_[layers_[object.spec.layer].group]; }
    Scene& sharedScene(const Object& first, const Object& second);
    Placement placementOf(const Object& object) const;
    Box solidOf(const Object& object) const;
    std::size_t frameOf(const Object& object) const {
        return object.spec.animation->frameAt(clock_ - object.start);
    }
    void setFrameSensitive(std::uint32_t index, bool sensitive);
    std::uint64_t drawnPlaceOf(const Object& object) const;
    void appendGroup(Group& group, const Rect& viewport);
    void appendSprites(const Object& object, sortcore_object handle, std::uint32_t part,
                       const Rect& viewport);

    Catalogue catalogue_;
    std::vector<Group> groups_;
    std::vector<Layer> layers_;
    std::vector<sortcore_layer> publicLayers_;
    std::vector<Object> objects_;
    /// The slots of `objects_` that can be used again.
    std::vector<std::uint32_t> free_;
    std::unordered_map<std::string_view, std::uint32_t> ids_;
    /// The objects that are held.
    std::vector<std::uint32_t> held_;
    /// The objects whose frames the sorter must be told.
    std::vector<std::uint32_t> frameSensitive_;
    FootprintIndex footprints_;
    std::uint32_t groundTileCount_ = 0;
    /// The indices in `objects_` of the ground tiles that have become objects, by their handles.
    std::unordered_map<sortcore_object, std::uint32_t> changedTiles_;
    std::uint32_t firstGeneration_;
    std::int64_t clock_ = 0;

    /// These hold the lists that were last returned to the game.
    std::vector<sortcore_object> objectList_;
    std::vector<sortcore_sprite> sprites_;
};

} // namespace sortcore::capi
