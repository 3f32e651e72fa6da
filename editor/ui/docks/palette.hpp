#pragma once

#include "ui/docks/level_panel.hpp"
#include "ui/docks/row_model.hpp"

#include <QPixmap>

class QComboBox;
class QLineEdit;
class QListView;

namespace upstage {

/// The MIME type of a prop that is dragged from the palette. The data is its reference in UTF-8.
inline constexpr const char* propMimeType = "application/x-upstage-prop";

/// Shows the level's props as thumbnails. The selected props become the brush.
class Palette : public LevelPanel {
    Q_OBJECT

public:
    explicit Palette(Workspace& workspace);

    QStringList selected() const;
    /// Selects a listed prop, as a click does.
    void pick(const QString& reference);
    /// Returns the props that match the search and the chosen prop set.
    const QStringList& listed() const { return references_; }
    /// Adds actions to the context menu.
    void addPropActions(const QList<QAction*>& actions);

signals:
    void propOpened(const QString& reference);
    /// The user pressed Enter. `reference` is the selected prop, or else the first listed prop.
    void propEntered(const QString& reference);
    void selectionChanged();

protected:
    void attach() override;
    void refresh() override;

private:
    class Model : public RowModel {
    public:
        using RowModel::RowModel;

        Qt::ItemFlags flags(const QModelIndex& at) const override {
            return RowModel::flags(at) | Qt::ItemIsDragEnabled;
        }
        QStringList mimeTypes() const override { return {propMimeType}; }
        QMimeData* mimeData(const QModelIndexList& indices) const override;
    };

    QVariant cell(int row, int role);
    void showBrush();
    void applyBrush();

    QStringList references_;
    QStringList setKeys_;
    QHash<QString, QPixmap> thumbnails_;
    bool syncing_ = false;
    Model model_;
    QLineEdit* search_;
    QComboBox* sets_;
    QListView* view_;
};

} // namespace upstage
