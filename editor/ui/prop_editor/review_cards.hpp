#pragma once

#include "ui/prop_editor/circled_prop.hpp"
#include "ui/prop_editor/review_list.hpp"

#include <QCache>
#include <QElapsedTimer>
#include <QPixmap>
#include <QStyledItemDelegate>

namespace upstage::prop_editor {

/// Draws each prop of the gallery with its shape and the circling character. It prepares a prop
/// when it first comes into view, and keeps only the most recent ones.
class ReviewCards : public QStyledItemDelegate {
    Q_OBJECT

public:
    ReviewCards(LiveLevel& level, const ReviewList& list);

    /// Sets the side of a card's picture.
    void setSide(int side);
    int side() const { return side_; }
    /// Returns how many props are ready to be drawn.
    qsizetype preparedCount() const { return cards_.count(); }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& at) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& at) const override;

private:
    struct Card {
        CircledProp circled;
        QTransform toPicture;
        /// The lines of the shapes, which are too slow to draw for every step of the character.
        QPixmap overlay;
    };

    Card& cardFor(const QString& reference, const Prop& prop, double pixelRatio) const;
    void paintCaption(QPainter& painter, const QStyleOptionViewItem& option, const QRect& area,
                      const Prop& prop, int row) const;

    LiveLevel& level_;
    const ReviewList& list_;
    int side_ = 200;
    QElapsedTimer clock_;
    mutable QCache<QString, Card> cards_;
};

} // namespace upstage::prop_editor
