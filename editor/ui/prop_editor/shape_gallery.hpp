#pragma once

#include "ui/prop_editor/review_cards.hpp"
#include "ui/prop_editor/review_list.hpp"

#include <QDialog>
#include <QTimer>

#include <functional>
#include <optional>

class QCheckBox;
class QLabel;
class QListView;
class QToolBar;

namespace upstage {

/// A window in which the designer accepts or corrects the shapes that the fitter has proposed. It
/// edits through the level's undo history, and must be destroyed before the level.
class ShapeGallery : public QDialog {
    Q_OBJECT

public:
    ShapeGallery(LiveLevel& level, QWidget* parent);
    ~ShapeGallery() override;

signals:
    void propOpened(const QString& reference);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void buildLayout();
    void addChoices();
    void addOtherCommands();
    QAction* addCommand(QToolBar* bar, const QString& iconName, const QString& text,
                        const QList<QKeySequence>& keys, const std::function<void()>& run);

    QStringList selected() const;
    /// Commits the edits for these props as one step, unless a drag elsewhere is in progress.
    void change(const QString& text, const QStringList& references,
                const std::function<Edits(const QStringList&)>& edits);
    void acceptAndMoveOn();
    void paste();
    void goTo(int row);
    void relist();
    void showState();

    LiveLevel& level_;
    prop_editor::ReviewList list_;
    prop_editor::ReviewCards cards_;
    QListView* view_;
    QToolBar* choices_;
    QToolBar* others_;
    QCheckBox* showAll_;
    QLabel* message_;
    QList<QAction*> needSelection_;
    QAction* acceptAll_ = nullptr;
    QAction* paste_ = nullptr;
    std::optional<Prop> copied_;
    QTimer nextStep_;
};

} // namespace upstage
