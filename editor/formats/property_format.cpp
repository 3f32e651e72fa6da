#include "formats/property_format.hpp"

#include "model/tiled_hints.hpp"

#include <QDir>

#include <functional>

namespace upstage {
namespace {

Json::Members withChangedFolders(Json::Members properties,
                                 const std::function<QString(const QString&)>& change) {
    for (auto& [name, value] : properties) {
        if (auto* path = value.as<QString>(); path != nullptr && name.startsWith(hints::folderOf)) {
            *path = change(*path);
        }
    }
    return properties;
}

} // namespace

Json::Members readCustomProperties(Record& record) {
    const auto field = record.find("properties");
    return withChangedFolders(field ? field->members() : Json::Members(), [&](const QString& path) {
        return QDir::cleanPath(field->folder().absoluteFilePath(path));
    });
}

Json::Members storedProperties(Json::Members properties, const QDir& folder) {
    return withChangedFolders(std::move(properties),
                              [&](const QString& path) { return folder.relativeFilePath(path); });
}

} // namespace upstage
