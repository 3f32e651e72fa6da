#pragma once

#include "model/edit.hpp"
#include "model/set_paths.hpp"
#include "model/tile_names.hpp"

#include <QHash>
#include <QObject>
#include <QUndoStack>

#include <functional>

/// The owner of a level, through which every edit goes.
namespace upstage {

/// A level that is being edited. It finds objects and props by name, applies edits and keeps their
/// history.
class Document : public QObject {
    Q_OBJECT

public:
    struct Location {
        int layer = 0;
        int index = 0;

        friend auto operator<=>(const Location&, const Location&) = default;
    };

    explicit Document(Level level);

    const Level& level() const { return level_; }
    /// Moves the level out of a document that is no longer needed.
    Level takeLevel() && { return std::move(level_); }
    const Layer& layer(int index) const {
        Q_ASSERT(index >= 0 && index < layerCount());
        return level_.layers[index];
    }
    int layerCount() const { return static_cast<int>(level_.layers.size()); }
    std::optional<Location> locate(const QString& id) const;
    /// These return null if there is no such object or prop. The pointer is valid until the next
    /// edit.
    const Object* object(const QString& id) const;
    const Prop* prop(const QString& reference) const;
    const Marker* marker(const QString& id) const;
    /// Finds the first marker that has this id, unless an object has it too.
    std::optional<Location> locateMarker(const QString& id) const;
    /// Returns whether an object or a marker has this id.
    bool hasId(const QString& id) const { return locations_.contains(id) || markers_.contains(id); }
    qsizetype objectCount() const { return locations_.size(); }
    const TileNames& tileNames() const { return tileNames_; }
    /// Returns the tile that has this name, unless that is also the id of an object.
    std::optional<TileLocation> locateTile(const QString& name) const;
    /// Returns the layer of the object or tile that has this name.
    std::optional<int> layerOf(const QString& name) const;

    /// Applies the edits as one step of the history, unless they change nothing. Consecutive steps
    /// with the same `mergeKey` become one.
    void commit(const QString& text, Edits edits, const QString& mergeKey = {});
    QUndoStack& history() { return history_; }
    const QUndoStack& history() const { return history_; }
    bool inGesture() const { return gestures_ > 0; }
    /// Records the files that a save chose for prop sets. This is not a step. It changes the whole
    /// history too, so a set keeps its file through undo and redo.
    void changeSetPaths(const std::vector<SetPathChange>& changes);
    /// Sets the guard, which is asked after the edits of each step are applied. If it returns
    /// false, they are undone. For a step that is not a gesture, it is asked before `changed`.
    void setGuard(std::function<bool()> admits) { guard_ = std::move(admits); }

    /// Checks the level and the indexes, and throws std::logic_error for the first broken
    /// invariant. It visits the whole level, so only tests call it.
    void validate() const;

signals:
    /// These are emitted after single edits. Between the edits of a step, names may refer to
    /// nothing.
    void objectsChanged(const QStringList& ids);
    void objectsInserted(const QStringList& ids);
    void objectsRemoved(const QStringList& ids);
    void markersChanged(const QStringList& ids);
    void tilesChanged(int layer, const std::vector<upstage::Cell>& cells);
    void pinsChanged();
    void layerChanged(int layer, const upstage::LayerSettings& before);
    void layerInserted(int index);
    void layerRemoved(int index);
    /// One prop has changed. An empty reference means any number of props.
    void propsChanged(const QString& reference);
    void replaced();

    /// All edits of a step, or of one moment of a gesture, have been applied.
    void changed();

private:
    friend class Gesture;
    friend class Step;

    enum class Guard : std::uint8_t { Ask, Skip };

    /// Applies the edits and emits `changed`. Returns the edits that undo them, or none if they
    /// changed nothing or the guard refused them.
    Edits apply(Edits edits, Guard guard);
    /// Applies the edits one by one, and returns the edits that undo them.
    Edits applyEach(Edits edits);
    bool guardAdmits() const { return !guard_ || guard_(); }

    Edit applyOne(edit::ChangeObjects change);
    Edit applyOne(edit::InsertObjects insertion);
    Edit applyOne(const edit::RemoveObjects& removal);
    Edit applyOne(edit::ChangeMarkers change);
    Edit applyOne(edit::ChangeTiles change);
    Edit applyOne(edit::ChangePins change);
    Edit applyOne(edit::ChangeLayer change);
    Edit applyOne(edit::InsertLayer insertion);
    Edit applyOne(edit::RemoveLayer removal);
    Edit applyOne(edit::ChangeProp change);
    Edit applyOne(edit::ChangePropSets change);
    Edit applyOne(edit::ChangeSettings change);
    Edit applyOne(edit::ReplaceLevel replacement);

    void indexLayers();
    void indexLayer(int layer, int from);
    void indexProps();
    void indexMarkers();

    void validateLayers() const;
    void validateProps() const;

    Level level_;
    QHash<QString, Location> locations_;
    TileNames tileNames_;
    QHash<QString, Prop*> props_;
    QHash<QString, Location> markers_;
    /// The props of turned and scaled objects. Each is made when it is first asked for.
    mutable std::map<QString, Prop> transformedProps_;
    QUndoStack history_;
    std::function<bool()> guard_;
    int gestures_ = 0;
};

} // namespace upstage
