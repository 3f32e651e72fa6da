#include "ui/docks/order_panel.hpp"

#include "model/pin_edits.hpp"
#include "problems/explanation.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/marks.hpp"
#include "ui/kit/plain_text.hpp"
#include "ui/session/pin_outlook.hpp"

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>

namespace upstage {

OrderPanel::OrderPanel(Workspace& workspace)
    : LevelPanel(workspace), reason_(wrappingLabel()), roles_(new Form) {
    auto* page = new QWidget;
    auto* down = new QVBoxLayout(page);
    down->setContentsMargins(2, 2, 2, 2);
    down->setSpacing(4);
    reason_->setObjectName("reason");
    reason_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    down->addWidget(reason_);
    addRoles();
    down->addWidget(roles_);
    for (Offer& offer : offers_) {
        offer = {new QPushButton, wrappingLabel()};
        offer.button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        offer.outlook->setIndent(6);
        connect(offer.button, &QPushButton::clicked, this, [this, &offer] {
            level()->document().commit(tr("Pin"), pinChain(level()->document(), offer.chain));
        });
        down->addWidget(offer.button);
        down->addWidget(offer.outlook);
    }
    down->addStretch();
    auto* scroll = new QScrollArea;
    scroll->setWidget(page);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    column().addWidget(scroll);
}

void OrderPanel::addRoles() {
    const QStringList roles{tr("Character"), tr("Held object"), tr("Hand")};
    const auto selected = [this] { return level()->selection().ids(); };
    for (int role = 0; role < roles.size(); ++role) {
        const auto give = [=, this](int index) {
            cast_.swapItemsAt(role, cast_.indexOf(selected()[index]));
            refresh();
        };
        roles_->addRow(
            roles[role],
            {roles_->choice(
                roles[role], selected,
                [=, this] { return static_cast<int>(selected().indexOf(cast_[role])); }, give)},
            [this] { return cast_.size() == 3; });
    }
}

void OrderPanel::attach() {
    cast_.clear();
    if (level() != nullptr) {
        follow(level()->selection(), &Selection::changed, [this] { refreshSoon(); });
        follow(level()->scene(), &LevelScene::changed, [this] { refreshSoon(); });
    }
}

void OrderPanel::refresh() {
    const QStringList ids = level() != nullptr ? level()->selection().ids() : QStringList();
    if (ids.size() != 3 || !std::ranges::is_permutation(ids, cast_)) {
        cast_ = ids.size() == 3 ? ids : QStringList();
    }
    roles_->refresh();
    roles_->setVisible(ids.size() == 3);
    reason_->setVisible(ids.size() != 3);
    if (ids.size() == 2) {
        LevelScene& scene = level()->scene();
        reason_->setText(
            explainSprites(scene, scene.spritesOf(ids[0]), scene.spritesOf(ids[1])).front().text);
        present(offers_[0], {ids[1], ids[0]}, tr("Pin %1 in front").arg(ids[0]));
        present(offers_[1], ids, tr("Pin %1 in front").arg(ids[1]));
    } else {
        reason_->setText(tr(
            "Select two objects to read why one is in front, or to pin their order. Select three "
            "to pin them as character, held object and hand."));
        present(offers_[0], cast_, tr("Pin in this order"));
        present(offers_[1], {}, {});
    }
}

void OrderPanel::present(Offer& offer, const QStringList& chain, const QString& caption) {
    offer.chain = chain;
    offer.button->setVisible(!chain.isEmpty());
    offer.outlook->setVisible(!chain.isEmpty());
    if (chain.isEmpty()) {
        return;
    }
    const std::vector<Pin> pins = pinsWithChain(level()->document(), chain);
    const bool made = pins == level()->document().level().pins;
    const PinOutlook outlook =
        made ? PinOutlook{false, tr("This is pinned.")} : PinOutlook::of(level()->problems(), pins);
    offer.button->setEnabled(!made);
    offer.button->setText(asCaption(caption));
    offer.button->setAccessibleName(caption);
    offer.button->setIcon(outlook.closesCycle ? icon("warning", ink::cycle.darker(115))
                                              : icon("pin"));
    offer.button->setToolTip(asToolTip(outlook.closesCycle ? outlook.detail : caption));
    offer.outlook->setText(outlook.summary);
    offer.outlook->setForegroundRole(outlook.closesCycle ? QPalette::WindowText
                                                         : QPalette::PlaceholderText);
}

} // namespace upstage
