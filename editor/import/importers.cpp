#include "import/importers.hpp"

#include "import/aseprite/aseprite_import.hpp"
#include "import/ldtk/ldtk_import.hpp"
#include "import/tiled/tiled_import.hpp"
#include "import/vox/vox_import.hpp"

#include <QObject>

#include <algorithm>

namespace upstage {
namespace {

QString patternsFor(const QStringList& endings) {
    return u'*' + endings.join(u" *");
}

} // namespace

const std::vector<ImportFormat>& importFormats() {
    // If two formats recognise the same JSON file, the later one reads it.
    static const std::vector<ImportFormat> formats{
        tiledFormat(),
        ldtkFormat(),
        asepriteFormat(),
        voxFormat(),
    };
    return formats;
}

QString importProgramNames() {
    QStringList names;
    for (const ImportFormat& format : importFormats()) {
        names << format.program;
    }
    const QString last = names.takeLast();
    return QObject::tr("%1 or %2").arg(names.join(u", "), last);
}

QString importFilePatterns() {
    QStringList endings;
    for (const ImportFormat& format : importFormats()) {
        endings += format.endings;
    }
    endings.removeDuplicates();
    // The ending that several formats share comes last.
    std::stable_partition(endings.begin(), endings.end(),
                          [](const QString& ending) { return ending != u".json"; });
    return patternsFor(endings);
}

QStringList importFileFilters() {
    QStringList filters;
    for (const ImportFormat& format : importFormats()) {
        filters << QStringLiteral("%1 (%2)").arg(format.filterName, patternsFor(format.endings));
    }
    return filters;
}

} // namespace upstage
