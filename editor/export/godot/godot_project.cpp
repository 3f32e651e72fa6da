#include "export/godot/godot_project.hpp"

#include "formats/files.hpp"
#include "formats/installed_files.hpp"

#include <QDir>
#include <QDirIterator>

#include <mutex>

namespace upstage {
namespace {

constexpr const char* godotProjectFile = "project.godot";
constexpr const char* addOnFolder = "addons/upstage";
/// This file states the add-on's version.
constexpr const char* addOnManifest = "plugin.cfg";
/// Godot loads the extensions of this list at its start, and keeps the list up to date. If it first
/// finds one later, a headless import can crash as it ends (godotengine/godot#111048).
constexpr const char* extensionList = ".godot/extension_list.cfg";

constexpr const char* newProjectText = R"(config_version=5

[application]

config/name=%1
run/main_scene="res://main.tscn"

[editor_plugins]

enabled=PackedStringArray("res://addons/upstage/plugin.cfg")

[rendering]

textures/canvas_textures/default_texture_filter=0
renderer/rendering_method="gl_compatibility"
)";

constexpr const char* newSceneText = R"([gd_scene format=3]

[ext_resource type="Script" path="res://addons/upstage/upstage_level.gd" id="1"]

[node name="Level" type="Node2D"]
script = ExtResource("1")
file = %1

[node name="Camera2D" type="Camera2D" parent="."]
)";

QString inGodotQuotes(QString text) {
    return u'"' + text.replace(u'\\', R"(\\)").replace(u'"', R"(\")") + u'"';
}

/// Returns the add-on's files, with the paths that they would have in a project.
std::vector<FileContents> addOnFiles(const QDir& project) {
    const QDir source(installedPath("upstage/godot/") + addOnFolder);
    const QDir target(project.filePath(addOnFolder));
    const QByteArray manifest = readFile(source.filePath(addOnManifest));
    std::vector<FileContents> files;
    // Files of two versions would not work together.
    if (target.exists(addOnManifest) &&
        readFile(target.filePath(addOnManifest)).simplified() != manifest.simplified()) {
        return files;
    }
    for (QDirIterator entries(source.path(), QDir::Files, QDirIterator::Subdirectories);
         entries.hasNext();) {
        const QString path = entries.next();
        if (const QString name = source.relativeFilePath(path); !target.exists(name)) {
            files.push_back({target.filePath(name), readFile(path)});
        }
    }
    return files;
}

} // namespace

QString godotProjectFolder(const QString& folder) {
    QString start = QDir::cleanPath(QDir(folder).absolutePath());
    for (QDir above(start); true;) {
        if (above.exists(godotProjectFile)) {
            return above.path();
        }
        if (!above.cdUp()) {
            return start;
        }
    }
}

void prepareGodotProject(const QString& mainFile) {
    // A batch exports its levels on several threads, and they may go into one project.
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    const QFileInfo main(resolvedPath(mainFile));
    const QDir project(godotProjectFolder(main.path()));
    std::vector<FileContents> files = addOnFiles(project);
    if (!project.exists(extensionList)) {
        files.push_back(
            {project.filePath(extensionList), "res://addons/upstage/upstage.gdextension\n"});
    }
    if (!project.exists(godotProjectFile)) {
        if (!project.exists("main.tscn")) {
            files.push_back(
                {project.filePath("main.tscn"),
                 QString(newSceneText).arg(inGodotQuotes("res://" + main.fileName())).toUtf8()});
        }
        files.push_back({project.filePath(godotProjectFile),
                         QString(newProjectText).arg(inGodotQuotes(stemOf(mainFile))).toUtf8()});
    }
    for (const FileContents& file : files) {
        makeFolder(QFileInfo(file.path).path());
    }
    writeFiles(files);
}

} // namespace upstage
