#pragma once

#include <QTreeView>

#include <optional>

namespace upstage {

/// A list whose rows can be dragged between or onto other rows. It only reports the drop.
class RowDragView : public QTreeView {
    Q_OBJECT

public:
    enum class Drop : std::uint8_t { Above, Onto, Below };

    /// Only a row whose data is true in this role can be dropped onto.
    static constexpr int holdsRowsRole = Qt::UserRole;

signals:
    void rowDropped(int row, int target, upstage::RowDragView::Drop where);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Target {
        int row = 0;
        Drop where = Drop::Above;
    };

    Target targetAt(QPoint point) const;

    /// The row that was pressed, or -1.
    int dragged_ = -1;
    QPoint pressedAt_;
    std::optional<Target> target_;
};

} // namespace upstage
