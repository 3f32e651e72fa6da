#include "export/tiled/tiled_identity.hpp"

#include <QRegularExpression>

namespace upstage {

bool cameFromTiled(const Level& level) {
    const auto sourceOf = [](const Layer& layer) { return layer.settings.source; };
    // LDtk numbers its layers as Tiled does, but only its levels have a background.
    return std::ranges::count(level.layers, QString(), sourceOf) < std::ssize(level.layers) &&
           std::ranges::count(level.layers, QStringLiteral("background"), sourceOf) == 0;
}

QString builtInOf(const Json::Members& properties, const QString& field) {
    const Json* value = findMember(properties, QString("tiled." + field));
    value = value != nullptr ? value : findMember(properties, field);
    return value != nullptr && value->as<QString>() != nullptr ? *value->as<QString>() : QString();
}

std::optional<int> tiledNumberOf(const QString& id) {
    static const QRegularExpression ending(QStringLiteral(R"(-(n?\d{1,9})$)"));
    const QRegularExpressionMatch match = ending.match(id);
    return match.hasMatch() ? std::optional(match.captured(1).toInt()) : std::nullopt;
}

} // namespace upstage
