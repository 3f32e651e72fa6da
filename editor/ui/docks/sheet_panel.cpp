#include "ui/docks/sheet_panel.hpp"

#include "ui/kit/form.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>

namespace upstage {

SheetPanel::SheetPanel(Workspace& workspace)
    : LevelPanel(workspace), choice_(new QComboBox),
      view_(new SheetView(tr("Tile sheet"),
                          [this](OverlayPainter& overlay, const QRect&) { paintBrush(overlay); })) {
    choice_->setAccessibleName(tr("Shown sheet"));
    choice_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    view_->setToolTip(tr("Drag to pick a stamp. The wheel zooms, and the middle button pans."));
    connect(choice_, &QComboBox::activated, this, &SheetPanel::showSheet);
    connect(view_, &SheetView::dragged, this,
            [this](const PointerState& start, const PointerState& now) {
                const Stamp stamp = sheet() != nullptr
                                        ? sheet()->stampIn(QRect::span(start.pixel(), now.pixel()))
                                        : Stamp();
                if (!stamp.empty()) {
                    level()->setBrush(stamp);
                    if (stamp.size() > 1 && !this->workspace().options().random) {
                        this->workspace().goToTileLayer();
                    }
                    this->workspace().takeUpBrush();
                }
            });
    column().addWidget(choice_);
    column().addWidget(view_, 1);
    setFocusProxy(view_);
}

void SheetPanel::attach() {
    if (level() != nullptr) {
        const auto soon = [this] { refreshSoon(); };
        follow(level()->document(), &Document::propsChanged, soon);
        follow(level()->document(), &Document::replaced, soon);
        follow(*level(), &OpenLevel::brushChanged, soon);
        follow(level()->live().appearances, &Appearances::reloaded, soon);
    }
}

void SheetPanel::refresh() {
    sheets_ = level() != nullptr ? sheetsOf(level()->document().level()) : std::vector<TileSheet>();
    const QString first = level() != nullptr ? level()->brushProps().value(0) : QString();
    const bool isNewBrush = std::exchange(followed_, first) != first;
    int current =
        std::clamp(choice_->currentIndex(), 0, std::max(static_cast<int>(sheets_.size()) - 1, 0));
    QStringList names;
    for (const TileSheet& one : sheets_) {
        current = isNewBrush && std::ranges::count(one.tiles, first, &TileSheet::Entry::prop) > 0
                      ? static_cast<int>(names.size())
                      : current;
        names << QFileInfo(one.image).completeBaseName();
    }
    showChoices(*choice_, names, current);
    choice_->setVisible(names.size() > 1);
    showSheet();
}

const TileSheet* SheetPanel::sheet() const {
    const int index = choice_->currentIndex();
    return index >= 0 && index < std::ssize(sheets_) ? &sheets_[index] : nullptr;
}

void SheetPanel::showSheet() {
    if (sheet() == nullptr) {
        view_->showSheet({});
        return;
    }
    // A tile is hard to hit if it is smaller than this.
    constexpr double leastTileWidth = 8;
    view_->showSheet(level()->live().appearances.images().get(sheet()->image).image,
                     std::min(leastTileWidth / sheet()->tiles.front().region.width(), 1.0));
}

void SheetPanel::paintBrush(OverlayPainter& overlay) const {
    if (sheet() == nullptr || level() == nullptr) {
        return;
    }
    const QSet<QString> picked(level()->brushProps().begin(), level()->brushProps().end());
    QRect bounds;
    for (const TileSheet::Entry& tile : sheet()->tiles) {
        if (picked.contains(tile.prop)) {
            bounds |= tile.region;
            overlay.painter().fillRect(overlay.toWidget().mapRect(QRectF(tile.region)),
                                       QColor(0x4F, 0xC3, 0xFF, 90));
        }
    }
    if (bounds.isValid()) {
        overlay.polygon(QRectF(bounds), overlay_colour::selection);
    }
}

} // namespace upstage
