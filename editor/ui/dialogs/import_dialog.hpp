#pragma once

#include "import/import_plan.hpp"

#include <QDialog>

class QBoxLayout;

namespace upstage {

class Form;

struct ImportChoices {
    ImportRequest request;
    /// Only for a voxel file.
    std::optional<VoxelOptions> voxels;
    /// Whether the voxel files that are waiting get the same options and folder, unasked.
    bool applyToAll = true;
};

/// What the dialog has to know of the file.
struct SourceSummary {
    /// None if it is art.
    std::size_t levels = 0;
    std::vector<LayerSummary> layers;
    /// The other voxel files that are waiting their turn.
    qsizetype remainingVoxelFiles = 0;

    bool isMap() const { return levels > 0; }
};

/// Asks where an import goes, and how the map or the voxels are to be taken.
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

/// Lists what an import could not carry over, or had to decide.
void showImportNotes(QWidget* parent, const QStringList& notes);

} // namespace upstage
