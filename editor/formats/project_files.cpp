#include "formats/project_files.hpp"

#include "formats/files.hpp"
#include "formats/level_format.hpp"

#include <QDir>

namespace upstage {
namespace {

QString firstFileIn(const QString& folder, QStringView ending) {
    const QStringList names =
        QDir(folder).entryList({u'*' + ending.toString()}, QDir::Files, QDir::Name);
    return names.isEmpty() ? QString() : resolvedPath(QDir(folder).filePath(names.front()));
}

void listFolder(const QDir& folder, ProjectFiles& files) {
    files.folders << folder.path();
    for (const QString& name : folder.entryList({"*.json"}, QDir::Files, QDir::NoSort)) {
        for (const auto& [ending, list] :
             {std::pair(levelEnding, &files.levels), std::pair(propsEnding, &files.sets),
              std::pair(recordEnding, &files.records)}) {
            if (name.endsWith(ending, Qt::CaseInsensitive)) {
                *list << folder.filePath(name);
            }
        }
    }
    for (const QString& name :
         folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
        if (firstFileIn(folder.filePath(name), projectEnding).isEmpty()) {
            listFolder(folder.filePath(name), files);
        }
    }
}

} // namespace

bool isProjectFile(const QString& path) {
    return path.endsWith(projectEnding, Qt::CaseInsensitive);
}

QString findProject(const QString& path) {
    return findAtOrAbove(path, projectEnding);
}

QString findAtOrAbove(const QString& path, QStringView ending) {
    QString found;
    for (QString inner = resolvedPath(path); found.isEmpty() && QFileInfo(inner).path() != inner;) {
        inner = QFileInfo(inner).path();
        found = firstFileIn(inner, ending);
    }
    return found;
}

ProjectFiles listProjectFiles(const QString& projectPath) {
    ProjectFiles files;
    listFolder(QFileInfo(resolvedPath(projectPath)).dir(), files);
    for (QStringList* list : {&files.levels, &files.sets, &files.records, &files.folders}) {
        list->sort();
    }
    return files;
}

} // namespace upstage
