#include "import/ldtk/ldtk_entities.hpp"

#include "import/record_list.hpp"
#include "model/adjustment.hpp"
#include "model/properties.hpp"

#include <QPainter>

namespace upstage::ldtk {
namespace {

using Fit = EntityDefinition::Fit;

QPoint pivotPoint(QPointF pivot, QSize size) {
    return {qRound(pivot.x() * size.width()), qRound(pivot.y() * size.height())};
}

/// Paints a nine-slice image. The corners stay as they are, and the sides and the middle repeat.
void paintNineSlice(QPainter& painter, const QImage& tile, QSize size, const QMargins& borders) {
    const auto cell = [&](QSize whole, int column, int row) {
        const std::array xs{0, borders.left(), whole.width() - borders.right(), whole.width()};
        const std::array ys{0, borders.top(), whole.height() - borders.bottom(), whole.height()};
        return QRect(xs[column], ys[row], xs[column + 1] - xs[column], ys[row + 1] - ys[row]);
    };
    for (int i = 0; i < 9; ++i) {
        const QRect from = cell(tile.size(), i % 3, i / 3);
        const QRect to = cell(size, i % 3, i / 3);
        if (!from.isEmpty()) {
            paintRepeated(painter, tile.copy(from & tile.rect()), to, to.topLeft());
        }
    }
}

/// Returns the art fitted to the entity's size. `art` is the tile as it is in its tileset.
Art fittedArt(Art art, const EntityDefinition& definition, QSize size, const QString& name,
              ArtStore& store) {
    const QSize tile = art.region->size();
    const double across = 1.0 * size.width() / tile.width();
    const double down = 1.0 * size.height() / tile.height();
    QSize shown = tile;
    if (definition.fit == Fit::Repeat || definition.fit == Fit::NineSlice) {
        if (const QImage pixels = store.pixelsOf(art); !pixels.isNull()) {
            const QMargins borders =
                definition.fit == Fit::NineSlice ? definition.borders : QMargins();
            art = store.painted("entity-" + name, size, [&](QPainter& painter) {
                painter.setOpacity(definition.opacity / 100.0);
                paintNineSlice(painter, pixels, size, borders);
            });
            art.origin = pivotPoint(definition.pivot, size);
            return art;
        }
    } else if (definition.fit == Fit::Stretch) {
        art.adjust.scale = {across, down};
    } else if (definition.fit == Fit::FitInside) {
        art.adjust.scale = QSizeF(1, 1) * std::min(across, down);
    } else if (definition.fit == Fit::Cover) {
        shown = (QSizeF(size) / std::max(across, down)).toSize().expandedTo({1, 1});
        art.adjust.scale = {1.0 * size.width() / shown.width(),
                            1.0 * size.height() / shown.height()};
    } else if (definition.fit == Fit::FullSizeCropped) {
        shown = tile.boundedTo(size);
    }
    const QRect region(art.region->topLeft() + pivotPoint(definition.pivot, tile - shown), shown);
    art.region = art.region->contains(region) ? region : QRect(art.region->topLeft(), shown);
    art.origin = pivotPoint(definition.pivot, adjustedFrame(shown, art.adjust).size);
    return store.faded("entity-" + name, art, definition.opacity);
}

/// Returns the reference of the entity's prop. It is empty if the entity has no usable art.
QString entityProp(Record& entity, const EntityDefinition& definition, QSize size,
                   Project& project) {
    const auto field = entity.find("__tile");
    const std::optional<TileRect> stated = field ? readTileRect(*field) : std::nullopt;
    if (!stated || size.isEmpty()) {
        return {};
    }
    Record record(*field);
    const Tileset& tileset = project.tileset(record["tilesetUid"]);
    if (!tileset.hasImage) {
        project.imported.note(QObject::tr("The tileset “%1” has no image file, so the entities "
                                          "that show its icons became markers.")
                                  .arg(tileset.name));
        return {};
    }
    const TileRect& tile = *stated;
    const QRect region = tile.region & QRect({0, 0}, tileset.pixels);
    if (region.isEmpty()) {
        field->fail(QObject::tr("lies outside the tileset “%1”, of %2 pixels")
                        .arg(tileset.name, sizeName(tileset.pixels)));
    }
    if (std::max(size.width(), size.height()) > sortcore::maxExtent) {
        entity.field().fail(
            QObject::tr("its art is more than %1 pixels across").arg(sortcore::maxExtent));
    }
    QString name = entity["__identifier"].name();
    if (tile != definition.tile) {
        name += u'-' + tileset.key + u'-' + Tileset::nameOf(region.topLeft());
        if (region.size() != QSize(tileset.tileSize, tileset.tileSize)) {
            name += u'_' + sizeName(region.size());
        }
    }
    if (size != definition.size) {
        name += u'-' + sizeName(size);
    }
    return project.art.prop(entitySet, name, [&] {
        return fittedArt({tileset.image, region}, definition, size, name, project.art);
    });
}

} // namespace

EntityIds entityIdsOf(Record& level) {
    EntityIds ids;
    forEachRecord(level, "layerInstances", [&](Record& layer) {
        forEachRecord(layer, "entityInstances", [&](Record& entity) {
            if (const auto iid = entity.find("iid")) {
                if (ids.contains(iid->name())) {
                    iid->fail(QObject::tr("another entity has the same iid"));
                }
                ids.insert(iid->name(),
                           entity["__identifier"].name() + u'-' + iid->name().remove(u'-'));
            }
        });
    });
    return ids;
}

void readEntities(Record& record, QPoint offset, const EntityIds& ids, Project& project,
                  Layer& layer) {
    int count = 0;
    forEachRecord(record, "entityInstances", [&](Record& entity) {
        const EntityDefinition& definition = project.entityDefinition(entity["defUid"]);
        const QString name = entity["__identifier"].name();
        // Before version 1 of LDtk, only its place in the list identified an entity.
        QString id = name + u'-' + layer.settings.source + u'n' + QString::number(++count);
        if (const auto iid = entity.find("iid")) {
            id = ids.value(iid->name());
        }
        QSize size = definition.size;
        entity.read("width", size.rwidth(), &Field::integer, 0, maxPixelOffset);
        entity.read("height", size.rheight(), &Field::integer, 0, maxPixelOffset);
        const QPoint at = entity["px"].point(maxPixelOffset) + offset;
        const QString prop = entityProp(entity, definition, size, project);

        Json::Members properties{{"entity", name}};
        if (hasItems(entity, "__tags")) {
            properties.push_back({"tags", entity["__tags"].json()});
        }
        if (!prop.isEmpty() && size != definition.size) {
            properties.push_back({"width", size.width()});
            properties.push_back({"height", size.height()});
        }
        properties = withDefaults(properties, readFields(entity, ids));
        if (!prop.isEmpty()) {
            layer.objects.push_back(
                {.id = id, .prop = prop, .at = atHeight(at), .properties = properties});
            return;
        }
        // The canvas labels a marker with its name, or else with its long id.
        properties = withDefaults({{"name", name}}, properties);
        const QRectF box(at - pivotPoint(definition.pivot, size), size);
        layer.settings.markers.push_back(
            {id, definition.ellipse ? Marker::Shape::Ellipse : Marker::Shape::Rectangle,
             QList{box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()},
             properties});
    });
}

} // namespace upstage::ldtk
