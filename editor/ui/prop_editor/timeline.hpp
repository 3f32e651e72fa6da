#pragma once

#include "ui/prop_editor/prop_session.hpp"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QSlider;

namespace upstage::prop_editor {

/// Chooses the current animation and frame, and plays the animation. It is hidden if the prop has
/// no animations.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(PropSession& session);

    void setPlaying(bool playing);
    /// Stops playing and moves by a number of frames.
    void step(int frames);

private:
    void advance(int frames);
    void refresh();

    PropSession& session_;
    QComboBox* animations_;
    QAction* play_;
    QSlider* frames_;
    QLabel* position_;
    QTimer timer_;
};

} // namespace upstage::prop_editor
