#pragma once

#include "ui/docks/level_panel.hpp"
#include "ui/kit/form.hpp"

class QLabel;
class QPushButton;

namespace upstage {

/// For two selected objects, why one is in front; for two or three, the pins that could order them
/// and whether those would close a cycle.
class OrderPanel : public LevelPanel {
    Q_OBJECT

public:
    explicit OrderPanel(Workspace& workspace);

protected:
    void attach() override;
    void refresh() override;

private:
    /// A button that pins a chain, over the outlook for it.
    struct PinButton {
        QPushButton* button = nullptr;
        QLabel* outlook = nullptr;
        QStringList chain;
    };

    void addRoles();
    void updatePinButton(PinButton& pinButton, const QStringList& chain, const QString& caption);

    QLabel* reason_;
    Form* roles_;
    /// The three selected objects as character, held object and hand.
    QStringList idsByRole_;
    std::array<PinButton, 2> pinButtons_;
};

} // namespace upstage
