#include "ui/session/short_names.hpp"

#include "model/kinds.hpp"
#include "model/layer_folders.hpp"
#include "model/marker_edits.hpp"
#include "ui/kit/icons.hpp"

#include <QRegularExpression>

namespace upstage {
namespace {

constexpr qsizetype longestShortName = 18;
/// This much of the end of an id tells two things with the same name apart.
constexpr qsizetype tagLength = 4;
/// A list scales the picture down from this size.
constexpr int itemPictureSide = 48;

/// Returns the name that a map has given it, or else the words of its id before the first serial
/// number.
QString labelOf(const Document& document, const QString& id) {
    const Json* stated = findMember(ownPropertiesOf(document, id), u"name");
    if (const QString* name = stated != nullptr ? stated->as<QString>() : nullptr;
        name != nullptr && !name->simplified().isEmpty()) {
        return name->simplified();
    }
    static const QRegularExpression serial(
        QStringLiteral(R"([-_](?:c\w+r\w+|(?=[a-z]*\d)[a-z\d]{6,}|[^aeiouy\W]{6})(?:-.*)?$)"));
    return QString(id).remove(serial);
}

} // namespace

QString shortNameOf(const Document& document, const QString& name) {
    if (name.size() <= longestShortName) {
        return name;
    }
    if (!document.hasId(name)) {
        return document.tileNames().find(name) ? leafOfLayer(name) : name;
    }
    const QString label = labelOf(document, name);
    static const QRegularExpression cell(QStringLiteral(R"(-c(m?\d+)r(m?\d+)$)"));
    const QRegularExpressionMatch place = cell.match(name);
    const QString tag =
        place.hasMatch() ? QString(place.captured(1) + u',' + place.captured(2)).replace(u'm', u'-')
                         : name.right(tagLength).section(u'-', -1);
    return label == name ? name : QString(label.left(longestShortName) + u' ' + tag);
}

QString withShortNames(const Document& document, QString text, QStringList names) {
    // One name may be the start of another.
    std::sort(names.begin(), names.end(),
              [](const QString& a, const QString& b) { return a.size() > b.size(); });
    for (const QString& name : std::as_const(names)) {
        if (name.size() > longestShortName && text.contains(name)) {
            text.replace(name, shortNameOf(document, name));
        }
    }
    return text;
}

QIcon pictureOfItem(OpenLevel& level, const QString& name) {
    if (level.document().marker(name) != nullptr) {
        const ItemKind* kind = kindOf(level.document(), name);
        return kind != nullptr ? iconOf(*kind) : icon("marker-point");
    }
    const std::vector<DrawItem> sprites = level.scene().spritesOf(name);
    return sprites.empty()
               ? QIcon()
               : QIcon(thumbnail(sprites.front().item->appearance->picture(), itemPictureSide, 1));
}

} // namespace upstage
