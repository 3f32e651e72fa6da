#pragma once

#include "model/level.hpp"

namespace upstage {

/// The primitive changes to a level. Applying an edit returns its inverse, so everything that is
/// built from edits can be undone.
namespace edit {

/// Replaces the objects that have these ids.
struct ChangeObjects {
    std::vector<Object> objects;
};

struct InsertObjects {
    struct Entry {
        int layer = 0;
        /// The object's index after all insertions. Within a layer, the entries are in rising
        /// order.
        int index = 0;
        Object object;
    };
    std::vector<Entry> entries;
};

struct RemoveObjects {
    QStringList ids;
};

/// Replaces the markers that have these ids.
struct ChangeMarkers {
    std::vector<Marker> markers;
};

struct ChangeTiles {
    int layer = 0;
    /// The new tiles. An entry without a value empties its cell.
    std::map<Cell, std::optional<Tile>> cells;
};

struct ChangePins {
    std::vector<Pin> pins;
};

struct ChangeLayer {
    int layer = 0;
    LayerSettings settings;
};

struct InsertLayer {
    int index = 0;
    Layer layer;
};

struct RemoveLayer {
    int index = 0;
};

/// Replaces a prop of a set that the level has.
struct ChangeProp {
    QString reference;
    Prop prop;
};

struct ChangePropSets {
    std::vector<PropSet> sets;
};

struct ChangeSettings {
    LevelSettings settings;
};

struct ReplaceLevel {
    Level level;
};

} // namespace edit

using Edit = std::variant<edit::ChangeObjects, edit::InsertObjects, edit::RemoveObjects,
                          edit::ChangeMarkers, edit::ChangeTiles, edit::ChangePins,
                          edit::ChangeLayer, edit::InsertLayer, edit::RemoveLayer, edit::ChangeProp,
                          edit::ChangePropSets, edit::ChangeSettings, edit::ReplaceLevel>;
using Edits = std::vector<Edit>;

inline Edits operator+(Edits first, Edits second) {
    std::ranges::move(second, std::back_inserter(first));
    return first;
}

/// Builds a visitor from one lambda for each alternative.
template <typename... Lambdas>
struct Overloaded : Lambdas... {
    using Lambdas::operator()...;
};
template <typename... Lambdas>
Overloaded(Lambdas...) -> Overloaded<Lambdas...>;

} // namespace upstage
