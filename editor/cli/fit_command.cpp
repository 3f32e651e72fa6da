#include "authoring/shape_fitting.hpp"
#include "cli/commands.hpp"
#include "formats/json_text.hpp"
#include "formats/level_files.hpp"
#include "formats/level_format.hpp"
#include "formats/props_format.hpp"

#include <QDir>

namespace upstage {

ExitCode runFit(const Call& call) {
    const FitHints hints{static_cast<View>(call.choice("view", viewWords))};
    const QString path = call.operands.front();
    LevelFiles files;
    PropSet set = files.loadSet(path);
    call.warn(files.typos());
    ImageCache images;
    bool changed = false;
    ExitCode code = Success;
    for (Prop& prop : set.props) {
        if (const auto confidence = fitProp(prop, hints, images, PartsToFit::WithoutShape)) {
            changed = true;
            if (call.has("move-origins")) {
                moveOriginToFoot(prop);
            }
            call.out << QObject::tr("%1: %2% sure\n").arg(prop.name, QString::number(*confidence));
        }
        code = call.warnOfArtErrors(path, prop, images) ? FoundProblems : code;
    }
    if (changed) {
        writeFiles({{set.path, jsonText(writePropSet(set, QFileInfo(set.path).dir()))}});
    }
    return code;
}

} // namespace upstage
