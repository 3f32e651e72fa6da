#include "editor/support/painted_town.hpp"

#include <QPainter>

namespace support {
namespace {

constexpr int sheetColumns = 13;
constexpr QPoint lawnTile(12, 0);
constexpr QPoint flowerTile(12, 1);
constexpr QPoint signTile(12, 2);
constexpr QRect treeTiles(0, 0, 3, 4);
constexpr QRect houseTiles(3, 0, 3, 4);
constexpr QRect fenceTiles(6, 0, 3, 3);
constexpr QRect pathTiles(9, 0, 3, 3);

int tileId(QPoint inSheet) {
    return 1 + inSheet.y() * sheetColumns + inSheet.x();
}

QImage townSheet() {
    QImage sheet = plainImage({sheetColumns * 16, 64}, 0);
    QPainter painter(&sheet);
    painter.setPen(Qt::NoPen);
    const auto fill = [&](int x, int y, int width, int height, QRgb colour) {
        painter.fillRect(x, y, width, height, QColor(colour));
    };
    fill(20, 40, 8, 22, 0x60'4020);
    painter.setBrush(QColor(0x20'6030));
    painter.drawEllipse(1, 1, 46, 45);

    fill(50, 32, 44, 32, 0xE0'D0B0);
    fill(50, 60, 44, 4, 0x80'7060);
    fill(48, 3, 48, 29, 0xB0'3828);

    for (const int y : {4, 36}) {
        fill(102, y + 2, 36, 3, 0x90'6838);
        fill(102, y + 7, 36, 3, 0x90'6838);
        for (const int x : {102, 118, 134}) {
            fill(x, y, 4, 12, 0xA0'7840);
        }
    }
    fill(102, 4, 4, 44, 0xA0'7840);
    fill(134, 4, 4, 44, 0xA0'7840);

    painter.setBrush(QColor(0xC8'B078));
    painter.drawRoundedRect(146, 2, 44, 44, 7, 7);

    fill(192, 0, 16, 16, 0x68'A850);
    for (const QPoint petal : {QPoint(194, 19), QPoint(202, 22), QPoint(197, 27)}) {
        fill(petal.x(), petal.y(), 2, 2, 0xFF'F060);
    }
    fill(194, 38, 12, 10, 0x30'50C0);
    fill(196, 40, 8, 2, 0xFF'FFFF);
    return sheet;
}

} // namespace

PaintedTown::PaintedTown(const Scratch& scratch, QSize cells) : scratch_(scratch), size_(cells) {
    for (std::vector<int>& layer : layers_) {
        layer.resize(cells.width() * cells.height());
    }
    std::ranges::fill(layers_[0], tileId(lawnTile));
}

void PaintedTown::put(int layer, QPoint at, QPoint inSheet) {
    layers_[layer].at(at.y() * size_.width() + at.x()) = tileId(inSheet);
}

void PaintedTown::plantTree(QPoint topLeft) {
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 3; ++column) {
            put(2, topLeft + QPoint(column, row), treeTiles.topLeft() + QPoint(column, row));
        }
    }
    put(1, topLeft + QPoint(1, 3), treeTiles.topLeft() + QPoint(1, 3));
}

void PaintedTown::stretch(const QRect& cells, const QRect& inSheet, int repeatedRow, bool hollow) {
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            const int column = x == cells.left() ? 0 : x == cells.right() ? 2 : 1;
            const int row = std::max(std::min(y - cells.top(), repeatedRow),
                                     inSheet.height() - 1 - (cells.bottom() - y));
            if (!hollow || column != 1 || row != 1) {
                put(1, {x, y}, inSheet.topLeft() + QPoint(column, row));
            }
        }
    }
}

void PaintedTown::buildHouse(const QRect& cells) {
    stretch(cells, houseTiles, 1);
}

void PaintedTown::buildFence(const QRect& cells) {
    stretch(cells, fenceTiles, 1, true);
}

void PaintedTown::layPath(const QRect& cells) {
    stretch(cells, pathTiles, 1);
}

void PaintedTown::sowFlowers(QPoint at) {
    put(1, at, flowerTile);
}

void PaintedTown::hangSign(QPoint pixel) {
    signs_.push_back(pixel);
}

void PaintedTown::erase(const QRect& cells) {
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            layers_[1][y * size_.width() + x] = layers_[2][y * size_.width() + x] = 0;
        }
    }
}

QString PaintedTown::write() const {
    scratch_.write("town.png", townSheet());
    const QString size =
        QStringLiteral(R"(width="%1" height="%2")").arg(size_.width()).arg(size_.height());
    QString text =
        R"(<map orientation="orthogonal" tilewidth="16" tileheight="16" )" + size +
        R"(><tileset firstgid="1" name="town" tilewidth="16" tileheight="16" columns="13">
                      <image source="town.png" width="208" height="64"/></tileset>)";
    const std::array names{"Lawn", "Middle", "Above"};
    for (std::size_t layer = 0; layer < layers_.size(); ++layer) {
        QStringList tiles;
        for (const int tile : layers_[layer]) {
            tiles << QString::number(tile);
        }
        text +=
            QStringLiteral(R"(<layer id="%1" name="%2" %3><data encoding="csv">%4</data></layer>)")
                .arg(QString::number(layer + 1), names[layer], size, tiles.join(u','));
    }
    text += R"(<objectgroup id="9" name="Signs">)";
    int id = 0;
    for (const QPoint sign : signs_) {
        text +=
            QStringLiteral(
                R"(<object id="%1" name="sign" gid="%2" x="%3" y="%4" width="16" height="16"/>)")
                .arg(++id)
                .arg(tileId(signTile))
                .arg(sign.x())
                .arg(sign.y());
    }
    return scratch_.write("town.tmx", QString(text + "</objectgroup></map>").toUtf8());
}

} // namespace support
