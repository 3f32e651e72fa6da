#include "export/web/web_export.hpp"

#include "export/export.hpp"
#include "export/game/game_export.hpp"
#include "export/web/web_page.hpp"
#include "formats/installed_files.hpp"

namespace upstage {
namespace {

constexpr QLatin1String webEnding(".html");

void exportForWeb(LevelScene& scene, const BakedOrder& order, Export& result) {
    if (!QFileInfo::exists(webPlayerPath())) {
        throw FileError(webPlayerPath(),
                        QObject::tr("is missing, because this Upstage was built without "
                                    "Emscripten; see “The web” in the manual"));
    }
    compactGameTarget().build(scene, order, result);
    ExportFiles& files = result.files;
    const WebPage page{.title = files.mainName().chopped(webEnding.size()),
                       .images = files.takeImages(),
                       .script = readFile(webPlayerPath())};
    files.setMain([page, game = files.main()](const QDir& folder, const ByteSink& sink) {
        writeWebPage(
            page, [&](const ByteSink& inner) { game(folder, inner); }, sink);
    });
}

} // namespace

ExportTarget webTarget() {
    return {.name = "web",
            .purpose = QObject::tr("as a page that plays it"),
            .label = QObject::tr("Web page: one file that plays the level in any browser"),
            .ending = webEnding,
            .signature = webPageSignature,
            .build = exportForWeb,
            .takesGroundApart = true,
            .holdsImages = true};
}

QString webPlayerPath() {
    return QDir::cleanPath(installedPath("upstage/web/player.js"));
}

} // namespace upstage
