#pragma once

// These functions make list views whose rows are whole sentences.

#include <QListView>
#include <QShortcut>
#include <QStyledItemDelegate>

#include <functional>

namespace upstage {

/// Measures each row at the width at which it is drawn. QListView measures at a slightly larger
/// width, and so cuts off a sentence that almost fits.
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

/// Returns a list view that wraps long rows.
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

/// Returns a list of fixes. A click or Return calls `apply` with the row.
inline QListView* fixList(const QString& name, QAbstractItemModel& model,
                          const std::function<void(int)>& apply) {
    QListView* view = wrappingList(name, model);
    view->setCursor(Qt::PointingHandCursor);
    view->setToolTip(QListView::tr("Click a fix to apply it. You can undo it."));
    QObject::connect(view, &QListView::clicked, view,
                     [apply](const QModelIndex& at) { apply(at.row()); });
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter}) {
        new QShortcut(
            key, view, view, [=] { apply(view->currentIndex().row()); }, Qt::WidgetShortcut);
    }
    return view;
}

} // namespace upstage
