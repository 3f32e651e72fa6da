#pragma once

#include "import/import_plan.hpp"

#include <QDialog>

class QBoxLayout;

namespace upstage {

class Form;

/// The user's answers in the import dialog.
struct ImportChoices {
    ImportRequest request;
    /// Only a voxel file has these options.
    std::optional<VoxelOptions> voxels;
    /// Whether the remaining voxel files get the same options and folder without a dialog.
    bool applyToAll = true;
};

/// The facts about the source that the dialog shows.
struct SourceSummary {
    /// The number of levels. It is 0 for art.
    std::size_t levels = 0;
    std::vector<LayerSummary> layers;
    /// The number of voxel files that will be imported after this one.
    qsizetype remainingVoxelFiles = 0;

    bool isMap() const { return levels > 0; }
};

/// Asks where an import is saved, which layers sort by graph, and how voxels are drawn.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(QWidget* parent, SourceSummary summary, ImportChoices choices);

    const ImportChoices& choices() const { return choices_; }

private:
    void addOutputRows();
    void addLayerList(QBoxLayout& column);
    void addVoxelRows(QBoxLayout& column);
    void setOutput(const QString& typed);
    QString ending() const;

    SourceSummary summary_;
    ImportChoices choices_;
    QString typed_;
    /// Whether the output comes from an earlier import of the same file.
    bool updates_ = false;
    Form* form_;
    QPushButton* accept_ = nullptr;
};

/// Shows the notes of an import: what it left out, and what it had to decide.
void showImportNotes(QWidget* parent, const QStringList& notes);

} // namespace upstage
