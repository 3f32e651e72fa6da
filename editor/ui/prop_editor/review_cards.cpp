#include "ui/prop_editor/review_cards.hpp"

#include "scene/painting.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/overlay_painter.hpp"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace upstage::prop_editor {
namespace {

constexpr int cardMargin = 5;
/// This is more than fit on a large screen at the smallest size.
constexpr int cardsKept = 600;
constexpr qint64 millisecondsPerRound = 5'000;

/// Art is enlarged by a whole number of display pixels, so that it stays sharp.
QTransform fittedInto(int side, const QRect& area, double pixelRatio) {
    const double most = (side - 12) * pixelRatio / std::max(area.width(), area.height());
    const double scale = (most < 1 ? most : std::min(std::floor(most), 8.0)) / pixelRatio;
    const QPoint shift = (QPointF(side, side) / 2 - QRectF(area).center() * scale).toPoint();
    return {scale, 0, 0, scale, static_cast<double>(shift.x()), static_cast<double>(shift.y())};
}

QColor colourOfConfidence(int confidence) {
    return confidence < 50   ? overlay_colour::wrong
           : confidence < 80 ? overlay_colour::slice
                             : overlay_colour::shape;
}

} // namespace

ReviewCards::ReviewCards(LiveLevel& level, const ReviewList& list)
    : level_(level), list_(list), cards_(cardsKept) {
    clock_.start();
    connect(&level.appearances, &Appearances::reloaded, this, [this] { cards_.clear(); });
    connect(&list, &QAbstractItemModel::modelReset, this, [this] { cards_.clear(); });
}

void ReviewCards::setSide(int side) {
    side_ = side;
    cards_.clear();
    emit sizeHintChanged({});
}

QSize ReviewCards::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*at*/) const {
    return QSize(side_, side_ + 2 * option.fontMetrics.height() + cardMargin) +
           2 * QSize(cardMargin, cardMargin);
}

ReviewCards::Card& ReviewCards::cardFor(const QString& reference, const Prop& prop,
                                        double pixelRatio) const {
    if (Card* known = cards_.object(reference); known != nullptr && known->circled.shows(prop) &&
                                                known->overlay.devicePixelRatio() == pixelRatio) {
        return *known;
    }
    auto* card =
        new Card{CircledProp(prop, level_.document.level().settings, level_.appearances.images())};
    card->toPicture = fittedInto(side_, card->circled.bounds(), pixelRatio);
    card->overlay = QPixmap(QSize(side_, side_) * pixelRatio);
    card->overlay.setDevicePixelRatio(pixelRatio);
    card->overlay.fill(Qt::transparent);
    QPainter painter(&card->overlay);
    OverlayPainter overlay(painter, card->toPicture);
    for (const DrawItem& part : card->circled.parts()) {
        overlay.solid(part.shape(), part.placement,
                      hasShape(prop) ? overlay_colour::shape : overlay_colour::plain);
    }
    cards_.insert(reference, card);
    return *cards_.object(reference);
}

void ReviewCards::paint(QPainter* painter, const QStyleOptionViewItem& option,
                        const QModelIndex& at) const {
    const Prop* prop = list_.propAt(at.row());
    if (prop == nullptr) {
        return;
    }
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(option.state.testFlag(QStyle::State_HasFocus)
                        ? option.palette.color(QPalette::Text)
                        : QColor(Qt::transparent));
    painter->setBrush(option.state.testFlag(QStyle::State_Selected) ? option.palette.highlight()
                                                                    : option.palette.window());
    painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    painter->setRenderHint(QPainter::Antialiasing, false);
    const QRect inside = option.rect.adjusted(cardMargin, cardMargin, -cardMargin, -cardMargin);
    paintCaption(*painter, option, inside.adjusted(2, side_ + cardMargin, -2, 0), *prop, at.row());

    Card& card =
        cardFor(list_.references()[at.row()], *prop, painter->device()->devicePixelRatio());
    painter->translate(inside.topLeft());
    painter->setClipRect(0, 0, side_, side_, Qt::IntersectClip);
    const bool dark = option.palette.color(QPalette::Window).lightness() < 128;
    painter->fillRect(0, 0, side_, side_,
                      dark ? QColor(0x46, 0x48, 0x50) : QColor(0x9A, 0x9D, 0xA6));
    painter->save();
    painter->setTransform(card.toPicture, true);
    painter->setRenderHint(QPainter::SmoothPixmapTransform, card.toPicture.m11() < 1);
    const auto elapsed = static_cast<double>(clock_.elapsed() % millisecondsPerRound);
    for (const DrawItem& sprite : card.circled.spritesAt(elapsed / millisecondsPerRound)) {
        paintSprite(*painter, sprite);
    }
    painter->restore();
    painter->setOpacity(0.8);
    painter->drawPixmap(0, 0, card.overlay);
    painter->restore();
}

void ReviewCards::paintCaption(QPainter& painter, const QStyleOptionViewItem& option,
                               const QRect& area, const Prop& prop, int row) const {
    const QFontMetrics& metrics = option.fontMetrics;
    const int line = metrics.height();
    const QColor text = option.palette.color(
        option.state.testFlag(QStyle::State_Selected) ? QPalette::HighlightedText : QPalette::Text);
    const QRect mark(area.left(), area.top() + line, line, line);
    if (prop.confidence) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QColor(0, 0, 0, 120));
        painter.setBrush(colourOfConfidence(*prop.confidence));
        painter.drawEllipse(QRectF(mark).center(), line / 3.5, line / 3.5);
        painter.setRenderHint(QPainter::Antialiasing, false);
    } else {
        icon(hasShape(prop) ? "check" : "hint", text).paint(&painter, mark);
    }
    painter.setPen(text);
    painter.drawText(area, Qt::AlignTop | Qt::TextSingleLine,
                     metrics.elidedText(prop.name, Qt::ElideMiddle, area.width()));
    const QRect below = area.adjusted(line + 2, line, 0, 0);
    const QString state = list_.stateAt(row);
    painter.drawText(below, Qt::AlignTop, state);
    painter.drawText(below, Qt::AlignTop | Qt::AlignRight,
                     metrics.elidedText(list_.usesAt(row), Qt::ElideLeft,
                                        below.width() - metrics.horizontalAdvance(state + u' ')));
}

} // namespace upstage::prop_editor
