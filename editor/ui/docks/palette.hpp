#pragma once

#include "ui/docks/level_panel.hpp"
#include "ui/docks/row_model.hpp"

#include <QPixmap>

class QComboBox;
class QLineEdit;
class QListView;

namespace upstage {

/// What a prop that is dragged out of the palette carries: its reference, in UTF-8.
inline constexpr const char* propMimeType = "application/x-upstage-prop";

/// The level's props as thumbnails. Picking one makes it the brush.
class Palette : public LevelPanel {
    Q_OBJECT

public:
    explicit Palette(Workspace& workspace);

    QStringList selected() const;
    /// As a click on a listed prop does.
    void pick(const QString& reference);
    /// Those that the search and the choice of set let through.
    const QStringList& listed() const { return references_; }
    /// Actions for the context menu.
    void addPropActions(const QList<QAction*>& actions);

signals:
    void propOpened(const QString& reference);
    /// Enter was pressed with this prop picked, or else listed first.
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
