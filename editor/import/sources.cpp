#include "import/sources.hpp"

#include "formats/art_files.hpp"
#include "formats/files.hpp"
#include "formats/json_text.hpp"
#include "import/aseprite/aseprite_import.hpp"
#include "import/ldtk/ldtk_import.hpp"
#include "import/tiled/tiled_import.hpp"
#include "import/vox/vox_import.hpp"

namespace upstage {
namespace {

bool hasEnding(const QString& path, std::initializer_list<const char*> endings) {
    return std::ranges::any_of(endings, [&](const char* ending) {
        return path.endsWith(QLatin1String(ending), Qt::CaseInsensitive);
    });
}

SourceKind kindOfJson(const Json& json) {
    const auto has = [&](QStringView key) {
        const auto* members = json.as<Json::Members>();
        return members != nullptr && findMember(*members, key) != nullptr;
    };
    if (has(u"format")) {
        return SourceKind::None;
    }
    if (has(u"frames") && has(u"meta")) {
        return SourceKind::Aseprite;
    }
    if (has(u"defs") && has(u"jsonVersion")) {
        return SourceKind::Ldtk;
    }
    return has(u"tilewidth") || (has(u"type") && has(u"object")) ? SourceKind::Tiled
                                                                 : SourceKind::None;
}

[[noreturn]] void refuseSource(const QString& path) {
    const QByteArray bytes = readFile(path);
    if (hasEnding(path, {".json"})) {
        parseJson(bytes, path); // A fault in the text is the better thing to be told.
    }
    throw FileError(
        path,
        hasEnding(path, {".ase", ".aseprite"})
            ? QObject::tr(
                  "export it from Aseprite as a sprite sheet with JSON data, and import that")
        : hasEnding(path, {".ldtkl"})
            ? QObject::tr("is one level of an LDtk project; import the .ldtk file")
            : QObject::tr("is not a file of Tiled, LDtk, Aseprite or MagicaVoxel, or an image"));
}

} // namespace

SourceKind sourceKindOf(const QString& path) {
    if (hasEnding(path, {".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj"})) {
        return SourceKind::Tiled;
    }
    if (hasEnding(path, {".ldtk"})) {
        return SourceKind::Ldtk;
    }
    if (hasEnding(path, {".vox"})) {
        return SourceKind::Vox;
    }
    if (hasEnding(path, {".png", ".jpg", ".jpeg", ".bmp", ".gif"})) {
        return SourceKind::Image;
    }
    if (hasEnding(path, {".ase", ".aseprite", ".ldtkl"})) {
        return SourceKind::Indirect;
    }
    if (!hasEnding(path, {".json"}) || hasEnding(path, {".level.json", ".props.json"})) {
        return SourceKind::None;
    }
    try {
        return kindOfJson(parseJson(readFile(path), path));
    } catch (const FileError&) {
        // Whoever goes on to read it reports the same fault.
        return SourceKind::None;
    }
}

QString sourceFor(const QString& path) {
    const QFileInfo file(path);
    if (hasEnding(path, {".json"}) || sourceKindOf(path) != SourceKind::Image) {
        return path;
    }
    for (const char* ending : {".json", ".JSON"}) {
        if (QString data = file.dir().filePath(file.completeBaseName() + ending);
            sourceKindOf(data) == SourceKind::Aseprite) {
            return data;
        }
    }
    return path;
}

Imported readSource(const QString& path, const VoxelOptions& voxels) {
    switch (sourceKindOf(path)) {
    case SourceKind::Tiled:
        return importTiled(resolvedPath(path));
    case SourceKind::Ldtk:
        return importLdtk(resolvedPath(path));
    case SourceKind::Aseprite:
        return importAseprite(resolvedPath(path));
    case SourceKind::Vox:
        return importVox(resolvedPath(path), voxels);
    case SourceKind::Image:
        return {.sets = {{.key = "art", .props = propsFromImages({path})}}};
    case SourceKind::Indirect:
    case SourceKind::None:
        break;
    }
    refuseSource(path);
}

} // namespace upstage
