#pragma once

#include "ui/window/menus.hpp"

class QDropEvent;

namespace upstage {

/// An event filter for the window, which takes the files and props that are dropped on it.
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
