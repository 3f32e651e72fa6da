#pragma once

#include "problems/live_level.hpp"

#include <QDialog>

namespace upstage {

/// A window that edits one prop of a level, through the level's undo history. It closes when the
/// prop is removed or the level is closed.
class PropEditor : public QDialog {
    Q_OBJECT

public:
    PropEditor(LiveLevel& level, const QString& reference, QWidget* parent);
    ~PropEditor() override;

    /// Switches to another prop. Does nothing if the level has no prop with that reference.
    void showProp(const QString& reference);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    struct Contents;
    std::unique_ptr<Contents> contents_;
};

} // namespace upstage
