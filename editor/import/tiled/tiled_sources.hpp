#pragma once

#include "formats/field.hpp"
#include "import/aseprite/aseprite_images.hpp"
#include "import/imported.hpp"
#include "import/tiled/tiled_classes.hpp"
#include "import/tiled/tiled_document.hpp"

#include <deque>
#include <functional>

namespace upstage::tiled {

/// The tilesets of a map or a template, by the global id of their first tile.
using FirstGids = std::map<int, const Tileset*>;

/// Opens the files of one import. It reads each tileset and template once, and owns them.
class Sources {
public:
    enum class Kind : std::uint8_t { Map, Tileset, Template };

    /// Notes, and images that are embedded in a file, go to `result`.
    Sources(const QString& path, Imported& result) : result_(result), classes_(path, result) {}

    Classes& classes() { return classes_; }

    void note(const QString& text) { result_.note(text); }
    /// Calls `read` with the root of the file.
    void open(const QString& path, const std::function<void(const Field&, Kind)>& read);

    /// Returns the tileset of a record that holds one or names its file.
    const Tileset& tilesetOf(const Field& field, const QString& defaultName);
    /// Does the same for a record with a "firstgid", and adds the tileset to `gids`.
    const Tileset& addTileset(const Field& entry, FirstGids& gids);
    const MapObject& templateAt(const Field& reference);
    /// Returns the image of a tileset, a tile or an image layer.
    std::optional<Image> imageOf(Record& record);

private:
    const Tileset& keep(Tileset set, const Field& where);
    void follow(const Field& reference, Kind wanted, const std::function<void(const Field&)>& read);

    Imported& result_;
    Classes classes_;
    aseprite::DocumentImages documents_{result_};
    /// The files that are being read. Each refers to the next.
    QStringList open_;
    std::deque<Tileset> tilesets_;
    std::map<QString, const Tileset*> tilesetFiles_;
    std::map<QString, MapObject> templates_;
};

} // namespace upstage::tiled
