#pragma once

#include <QAbstractTableModel>

#include <functional>

namespace upstage {

/// A table model that computes each cell when it is shown. Its owner keeps the data, and must call
/// `reset` as soon as rows are added, removed or replaced.
class RowModel : public QAbstractTableModel {
public:
    using Reader = std::function<QVariant(int row, int column, int role)>;
    using Writer = std::function<void(int row, int column, const QVariant& value)>;

    RowModel(QStringList headers, Reader read)
        : headers_(std::move(headers)), read_(std::move(read)) {}

    /// Lets the user edit the first column.
    void setWriter(Writer write) { write_ = std::move(write); }

    void reset(std::size_t rows) {
        beginResetModel();
        rows_ = static_cast<int>(rows);
        endResetModel();
    }

    /// Tells the views that the contents of the rows have changed.
    void notifyCellsChanged() {
        if (rows_ > 0) {
            emit dataChanged(index(0, 0), index(rows_ - 1, columnCount({}) - 1));
        }
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : rows_; }
    int columnCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(headers_.size());
    }
    QVariant data(const QModelIndex& at, int role) const override {
        // A view asks for its current index on Ctrl+C, even when it has none.
        return at.isValid() ? read_(at.row(), at.column(), role) : QVariant();
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        return role == Qt::DisplayRole && orientation == Qt::Horizontal ? headers_[section]
                                                                        : QVariant();
    }

    Qt::ItemFlags flags(const QModelIndex& at) const override {
        return QAbstractTableModel::flags(at) |
               (write_ && at.column() == 0 ? Qt::ItemIsEditable : Qt::NoItemFlags);
    }

    bool setData(const QModelIndex& at, const QVariant& value, int /*role*/) override {
        Q_ASSERT(write_);
        write_(at.row(), at.column(), value);
        return true;
    }

private:
    QStringList headers_;
    Reader read_;
    Writer write_;
    int rows_ = 0;
};

} // namespace upstage
