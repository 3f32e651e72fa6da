#pragma once

#include "ui/docks/row_model.hpp"
#include "ui/session/workspace.hpp"

#include <QWidget>

#include <functional>

class QBoxLayout;
class QToolButton;

/// The first page of the main window.
namespace upstage {

/// Shows the examples, new levels and recent files while no level is open.
class StartScreen : public QWidget {
    Q_OBJECT

public:
    StartScreen(Workspace& workspace, const QList<QAction*>& actions);

signals:
    void levelChosen(const QString& path);
    /// The path is that of a map which may be imported where it is.
    void mapChosen(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addExamples();
    QToolButton* addExample(const QString& name, const std::function<Level()>& load);

    Workspace& workspace_;
    QBoxLayout* examples_;
    QStringList recent_;
    RowModel recentModel_;
    QWidget* recentBox_;
};

} // namespace upstage
