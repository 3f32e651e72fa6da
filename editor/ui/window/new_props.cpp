#include "ui/window/new_props.hpp"

#include "authoring/shape_fitting.hpp"
#include "formats/art_files.hpp"
#include "model/prop_edits.hpp"
#include "ui/dialogs/progress.hpp"

namespace upstage {
namespace {

QStringList addWithShapes(QWidget* window, OpenLevel& level, const QString& text,
                          std::vector<Prop> props, NewProp kind) {
    auto fitted = computeWithProgress(
        window, OpenLevel::tr("Fitting shapes…"),
        [bare = std::move(props), hints = fitHintsOf(level.document().level().settings),
         kind](const Progress& progress) {
            std::vector<Prop> shaped = bare;
            ImageCache images;
            const auto total = static_cast<int>(shaped.size());
            for (int done = 0; done < total && progress(done, total); ++done) {
                fitNewProp(shaped[done], hints, images, kind);
            }
            return shaped;
        });
    if (!fitted) {
        return {};
    }
    Addition added = addProps(level.document(), std::move(*fitted));
    level.document().commit(text, std::move(added.edits));
    level.setBrush(added.references.mid(0, 1));
    return added.references;
}

} // namespace

QStringList addImages(QWidget* window, OpenLevel& level, const QStringList& paths) {
    return addWithShapes(window, level, OpenLevel::tr("Add Props"), propsFromImages(paths),
                         NewProp::Image);
}

void addTiles(QWidget* window, OpenLevel& level, std::vector<Prop> tiles) {
    addWithShapes(window, level, OpenLevel::tr("Add Tiles"), std::move(tiles), NewProp::Tile);
}

} // namespace upstage
