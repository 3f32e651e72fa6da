#pragma once

#include "editor/support/yard.hpp"
#include "import/import_plan.hpp"
#include "import/import_record.hpp"
#include "import/import_writing.hpp"
#include "model/tile_props.hpp"

#include <QDirIterator>

namespace upstage {

/// Imports without a reader. `source` is the reader's result, and a test changes `map()` as an
/// artist would.
class ImportPipeline : public testing::Test {
protected:
    ImportPipeline() {
        const QString sheet = scratch.write("sheet.png", support::plainImage({64, 16}, manColour));
        PropSet set{.key = "land"};
        for (const char* name : {"grass", "crown", "trunk", "rock"}) {
            const QRect region(16 * static_cast<int>(set.props.size()), 0, 16, 16);
            set.props.push_back({name, {{.art = {sheet, region, {8, 8}}}}});
        }
        Level level;
        level.layers = {mapLayer("Ground", "1"), mapLayer("Up/Trees", "2"),
                        mapLayer("Things", "3")};
        level.layers[0].tiles = {{{0, 0}, {"land/grass"}}, {{0, 1}, {"land/grass"}}};
        level.layers[1].tiles = {{{0, 4}, {"land/crown"}}, {{1, 4}, {"land/trunk"}}};
        level.layers[2].settings.grid.reset();
        level.layers[2].objects = {{"rock-1", "land/rock", {8, 0, -8}},
                                   {"rock-2", "land/rock", {12, 0, -10}}};
        source = {.levels = {{.level = level}}, .sets = {set}};
    }

    static Layer mapLayer(const QString& name, const QString& key) {
        return {{.name = name, .sort = SortMode::Fixed, .grid = TileGrid(), .source = key}};
    }

    Level& map() { return source.levels.front().level; }
    Level stored() const { return LevelFiles().load(request.output); }

    ImportPlan run() {
        ImportPlan plan = planImport(source, request);
        EXPECT_THAT(plan.obstacles, testing::IsEmpty());
        writeImport(plan);
        return plan;
    }

    /// Edits and saves the level, as a user does in the editor.
    void edit(const std::function<void(Level&)>& change) const {
        LevelFiles files;
        Level level = files.load(request.output);
        change(level);
        files.save(level, request.output);
    }

    static QStringList idsOf(const Layer& layer) {
        QStringList ids;
        for (const Object& object : layer.objects) {
            ids << object.id;
        }
        return ids;
    }

    QStringList namesOf(QStringList paths) const {
        for (QString& path : paths) {
            path = QDir(scratch.path()).relativeFilePath(path);
        }
        return paths;
    }

    QStringList filesIn(const QString& folder) const {
        QStringList paths;
        for (QDirIterator file(scratch.path(folder), QDir::Files, QDirIterator::Subdirectories);
             file.hasNext();) {
            paths << file.next();
        }
        paths.sort();
        return namesOf(paths);
    }

    void makeTreeProp() const {
        edit([](Level& level) {
            const TileProp tree{"land/tree", {{{0, 4}, {"land/crown"}}, {{1, 4}, {"land/trunk"}}}};
            level.settings.tileProps = {tree};
            level.propSets[0].props.push_back({"tree", level.propSets[0].props[1].parts});
            joinOccurrences(level, tree);
            level.pins = {{"rock-1", level.layers[1].objects.at(0).id}};
        });
    }

    support::Scratch scratch;
    ImportRequest request{scratch.write("town.tmx", QByteArray("<map/>")),
                          scratch.path("out/town.level.json")};
    Imported source;
};

} // namespace upstage
