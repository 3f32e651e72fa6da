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
    struct Offer {
        QPushButton* button = nullptr;
        QLabel* outlook = nullptr;
        QStringList chain;
    };

    void addRoles();
    void present(Offer& offer, const QStringList& chain, const QString& caption);

    QLabel* reason_;
    Form* roles_;
    /// The three selected objects as character, held object and hand.
    QStringList cast_;
    std::array<Offer, 2> offers_;
};

} // namespace upstage
