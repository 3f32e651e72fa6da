#include "import/ldtk/ldtk_tiles.hpp"

#include "import/record_list.hpp"
#include "model/properties.hpp"

#include <QtMath>

namespace upstage::ldtk {
namespace {

/// One use of a tile.
struct TileInstance {
    QPoint tile;
    bool flipX = false;
    bool flipY = false;
    int opacity = 100;
};

/// Places the tiles of a layer. LDtk lists tiles in draw order, at any pixel. An Upstage layer
/// draws its cells row by row, and then its objects. So the tiles of one cell become a collage. A
/// tile becomes an object if it is off the grid, or must cover something that is drawn after its
/// cell.
class TilePlacer {
public:
    TilePlacer(const Tileset& tileset, QPointF pivot, QPoint offset, ArtStore& art, Layer& layer)
        : tileset_(tileset), art_(art), layer_(layer), pivot_(pivot),
          grid_(layer.settings.grid->size.width()), size_(tileset.tileSize),
          offset_(offset + shiftOf({})) {
        const int centring = size_ / 2 - grid_ / 2;
        layer.settings.offset = atHeight(offset_ + QPoint(centring, centring));
    }

    void add(Record& record) {
        TileInstance instance{tileset_.tileAt(record["src"])};
        if (const auto id = record.find("t");
            id && id->integer(0, maxUid) >= tileset_.columns * tileset_.rows) {
            id->fail(QObject::tr("the tileset “%1” has only %2 tiles")
                         .arg(tileset_.name, QString::number(tileset_.columns * tileset_.rows)));
        }
        int flips = 0;
        record.read("f", flips, &Field::integer, 0, 3);
        instance.flipX = (flips & 1) != 0;
        instance.flipY = (flips & 2) != 0;
        if (const auto alpha = record.find("a")) {
            instance.opacity = readPercent(*alpha);
        }
        place(instance, record["px"].point(maxPixelOffset) + shiftOf(instance) - shiftOf({}));
    }

    void finish() {
        for (const auto& [cell, stack] : stacks_) {
            // A flipped tile covers the same pixels only if its size and the cell's are both even
            // or both odd.
            const bool mirror = stack.size() == 1 && stack[0].flipX && size_ % 2 == grid_ % 2;
            layer_.tiles[cell] = {mirror ? propOf({unmirrored(stack[0])}) : propOf(stack), mirror};
        }
    }

private:
    static constexpr Cell afterAllCells{maxUid, maxUid};

    static TileInstance unmirrored(TileInstance instance) {
        instance.flipX = false;
        return instance;
    }

    /// Returns the offset of a tile whose size differs from the cell's. It is aligned at the
    /// layer's pivot, and flips with its cell.
    QPoint shiftOf(const TileInstance& instance) const {
        return {qFloor((instance.flipX ? 1 - pivot_.x() : pivot_.x()) * (grid_ - size_)),
                qFloor((instance.flipY ? 1 - pivot_.y() : pivot_.y()) * (grid_ - size_))};
    }

    void place(const TileInstance& instance, QPoint corner) {
        Cell drawnAt{corner.y() / grid_, corner.x() / grid_};
        if (QPoint(drawnAt.column, drawnAt.row) * grid_ != corner || !drawnAt.withinLimits()) {
            drawnAt = afterAllCells;
        }
        const double side = std::max(grid_, size_);
        std::array<Cell*, 4> covered{};
        for (int i = 0; i < 4; ++i) {
            const QPoint point = corner + QPoint(i % 2, i / 2) * (size_ - 1);
            const Cell block{qFloor(point.y() / side), qFloor(point.x() / side)};
            covered[i] = &latest_.try_emplace(block, drawnAt).first->second;
        }
        // LDtk fades each tile of a stack by itself, and a collage would be faded as one.
        const bool showsThrough = layer_.settings.opacity < 1 && stacks_.contains(drawnAt);
        if (showsThrough ||
            std::ranges::any_of(covered, [&](const Cell* latest) { return *latest > drawnAt; })) {
            drawnAt = afterAllCells;
        }
        for (Cell* latest : covered) {
            *latest = drawnAt;
        }
        if (drawnAt == afterAllCells) {
            addObject(instance, corner);
        } else {
            stacks_[drawnAt].push_back(instance);
        }
    }

