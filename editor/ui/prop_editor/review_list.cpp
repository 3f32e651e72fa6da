#include "ui/prop_editor/review_list.hpp"

#include "model/names.hpp"
#include "ui/kit/plain_text.hpp"

#include <QSet>

namespace upstage::prop_editor {

void ReviewList::list(ShapesToList which) {
    beginResetModel();
    which_ = which;
    references_ = listShapes(document_.level(), which);
    uses_ = countUsesOfAll(document_.level());
    endResetModel();
}

void ReviewList::update() {
    uses_ = countUsesOfAll(document_.level());
    for (int last = rowCount({}) - 1; last >= 0; --last) {
        int first = last + 1;
        while (first > 0 && propAt(first - 1) == nullptr) {
            --first;
        }
        if (first <= last) {
            beginRemoveRows({}, first, last);
            references_.remove(first, last - first + 1);
            endRemoveRows();
            last = first;
        }
    }
    const QSet<QString> listed(references_.cbegin(), references_.cend());
    QStringList added = listShapes(document_.level(), which_);
    added.removeIf([&](const QString& reference) { return listed.contains(reference); });
    if (!added.isEmpty()) {
        beginInsertRows({}, rowCount({}), rowCount({}) + static_cast<int>(added.size()) - 1);
        references_ += added;
        endInsertRows();
    }
    if (!references_.isEmpty()) {
        emit dataChanged(index(0), index(rowCount({}) - 1));
    }
}

QString ReviewList::stateAt(int row) const {
    const Prop* prop = propAt(row);
    if (prop != nullptr && prop->confidence) {
        return tr("%1% sure").arg(*prop->confidence);
    }
    return prop != nullptr && hasShape(*prop) ? tr("Accepted") : tr("No shape");
}

QString ReviewList::usesAt(int row) const {
    const qsizetype uses = uses_.value(references_[row]);
    return uses == 0 ? tr("not used") : uses == 1 ? tr("used once") : tr("used %1 times").arg(uses);
}

std::optional<int> ReviewList::nextProposed(int row) const {
    for (int step = 1; step <= rowCount({}); ++step) {
        const int next = (row + step) % rowCount({});
        if (const Prop* prop = propAt(next); prop != nullptr && prop->confidence) {
            return next;
        }
    }
    return std::nullopt;
}

int ReviewList::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(references_.size());
}

QVariant ReviewList::data(const QModelIndex& at, int role) const {
    if (!at.isValid()) {
        return {};
    }
    const QString& reference = references_[at.row()];
    switch (role) {
    case Qt::DisplayRole:
        return propNameOf(reference);
    case Qt::ToolTipRole:
        return plainToolTip(reference);
    case Qt::AccessibleDescriptionRole:
        return tr("%1, %2").arg(stateAt(at.row()), usesAt(at.row()));
    default:
        return {};
    }
}

} // namespace upstage::prop_editor
