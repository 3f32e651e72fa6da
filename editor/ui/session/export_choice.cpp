#include "ui/session/export_choice.hpp"

#include <QSettings>
#include <QUrl>

namespace upstage {
namespace {

QString exportKeyOf(const QString& levelPath) {
    return "exports/" + QString::fromLatin1(QUrl::toPercentEncoding(levelPath));
}

} // namespace

std::optional<ExportChoice> ExportChoice::recall(const QSettings& settings,
                                                 const QString& levelPath) {
    const QString key = exportKeyOf(levelPath);
    const QString folder = settings.value(key + "/folder").toString();
    if (levelPath.isEmpty() || folder.isEmpty()) {
        return std::nullopt;
    }
    return ExportChoice{&exportTargetNamed(settings.value(key + "/target").toString()), folder,
                        settings.value(key + "/onSave").toBool(),
                        settings.value(key + "/strict").toBool()};
}

void ExportChoice::remember(QSettings& settings, const QString& levelPath) const {
    if (!levelPath.isEmpty()) {
        const QString key = exportKeyOf(levelPath);
        settings.setValue(key + "/target", target->name);
        settings.setValue(key + "/folder", folder);
        settings.setValue(key + "/onSave", onSave);
        settings.setValue(key + "/strict", strict);
    }
}

QString exportNameOf(const QString& levelPath) {
    return levelPath.isEmpty() ? QStringLiteral("untitled") : stemOf(levelPath);
}

} // namespace upstage
