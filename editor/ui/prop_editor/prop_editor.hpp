#pragma once

#include "problems/live_level.hpp"

#include <QDialog>

namespace upstage {

/// A window that edits one prop of a level, through the level's history. It closes when the prop or
/// the level goes.
class PropEditor : public QDialog {
    Q_OBJECT

public:
    PropEditor(LiveLevel& level, const QString& reference, QWidget* parent);
    ~PropEditor() override;

    /// Turns to another prop. It does nothing if the level has none of that name.
    void showProp(const QString& reference);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    struct Contents;
    std::unique_ptr<Contents> contents_;
};

} // namespace upstage