    void addObject(const TileInstance& instance, QPoint corner) {
        QString id =
            QStringLiteral("tile-%1x%2y%3")
                .arg(layer_.settings.source, QString::number(corner.x()).replace(u'-', u'm'),
                     QString::number(corner.y()).replace(u'-', u'm'));
        if (const int number = ++uses_[id]; number > 1) {
            id += u'n' + QString::number(number);
        }
        const QPoint middle((size_ + (instance.flipX ? 1 : 0)) / 2, size_ / 2);
        layer_.objects.push_back({id, propOf({unmirrored(instance)}),
                                  atHeight(offset_ + corner + middle), instance.flipX});
    }

    QString propOf(const std::vector<TileInstance>& stack) {
        QStringList names;
        for (const TileInstance& instance : stack) {
            names << Tileset::nameOf(instance.tile) + (instance.flipX ? "h" : "") +
                         (instance.flipY ? "v" : "") +
                         (instance.opacity < 100 ? u'a' + QString::number(instance.opacity)
                                                 : QString());
        }
        const QString name = names.join(u'+');
        if (name == Tileset::nameOf(stack.front().tile)) {
            return tileset_.propOf(stack.front().tile, art_);
        }
        Json::Members properties;
        for (const TileInstance& instance : stack) {
            properties = withDefaults(properties, tileset_.propertiesOf(instance.tile));
        }
        const auto make = [&] {
            Art collage;
            for (const TileInstance& instance : stack) {
                collage.pieces.push_back(artOf(instance));
            }
            return stack.size() == 1 ? collage.pieces.front() : collage;
        };
        return art_.prop(tileset_.key, name, make, properties);
    }

    Art artOf(const TileInstance& instance) {
        Art art = tileset_.artOf(instance.tile);
        art.adjust.scale = {instance.flipX ? -1.0 : 1.0, instance.flipY ? -1.0 : 1.0};
        art.origin -= QPoint(instance.flipX ? size_ - art.region->width() : 0,
                             instance.flipY ? size_ - art.region->height() : 0);
        return art_.faded(tileset_.key + u'-' + Tileset::nameOf(instance.tile), art,
                          instance.opacity);
    }

    const Tileset& tileset_;
    ArtStore& art_;
    Layer& layer_;
    QPointF pivot_;
    int grid_;
    int size_;
    /// The screen position of the corner of an unflipped tile in cell 0, 0.
    QPoint offset_;
    std::map<Cell, std::vector<TileInstance>> stacks_;
    /// For each block of the size of a tile or a cell, the last cell that draws in it.
    std::map<Cell, Cell> latest_;
    QHash<QString, int> uses_;
};

} // namespace

void readTiles(Record& record, QPoint offset, Project& project, Layer& layer) {
    const LayerDefinition& definition = project.layerDefinition(record["layerDefUid"]);
    const int grid = record["__gridSize"].integer(1, maxCellSize);
    layer.settings.grid = TileGrid{.size = {grid, grid}};
    layer.settings.offset = atHeight(offset);
    const bool automatic = hasItems(record, "autoLayerTiles");
    if (!automatic && !hasItems(record, "gridTiles")) {
        return;
    }
    if (!record.find("__tilesetDefUid")) {
        project.imported.note(
            QObject::tr("The layer “%1” has no tileset, so its tiles were left out.")
                .arg(layer.settings.name));
        return;
    }
    const Tileset& tileset = project.tileset(record["__tilesetDefUid"]);
    TilePlacer placer(tileset, definition.tilePivot, offset, project.art, layer);
    for (const char* key : {"autoLayerTiles", "gridTiles"}) {
        forEachRecord(record, key, [&](Record& tile) { placer.add(tile); });
    }
    placer.finish();
    if (automatic) {
        project.imported.note(QObject::tr("Auto-layer rules stay in LDtk; the tiles that they made "
                                          "were imported as plain tiles."));
    }
    if (!tileset.hasImage) {
        project.imported.note(
            QObject::tr("The tileset “%1” has no image file, so its tiles are placeholders.")
                .arg(tileset.name));
    }
}

} // namespace upstage::ldtk
