#include "import/ldtk/ldtk_values.hpp"

#include "import/record_list.hpp"

#include <QPainter>

namespace upstage::ldtk {
namespace {

QString valueProp(const LayerSettings& layer, int number, const LayerDefinition::Value& value,
                  ArtStore& art) {
    const QSize size = layer.grid->size;
    const auto make = [&] {
        const QColor colour(value.colour);
        Art swatch =
            art.painted(colour.name().mid(1) + u'-' + sizeName(size), size,
                        [&](QPainter& painter) { painter.fillRect(QRect({}, size), colour); });
        swatch.origin = {size.width() / 2, size.height() / 2};
        return swatch;
    };
    Json::Members properties{{"value", number}};
    if (!value.name.isEmpty()) {
        properties.push_back({"name", value.name});
    }
    if (!value.group.isEmpty()) {
        properties.push_back({"group", value.group});
    }
    return art.prop(valueSet, layer.name + u'-' + QString::number(number), make, properties);
}

} // namespace

std::map<Cell, Tile> readValues(Record& record, const LayerSettings& layer, Project& project) {
    std::map<Cell, Tile> tiles;
    const bool isListed = hasItems(record, "intGridCsv");
    if (!hasItems(record, "intGrid") && !isListed) {
        return tiles;
    }
    const auto& defined = project.layerDefinition(record["layerDefUid"]).values;
    const int columns = record["__cWid"].integer(1, maxCell);
    const int count = columns * record["__cHei"].integer(1, maxCell);
    QHash<int, QString> props;
    const auto put = [&](int index, int number) {
        QString& prop = props[number];
        if (prop.isEmpty()) {
            const auto value = defined.find(number);
            prop = valueProp(layer, number,
                             value != defined.end() ? value->second : LayerDefinition::Value(),
                             project.art);
        }
        tiles[{index / columns, index % columns}] = {prop};
    };
    if (!isListed) {
        // Before LDtk 0.8, only the filled cells were listed, and their values counted from 0.
        forEachRecord(record, "intGrid", [&](Record& cell) {
            put(cell["coordId"].integer(0, count - 1), cell["v"].integer(0, maxUid - 1) + 1);
        });
        return tiles;
    }
    const Field list = record["intGridCsv"];
    const std::vector<Field> values = list.items();
    if (std::ssize(values) != count) {
        list.fail(QObject::tr("has %1 values for %2 cells").arg(values.size()).arg(count));
    }
    for (int index = 0; index < count; ++index) {
        if (const int number = values[index].integer(0, maxUid); number != 0) {
            put(index, number);
        }
    }
    return tiles;
}

} // namespace upstage::ldtk
