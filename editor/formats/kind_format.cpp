#include "formats/kind_format.hpp"

#include "model/game_camera.hpp"
#include "model/kinds.hpp"

#include <QColor>

namespace upstage {
namespace {

/// The shapes of markers come first, in their order.
constexpr std::array kindShapeWords{"point",   "rectangle", "ellipse",
                                    "polygon", "polyline",  "object"};
constexpr std::size_t objectWord = kindShapeWords.size() - 1;

ItemKind readItemKind(const Field& field) {
    Record record(field);
    ItemKind kind{record["name"].name()};
    if (const auto word = record["for"].choice<std::size_t>(kindShapeWords); word != objectWord) {
        kind.shape = static_cast<Marker::Shape>(word);
    }
    record.read("color", kind.colour, &Field::colour);
    record.read("icon", kind.icon, &Field::text);
    const auto fields = record.find("fields");
    for (const Field& item : fields ? fields->items() : std::vector<Field>()) {
        Record one(item);
        KindField read{one["name"].name(), one["default"].json()};
        one.read("choices", read.choices, &Field::names);
        read.unknown = one.unknown();
        kind.fields.push_back(std::move(read));
    }
    kind.unknown = record.unknown();
    return kind;
}

Json writeItemKind(const ItemKind& kind) {
    const auto writeField = [](const KindField& field) {
        return RecordWriter()
            .add("name", field.name)
            .add("default", field.value)
            .addUnlessDefault("choices", field.choices)
            .finish(field.unknown);
    };
    RecordWriter record;
    record.add("name", kind.name)
        .add("for",
             kindShapeWords.at(kind.shape ? static_cast<std::size_t>(*kind.shape) : objectWord))
        .add("color", QColor(kind.colour))
        .addUnlessDefault("icon", kind.icon);
    if (!kind.fields.empty()) {
        record.add("fields", Json::lines(arrayOf(kind.fields, writeField)));
    }
    return record.finish(kind.unknown);
}

} // namespace

void readGameSettings(Record& record, std::optional<QSize>& resolution,
                      std::vector<ItemKind>& kinds) {
    record.readLaterKey("resolution", [&](const Field& value) {
        const QPoint size = value.point(maxResolution);
        if (size.x() < 1 || size.y() < 1) {
            value.fail(QObject::tr("a view must be at least 1 pixel each way"));
        }
        resolution = QSize(size.x(), size.y());
    });
    record.readLaterKey("kinds", [&](const Field& list) {
        std::vector<ItemKind> read;
        std::ranges::transform(list.items(), std::back_inserter(read), readItemKind);
        if (const QString error = errorIn(read); !error.isEmpty()) {
            list.fail(error);
        }
        kinds = std::move(read);
    });
}

void addGameSettings(RecordWriter& record, const std::optional<QSize>& resolution,
                     const std::vector<ItemKind>& kinds) {
    if (resolution) {
        record.add("resolution", QPoint(resolution->width(), resolution->height()));
    }
    if (!kinds.empty()) {
        record.add("kinds", Json::lines(arrayOf(kinds, writeItemKind)));
    }
}

} // namespace upstage
