#include "project/project_export.hpp"

#include "formats/level_files.hpp"
#include "formats/project_files.hpp"
#include "import/import_plan.hpp"

#include <QDir>
#include <QSet>

namespace upstage {

ProjectExporter::ProjectExporter(const Project& project)
    : folder_(project.folder()), exports_(project.exports), images_(stemOf(project.path)) {
    if (exports_.empty()) {
        throw FileError(project.path,
                        QObject::tr("has no such export; add one to “exports”, or give a folder"));
    }
    for (const ProjectExport& one : exports_) {
        if (one.target != QLatin1String(exportTargetNamed(one.target).name)) {
            throw FileError(project.path,
                            QObject::tr("exports: there is no target “%1”").arg(one.target));
        }
    }
    for (const QString& level : listProjectFiles(project.path).levels) {
        ++stems_[stemOf(level).toLower()];
    }
}

/// Levels of one name in different folders are told apart by those folders.
QString ProjectExporter::nameOf(const QString& levelPath) const {
    const QString stem = stemOf(levelPath);
    const QString within = QDir(folder_).relativeFilePath(resolvedPath(levelPath));
    return stems_.value(stem.toLower()) > 1
               ? QString(within.left(within.lastIndexOf(u'/') + 1).replace(u'/', u'-') + stem)
               : stem;
}

ProjectExporter::Outcome ProjectExporter::exportLevel(const QString& path, bool strict) {
    LevelFiles files;
    CheckedLevel level = loadWithinLimits(path, files, ImageCache().holdLittle());
    Outcome outcome{.inputs = files.knownPaths() + imagesOf(level.level.propSets),
                    .typos = level.typos};
    std::vector<Export> prepared;
    QSet<QString> said;
    for (const ProjectExport& one : exports_) {
        prepared.push_back(
            prepareExport(&one == &exports_.back() ? std::exchange(level, {}) : level, nameOf(path),
                          exportTargetNamed(one.target), &images_));
        for (const ExportWarning& warning : prepared.back().warnings) {
            if (!said.contains(warning.message)) {
                said.insert(warning.message);
                outcome.warnings.push_back(warning);
            }
        }
    }
    if (!strict || countAboveHints(outcome.warnings) == 0) {
        // A write that fails removes its new images, which another level must not count on.
        const std::scoped_lock lock(writing_);
        for (std::size_t index = 0; index < exports_.size(); ++index) {
            outcome.files << prepared[index].files.write(exports_[index].folder);
        }
    }
    return outcome;
}

void ProjectExporter::removeUnusedPages() {
    QStringList endings;
    for (const ExportTarget& target : exportTargets()) {
        if (!target.holdsImages) {
            endings << target.ending;
        }
    }
    for (const ProjectExport& one : exports_) {
        images_.removeUnused(one.folder, endings);
    }
}

} // namespace upstage
