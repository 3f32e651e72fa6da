#pragma once

#include "problems/problem.hpp"

#include <QWidget>

namespace upstage {

/// Shows a cycle as a circle of thumbnails. An arrow points from each to the one in front of it.
class CycleDiagram : public QWidget {
    Q_OBJECT

public:
    CycleDiagram();

    void showCycle(std::vector<CycleLink> cycle);
    /// Returns the rectangle of a link's thumbnail.
    QRect thumbnailRect(std::size_t link) const;

signals:
    void objectClicked(const QString& id);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    std::vector<CycleLink> cycle_;
};

} // namespace upstage
