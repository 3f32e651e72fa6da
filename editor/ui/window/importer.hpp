#pragma once

#include "import/import_format.hpp"
#include "ui/dialogs/import_dialog.hpp"
#include "ui/window/file_controller.hpp"

#include <QCoreApplication>

namespace upstage {

/// One round of importing, with its questions, its errors and the notes at its end.
class Importer {
    Q_DECLARE_TR_FUNCTIONS(Importer)

public:
    Importer(Workspace& workspace, FileController& files, QWidget* window)
        : workspace_(workspace), files_(files), window_(window) {}

    /// Offers to import the files of other programs. Gives the rest of `paths`, without the images
    /// that belong to those files.
    QStringList takeSources(const QStringList& paths);
    void importAgain(const OpenLevel& level);

private:
    /// False if the designer cancelled.
    bool askAndImport(const QString& source, const ImportFormat& format, qsizetype voxelFilesLeft);
    ImportChoices initialChoices(const QString& source, const ImportFormat& format,
                                 bool isMap) const;
    /// Reads the file unless it is given. Gives the results, or none if it failed or was cancelled.
    QStringList runImport(ImportChoices choices, std::optional<Imported> imported);
    bool saveEditsTo(const QStringList& paths);
    bool mayOverwrite(const QStringList& paths);
    void reloadTabs(const ImportPlan& plan);
    void addToPalette(const QStringList& sets, View view);
    void showNotes();

    Workspace& workspace_;
    FileController& files_;
    QWidget* window_;
    /// The answer that was given for all the voxel files of this round.
    std::optional<ImportChoices> sharedChoices_;
    QStringList usedImages_;
    QStringList notes_;
};

/// Whether any of its layers came from a map.
bool cameFromMap(OpenLevel& level);

} // namespace upstage
