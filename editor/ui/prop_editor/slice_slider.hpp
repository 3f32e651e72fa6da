#pragma once

#include "ui/prop_editor/prop_session.hpp"

#include <QWidget>

class QLabel;
class QSlider;
class QToolButton;

namespace upstage::prop_editor {

/// Picks a height between the lowest base and the highest top of the prop's shapes.
class SliceSlider : public QWidget {
    Q_OBJECT

public:
    explicit SliceSlider(PropSession& session);

signals:
    /// The height has no value while the slice is switched off.
    void picked(std::optional<int> height);

private:
    void updateRange();
    void emitPicked();

    PropSession& session_;
    QToolButton* toggle_;
    QSlider* slider_;
    QLabel* height_;
};

} // namespace upstage::prop_editor
