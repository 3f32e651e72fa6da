#pragma once

#include "cli/command_line.hpp"
#include "editor/support/painted_town.hpp"
#include "formats/level_files.hpp"
#include "import/sources.hpp"
#include "model/names.hpp"
#include "model/prop_edits.hpp"
#include "problems/live_level.hpp"
#include "scene/painting.hpp"

#include <QFileInfo>
#include <QTextStream>
#include <gmock/gmock.h>

namespace upstage {

/// Three maps of one tileset in "maps", each with a tree. "c" also has a house.
class Towns {
public:
    explicit Towns(const support::Scratch& scratch) : scratch_(scratch) {
        paint("a", [](support::PaintedTown& town) { town.plantTree({1, 1}); });
        paint("b", [](support::PaintedTown& town) { town.plantTree({5, 2}); });
        paint("c", [](support::PaintedTown& town) {
            town.plantTree({1, 5});
            town.buildHouse({6, 1, 5, 5});
        });
    }

    void paint(const QString& name, const std::function<void(support::PaintedTown&)>& strokes,
               QSize cells = {12, 10}) const {
        const support::Scratch apart;
        support::PaintedTown town(apart, cells);
        strokes(town);
        town.write();
        if (!QFileInfo::exists(scratch_.path("maps/town.png"))) {
            scratch_.write("maps/town.png", apart.read("town.png"));
        }
        scratch_.write("maps/" + name + ".tmx", apart.read("town.tmx"));
    }

    QString project() const { return scratch_.path("game.upstage.json"); }
    QString map(const QString& name) const { return scratch_.path("maps/" + name + ".tmx"); }
    QString level(const QString& name) const {
        return scratch_.path("levels/" + name + ".level.json");
    }
    Level stored(const QString& name) const { return LevelFiles().load(level(name)); }

    /// Runs upstage-cli, and returns its exit code.
    int run(const QStringList& arguments) {
        out.clear();
        errors.clear();
        QTextStream outStream(&out);
        QTextStream errorStream(&errors);
        return runCommandLine(arguments, outStream, errorStream);
    }

    void importAll() {
        ASSERT_EQ(run({"import", scratch_.path("maps"), "-o", project(), "--auto-depth"}), 0)
            << errors;
    }

    void edit(const QString& name, const std::function<Edits(const Document&)>& edits) const {
        LevelFiles files;
        Document document(files.load(level(name)));
        document.commit({}, edits(document));
        files.save(document.level(), level(name));
    }

    static std::vector<Object> objectsOf(const Level& level, const QString& propStart = {}) {
        std::vector<Object> found;
        for (const Layer& layer : level.layers) {
            std::ranges::copy_if(layer.objects, std::back_inserter(found),
                                 [&](const Object& one) { return one.prop.startsWith(propStart); });
        }
        return found;
    }

    /// Returns the level's thing that is 46 pixels wide.
    Object treeIn(const QString& name) const {
        LiveLevel live(stored(name));
        for (const Object& object : objectsOf(live.document.level())) {
            if (std::abs(live.scene.boundsOf(object.id).width() - 46) <= 2) {
                return object;
            }
        }
        throw std::runtime_error("no tree in " + name.toStdString());
    }

    std::optional<ShapeSpec> treeShapeIn(const QString& name) const {
        return Document(stored(name)).prop(treeIn(name).prop)->parts.front().shape;
    }

    void shapeTreeIn(const QString& name, const ShapeSpec& shape) const {
        edit(name, [&](const Document& document) {
            return changeProp(document, treeIn(name).prop, [&](Prop& prop) {
                prop.parts.front().shape = shape;
                prop.confidence.reset();
            });
        });
    }

    static QImage pictureOf(Level level) {
        LiveLevel live(std::move(level));
        return renderLevel(live.scene, extentOf(live.scene));
    }

    bool keepsPicture(const QString& name) const {
        Imported flat = readSource(map(name));
        flat.levels.front().level.propSets = flat.sets;
        return pictureOf(flat.levels.front().level) == pictureOf(stored(name));
    }

    static inline const ShapeSpec trunk{.min = {-3, 0, -6}, .size = {6, 50, 5}};
    QString out;
    QString errors;

private:
    const support::Scratch& scratch_;
};

} // namespace upstage
