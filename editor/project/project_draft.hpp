#pragma once

#include "formats/project_files.hpp"
#include "import/import_record.hpp"
#include "model/project.hpp"
#include "project/revision.hpp"

#include <map>

namespace upstage {

/// The files of a project in memory, while a change to many of them is worked out. It reads each
/// file when it is first needed. Its functions throw FileError.
class ProjectDraft {
public:
    explicit ProjectDraft(const QString& projectPath);

    Project& project() { return project_.now; }
    const ProjectFiles& files() const { return files_; }

    /// The result can be changed, and stays valid. A level has only the keys and paths of its sets.
    Level& level(const QString& path);
    PropSet& set(const QString& path);
    ImportRecord& record(const QString& path);

    /// Returns the paths of the levels that link any of these sets. It keeps only those in memory.
    QStringList levelsLinking(const QStringList& sets);

    /// These add a file, or replace one that has been read.
    void putLevel(const QString& path, Level level);
    void putSet(PropSet set);
    void putRecord(ImportRecord record);
    /// Removes a file that has been read.
    void remove(const QString& path);

    /// Returns the files that differ from how they were read.
    Revision revision() const;

private:
    template <typename Contents>
    struct File {
        Contents now;
        /// The digest of its canonical text as it was read. It is empty for a new file.
        QByteArray before;
    };

    QByteArray read(const QString& path);

    ProjectFiles files_;
    QHash<QString, QByteArray> digests_;
    File<Project> project_;
    std::map<QString, File<Level>> levels_;
    std::map<QString, File<PropSet>> sets_;
    std::map<QString, File<ImportRecord>> records_;
    QStringList removed_;
};

} // namespace upstage
