#include "import/import_record.hpp"

#include "formats/files.hpp"
#include "formats/joint_save.hpp"
#include "formats/json_text.hpp"
#include "formats/level_files.hpp"
#include "formats/level_format.hpp"
#include "formats/project_files.hpp"
#include "formats/props_format.hpp"
#include "formats/record_writer.hpp"
#include "import/record_list.hpp"

#include <QCryptographicHash>

namespace upstage {
namespace {

constexpr const char* importFormat = "upstage-import";
constexpr int importVersion = 1;

void renameOutput(ImportRecord& record, const QString& output) {
    const QString old = std::exchange(record.output, output);
    record.source = record.source == old ? output : record.source;
    for (ImportRecord::Entry& level : record.levels) {
        level.path = level.path == old ? output : level.path;
    }
    for (PropSet& set : record.sets) {
        set.path = set.path == old ? output : set.path;
    }
}

std::map<QString, QString> readDigests(Record& root, const char* key) {
    std::map<QString, QString> digests;
    forEachRecord(root, key, [&](Record& entry) {
        entry.read("md5", digests[entry["file"].path()], &Field::name);
    });
    return digests;
}

Json writeDigests(const std::map<QString, QString>& digests, const QDir& folder) {
    return Json::lines(arrayOf(digests, [&](const auto& entry) {
        return RecordWriter()
            .add("file", folder.relativeFilePath(entry.first))
            .addUnlessDefault("md5", entry.second)
            .finish();
    }));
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

QStringList ImportRecord::inputPaths() const {
    QStringList all{source};
    for (const auto& [path, digest] : inputs) {
        all << path;
    }
    all.removeDuplicates();
    return all;
}

bool ImportRecord::isOutdated() const {
    return inputs.empty() || std::ranges::any_of(inputs, [](const auto& input) {
               return QString::fromLatin1(digestOnDisk(input.first).toHex()) != input.second;
           });
}

Level readLevelAlone(const QString& path) {
    return parseLevel(readFile(path), path);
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
    // In a project, such a level may have been renamed or moved since.
    if (const QString project = findProject(levelPath); !project.isEmpty()) {
        for (const QString& path : listProjectFiles(project).records) {
            if (const QByteArray bytes = readFile(path);
                bytes.contains(level.fileName().toUtf8()) &&
                parseImportRecord(bytes, path).paths().contains(levelPath)) {
                return path;
            }
        }
    }
    return {};
}

QStringList recordsOf(const QString& levelPath, const std::vector<PropSet>& sets) {
    QStringList records{levelPath.isEmpty() ? QString() : findRecordOf(levelPath)};
    for (const PropSet& set : sets) {
        records << (set.path.isEmpty() || set.shared ? QString() : recordPathFor(set.path));
    }
    records.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return records;
}

ImportRecord readImportRecord(const QString& path) {
    return parseImportRecord(readFile(path), path);
}

ImportRecord parseImportRecord(const QByteArray& bytes, const QString& path) {
    const Json json = parseJson(bytes, path);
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
        if (const auto art = entry.find("art")) {
            for (const Field& digest : art->entries()) {
                record.art[set.key].emplace(digest.key(), digest.name());
            }
        }
    }
    const Field levels = root["levels"];
    for (const Field& item : levels.items()) {
        Record entry(item);
        record.levels.push_back(
            {entry["key"].text(), entry["file"].path(), readLevel(entry["contents"])});
    }
    record.images = readDigests(root, "images");
    record.inputs = readDigests(root, "inputs");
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
        RecordWriter writer;
        writer.add("key", item.key)
            .add("file", folder.relativeFilePath(item.path))
            .add("contents", std::move(contents));
        return writer;
    };
    Json sets = arrayOf(record.sets, [&](const PropSet& set) {
        RecordWriter writer = entry(set, writePropSet(set, folder));
        if (const auto art = record.art.find(set.key);
            art != record.art.end() && !art->second.empty()) {
            Json::Members digests;
            for (const auto& [name, digest] : art->second) {
                digests.push_back({name, digest});
            }
            writer.add("art", Json::lines(std::move(digests)));
        }
        return writer.finish();
    });
    Json levels = arrayOf(record.levels, [&](const ImportRecord::Entry& level) {
        return entry(level, writeLevel(level.level, folder, {})).finish();
    });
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
            .add("inputs", writeDigests(record.inputs, folder))
            .add("images", writeDigests(record.images, folder))
            .add("notes", Json::lines(Json::Array(record.notes.begin(), record.notes.end())))
            .add("propSets", Json::lines(std::move(sets)))
            .add("levels", Json::lines(std::move(levels)))
            .finish()));
}

} // namespace upstage
