#include "formats/project_format.hpp"

#include "formats/joint_save.hpp"
#include "formats/json_text.hpp"
#include "formats/kind_format.hpp"
#include "formats/level_format.hpp"
#include "formats/project_files.hpp"
#include "formats/record_writer.hpp"

#include <QDir>

namespace upstage {
namespace {

ProjectExport readProjectExport(const Field& field) {
    Record record(field);
    return {record["target"].name(), record["folder"].path(), record.unknown()};
}

SharedTileProp readSharedTileProp(const Field& field) {
    SharedTileProp shared{Record(field)["set"].path(), readTileProp(field)};
    std::erase_if(shared.made.unknown, [](const Json::Member& one) { return one.key == u"set"; });
    return shared;
}

template <typename Item>
void readList(Record& record, const char* key, std::vector<Item>& items,
              Item (*read)(const Field&)) {
    if (const auto list = record.find(key)) {
        for (const Field& item : list->items()) {
            items.push_back(read(item));
        }
    }
}

} // namespace

Project parseProject(const QByteArray& bytes, const QString& path, Typos* typos) {
    const Json json = parseJson(bytes, path);
    Project project{resolvedPath(path)};
    const QDir folder(project.folder());
    Record record(Field(json, path, folder, typos));
    record.expectFormat(projectFormat, projectVersion);
    record.read("view", project.view, &Field::choice<View>, Words(viewWords));
    if (const auto grid = record.find("grid")) {
        project.grid = readGrid(*grid);
    }
    if (const auto walk = record.find("walk")) {
        project.walk = readWalk(*walk);
    }
    record.read("actors", project.actors, &Field::names);
    readList(record, "exports", project.exports, readProjectExport);
    readList(record, "tileProps", project.tileProps, readSharedTileProp);
    readGameSettings(record, project.resolution, project.kinds);
    project.unknown = record.unknown();
    return project;
}

Project loadProject(const QString& path, Typos* typos) {
    finishSaves(path);
    return parseProject(readFile(path), path, typos);
}

std::optional<Project> projectOf(const QString& path) {
    const QString found = findProject(path);
    return found.isEmpty() ? std::nullopt : std::optional(loadProject(found));
}

QByteArray projectText(const Project& project) {
    const QDir folder(project.folder());
    const auto writeExport = [&](const ProjectExport& one) {
        return RecordWriter()
            .add("target", one.target)
            .add("folder", folder.relativeFilePath(one.folder))
            .finish(one.unknown);
    };
    const auto writeShared = [&](const SharedTileProp& shared) {
        return RecordWriter()
            .add("set", folder.relativeFilePath(shared.set))
            .finish(*writeTileProp(shared.made).as<Json::Members>());
    };
    RecordWriter record;
    record.add("format", projectFormat).add("version", projectVersion);
    if (project.view) {
        record.add("view", wordFor(*project.view, viewWords));
    }
    if (project.grid) {
        record.add("grid", writeGrid(*project.grid));
    }
    if (project.walk != WalkSettings()) {
        record.add("walk", writeWalk(project.walk));
    }
    addGameSettings(record, project.resolution, project.kinds);
    record.addUnlessDefault("actors", project.actors);
    if (!project.exports.empty()) {
        record.add("exports", Json::lines(arrayOf(project.exports, writeExport)));
    }
    if (!project.tileProps.empty()) {
        record.add("tileProps", Json::lines(arrayOf(project.tileProps, writeShared)));
    }
    return jsonText(Json::lines(record.finish(project.unknown)));
}

} // namespace upstage
