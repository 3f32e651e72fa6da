#pragma once

#include "model/prop.hpp"
#include "model/tile_grid.hpp"

#include <sortcore/scene.hpp>

namespace upstage {

using sortcore::SortMode;

inline constexpr int maxLayers = 4'096;

/// The socket that an object is held in.
struct Hold {
    QString holder;
    QString socket;
    Json::Members unknown;

    friend bool operator==(const Hold&, const Hold&) = default;
};

struct Object {
    QString id;
    /// "set/name".
    QString prop;
    /// Of a held object, only where it stands if its holder is lost.
    Vec3 at;
    /// Of a held object, relative to its holder.
    bool flipX = false;
    QString animation;
    std::optional<Hold> heldBy;
    Json::Members properties;
    Json::Members unknown;

    friend bool operator==(const Object&, const Object&) = default;
};

struct Tile {
    QString prop;
    bool flipX = false;
    Json::Members unknown;

    friend bool operator==(const Tile&, const Tile&) = default;
};

struct LayerSettings {
    QString name;
    SortMode sort = SortMode::Graph;
    bool visible = true;
    bool locked = false;
    double opacity = 1;
    /// Makes it a tile layer.
    std::optional<TileGrid> grid;
    /// Moves a tile layer's grid, and can lift it off the ground.
    Vec3 offset;
    Json::Members properties;
    Json::Members unknown;

    friend bool operator==(const LayerSettings&, const LayerSettings&) = default;

    bool editable() const { return visible && !locked; }
};

struct Layer {
    LayerSettings settings;
    std::vector<Object> objects;
    std::map<Cell, Tile> tiles;

    friend bool operator==(const Layer&, const Layer&) = default;
};

struct Pin {
    QString behind;
    QString front;
    Json::Members unknown;

    friend bool operator==(const Pin&, const Pin&) = default;

    bool joins(const QString& a, const QString& b) const {
        return (behind == a && front == b) || (behind == b && front == a);
    }
};

/// How the art is drawn. It guides the shape tools and never the sorter.
enum class View : std::uint8_t { HeadOn, Oblique, Isometric, TopDown };

struct LevelSettings {
    std::optional<QRect> bounds;
    View view = View::HeadOn;
    /// For snapping, and for new tile layers.
    TileGrid grid;
    Json::Members properties;
    Json::Members unknown;

    friend bool operator==(const LevelSettings&, const LevelSettings&) = default;
};

/// A level with the prop sets that it uses.
struct Level {
    LevelSettings settings;
    std::vector<PropSet> propSets;
    std::vector<Layer> layers;
    std::vector<Pin> pins;

    friend bool operator==(const Level&, const Level&) = default;

    /// With one empty layer, and the grid that suits the view.
    static Level blank(View view);
};

} // namespace upstage
