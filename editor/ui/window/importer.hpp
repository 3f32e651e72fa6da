#pragma once

#include "import/import_format.hpp"
#include "import/import_record.hpp"
#include "ui/dialogs/import_dialog.hpp"
#include "ui/window/file_controller.hpp"

#include <QCoreApplication>

namespace upstage {

/// Imports one batch of files. It asks the questions, shows the errors, and lists the notes at the
/// end.
class Importer {
    Q_DECLARE_TR_FUNCTIONS(Importer)

public:
    Importer(Workspace& workspace, FileController& files, QWidget* window)
        : workspace_(workspace), files_(files), window_(window) {}

    /// Offers to import the files of other programs. Returns the other paths, except for the images
    /// that those files use.
    QStringList takeSources(const QStringList& paths);
    void importAgain(const OpenLevel& level);

    /// Repeats an import without asking anything. Returns false, and does nothing, while an open
    /// level has unsaved edits to its files. Throws FileError.
    bool followSource(const ImportRecord& record);

private:
    /// Shows the import dialog and imports the file. Returns false if the user cancelled.
    bool askAndImport(const QString& source, const ImportFormat& format, qsizetype voxelFilesLeft);
    ImportChoices initialChoices(const QString& source, const ImportFormat& format,
                                 bool isMap) const;
    /// Imports the file, and reads it first if `imported` is empty. Returns the paths of the
    /// results, or none if it failed or was cancelled.
    QStringList runImport(ImportChoices choices, std::optional<Imported> imported);
    bool saveEditsTo(const QStringList& paths);
    bool mayOverwrite(const QStringList& paths);
    void reloadTabs(const ImportPlan& plan);
    void addToPalette(const QStringList& sets, View view);
    void showNotes();

    Workspace& workspace_;
    FileController& files_;
    QWidget* window_;
    /// The answer that applies to all voxel files of this batch.
    std::optional<ImportChoices> sharedChoices_;
    QStringList usedImages_;
    QStringList notes_;
};

/// Returns whether any layer of the level was imported from a map.
bool cameFromMap(OpenLevel& level);

} // namespace upstage
