#include "problems/level_limits.hpp"

#include "formats/level_files.hpp"
#include "model/holding.hpp"
#include "model/limits.hpp"

namespace upstage {
namespace {

qsizetype tileCount(const Level& level) {
    qsizetype count = 0;
    for (const Layer& layer : level.layers) {
        count += std::ssize(layer.tiles);
    }
    return count;
}

qsizetype partCount(const Document& document, const QString& reference) {
    const Prop* prop = document.prop(reference);
    return prop == nullptr ? 1 : std::ssize(prop->parts);
}

std::vector<sortcore::Rect> spriteBounds(const Document& document, Appearances& appearances) {
    std::vector<sortcore::Rect> bounds;
    for (const Layer& layer : document.level().layers) {
        const LayerSettings& settings = layer.settings;
        for (const Object& object : layer.objects) {
            appendBounds(appearances.get(object.prop, object.animation, settings.tint)->look,
                         placementOf(document, object), bounds);
        }
        for (const auto& [cell, tile] : layer.tiles) {
            appendBounds(appearances.get(tile.prop, {}, settings.tint)->look,
                         placementOf(settings, cell, tile), bounds);
        }
    }
    return bounds;
}

/// Returns an upper bound on the number of sprites, without building any art.
qsizetype spriteUpperBound(const Document& document) {
    qsizetype count = 0;
    for (const Layer& layer : document.level().layers) {
        for (const Object& object : layer.objects) {
            count += partCount(document, object.prop);
        }
        for (const auto& [cell, tile] : layer.tiles) {
            count += partCount(document, tile.prop);
        }
    }
    return count;
}

Census censusOf(const Document& document, Appearances& appearances) {
    std::vector<sortcore::Rect> bounds = spriteBounds(document, appearances);
    Census census{.sprites = std::ssize(bounds)};
    census.crowding = crowdingOf(std::move(bounds));
    for (const Layer& layer : document.level().layers) {
        for (const Object& object : layer.objects) {
            census.held += object.heldBy ? partCount(document, object.prop) : 0;
        }
    }
    return census;
}

} // namespace

CheckedLevel checkLimits(Level level, const QString& path, ImageCache images) {
    Document document(std::move(level));
    Appearances appearances(document, {std::move(images)});
    std::optional<Census> census;
    if (spriteUpperBound(document) > sortcore::maxOnOneSpot) {
        census = censusOf(document, appearances);
        if (const std::string cause = census->crowding.excess(); !cause.empty()) {
            throw FileError(path, QString::fromStdString(cause));
        }
    }
    return {std::move(document).takeLevel(), std::move(appearances).takeCache(), census};
}

Level withinLimits(Level level, const QString& path, ImageCache images) {
    return checkLimits(std::move(level), path, std::move(images)).level;
}

CheckedLevel loadWithinLimits(const QString& path) {
    LevelFiles files;
    return loadWithinLimits(path, files);
}

CheckedLevel loadWithinLimits(const QString& path, LevelFiles& files, ImageCache images) {
    CheckedLevel checked = checkLimits(files.load(path), path, std::move(images));
    checked.typos = files.typos();
    return checked;
}

LimitGuard::LimitGuard(Document& document, Appearances& appearances, std::optional<Census> census)
    : document_(document), appearances_(appearances), census_(census) {
    document.setGuard([this] { return admits(); });
    const auto noteObjects = [this](const QStringList& ids) {
        for (qsizetype i = 0; i < ids.size() && census_; ++i) {
            changedObjects_.insert(ids[i]);
            if (changedObjects_.size() > sortcore::maxOnOneSpot) {
                census_.reset(); // A new census is needed in any case.
            }
        }
    };
    connect(&document, &Document::objectsChanged, this, noteObjects);
    connect(&document, &Document::objectsInserted, this, noteObjects);
    connect(&document, &Document::tilesChanged, this,
            [this](int layer, const std::vector<Cell>& cells) {
                const std::map<Cell, Tile>& tiles = document_.layer(layer).tiles;
                for (const Cell cell : cells) {
                    if (const auto tile = tiles.find(cell); tile != tiles.end()) {
                        paintedSprites_ += partCount(document_, tile->second.prop);
                    }
                }
            });
    connect(&document, &Document::layerChanged, this, [this](int layer, const LayerSettings& old) {
        const LayerSettings& now = document_.layer(layer).settings;
        if (now.grid != old.grid || now.offset != old.offset) {
            census_.reset();
        }
    });
    const auto forget = [this] { census_.reset(); };
    connect(&document, &Document::layerInserted, this, forget);
    connect(&document, &Document::replaced, this, forget);
    connect(&appearances, &Appearances::changed, this, forget);
    connect(&appearances, &Appearances::reloaded, this, [this] {
        takeCensus();
        tolerated_.onOneSpot = std::max(tolerated_.onOneSpot, census_->crowding.onOneSpot);
        tolerated_.overlaps = std::max(tolerated_.overlaps, census_->crowding.overlaps);
    });
}

bool LimitGuard::admits() {
    const QString cause = excess();
    if (!cause.isEmpty()) {
        census_.reset();
        emit refused(cause);
    }
    return cause.isEmpty();
}

QString LimitGuard::excess() {
    if (document_.objectCount() > maxObjects) {
        return tr("a level has at most %1 objects").arg(maxObjects);
    }
    if (tileCount(document_.level()) > maxTiles) {
        return tr("a level has at most %1 tiles").arg(maxTiles);
    }
    if (certainlyWithinLimits()) {
        return {};
    }
    takeCensus();
    const sortcore::Crowding& now = census_->crowding;
    return now.onOneSpot > tolerated_.onOneSpot || now.overlaps > tolerated_.overlaps
               ? QString::fromStdString(now.excess())
               : QString();
}

/// Checks the worst case, in which every sprite that may have moved overlaps all others.
bool LimitGuard::certainlyWithinLimits() {
    if (!census_) {
        return false;
    }
    qint64 moved = census_->held + paintedSprites_;
    for (const QString& id : std::as_const(changedObjects_)) {
        const Object* object = document_.object(id);
        moved += object == nullptr ? 0 : partCount(document_, object->prop);
    }
    return census_->crowding.onOneSpot + moved <= tolerated_.onOneSpot &&
           census_->crowding.overlaps + moved * (census_->sprites + moved) <= tolerated_.overlaps;
}

void LimitGuard::takeCensus() {
    census_ = censusOf(document_, appearances_);
    changedObjects_.clear();
    paintedSprites_ = 0;
}

} // namespace upstage
