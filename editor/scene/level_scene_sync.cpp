#include "scene/level_scene.hpp"

#include "model/holding.hpp"
#include "model/object_transform.hpp"

// This file keeps a LevelScene up to date with its document.
namespace upstage {
namespace {

/// The bits of a listed place from this one up hold the layer.
constexpr unsigned layerShift = 44;

bool needsRebuild(const LayerSettings& a, const LayerSettings& b) {
    return a.sort != b.sort || a.grid != b.grid || a.offset != b.offset || a.tint != b.tint;
}

bool looksAlike(const LayerSettings& a, const LayerSettings& b) {
    return a.visible == b.visible && a.opacity == b.opacity && a.parallax == b.parallax &&
           a.repeat == b.repeat;
}

/// Returns whether both appearances are intact and are the still art or an animation of the
/// object's prop, however it is turned. Such a change cannot break or repair a reference, so the
/// level need not be searched.
bool areIntactAnimations(const Document& document, Appearances& appearances, const Object& object,
                         QRgb tint, const Appearance& before, const Appearance& after) {
    const Prop* prop = document.prop(object.prop);
    const auto isOffered = [&](const Appearance& shown) {
        const auto matches = [&](const QString& animation) {
            return appearances.get(shown.reference, animation, tint).get() == &shown;
        };
        return shown.isIntact() && baseOf(shown.reference) == baseOf(object.prop) &&
               (matches({}) || std::ranges::any_of(prop->animations, matches, &Animation::name));
    };
    return prop != nullptr && isOffered(before) && isOffered(after);
}

/// Returns whether a pin ends on any of these objects. A pin on a held object counts for its
/// holder, so a new holder can make or break a chain of pins anywhere in the level.
bool anyIsPinned(const Document& document, const QSet<QString>& ids) {
    return std::ranges::any_of(document.level().pins, [&](const Pin& pin) {
        return ids.contains(pin.behind) || ids.contains(pin.front);
    });
}

} // namespace

LevelScene::LevelScene(const Document& document, Appearances& appearances, SortMode graphAs)
    : document_(document), appearances_(appearances), graphAs_(graphAs), rebuildDue_(true) {
    followDocument();
    finishStep();
}

void LevelScene::followDocument() {
    const Document* source = &document_;
    // Once a rebuild is due, entries and layers no longer match, and single edits are ignored.
    const auto unlessRebuilding = [this](auto follow) {
        return [this, follow](const QStringList& ids) {
            if (!rebuildDue_) {
                follow(ids);
            }
        };
    };
    connect(source, &Document::objectsChanged, this, unlessRebuilding([this](const auto& ids) {
                for (const QString& id : ids) {
                    updateObject(*document_.object(id));
                }
            }));
    connect(source, &Document::objectsInserted, this,
            unlessRebuilding([this](const auto& ids) { insertObjects(ids); }));
    connect(source, &Document::objectsRemoved, this,
            unlessRebuilding([this](const auto& ids) { removeObjects(ids); }));
    connect(source, &Document::tilesChanged, this,
            [this](int layer, const std::vector<Cell>& cells) {
                for (std::size_t i = 0; i < cells.size() && !rebuildDue_; ++i) {
                    updateTile(layer, cells[i]);
                }
            });
    connect(source, &Document::pinsChanged, this, &LevelScene::markPinsDue);
    connect(source, &Document::layerChanged, this, [this](int layer, const LayerSettings& before) {
        rebuildDue_ |= needsRebuild(before, document_.layer(layer).settings);
        pinsDue_ |= before.name != document_.layer(layer).settings.name;
        dirtyArea_ = looksAlike(before, document_.layer(layer).settings) ? dirtyArea_ : wholeWorld;
    });
    connect(source, &Document::propsChanged, this, [this] { referencesDue_ = true; });
    const auto rebuildLater = [this] { rebuildDue_ = true; };
    connect(source, &Document::layerInserted, this, rebuildLater);
    connect(source, &Document::layerRemoved, this, rebuildLater);
    connect(source, &Document::replaced, this, rebuildLater);
    connect(source, &Document::changed, this, &LevelScene::finishStep);
    connect(&appearances_, &Appearances::changed, this,
            [this](const QSet<QString>& references) { propsDue_ += references; });
    connect(&appearances_, &Appearances::reloaded, this, &LevelScene::finishStep);
}

void LevelScene::finishStep() {
    const bool cutting = document_.level().settings.cutting;
    rebuildDue_ |= std::exchange(cutting_, cutting) != cutting;
    if (std::exchange(rebuildDue_, false)) {
        rebuild();
        emit rebuilt();
    } else if (!propsDue_.isEmpty()) {
        updateProps(propsDue_);
    }
    propsDue_.clear();
    if (std::exchange(referencesDue_, false) || holdsDue_) {
        emit referencesChanged();
    }
    if (std::exchange(holdsDue_, false)) {
        updateHolds();
    }
    if (std::exchange(pinsDue_, false)) {
        usePins(document_.level().pins);
    }
    if (dirtyArea_.isValid()) {
        markShadowsDirty();
        emit areaChanged(std::exchange(dirtyArea_, {}));
    }
    emit changed();
}

void LevelScene::rebuild() {
    groups_.clear();
    groupOfLayer_.clear();
    layerArt_.clear();
    objects_.clear();
    objects_.reserve(document_.objectCount());
    tiles_.assign(document_.layerCount(), {});
    held_.clear();
    animated_.clear();
    shadows_.clear();
    markPinsDue();
    for (int index = 0; index < document_.layerCount(); ++index) {
        const Layer& layer = document_.layer(index);
        if (index == 0 || !sortTogether(document_.level(), index - 1, index)) {
            const SortMode mode = layer.settings.sort;
            groups_.push_back({sortcore::Scene({.mode = mode == SortMode::Graph ? graphAs_ : mode,
                                                .cutting = cutting_}),
                               index});
            groups_.back().sorter.rememberSides(remembersSides_);
        }
        groupOfLayer_.push_back(groupCount() - 1);
        for (const auto& [cell, tile] : layer.tiles) {
            updateTile(index, cell);
        }
        for (int place = 0; place < std::ssize(layer.objects); ++place) {
            addObject(layer.objects[place], {index, place});
        }
    }
    holdsDue_ = true;
}

LevelScene::Entry LevelScene::add(Item item, const Placement& placement) {
    const int index = groupOfLayer_[item.layer];
    Group& group = groups_[index];
    const Entry entry{index, group.sorter.add(item.appearance->look, placement)};
    group.items.resize(std::max<std::size_t>(group.items.size(), entry.handle.index + 1));
    const std::uint64_t place = item.place;
    itemOf(entry) = std::move(item);
    setPlace(entry, place);
    markDirty(entry);
    return entry;
}

void LevelScene::remove(Entry entry) {
    markDirty(entry);
    itemOf(entry) = {};
    sorter(entry.group).remove(entry.handle);
}

void LevelScene::setPlace(Entry entry, std::uint64_t place) {
    Q_ASSERT(place >> layerShift == 0);
    Item& item = itemOf(entry);
    item.place = place;
    const auto layer = static_cast<std::uint64_t>(item.layer - groups_[entry.group].firstLayer);
    sorter(entry.group).setListedPlace(entry.handle, layer << layerShift | place);
}

void LevelScene::markDirty(Entry entry) {
    const int layer = itemOf(entry).layer;
    layerArt_.remove(layer);
    if (camera_ && document_.layer(layer).settings.scrolls()) {
        dirtyArea_ = wholeWorld;
    }
    if (dirtyArea_ == wholeWorld) {
        return;
    }
    dirtyArea_ |= boundsOf(entry);
    for (const QString& id : attached_.values(itemOf(entry).id)) {
        if (objects_.contains(id)) {
            markDirty(objects_.value(id));
        }
    }
}

/// A shadow moves when what it lies on does.
void LevelScene::markShadowsDirty() {
    const QRect changed = dirtyArea_;
    for (const QString& id : std::as_const(shadows_)) {
        if (const QRect fall = boundsOf(objects_.value(id)); fall.intersects(changed)) {
            dirtyArea_ |= fall;
        }
    }
}

/// A pin can make or break a chain of pins anywhere in the level.
void LevelScene::markPinsDue() {
    pinsDue_ = true;
    dirtyArea_ = wholeWorld;
}

void LevelScene::addObject(const Object& object, Document::Location at) {
    Q_ASSERT(!objects_.contains(object.id));
    const auto appearance =
        appearances_.get(object.prop, object.animation, document_.layer(at.layer).settings.tint);
    objects_.insert(object.id,
                    add({object.id, {}, at.layer, appearance, firstObjectPlace + at.index},
                        {object.at, object.flipX}));
    if (object.heldBy) {
        held_.insert(object.id);
    }
    if (appearance->framesMatter()) {
        animated_.insert(object.id);
    }
    if (appearance->look.role() == Role::Shadow) {
        shadows_.insert(object.id);
    }
}

void LevelScene::updateObject(const Object& object) {
    Q_ASSERT(objects_.contains(object.id));
    const Entry entry = objects_.value(object.id);
    sortcore::Scene& scene = sorter(entry.group);
    markDirty(entry);
    if (held_.remove(object.id) || object.heldBy) {
        scene.detach(entry.handle);
        holdsDue_ = true;
        dirtyArea_ = anyIsPinned(document_, {object.id}) ? wholeWorld : dirtyArea_;
    }
    if (object.heldBy) {
        held_.insert(object.id);
    }
    scene.move(entry.handle, object.at);
    scene.flip(entry.handle, object.flipX);
    const QRgb tint = document_.layer(itemOf(entry).layer).settings.tint;
    if (auto appearance = appearances_.get(object.prop, object.animation, tint);
        appearance != itemOf(entry).appearance) {
        scene.setLook(entry.handle, appearance->look);
        animated_.remove(object.id);
        if (appearance->framesMatter()) {
            animated_.insert(object.id);
            scene.setFrame(entry.handle, appearance->frameAt(time_));
        }
        holdsDue_ |=
            !propsDue_.isEmpty() || !areIntactAnimations(document_, appearances_, object, tint,
                                                         *itemOf(entry).appearance, *appearance);
        shadows_.remove(object.id);
        if (appearance->look.role() == Role::Shadow) {
            shadows_.insert(object.id);
        }
        itemOf(entry).appearance = std::move(appearance);
        itemOf(entry).start = 0;
    }
    markDirty(entry);
}

void LevelScene::insertObjects(const QStringList& ids) {
    std::map<int, int> firstNew;
    for (const QString& id : ids) {
        const Document::Location at = *document_.locate(id);
        addObject(*document_.object(id), at);
        int& first = firstNew.try_emplace(at.layer, at.index).first->second;
        first = std::min(first, at.index);
    }
    // Places need only rise, so most objects keep theirs and are not sorted again.
    for (const auto& [layer, first] : firstNew) {
        const std::vector<Object>& objects = document_.layer(layer).objects;
        const QSet<QString> added(ids.begin(), ids.end());
        std::uint64_t next =
            first == 0 ? firstObjectPlace : itemOf(objects_.value(objects[first - 1].id)).place + 1;
        for (std::size_t index = first; index < objects.size(); ++index, ++next) {
            const Entry entry = objects_.value(objects[index].id);
            next = added.contains(objects[index].id) ? next : std::max(next, itemOf(entry).place);
            setPlace(entry, next);
        }
    }
    // Scattering plain objects must not start a search of the whole level.
    holdsDue_ |=
        attached_.size() != held_.size() || std::ranges::any_of(ids, [&](const QString& id) {
            const Object& object = *document_.object(id);
            return object.heldBy || !object.animation.isEmpty() || animated_.contains(id) ||
                   !itemOf(objects_.value(id)).appearance->isIntact();
        });
    pinsDue_ |= std::ranges::any_of(ids, [&](const QString& id) { return pinEnds_.contains(id); });
}

void LevelScene::removeObjects(const QStringList& ids) {
    for (const QString& id : ids) {
        Q_ASSERT(objects_.contains(id));
        remove(objects_.take(id));
        if (held_.remove(id) && anyIsPinned(document_, {id})) {
            dirtyArea_ = wholeWorld;
        }
        animated_.remove(id);
        shadows_.remove(id);
        // A tile of the same name takes over the pins.
        if (pinEnds_.contains(id) && document_.locateTile(id)) {
            markPinsDue();
        }
    }
    holdsDue_ = true;
}

void LevelScene::updateTile(int layer, Cell cell) {
    if (!pinsDue_ && !pinEnds_.isEmpty() &&
        pinEnds_.contains(document_.tileNames().nameOf({layer, cell}))) {
        markPinsDue();
    }
    // Painting intact tiles must not start a search of the whole level for broken references.
    if (const auto old = tiles_[layer].extract(cell)) {
        referencesDue_ |= !itemOf(old.mapped()).appearance->isIntact();
        remove(old.mapped());
    }
    const Layer& source = document_.layer(layer);
    if (const auto found = source.tiles.find(cell); found != source.tiles.end()) {
        Q_ASSERT(source.settings.grid);
        const TileGrid& grid = *source.settings.grid;
        const Tile& tile = found->second;
        tiles_[layer][cell] = add({{},
                                   cell,
                                   layer,
                                   appearances_.get(tile.prop, {}, source.settings.tint),
                                   grid.listedPlaceOf(cell)},
                                  placementOf(source.settings, cell, tile));
        referencesDue_ |= !itemOf(tiles_[layer][cell]).appearance->isIntact();
    }
}

void LevelScene::updateProps(const QSet<QString>& references) {
    for (int index = 0; index < document_.layerCount(); ++index) {
        for (const Object& object : document_.layer(index).objects) {
            if (references.contains(object.prop)) {
                updateObject(object);
            }
        }
        for (const auto& [cell, tile] : document_.layer(index).tiles) {
            if (references.contains(tile.prop)) {
                updateTile(index, cell);
            }
        }
    }
}

void LevelScene::updateHolds() {
    dirtyArea_ = anyIsPinned(document_, held_) ? wholeWorld : dirtyArea_;
    for (const QString& id : std::as_const(held_)) {
        const Entry entry = objects_.value(id);
        markDirty(entry);
        sorter(entry.group).detach(entry.handle);
        sorter(entry.group).move(entry.handle, document_.object(id)->at);
        sorter(entry.group).flip(entry.handle, document_.object(id)->flipX);
    }
    attached_.clear();
    for (const QString& id : std::as_const(held_)) {
        const Object& object = *document_.object(id);
        const Entry entry = objects_.value(id);
        if (const Object* holder = holderOf(document_, object)) {
            const Entry outer = objects_.value(holder->id);
            Q_ASSERT(outer.group == entry.group);
            // A prop that had to be replaced by a placeholder has no sockets.
            if (const auto socket =
                    itemOf(outer).appearance->socketNames.indexOf(object.heldBy->socket);
                socket >= 0) {
                sorter(entry.group).attach(entry.handle, outer.handle, socket);
                attached_.insert(holder->id, id);
            }
        }
    }
    setTime(time_);
    for (const QString& id : std::as_const(held_)) {
        markDirty(objects_.value(id));
    }
}

void LevelScene::setTime(qint64 milliseconds) {
    time_ = milliseconds;
    for (const QString& id : std::as_const(animated_)) {
        const Entry entry = objects_.value(id);
        sorter(entry.group).setFrame(entry.handle, itemOf(entry).frameAt(time_));
    }
}

void LevelScene::setStart(const QString& id, qint64 milliseconds) {
    Q_ASSERT(objects_.contains(id));
    const Entry entry = objects_.value(id);
    itemOf(entry).start = milliseconds;
    sorter(entry.group).setFrame(entry.handle, itemOf(entry).frameAt(time_));
}

void LevelScene::rememberSides(bool remember) {
    remembersSides_ = remember;
    for (Group& group : groups_) {
        group.sorter.rememberSides(remember);
    }
}

void LevelScene::usePins(const std::vector<Pin>& pins) {
    for (Group& group : groups_) {
        for (const sortcore::Pin& pin : std::exchange(group.pins, {})) {
            if (group.sorter.contains(pin.behind) && group.sorter.contains(pin.front)) {
                group.sorter.unpin(pin.behind, pin.front);
            }
        }
    }
    pinEnds_.clear();
    for (const Pin& pin : pins) {
        pinEnds_ << pin.behind << pin.front;
        if (applies(pin)) {
            const Entry behind = *entryOf(pin.behind);
            Group& group = groups_[behind.group];
            const sortcore::Pin& added =
                group.pins.emplace_back(sortcore::Pin{behind.handle, entryOf(pin.front)->handle});
            group.sorter.pin(added.behind, added.front);
        }
    }
}

} // namespace upstage
