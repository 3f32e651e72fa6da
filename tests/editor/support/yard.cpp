#include "editor/support/yard.hpp"

#include "problems/reports.hpp"

#include <QPainter>

namespace upstage {
namespace {

constexpr const char* yardProps = R"({"format": "upstage-props", "version": 1, "props": {
  "crate": {"image": "crate.png", "origin": [8, 20],
            "shape": {"kind": "box", "min": [-8, 0, -4], "size": [16, 16, 8]}},
  "man": {"image": "man.png", "origin": [5, 30]},
  "rug": {"image": "rug.png", "origin": [20, 10],
          "shape": {"kind": "box", "min": [-20, 0, -10], "size": [40, 0, 20]}},
  "step": {"image": "step.png", "origin": [8, 16],
           "shape": {"kind": "heightmap", "image": "step.height.png", "origin": [8, 4]}},
  "tile": {"image": "sheet.png", "region": [0, 0, 16, 16], "origin": [8, 8],
           "shape": {"kind": "box", "min": [-8, 0, -8], "size": [16, 0, 16]}},
  "flag": {"image": "flag.png", "origin": [0, 20]},
  "arch": {"parts": [
    {"name": "left", "image": "arch.png", "origin": [20, 48], "keep": [[[-20, -40], [-12, -40], [-12, 4], [-20, 4]]],
     "shape": {"kind": "box", "min": [-20, 0, -4], "size": [8, 36, 8]}},
    {"name": "right", "image": "arch.png", "origin": [20, 48], "keep": [[[12, -40], [20, -40], [20, 4], [12, 4]]],
     "shape": {"kind": "box", "min": [12, 0, -4], "size": [8, 36, 8]}},
    {"name": "top", "image": "arch.png", "origin": [20, 48], "omit": [[[-20, -32], [20, -32], [20, 4], [-20, 4]]],
     "shape": {"kind": "box", "min": [-20, 36, -4], "size": [40, 8, 8]}}]},
  "hero": {"parts": [
    {"name": "body", "image": "hero.png", "origin": [5, 30]},
    {"name": "hand", "follows": "body", "image": "sheet.png", "region": [16, 0, 4, 4], "origin": [-3, 16]}],
    "sockets": [{"name": "grip", "at": [6, 12, 0]}],
    "flippedOrder": ["grip", "body", "hand"],
    "animations": {"lift": {"frames": [
      {"duration": 100},
      {"duration": 50, "sockets": {"grip": [0, 30, 0]}, "order": ["hand", "grip", "body"]}]}}}
}})";

/// Returns an image with `colour` in `area`, and `ground` elsewhere.
QImage patched(QSize size, QRgb ground, const QRect& area, QRgb colour) {
    QImage image = support::plainImage(size, ground);
    QPainter(&image).fillRect(area, QColor(colour));
    return image;
}

} // namespace

Yard::Yard() {
    using support::plainImage;
    scratch.write("yard.props.json", QByteArray(yardProps));
    scratch.write("crate.png", plainImage({16, 24}, crateColour));
    scratch.write("man.png", patched({10, 30}, manColour, {0, 0, 3, 8}, 0xFF00'4000));
    scratch.write("rug.png", plainImage({40, 20}, rugColour));
    scratch.write("step.png", plainImage({16, 20}, 0xFF80'8080));
    scratch.write("step.height.png", patched({16, 8}, 0xFF04'0404, {8, 0, 8, 8}, 0xFF0C'0C0C));
    scratch.write("sheet.png", patched({32, 16}, 0xFF20'20A0, {16, 0, 16, 16}, 0xFFF0'D0B0));
    scratch.write("flag.png", patched({20, 20}, 0, {0, 0, 10, 10}, 0xFFF0'F000));
    scratch.write("arch.png", plainImage({40, 52}, 0xFF60'6090));
    scratch.write("hero.png", plainImage({10, 30}, 0xFF00'C0C0));
}

Object Yard::makeObject(const QString& id, const QString& prop, Vec3 at) {
    return {id, "yard/" + prop, at};
}

Object Yard::makeHeldObject(const QString& id, const QString& prop, const QString& holder) {
    return {.id = id, .prop = "yard/" + prop, .heldBy = Hold{holder, "grip"}};
}

Layer Yard::tileLayer(TileGrid grid, SortMode sort) {
    return {{.name = "Floor", .sort = sort, .grid = std::move(grid)}};
}

std::vector<Object> Yard::threeMen() {
    return {makeObject("a", "man", {0, 0, 2}), makeObject("b", "man", {1, 0, 1}),
            makeObject("c", "man", {4, 0, 0})};
}

Level Yard::levelOf(std::vector<Object> objects, std::vector<Pin> pins) const {
    Level level = Level::blank(View::HeadOn);
    level.propSets = {LevelFiles().loadSet(scratch.path("yard.props.json"))};
    level.layers[0].objects = std::move(objects);
    level.pins = std::move(pins);
    return level;
}

void Yard::open(std::vector<Object> objects, std::vector<Pin> pins) {
    open(levelOf(std::move(objects), std::move(pins)));
}

QString Yard::saved(const Level& level, const QString& name) const {
    LevelFiles files;
    files.loadSet(scratch.path("yard.props.json"));
    files.save(level, scratch.path(name));
    return scratch.path(name);
}

const Object& Yard::object(const QString& id) const {
    const Document::Location at = document().locate(id).value();
    return document().layer(at.layer).objects[at.index];
}

QStringList Yard::idsIn(int layer) const {
    QStringList ids;
    for (const Object& listed : document().layer(layer).objects) {
        ids << listed.id;
    }
    return ids;
}

QStringList Yard::pins() const {
    QStringList texts;
    for (const Pin& pin : document().level().pins) {
        texts << pin.behind + u'<' + pin.front;
    }
    return texts;
}

QStringList Yard::order() const {
    return orderNames(scene());
}

QStringList Yard::messages() const {
    QStringList texts;
    for (const auto& problem : live->problems.problems()) {
        texts << problem->message;
    }
    return texts;
}

void Yard::perform(Edits edits) const {
    QUndoStack& history = document().history();
    const Level before = document().level();
    const int steps = history.index();
    document().commit("Edit", std::move(edits));
    live->validate();
    const Level after = document().level();
    ASSERT_FALSE(after == before) << "the edits change nothing";
    ASSERT_EQ(history.index(), steps + 1);
    history.undo();
    live->validate();
    EXPECT_TRUE(document().level() == before) << "undo does not restore the level";
    history.redo();
    live->validate();
    EXPECT_TRUE(document().level() == after) << "redo does not repeat the edit";
}

std::string fileErrorOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const FileError& error) {
        return error.what();
    }
    return {};
}

} // namespace upstage
