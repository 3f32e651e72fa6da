#include "ui/window/new_props.hpp"

#include "authoring/shape_fitting.hpp"
#include "formats/art_files.hpp"
#include "formats/files.hpp"
#include "formats/images.hpp"
#include "model/prop_edits.hpp"
#include "ui/dialogs/progress.hpp"
#include "ui/session/level_operations.hpp"
#include "ui/slicing/slice_dialog.hpp"

#include <QFileInfo>
#include <QPushButton>

namespace upstage {
namespace {

QStringList addWithShapes(QWidget* window, OpenLevel& level, const QString& text,
                          std::vector<Prop> props, NewProp kind,
                          const std::optional<TileGrid>& grid = {}) {
    LevelSettings settings = level.document().level().settings;
    settings.grid = grid.value_or(settings.grid);
    auto fitted = computeWithProgress(
        window, OpenLevel::tr("Fitting shapes…"),
        [bare = std::move(props), hints = fitHintsOf(settings), kind](const Progress& progress) {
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
    level.document().commit(text,
                            std::move(added.edits) + (grid ? tileLayerFor(level, *grid) : Edits()));
    level.setBrush(added.references.mid(0, 1));
    return added.references;
}

/// A designer who is on a tile layer, or has diamonds of the level's own size, wants tiles.
Slicing firstSlicing(const OpenLevel& level, const QString& path, const QImage& sheet) {
    Slicing slicing = Slicing::of(givenPath(path), sheet);
    const TileGrid& grid = level.document().level().settings.grid;
    if (!slicing.byIslands &&
        (level.tileGrid() != nullptr ||
         (grid.kind != TileGrid::Kind::Orthogonal && slicing.grid.cell == grid.size))) {
        slicing.result = Slicing::Result::Tiles;
    }
    return slicing;
}

void addSlices(QWidget* window, Workspace& workspace, const Slicing& slicing) {
    OpenLevel& level = *workspace.current();
    if (slicing.result != Slicing::Result::Tiles) {
        addWithShapes(window, level, OpenLevel::tr("Add Props"), slicing.props({}), NewProp::Image);
        return;
    }
    const TileGrid grid = gridForNewTiles(level, slicing.regions[slicing.taken.front()].size());
    if (!addWithShapes(window, level, OpenLevel::tr("Add Tiles"), slicing.props(grid),
                       NewProp::Tile, grid)
             .isEmpty()) {
        workspace.goToTileLayer();
    }
}

} // namespace

QStringList addImages(QWidget* window, OpenLevel& level, const QStringList& paths) {
    return addWithShapes(window, level, OpenLevel::tr("Add Props"), propsFromImages(paths),
                         NewProp::Image);
}

void addBrushAsProp(QWidget* window, Workspace& workspace) {
    OpenLevel& level = *workspace.current();
    const Art first = level.document().prop(level.brushProps().front())->parts.front().art;
    QRect region;
    for (const QString& reference : level.brushProps()) {
        const Art& art = level.document().prop(reference)->parts.front().art;
        region |= art.image == first.image ? art.region.value_or(QRect()) : QRect();
    }
    if (region.isEmpty()) {
        emit workspace.notice(
            OpenLevel::tr("Drag over a tree or a house on the palette's Sheet page first."));
        return;
    }
    const Prop prop{QFileInfo(first.image).completeBaseName(),
                    {PropPart{.art = {first.image,
                                      region,
                                      {region.width() / 2, region.height()},
                                      {first.adjust.transparent}}}}};
    if (!addWithShapes(window, level, OpenLevel::tr("Add Props"), {prop}, NewProp::Image)
             .isEmpty()) {
        workspace.goToObjectLayer();
        workspace.setTool(ToolKind::Place);
    }
}

void sliceSheet(QWidget* window, Workspace& workspace, const QString& path) {
    SliceDialog dialog(window, firstSlicing(*workspace.current(), path, readArt(path)));
    if (dialog.exec() == QDialog::Accepted) {
        addSlices(window, workspace, dialog.slicing());
    }
}

bool offerToSlice(QWidget* window, Workspace& workspace, const QString& path) {
    const QFileInfo file(path);
    // Art with a heightmap is one thing.
    if (path.endsWith(u".height.png", Qt::CaseInsensitive) ||
        file.dir().exists(file.completeBaseName() + ".height.png")) {
        return false;
    }
    const QImage sheet = readArt(path);
    if (!guessSlicing(sheet).isSheet) {
        return false;
    }
    SliceDialog dialog(window, firstSlicing(*workspace.current(), path, sheet));
    bool isKeptWhole = false;
    QObject::connect(dialog.addButton(OpenLevel::tr("Keep It Whole")), &QPushButton::clicked,
                     &dialog, [&] {
                         isKeptWhole = true;
                         dialog.reject();
                     });
    if (dialog.exec() == QDialog::Accepted) {
        addSlices(window, workspace, dialog.slicing());
    }
    return !isKeptWhole;
}

} // namespace upstage
