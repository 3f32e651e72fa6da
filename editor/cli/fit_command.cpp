#include "authoring/shape_fitting.hpp"
#include "cli/commands.hpp"
#include "formats/json_text.hpp"
#include "formats/level_files.hpp"
#include "formats/level_format.hpp"
#include "formats/props_format.hpp"
#include "model/names.hpp"

#include <QDir>

#include <algorithm>

namespace upstage {
namespace {

/// Adds the props whose image and region no prop of the set has. Returns whether there were any.
bool addPropsWithNewArt(PropSet& set, const PropSet& offered) {
    const auto artOf = [](const Prop& prop) {
        const Art& art = prop.parts.front().art;
        return std::pair(resolvedPath(art.image), art.region);
    };
    std::vector<std::pair<QString, std::optional<QRect>>> known;
    std::ranges::transform(set.props, std::back_inserter(known), artOf);
    for (Prop prop : offered.props) {
        if (std::ranges::count(known, artOf(prop)) == 0) {
            prop.name = unusedName(prop.name, [&](const QString& name) {
                return indexByName(set.props, name).has_value();
            });
            set.props.push_back(std::move(prop));
        }
    }
    return set.props.size() > known.size();
}

} // namespace

ExitCode runFit(const Call& call) {
    const FitHints hints{static_cast<View>(call.choice("view", viewWords))};
    const QString path = call.operands.front();
    LevelFiles files;
    const bool isNew = call.has("add") && !QFileInfo::exists(path);
    PropSet set = isNew ? PropSet{.path = resolvedPath(path)} : files.loadSet(path);
    bool changed = call.has("add") && addPropsWithNewArt(set, files.loadSet(call.value("add")));
    call.warn(files.typos());
    ImageCache images;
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
