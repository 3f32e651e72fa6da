#pragma once

#include "ui/docks/row_model.hpp"
#include "ui/session/workspace.hpp"

#include <QWidget>

class QLabel;
class QLineEdit;
class QListView;

namespace upstage {

/// Lists and searches the levels and the prop sets of the open project.
class ProjectPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProjectPanel(Workspace& workspace);

    /// Returns the path of the file that the designer has picked, or nothing.
    QString picked() const;
    /// Adds commands to the list's context menu.
    void addFileActions(const QList<QAction*>& actions);

signals:
    void fileOpened(const QString& path);

private:
    void listFiles();
    void pickCurrentLevel();
    QVariant cell(int row, int role);
    QString captionOf(const QString& path, const FileSummary* summary) const;

    Workspace& workspace_;
    QStringList paths_;
    RowModel model_;
    QLabel* title_;
    QLineEdit* search_;
    QListView* view_;
};

} // namespace upstage
