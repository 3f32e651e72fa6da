// The inspector's rows for the game's view, and for how a layer lies under it.
#include "ui/docks/inspector.hpp"

#include "model/game_camera.hpp"
#include "model/object_edits.hpp"
#include "ui/session/level_operations.hpp"

#include <QSpinBox>

namespace upstage {

void Inspector::addCameraRows() {
    Form& form = *form_;
    using sortcore::maxCoordinate;
    // This makes the two fields of a point.
    const auto pair = [&](const QString& name, int low, int high,
                          const std::function<QPoint()>& get,
                          const std::function<void(QPoint)>& set) {
        return QList<QWidget*>{form.number(
                                   tr("%1 across").arg(name), low, high, [=] { return get().x(); },
                                   [=](int x) {
                                       set({x, get().y()});
                                   }),
                               form.number(
                                   tr("%1 down").arg(name), low, high, [=] { return get().y(); },
                                   [=](int y) {
                                       set({get().x(), y});
                                   })};
    };
    const auto onLevelPage = [this] { return isShowing(Page::Level); };
    const auto getResolution = [this] {
        const QSize size = levelSettings().resolution.value_or(defaultResolution);
        return QPoint(size.width(), size.height());
    };
    const auto setResolution = [this](QPoint size) {
        changeLevel(tr("Change Resolution"),
                    [=](LevelSettings& to) { to.resolution = QSize(size.x(), size.y()); });
        workspace().changeOptions([](ViewOptions& options) { options.camera = true; });
    };
    form.addRow(tr("Resolution"),
                pair(tr("Resolution"), 1, maxResolution, getResolution, setResolution),
                onLevelPage);
    form.addRow(tr("Parallax origin"),
                pair(
                    tr("Parallax origin"), -maxCoordinate, maxCoordinate,
                    [this] { return levelSettings().parallaxOrigin; },
                    [this](QPoint origin) {
                        changeLevel(tr("Change Parallax Origin"),
                                    [=](LevelSettings& to) { to.parallaxOrigin = origin; });
                    }),
                [=, this] { return onLevelPage() && hasParallax(level()->document().level()); });

    const auto layer = [this] { return level()->selection().layer(); };
    form.addRow(tr("Repeat every"),
                pair(
                    tr("Repeat"), 0, maxCoordinate, [this] { return currentLayer().repeat; },
                    [=, this](QPoint repeat) {
                        changeScrolling(*level(), layer(),
                                        [=](LayerSettings& to) { to.repeat = repeat; });
                    }),
                [this] { return isShowing(Page::Layer) && !currentLayer().repeat.isNull(); });
    // A backdrop is locked, so it cannot be dragged.
    const auto objects = [=, this] { return &level()->document().layer(layer()).objects; };
    const auto moveBackdrop = [=, this](QPoint to) {
        const Object& backdrop = objects()->front();
        level()->document().commit(
            tr("Move Backdrop"),
            moveObjects(level()->document(), {backdrop.id}, atHeight(to - onScreen(backdrop.at))),
            "backdrop" + backdrop.id);
    };
    form.addRow(tr("Position"),
                pair(
                    tr("Backdrop"), -maxCoordinate, maxCoordinate,
                    [=] { return onScreen(objects()->front().at); }, moveBackdrop),
                [=, this] {
                    return isShowing(Page::Layer) && currentLayer().locked &&
                           objects()->size() == 1;
                });
}

} // namespace upstage
