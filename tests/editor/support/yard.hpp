#pragma once

#include "editor/support/scratch.hpp"
#include "formats/level_files.hpp"
#include "problems/live_level.hpp"

#include <gmock/gmock.h>

namespace sortcore {

inline std::ostream& operator<<(std::ostream& stream, Vec3 point) {
    return stream << point.x << ", " << point.y << ", " << point.z;
}

} // namespace sortcore

/// The fixture that most tests of the editor share.
namespace upstage {

inline constexpr QRgb crateColour = 0xFFC0'8040;
inline constexpr QRgb manColour = 0xFF20'A020;
inline constexpr QRgb rugColour = 0xFFA0'2020;

/// A folder with the prop set "yard", and a level that is made of its props.
///
///     crate  a box, 16 x 16 x 8       man    a card, 10 x 30       rug   flat, 40 x 20
///     step   4 high, then 12 high     arch   three parts           tile  flat, 16 x 16
///     flag   art in one corner only   hero   a body, a hand, the socket "grip", "lift"
class Yard : public testing::Test {
protected:
    Yard();

    static Object makeObject(const QString& id, const QString& prop, Vec3 at = {});
    static Object makeHeldObject(const QString& id, const QString& prop, const QString& holder);
    static Layer tileLayer(TileGrid grid = {}, SortMode sort = SortMode::Fixed);
    /// Returns three men who overlap and are drawn in the order a, b, c.
    static std::vector<Object> threeMen();

    Level levelOf(std::vector<Object> objects, std::vector<Pin> pins = {}) const;
    void open(Level level) { live = std::make_unique<LiveLevel>(std::move(level)); }
    void open(std::vector<Object> objects, std::vector<Pin> pins = {});
    /// Saves the level, and returns the path of the file.
    QString saved(const Level& level, const QString& name = "test.level.json") const;

    Document& document() const { return live->document; }
    LevelScene& scene() const { return live->scene; }
    const Object& object(const QString& id) const;
    QStringList idsIn(int layer) const;
    /// Returns "a<b" for each pin.
    QStringList pins() const;
    QStringList order() const;
    QStringList messages() const;

    /// Commits the edits, and checks that they change the level as one step that can be undone and
    /// redone. It runs the validators each time.
    void perform(Edits edits) const;

    support::Scratch scratch;
    std::unique_ptr<LiveLevel> live;
};

/// Returns the message of the FileError that `action` throws, or empty text.
std::string fileErrorOf(const std::function<void()>& action);

} // namespace upstage
