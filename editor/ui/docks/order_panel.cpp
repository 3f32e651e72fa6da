#include "ui/docks/order_panel.hpp"

#include "model/pin_edits.hpp"
#include "problems/explanation.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/overlay_painter.hpp"
#include "ui/kit/plain_text.hpp"
#include "ui/session/pin_outlook.hpp"
#include "ui/session/short_names.hpp"

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>

namespace upstage {

OrderPanel::OrderPanel(Workspace& workspace)
    : LevelPanel(workspace), reason_(wrappingLabel()), roles_(new Form) {
    auto* page = new QWidget;
    auto* pageLayout = new QVBoxLayout(page);
    pageLayout->setContentsMargins(2, 2, 2, 2);
    pageLayout->setSpacing(4);
    reason_->setObjectName("reason");
    reason_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    pageLayout->addWidget(reason_);
    addRoles();
    pageLayout->addWidget(roles_);
    for (PinButton& pinButton : pinButtons_) {
        pinButton = {new QPushButton, wrappingLabel()};
        pinButton.button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        pinButton.outlook->setIndent(6);
        pinButton.button->setIconSize({24, 24});
        connect(pinButton.button, &QPushButton::clicked, this, [this, &pinButton] {
            level()->document().commit(tr("Pin"), pinChain(level()->document(), pinButton.chain));
        });
        pageLayout->addWidget(pinButton.button);
        pageLayout->addWidget(pinButton.outlook);
    }
    pageLayout->addStretch();
    auto* scroll = new QScrollArea;
    scroll->setWidget(page);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    column().addWidget(scroll);
}

void OrderPanel::addRoles() {
    const QStringList roles{tr("Character"), tr("Held object"), tr("Hand")};
    const auto selected = [this] { return level()->selection().names(); };
    for (int role = 0; role < roles.size(); ++role) {
        const auto assign = [=, this](int index) {
            idsByRole_.swapItemsAt(role, idsByRole_.indexOf(selected()[index]));
            refresh();
        };
        roles_->addRow(
            roles[role],
            {roles_->choice(
                roles[role],
                [=, this] {
                    QStringList names;
                    for (const QString& name : selected()) {
                        names << shortNameOf(level()->document(), name);
                    }
                    return names;
                },
                [=, this] { return static_cast<int>(selected().indexOf(idsByRole_[role])); },
                assign)},
            [this] { return idsByRole_.size() == 3; });
    }
}

void OrderPanel::attach() {
    idsByRole_.clear();
    if (level() != nullptr) {
        follow(level()->selection(), &Selection::changed, [this] { refreshSoon(); });
        follow(level()->scene(), &LevelScene::changed, [this] { refreshSoon(); });
    }
}

void OrderPanel::refresh() {
    const QStringList ids = level() != nullptr ? level()->selection().names() : QStringList();
    if (ids.size() != 3 || !std::ranges::is_permutation(ids, idsByRole_)) {
        idsByRole_ = ids.size() == 3 ? ids : QStringList();
    }
    roles_->refresh();
    roles_->setVisible(ids.size() == 3);
    reason_->setVisible(ids.size() != 3);
    if (ids.size() == 2) {
        LevelScene& scene = level()->scene();
        reason_->setText(withShortNames(
            level()->document(),
            explainSprites(scene, scene.spritesOf(ids[0]), scene.spritesOf(ids[1])).front().text,
            ids));
        updatePinButton(pinButtons_[0], {ids[1], ids[0]}, tr("Pin %1 in front").arg(ids[0]));
        updatePinButton(pinButtons_[1], ids, tr("Pin %1 in front").arg(ids[1]));
    } else {
        reason_->setText(
            tr("Select two objects or tiles to see why one is in front, or to pin their order. "
               "Select three to pin them as character, held object and hand."));
        updatePinButton(pinButtons_[0], idsByRole_, tr("Pin in this order"));
        updatePinButton(pinButtons_[1], {}, {});
    }
}

void OrderPanel::updatePinButton(PinButton& pinButton, const QStringList& chain,
                                 const QString& caption) {
    Q_ASSERT(chain.size() != 1);
    pinButton.chain = chain;
    pinButton.button->setVisible(!chain.isEmpty());
    pinButton.outlook->setVisible(!chain.isEmpty());
    if (chain.isEmpty()) {
        return;
    }
    const std::vector<Pin> pins = pinsWithChain(level()->document(), chain);
    const bool alreadyPinned = pins == level()->document().level().pins;
    const PinOutlook outlook = alreadyPinned
                                   ? PinOutlook{false, tr("This order is already pinned.")}
                                   : PinOutlook::of(level()->problems(), pins);
    pinButton.button->setEnabled(!alreadyPinned);
    pinButton.button->setText(escapeMnemonics(withShortNames(level()->document(), caption, chain)));
    pinButton.button->setAccessibleName(caption);
    pinButton.button->setIcon(outlook.closesCycle
                                  ? icon("warning", overlay_colour::cycle.darker(115))
                              : chain.size() == 2 ? pictureOfItem(*level(), chain.back())
                                                  : icon("pin"));
    pinButton.button->setToolTip(plainToolTip(outlook.closesCycle ? outlook.detail : caption));
    pinButton.outlook->setText(withShortNames(level()->document(), outlook.summary, chain));
    pinButton.outlook->setForegroundRole(outlook.closesCycle ? QPalette::WindowText
                                                             : QPalette::PlaceholderText);
}

} // namespace upstage
