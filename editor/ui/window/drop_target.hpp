#pragma once

#include "ui/window/menus.hpp"

class QDropEvent;

namespace upstage {

/// Filters the window's events, and accepts the files and props that are dropped on it.
class DropTarget : public QObject {
public:
    explicit DropTarget(const MenuContext& context) : QObject(&context.window), context_(context) {}

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void handleDrop(const QDropEvent& drop);
    void handleFiles(const QStringList& paths, std::optional<Vec3> ground);

    MenuContext context_;
};

} // namespace upstage
