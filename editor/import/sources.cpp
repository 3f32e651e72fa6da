#include "import/sources.hpp"

#include "formats/art_files.hpp"
#include "formats/files.hpp"
#include "formats/json_text.hpp"
#include "import/importers.hpp"

#include <algorithm>

namespace upstage {
namespace {

bool hasEnding(const QString& path, const QStringList& endings) {
    return std::ranges::any_of(
        endings, [&](const QString& ending) { return path.endsWith(ending, Qt::CaseInsensitive); });
}

bool isImageFile(const QString& path) {
    return hasEnding(path, {".png", ".jpg", ".jpeg", ".bmp", ".gif"});
}

const ImportFormat* importFormatOfJson(const Json& json) {
    const auto* root = json.as<Json::Members>();
    // Upstage's own files have the key "format".
    if (root == nullptr || findMember(*root, u"format") != nullptr) {
        return nullptr;
    }
    const ImportFormat* found = nullptr;
    for (const ImportFormat& format : importFormats()) {
        if (format.recognisesJson != nullptr && format.recognisesJson(*root)) {
            found = &format;
        }
    }
    return found;
}

const ImportFormat* listFormatOf(const QString& path) {
    const auto found = std::ranges::find_if(importFormats(), [&](const ImportFormat& format) {
        return hasEnding(path, format.listEndings);
    });
    return found == importFormats().end() ? nullptr : &*found;
}

/// LDtk keeps old copies of its projects in "backups", and an export may be a map too.
QStringList mapsInFolder(const QDir& folder) {
    QStringList maps;
    for (const QFileInfo& entry :
         folder.entryInfoList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
        const QString path = entry.filePath();
        const bool isMap = std::ranges::any_of(importFormats(), [&](const ImportFormat& format) {
            return hasEnding(path, format.mapEndings);
        });
        if (entry.isDir() && !entry.isSymLink() && entry.fileName() != u"backups") {
            maps += mapsInFolder(path);
        } else if (entry.isFile() && isMap && !readFile(path).contains("\"upstage.rank\"")) {
            maps << path;
        }
    }
    return maps;
}

/// Throws `reason`, unless the file cannot be read or is invalid JSON. Those errors help more.
[[noreturn]] void refuseSource(const QString& path, const QString& reason) {
    const QByteArray bytes = readFile(path);
    if (hasEnding(path, {".json"})) {
        parseJson(bytes, path);
    }
    throw FileError(path, reason);
}

} // namespace

const ImportFormat* importFormatOf(const QString& path) {
    if (!hasEnding(path, {".json"})) {
        const auto found = std::ranges::find_if(importFormats(), [&](const ImportFormat& format) {
            return hasEnding(path, format.endings) || hasEnding(path, format.indirectEndings);
        });
        return found == importFormats().end() ? nullptr : &*found;
    }
    if (hasEnding(path, {".level.json", ".props.json"})) {
        return nullptr;
    }
    try {
        // A sheet of Aseprite repeats the keys of its frames if two layers have one name.
        return importFormatOfJson(parseJson(readFile(path), path, "frames"));
    } catch (const FileError&) {
        // The code that reads the file next reports the same error.
        return nullptr;
    }
}

bool isSourceFile(const QString& path) {
    return isImageFile(path) || importFormatOf(path) != nullptr;
}

QString sourceFor(const QString& path) {
    if (!isImageFile(path)) {
        return path;
    }
    const QFileInfo file(path);
    for (const char* ending : {".json", ".JSON"}) {
        QString data = file.dir().filePath(file.completeBaseName() + ending);
        if (const ImportFormat* format = importFormatOf(data);
            format != nullptr && format->describesImage) {
            return data;
        }
    }
    return path;
}

bool listsMaps(const QString& path) {
    return QFileInfo(path).isDir() || listFormatOf(path) != nullptr;
}

QStringList sourcesIn(const QString& path) {
    if (!listsMaps(path)) {
        return {sourceFor(path)};
    }
    QStringList maps;
    const bool isFolder = QFileInfo(path).isDir();
    for (const QString& entry :
         isFolder ? QStringList{givenPath(path)} : listFormatOf(path)->readList(givenPath(path))) {
        maps += QFileInfo(entry).isDir() ? mapsInFolder(entry) : QStringList{entry};
    }
    if (maps.isEmpty()) {
        throw FileError(path, QObject::tr("has no maps"));
    }
    maps.removeDuplicates();
    return maps;
}

Imported readSource(const QString& path, const VoxelOptions& voxels) {
    if (isImageFile(path)) {
        return {.sets = {{.key = "art", .props = propsFromImages({path})}}};
    }
    const ImportFormat* format = importFormatOf(path);
    if (format == nullptr) {
        refuseSource(path,
                     QObject::tr("is not a file of %1, or an image").arg(importProgramNames()));
    }
    if (hasEnding(path, format->indirectEndings)) {
        refuseSource(path, format->indirectAdvice);
    }
    Imported imported = format->read(resolvedPath(path), voxels);
    Q_ASSERT(format->contents != (imported.levels.empty() ? ImportFormat::Contents::Maps
                                                          : ImportFormat::Contents::Art));
    return imported;
}

} // namespace upstage
