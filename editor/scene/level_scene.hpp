#pragma once

#include "scene/appearances.hpp"
#include "scene/draw_item.hpp"

/// Keeps the draw order of a level up to date.
namespace upstage {

/// A prop's reference and the animation that an object asks for.
struct PropUse {
    QString prop;
    QString animation;
};
PropUse useOf(const Document& document, const Item& item);

/// Mirrors a document in sortcore, edit by edit. Each layer group is one sortcore::Scene. Hidden
/// layers take part, so showing or hiding one changes no order.
class LevelScene : public QObject {
    Q_OBJECT

public:
    /// With `graphAs` set to Point, graph layers sort as an engine's Y-sort would.
    LevelScene(const Document& document, Appearances& appearances,
               SortMode graphAs = SortMode::Graph);

    const Document& document() const { return document_; }
    Appearances& appearances() { return appearances_; }

    /// Returns all sprites, back to front.
    std::vector<DrawItem> order();
    /// Returns the same, in pieces where the level cuts them.
    std::vector<DrawItem> drawList();
    /// Returns the sprites of visible layers that may reach into `viewport`, back to front.
    std::vector<DrawItem> visible(const QRect& viewport);
    /// Returns one sprite for each part of the object or tile, or none if nothing has this name.
    std::vector<DrawItem> spritesOf(const QString& name) const;
    /// Returns the bounds of all frames of an object or tile.
    QRect boundsOf(const QString& name) const;
    /// Returns the bounds of the art of the visible layers.
    QRect artBounds();

    /// Sets the centre of the game's view. It changes only what the next four functions return.
    void setCamera(std::optional<QPoint> centre);
    /// Returns what `visible` does, with the layers moved and repeated as the camera sees them.
    std::vector<DrawItem> shown(const QRect& viewport);
    /// Returns the same, in pieces where the level cuts them. These are right only inside the
    /// viewport.
    std::vector<DrawItem> drawList(const QRect& viewport);
    QRect shownBoundsOf(const QString& name) const;
    /// Returns how far the camera moves a layer.
    QPoint shiftOf(int layer) const;
    /// Returns the bounds of one layer's art in all frames, even if it is hidden.
    QRect artBoundsOf(int layer) const;

    /// Returns an object's id, or the name that TileNames gives a tile.
    QString nameOf(const Item& item) const;
    /// Returns the same name, followed by "#part" if the prop has several parts.
    QString nameOf(const DrawItem& sprite) const;
    /// Returns the socket that the object is held in, or null if it stands by itself.
    const Hold* holdOf(const Object& object) const;
    /// Returns whether the ends of the pin are two objects or tiles that sort together.
    bool applies(const Pin& pin) const;

    int groupCount() const { return static_cast<int>(groups_.size()); }
    sortcore::Scene& sorter(int group) { return groups_[group].sorter; }
    DrawItem resolve(int group, sortcore::Sprite sprite) const;

    /// Sets the animation time that all sprites show.
    void setTime(qint64 milliseconds);
    /// Sets the time at which an object's animation began. It lasts until the animation changes.
    void setStart(const QString& id, qint64 milliseconds);
    /// Lets characters keep the side on which they enter a solid, as in a game. It is off while a
    /// level is edited, so that the picture depends on the level alone.
    void rememberSides(bool remember);
    /// Sorts with these pins instead of the document's, until the next call or until the document's
    /// pins change.
    void usePins(const std::vector<Pin>& pins);

    /// Compares the scene with the document, and throws std::logic_error for the first broken
    /// invariant. Call it between steps. It visits the whole level, so only tests call it.
    void validate();

signals:
    /// What is drawn there may have changed.
    void areaChanged(const QRect& area);
    /// An object or tile may now name another prop, holder or file. `changed` follows.
    void referencesChanged();
    /// The groups and their sorters were replaced. `changed` follows.
    void rebuilt();
    /// The scene has caught up with the document.
    void changed();

private:
    struct Group {
        sortcore::Scene sorter;
        int firstLayer = 0;
        /// The items, by the index of their handles.
        std::vector<Item> items;
        std::vector<sortcore::Pin> pins;
    };

    struct Entry {
        int group = 0;
        sortcore::Handle handle;
    };

    /// Within a layer, tiles take the listed places below this one, and objects take the rest.
    static constexpr std::uint64_t firstObjectPlace = std::uint64_t{1} << 40U;

    DrawItem resolve(int group, const sortcore::DrawList& list, std::size_t entry) const;
    std::vector<DrawItem> seenByCamera(const QRect& viewport, bool inPieces);

    void followDocument();
    void rebuild();
    void finishStep();
    Entry add(Item item, const Placement& placement);
    void remove(Entry entry);
    void setPlace(Entry entry, std::uint64_t place);
    Item& itemOf(Entry entry) { return groups_[entry.group].items[entry.handle.index]; }
    std::optional<Entry> entryOf(const QString& name) const;
    QRect boundsOf(Entry entry) const;
    void markDirty(Entry entry);
    void markShadowsDirty();
    void markPinsDue();

    void addObject(const Object& object, Document::Location at);
    void updateObject(const Object& object);
    void insertObjects(const QStringList& ids);
    void removeObjects(const QStringList& ids);
    void updateTile(int layer, Cell cell);
    void updateProps(const QSet<QString>& references);
    void updateHolds();

    void validateGroups() const;
    const Item& validateEntry(Entry entry, int layer, const PropUse& use,
                              const Placement& placement, const QString& name) const;
    void validateTiles(int layer) const;
    void validateObjects(int layer) const;
    Placement validateHold(const Object& object) const;
    void validatePins() const;

    const Document& document_;
    Appearances& appearances_;
    SortMode graphAs_;
    std::vector<Group> groups_;
    std::vector<int> groupOfLayer_;
    QHash<QString, Entry> objects_;
    std::vector<std::map<Cell, Entry>> tiles_;
    /// The objects that name a holder, and those whose frames the sorter must be told.
    QSet<QString> held_;
    QSet<QString> animated_;
    /// The objects in the sockets of each holder, as of the last `updateHolds`.
    QMultiHash<QString, QString> attached_;
    /// The names at the ends of the pins in use, whether or not anything has them.
    QSet<QString> pinEnds_;
    /// The objects that are shadows.
    QSet<QString> shadows_;
    qint64 time_ = 0;
    bool remembersSides_ = false;
    bool cutting_ = false;
    std::optional<QPoint> camera_;
    /// The results of `artBoundsOf`, until their layers change.
    mutable QHash<int, QRect> layerArt_;

    /// The work that `finishStep` must do when all edits of a step are applied.
    bool rebuildDue_ = false;
    bool holdsDue_ = false;
    bool pinsDue_ = false;
    bool referencesDue_ = false;
    QSet<QString> propsDue_;
    QRect dirtyArea_;
};

} // namespace upstage
