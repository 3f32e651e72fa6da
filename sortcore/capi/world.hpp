#pragma once

#include "defined_props.hpp"
#include "draw_indices.hpp"
#include "footprint_index.hpp"
#include "loaded_level.hpp"
#include "sprite_list.hpp"

#include <sortcore/collision/terrain.hpp>
#include <sortcore/scene.hpp>
#include <sortcore/scrolling.hpp>

#include <cstdint>
#include <list>
#include <optional>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

// Holds the state behind a sortcore_world. Each group of its functions has a file of its own.
namespace sortcore::capi {

/// The levels of a running game. Like the editor, it keeps one Scene for each layer group, and
/// fills it in the same way. A function that throws has changed nothing, unless memory ran out.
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
        /// The level that placed it, or null if the game did.
        LoadedLevel* level = nullptr;
    };

    World();

    // These are in world_levels.cpp.
    /// Returns the number of the new level.
    std::int32_t load(std::string_view json, Vec3 offset);
    void unload(std::int32_t level);
    sortcore_level level() const;
    std::int32_t addLayer(const sortcore_layer& layer, Tint tint = noTint,
                          const Scrolling& scrolling = {});
    void setCamera(std::optional<Vec2> centre) { camera_ = centre; }
    void setCutting(bool cutting);
    sortcore_scrolling scrolling(std::int32_t layer) const;
    void showLayer(std::int32_t layer, bool visible, float opacity);
    /// These serve the reader of an export. Layers outlast levels, so the world keeps their texts.
    Catalogue& ownCatalogue() { return ownCatalogue_; }
    std::int32_t addPage(const sortcore_page& page);
    const sortcore_page& page(std::int32_t index) const { return pages_[index]; }
    /// Returns a layer from before this level that it has not used yet.
    std::optional<std::int32_t> layerToJoin(const LoadedLevel& level, std::string_view name,
                                            std::int32_t sort, Tint tint,
                                            const Scrolling& scrolling) const;

    // These are in world_tiles.cpp.
    /// Adds a tile to the last layer of its level.
    sortcore_object addTile(const ObjectSpec& spec, std::optional<Cell> cell);
    Cell cellAt(std::int32_t level, std::int32_t layer, Vec3 point);
    sortcore_object tileAt(std::int32_t level, std::int32_t layer, Cell cell);
    sortcore_object setTile(std::int32_t level, std::int32_t layer, Cell cell, const char* prop,
                            bool flipX);

    // These are in world_props.cpp.
    void define(std::string_view prop, std::string_view animation, DefinedAnimation defined,
                bool mayReplace);
    void freeProp(std::string_view name);

    // These are in world.cpp.
    /// An object of a level goes into that level's last layer.
    sortcore_object add(const ObjectSpec& spec);
    sortcore_object add(std::string_view prop, std::int32_t layer, Vec3 position);
    void remove(sortcore_object object);
    void move(sortcore_object object, Vec3 position);
    void teleport(sortcore_object object, Vec3 position);
    void flip(sortcore_object object, bool flipX);
    void scale(sortcore_object object, std::int32_t percent);
    void keepWhole(sortcore_object object, bool whole);
    /// A null `animation` means the prop's default animation.
    void animate(sortcore_object object, const char* animation);
    void face(sortcore_object object, std::string_view action, Vec3 direction);
    void setTime(sortcore_object object, std::int64_t time);
    void advance(std::int32_t milliseconds);
    void pin(sortcore_object behind, sortcore_object front);
    void unpin(sortcore_object behind, sortcore_object front);
    void attach(sortcore_object held, sortcore_object holder, std::string_view socket);
    void detach(sortcore_object held);
    void setSides(std::span<const sortcore_side> sides);

    // These are in world_queries.cpp.
    sortcore_object find(std::string_view id) const;
    sortcore_object find(std::int32_t level, std::string_view id);
    std::span<const sortcore_object> objects();
    sortcore_state state(sortcore_object object) const;
    sortcore_traits traits(sortcore_object object) const;
    Vec3 socket(sortcore_object object, std::string_view name) const;
    std::span<const sortcore_object> ended() const { return ended_; }
    std::span<const sortcore_side> sides();
    std::span<const sortcore_sprite> drawList(const Rect& viewport);
    std::span<const sortcore_vec2> drawSizes() const { return sprites_.sizes(); }
    std::span<const sortcore_draw_index> updateIndices(const Rect& viewport, std::int32_t limit);

    // These are in world_collision.cpp.
    sortcore_ground ground(Vec3 point, sortcore_object ignored);
    std::span<const sortcore_object> overlaps(const Box& box);
    void setWalk(std::optional<std::int32_t> step, std::optional<Rect> area);
    sortcore_motion moveBody(sortcore_object object, Vec3 distance);
    bool putDown(sortcore_object held);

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
        /// The place of the next object that the game adds.
        std::uint64_t nextListedPlace = 0;
        Scrolling scrolling{};
    };

    struct Object {
        /// Its `prop` is null while the slot is free.
        ObjectSpec spec;
        Handle handle;
        std::uint32_t generation = 0;
        /// Its index in `timed_`, or `none`.
        std::uint32_t timedIndex = detail::none;
        /// The handle that it had as a ground tile, which stays its handle. Otherwise 0.
        sortcore_object tileHandle = 0;
        sortcore_object holder = 0;
        std::uint64_t listedPlace = 0;
        /// The value that `clock_` had, or would have had, when its animation began.
        std::int64_t start = 0;
        std::int32_t scale = 100;
        bool keptWhole = false;
        /// The last direction that it was told to face. It is zero before the first.
        Vec3 direction{};

        /// Returns its animation at its scale.
        const Animation& shown() const { return spec.animation->scaledTo(scale); }
    };

    /// The place of a ground tile.
    struct TilePlace {
        LoadedLevel* level = nullptr;
        LevelLayer* layer = nullptr;
        std::uint32_t index = 0;

        GroundTiles::Tile& tile() const { return layer->ground.tiles[index]; }
    };

    LoadedLevel& beginLevel(Vec3 offset);
    LoadedLevel& levelOf(std::int32_t number);
    void freeUnusedLevels();
    void listLevels();
    void updateCutting();
    void requireLayer(std::int32_t layer) const;

    LevelLayer& tileLayerOf(std::int32_t level, std::int32_t layer);
    /// Returns the index in `objects_`. A ground tile becomes an object first.
    std::uint32_t indexOf(sortcore_object object);
    /// Returns nothing unless the handle names a ground tile that has not become an object.
    std::optional<TilePlace> findGroundTile(sortcore_object object) const;
    /// Returns a ground tile as the object that it would become, without a handle in a scene.
    static Object objectFor(TilePlace place);
    static sortcore_object handleOf(TilePlace place);
    /// Only the sorter knows the order of several parts, and where a shadow lands.
    static bool needsSorter(const Look& look) {
        return look.parts().size() > 1 || look.role() == Role::Shadow;
    }

    Prop* findProp(std::string_view name, Tint tint = noTint);
    const Prop& propFor(std::string_view name, std::int32_t layer);
    void followRedefinition(const Animation& animation);

    std::uint32_t insert(const ObjectSpec& spec, std::uint64_t listedPlace);
    void removeObject(std::uint32_t index);
    /// Tells the sorter of a new animation or scale.
    void updateLook(std::uint32_t index);
    void setTimed(std::uint32_t index, bool timed);
    std::optional<std::uint32_t> findIndex(sortcore_object object) const;
    std::uint32_t existingIndexOf(sortcore_object object) const;
    /// Returns a copy of an object or a ground tile.
    Object copyOf(sortcore_object object) const;
    sortcore_object handleOf(std::uint32_t index) const;
    Group& groupOf(const Object& object) { return groups_[layers_[object.spec.layer].group]; }
    Scene& sharedScene(const Object& first, const Object& second);

    Placement placementOf(const Object& object) const;
    Placement drawnPlacementOf(const Object& object) const;
    std::size_t frameOf(const Object& object) const {
        return object.spec.animation->frameAt(clock_ - object.start);
    }
    std::uint64_t drawnPlaceOf(const Object& object) const;
    template <typename Visit>
    void forEachSprite(const Rect& viewport, std::optional<Vec2> camera, bool inPieces,
                       Visit visit);
    template <typename Visit>
    void forEachSpriteOf(Group& group, const ScrollPass& pass, const Rect& viewport, bool inPieces,
                         Visit& visit);
    bool isGround(std::int32_t layer) const {
        return publicLayers_[layer].visible && !layers_[layer].scrolling.hasParallax();
    }

    template <typename Visit>
    void forEachOver(const Rect& ground, Visit visit);
    Terrain& terrainFor(const Object& mover, sortcore_object handle, Vec3 position, Vec3 reach);

    Catalogue ownCatalogue_;
    /// The levels, the earliest first. Objects point to them, so they never move.
    std::list<LoadedLevel> levels_;
    /// The unloaded levels whose props are still in use.
    std::list<LoadedLevel> unloaded_;
    /// The loaded levels, by slot.
    std::vector<LoadedLevel*> bySlot_;
    std::int32_t lastLevel_ = 0;
    std::vector<sortcore_page> pages_;
    std::vector<sortcore_marker> markers_;
    /// No ground tile has this number or a greater one.
    std::uint32_t groundTileEnd_ = 0;

    std::vector<Group> groups_;
    std::vector<Layer> layers_;
    std::vector<sortcore_layer> publicLayers_;
    std::vector<Object> objects_;
    /// The slots of `objects_` that can be used again.
    std::vector<std::uint32_t> free_;
    /// The objects that are held.
    std::vector<std::uint32_t> held_;
    /// The objects whose frames the sorter must be told, or whose animations end.
    std::vector<std::uint32_t> timed_;
    /// The indices in `objects_` of the ground tiles that have become objects, by their handles.
    std::unordered_map<sortcore_object, std::uint32_t> changedTiles_;
    std::uint32_t firstGeneration_;
    std::int64_t clock_ = 0;
    std::optional<Vec2> camera_;
    /// If it is unset, the levels decide.
    std::optional<bool> cutting_;

    FootprintIndex footprints_;
    Terrain terrain_;
    std::optional<std::int32_t> step_;
    std::optional<Rect> walkArea_;

    /// These hold the lists that were last returned to the game.
    std::vector<sortcore_object> objectList_;
    std::vector<sortcore_object> overlapList_;
    std::vector<sortcore_object> ended_;
    std::vector<sortcore_side> sideList_;
    SpriteList sprites_;
    DrawIndices indices_;
    /// These are scratch memory.
    std::vector<std::pair<std::uint64_t, sortcore_object>> overlapping_;
    std::vector<Side> sceneSides_;
};

} // namespace sortcore::capi
