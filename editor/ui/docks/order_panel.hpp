#pragma once

#include "ui/docks/level_panel.hpp"
#include "ui/kit/form.hpp"

class QLabel;
class QPushButton;

namespace upstage {

/// Explains why one of two selected objects is in front. For two or three objects, it offers pins
/// and tells whether they would close a cycle.
class OrderPanel : public LevelPanel {
    Q_OBJECT

public:
    explicit OrderPanel(Workspace& workspace);

protected:
    void attach() override;
    void refresh() override;

private:
    /// A button that pins a chain of objects, and a label that tells what the pins would cause.
    struct PinButton {
        QPushButton* button = nullptr;
        QLabel* outlook = nullptr;
        QStringList chain;
    };

    void addRoles();
    void updatePinButton(PinButton& pinButton, const QStringList& chain, const QString& caption);

    QLabel* reason_;
    Form* roles_;
    /// The three selected objects in this order: character, held object, hand.
    QStringList idsByRole_;
    std::array<PinButton, 2> pinButtons_;
};

} // namespace upstage
