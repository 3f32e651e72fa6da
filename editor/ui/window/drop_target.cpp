#include "ui/window/drop_target.hpp"

#include "ui/dialogs/messages.hpp"
#include "ui/docks/palette.hpp"
#include "ui/session/level_operations.hpp"
#include "ui/session/walk_session.hpp"
#include "ui/window/file_controller.hpp"
#include "ui/window/importer.hpp"
#include "ui/window/level_tabs.hpp"
#include "ui/window/new_props.hpp"

#include <QDropEvent>
#include <QMimeData>

namespace upstage {

bool DropTarget::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop) {
        return false;
    }
    auto& drop = *static_cast<QDropEvent*>(event);
    if (!drop.mimeData()->hasFormat(propMimeType) &&
        std::ranges::none_of(drop.mimeData()->urls(), &QUrl::isLocalFile)) {
        return false;
    }
    if (event->type() == QEvent::Drop) {
        handleDrop(drop);
    }
    drop.setDropAction(Qt::CopyAction);
    drop.accept();
    return true;
}

void DropTarget::handleDrop(const QDropEvent& drop) {
    std::optional<Vec3> ground;
    if (Canvas* canvas = context_.tabs.canvas()) {
        canvas->level().walk().stop();
        if (const QPointF at = canvas->mapFrom(&context_.window, drop.position());
            canvas->rect().contains(at.toPoint())) {
            ground = canvas->groundAt(at);
            canvas->placeAndSelect(QString::fromUtf8(drop.mimeData()->data(propMimeType)), *ground);
        }
    }
    QStringList paths;
    for (const QUrl& url : drop.mimeData()->urls()) {
        paths << url.toLocalFile();
    }
    paths.removeAll(QString());
    // Dialogs open later, so that they do not block the program that the files were dragged from.
    QTimer::singleShot(0, this, [this, paths, ground] { handleFiles(paths, ground); });
}

void DropTarget::handleFiles(const QStringList& paths, std::optional<Vec3> ground) {
    const auto level = [this]() -> OpenLevel& {
        if (context_.workspace.current() == nullptr) {
            context_.files.newLevel(View::HeadOn);
        }
        return *context_.workspace.current();
    };
    QStringList images;
    for (const QString& path :
         Importer(context_.workspace, context_.files, &context_.window).takeSources(paths)) {
        if (path.endsWith(".json", Qt::CaseInsensitive)) {
            context_.files.openOrImport({path});
        } else {
            images << path;
        }
    }
    if (!images.isEmpty()) {
        attempt(&context_.window, Commands::tr("No prop was added."), [&] {
            OpenLevel& target = level();
            if (images.size() == 1 &&
                offerToSlice(&context_.window, context_.workspace, images.front())) {
                return;
            }
            if (const QStringList added = addImages(&context_.window, target, images);
                added.size() == 1 && ground) {
                placeObject(target, added.front(), *ground);
            }
        });
    }
}

} // namespace upstage
