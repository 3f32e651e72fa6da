#include "ui/prop_editor/test_character.hpp"

#include "ui/kit/overlay_painter.hpp"

#include <QPainter>

#include <algorithm>

namespace upstage::prop_editor {

QImage testCharacterArt(int height) {
    QImage image(std::max(4, height / 5 * 2), height, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.scale(image.width() / 16.0, height / 40.0);
    const QColor legs(0x23, 0x5A, 0xA8);
    const QColor skin(0xFF, 0xE0, 0xBD);
    painter.fillRect(QRectF(3, 25, 4, 15), legs);
    painter.fillRect(QRectF(9, 25, 4, 15), legs);
    painter.fillRect(QRectF(3, 22, 10, 7), legs);
    painter.fillRect(QRectF(0, 19, 16, 5), skin);
    painter.fillRect(QRectF(0, 10, 16, 9), overlay_colour::selection);
    painter.fillRect(QRectF(3, 10, 10, 14), overlay_colour::selection);
    painter.fillRect(QRectF(4, 0, 8, 10), skin);
    painter.fillRect(QRectF(4, 0, 8, 3), QColor(0x6B, 0x42, 0x26));
    return image;
}

Prop testCharacterProp(const QImage& art, const QString& path) {
    const int halfWidth = std::max(1, art.width() / 3);
    const int halfDepth = std::max(1, art.height() / 20);
    const ShapeSpec body{.min = {-halfWidth, 0, -halfDepth},
                         .size = {2 * halfWidth, art.height() - halfDepth, 2 * halfDepth}};
    return {"character", {{.art = {path, {}, {art.width() / 2, art.height()}}, .shape = body}}};
}

} // namespace upstage::prop_editor
