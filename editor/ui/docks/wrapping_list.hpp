#pragma once

#include <QListView>
#include <QShortcut>

#include <functional>

namespace upstage {

/// A list of sentences.
inline QListView* wrappingList(const QString& name, QAbstractItemModel& model) {
    auto* view = new QListView;
    view->setAccessibleName(name);
    view->setModel(&model);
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
