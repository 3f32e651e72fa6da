#include "benchmarks/editor_window.hpp"

#include "benchmarks/towns.hpp"
#include "editor/support/solid_prop.hpp"

namespace bench {

using namespace upstage;
using support::Town;

QString writeLevelOf(std::size_t count, const QDir& folder) {
    const Town seen = Town::mixed(1'000, 1);
    Level level = Level::blank(View::HeadOn);
    level.propSets.push_back({"town"});
    for (const sortcore::Look& look : seen.looks) {
        std::vector<Prop>& props = level.propSets.front().props;
        props.push_back(
            support::solidProp(QString::number(props.size()), look.parts().front().shape, folder));
    }
    std::vector<Object>& objects = level.layers.front().objects;
    const auto add = [&](const Town& town, Vec3 offset) {
        for (const Town::Object& object : town.objects) {
            objects.push_back({"object-" + QString::number(objects.size()),
                               "town/" + QString::number(object.look),
                               object.placement.position + offset, object.placement.flipX});
        }
    };
    add(seen, {});
    add(Town::mixed(count - seen.objects.size(), 2), {canvasSize.width(), 0, 0});
    QString path = folder.filePath("town.level.json");
    LevelFiles().save(level, path);
    return path;
}

EditorWindow::EditorWindow() {
    window_.resize(canvasSize + QSize(600, 300));
    window_.show();
}

void EditorWindow::open(const QString& path) {
    window_.start({path});
    QCoreApplication::processEvents();
    canvas().setFixedSize(canvasSize);
    QCoreApplication::processEvents();
}

void EditorWindow::close() {
    workspace_.close(*workspace_.current());
    workspace_.project().close();
}

} // namespace bench
