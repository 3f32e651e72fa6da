#include "import/import_record.hpp"

#include "formats/files.hpp"
#include "formats/json_text.hpp"
#include "formats/level_format.hpp"
#include "formats/props_format.hpp"
#include "formats/record_writer.hpp"

#include <QCryptographicHash>

namespace upstage {
namespace {

constexpr const char* importFormat = "upstage-import";
constexpr int importVersion = 1;

void renameOutput(ImportRecord& record, const QString& output) {
    const QString old = std::exchange(record.output, output);
    for (ImportRecord::Entry& level : record.levels) {
        level.path = level.path == old ? output : level.path;
    }
    for (PropSet& set : record.sets) {
        set.path = set.path == old ? output : set.path;
    }
}

VoxelOptions readVoxelOptions(const Field& field) {
    Record record(field);
    return {record["view"].choice<View>(viewWords), record["scale"].integer(1, maxVoxelScale),
            record["parts"].boolean()};
}

Json writeVoxelOptions(const VoxelOptions& options) {
    return RecordWriter()
        .add("view", wordFor(options.view, viewWords))
        .add("scale", options.scale)
        .add("parts", options.parts)
        .finish();
}

} // namespace

QStringList ImportRecord::paths() const {
    QStringList all;
    for (const Entry& entry : levels) {
        all << entry.path;
    }
    for (const PropSet& set : sets) {
        all << set.path;
    }
    return all;
}

Level readLevelAlone(const QString& path) {
    return readLevel(Field(parseJson(readFile(path), path), path, QFileInfo(path).dir()));
}

QString imageDigest(const QByteArray& bytes) {
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex());
}

QString recordPathFor(const QString& output) {
    const QFileInfo file(output);
    return file.dir().filePath(file.completeBaseName() + recordEnding.toString());
}

QString findRecordOf(const QString& levelPath) {
    if (QFileInfo::exists(recordPathFor(levelPath))) {
        return recordPathFor(levelPath);
    }
    // The other levels of a project are named after the first.
    const QFileInfo level(levelPath);
    for (const QFileInfo& file :
         level.dir().entryInfoList({u'*' + recordEnding.toString()}, QDir::Files)) {
        const QString stem = stemOf(file.fileName().chopped(recordEnding.size()) + ".json");
        if (level.fileName().startsWith(stem + u'-') &&
            readImportRecord(file.filePath()).paths().contains(levelPath)) {
            return file.filePath();
        }
    }
    return {};
}

ImportRecord readImportRecord(const QString& path) {
    const Json json = parseJson(readFile(path), path);
    const QDir folder = QFileInfo(resolvedPath(path)).dir();
    Record root(Field(json, path, folder));
    root.expectFormat(importFormat, importVersion);
    ImportRecord record{root["source"].path(), root["output"].path()};
    const Field sets = root["propSets"];
    for (const Field& item : sets.items()) {
        Record entry(item);
        PropSet& set = record.sets.emplace_back(readPropSet(entry["contents"]));
        set.key = entry["key"].name();
        set.path = entry["file"].path();
    }
    const Field levels = root["levels"];
    for (const Field& item : levels.items()) {
        Record entry(item);
        record.levels.push_back(
            {entry["key"].text(), entry["file"].path(), readLevel(entry["contents"])});
    }
    if (const auto images = root.find("images")) {
        for (const Field& item : images->items()) {
            Record entry(item);
            record.images.emplace(entry["file"].path(), entry["md5"].name());
        }
    }
    if (const auto voxels = root.find("voxels")) {
        record.voxels = readVoxelOptions(*voxels);
    }
    root.read("autoDepth", record.autoDepth, &Field::boolean);
    if (const auto layers = root.find("graphLayers")) {
        for (const Field& name : layers->items()) {
            record.graphLayers << name.text();
        }
    }
    root.read("notes", record.notes, &Field::names);
    if (const QString own = resolvedPath(path);
        own != recordPathFor(record.output) && own.endsWith(recordEnding)) {
        renameOutput(record, own.chopped(recordEnding.size()) + ".json");
    }
    return record;
}

QByteArray importRecordText(const ImportRecord& record) {
    const QDir folder = QFileInfo(record.output).dir();
    const auto entry = [&](const auto& item, Json contents) {
        return RecordWriter()
            .add("key", item.key)
            .add("file", folder.relativeFilePath(item.path))
            .add("contents", std::move(contents))
            .finish();
    };
    Json sets = arrayOf(record.sets,
                        [&](const PropSet& set) { return entry(set, writePropSet(set, folder)); });
    Json levels = arrayOf(record.levels, [&](const ImportRecord::Entry& level) {
        return entry(level, writeLevel(level.level, folder, {}));
    });
    Json::Array images;
    for (const auto& [path, digest] : record.images) {
        images.push_back(
            RecordWriter().add("file", folder.relativeFilePath(path)).add("md5", digest).finish());
    }
    return jsonText(Json::lines(
        RecordWriter()
            .add("format", importFormat)
            .add("version", importVersion)
            .add("source", folder.relativeFilePath(record.source))
            .add("output", folder.relativeFilePath(record.output))
            .addIfAny("voxels", record.voxels ? std::optional(writeVoxelOptions(*record.voxels))
                                              : std::nullopt)
            .addUnlessDefault("autoDepth", record.autoDepth)
            .addUnlessDefault("graphLayers",
                              Json::Array(record.graphLayers.begin(), record.graphLayers.end()))
            .add("images", Json::lines(std::move(images)))
            .add("notes", Json::lines(Json::Array(record.notes.begin(), record.notes.end())))
            .add("propSets", Json::lines(std::move(sets)))
            .add("levels", Json::lines(std::move(levels)))
            .finish()));
}

} // namespace upstage
