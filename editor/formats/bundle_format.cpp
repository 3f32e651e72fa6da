#include "formats/bundle_format.hpp"

#include "formats/json_text.hpp"
#include "formats/level_format.hpp"
#include "formats/props_format.hpp"
#include "formats/record_writer.hpp"

namespace upstage {
namespace {

constexpr const char* bundleFormat = "upstage-bundle";
constexpr int bundleVersion = 1;

} // namespace

// The level and its sets are written as if their files were in the root folder.
QByteArray bundleText(const Bundle& bundle) {
    QStringList placeholders;
    for (std::size_t i = 0; i < bundle.level.propSets.size(); ++i) {
        placeholders << QDir::root().filePath("bundled-" + QString::number(i));
    }
    Json sets = arrayOf(bundle.level.propSets, [](const PropSet& set) {
        return RecordWriter()
            .add("path", set.path)
            .addUnlessDefault("missing", set.missing)
            .add("contents", writePropSet(set, QDir::root()))
            .finish();
    });
    Json basis = arrayOf(bundle.basis.keys(), [&](const QString& path) {
        return RecordWriter()
            .add("path", path)
            .add("digest", QString::fromLatin1(bundle.basis[path].toHex()))
            .finish();
    });
    return jsonText(
        Json::lines(RecordWriter()
                        .add("format", bundleFormat)
                        .add("version", bundleVersion)
                        .add("path", bundle.path)
                        .add("level", writeLevel(bundle.level, QDir::root(), placeholders))
                        .add("propSets", Json::lines(std::move(sets)))
                        .add("basis", std::move(basis))
                        .finish()));
}

Bundle parseBundle(const QByteArray& text, const QString& source) {
    const Json json = parseJson(text, source);
    const QDir root = QDir::root();
    Record record(Field(json, source, root));
    record.expectFormat(bundleFormat, bundleVersion);
    Bundle bundle{record["path"].text(), readLevel(record["level"])};
    const Field sets = record["propSets"];
    const std::vector<Field> items = sets.items();
    if (items.size() != bundle.level.propSets.size()) {
        sets.fail(QObject::tr("must have an entry for each prop set of the level"));
    }
    for (std::size_t i = 0; i < items.size(); ++i) {
        Record entry(items[i]);
        PropSet set = readPropSet(entry["contents"]);
        set.key = bundle.level.propSets[i].key;
        set.path = entry["path"].text();
        entry.read("missing", set.missing, &Field::boolean);
        bundle.level.propSets[i] = std::move(set);
    }
    for (const Field& item : record["basis"].items()) {
        Record entry(item);
        bundle.basis[entry["path"].text()] = QByteArray::fromHex(entry["digest"].text().toLatin1());
    }
    return bundle;
}

} // namespace upstage
