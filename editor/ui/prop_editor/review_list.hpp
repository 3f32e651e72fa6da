#pragma once

#include "authoring/shape_review.hpp"
#include "problems/live_level.hpp"

#include <QAbstractListModel>

namespace upstage::prop_editor {

/// The props of the gallery. A prop keeps its row when it is accepted or changed, so that the
/// designer sees the result and nothing jumps under the pointer.
class ReviewList : public QAbstractListModel {
    Q_OBJECT

public:
    explicit ReviewList(const Document& document) : document_(document) {}

    /// Lists and ranks the props afresh.
    void list(ShapesToList which);
    /// Follows an edit: it drops the props that are gone, and appends those that now belong here.
    void update();

    const QStringList& references() const { return references_; }
    /// Returns null if the prop was removed since the last update.
    const Prop* propAt(int row) const { return document_.prop(references_[row]); }
    /// Returns, for example, "40% sure" or "Accepted".
    QString stateAt(int row) const;
    QString usesAt(int row) const;
    /// Returns the next row after `row` with a proposed shape. It goes on from the top.
    std::optional<int> nextProposed(int row) const;

    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& at, int role) const override;

private:
    const Document& document_;
    ShapesToList which_ = ShapesToList::Proposed;
    QStringList references_;
    QHash<QString, qsizetype> uses_;
};

} // namespace upstage::prop_editor
