#pragma once

#include <QListView>
#include <QShortcut>
#include <QStyledItemDelegate>

#include <functional>

namespace upstage {

/// A list view measures a row at a little more than the width at which it draws it, and so cuts
/// short a sentence that nearly fits.
class WrappingDelegate : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QListView& view) : QStyledItemDelegate(&view), view_(view) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& at) const override {
        QStyleOptionViewItem drawn = option;
        drawn.rect = view_.viewport()->rect().adjusted(view_.spacing(), 0, -view_.spacing(), 0);
        return QStyledItemDelegate::sizeHint(drawn, at);
    }

private:
    const QListView& view_;
};

/// A list of sentences.
inline QListView* wrappingList(const QString& name, QAbstractItemModel& model) {
    auto* view = new QListView;
    view->setAccessibleName(name);
    view->setModel(&model);
    view->setItemDelegate(new WrappingDelegate(*view));
    view->setWordWrap(true);
    view->setSpacing(2);
    view->setIconSize({16, 16});
    view->setResizeMode(QListView::Adjust);
    view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->setMinimumSize(80, 40);
    return view;
}

/// A click or Return applies a row.
inline QListView* fixList(const QString& name, QAbstractItemModel& model,
                          const std::function<void(int)>& apply) {
    QListView* view = wrappingList(name, model);
    view->setCursor(Qt::PointingHandCursor);
    view->setToolTip(QListView::tr("Click a fix to apply it. It can be undone."));
    QObject::connect(view, &QListView::clicked, view,
                     [apply](const QModelIndex& at) { apply(at.row()); });
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter}) {
        new QShortcut(
            key, view, view, [=] { apply(view->currentIndex().row()); }, Qt::WidgetShortcut);
    }
    return view;
}

} // namespace upstage
