#include "ui/kit/icons.hpp"

#include "model/kinds.hpp"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>

#ifdef QT_SVG_LIB
#include <QSvgRenderer>
#endif

namespace upstage {
namespace {

#ifdef QT_SVG_LIB
QString iconPath(const QString& name) {
    return ":/icons/" + name + ".svg";
}

void drawIcon(QPainter& painter, const QString& name) {
    QSvgRenderer(iconPath(name)).render(&painter);
}
#else
QString iconPath(const QString& name) {
    return ":/icons/" + name + ".png";
}

void drawIcon(QPainter& painter, const QString& name) {
    painter.drawImage(
        0, 0,
        QImage(iconPath(name))
            .scaled(painter.viewport().size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}
#endif

class TintedIconEngine : public QIconEngine {
public:
    TintedIconEngine(QString name, std::optional<QColor> tint)
        : name_(std::move(name)), tint_(tint) {}

    QIconEngine* clone() const override { return new TintedIconEngine(*this); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        drawIcon(painter, name_);
        if (tint_) {
            const QPalette palette = QGuiApplication::palette();
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(result.rect(),
                             mode == QIcon::Disabled
                                 ? palette.color(QPalette::Disabled, QPalette::WindowText)
                             : mode == QIcon::Selected ? palette.color(QPalette::HighlightedText)
                             : tint_->isValid()        ? *tint_
                                                       : palette.color(QPalette::WindowText));
        }
        return result;
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State state) override {
        painter->drawPixmap(
            rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QList<QSize> availableSizes(QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        return {{16, 16}, {32, 32}, {64, 64}, {128, 128}};
    }

private:
    QString name_;
    std::optional<QColor> tint_;
};

} // namespace

QIcon icon(const QString& name, const QColor& colour) {
    return QIcon(new TintedIconEngine(name, colour));
}

bool hasIcon(const QString& name) {
    return QFile::exists(iconPath(name));
}

QIcon applicationIcon() {
    return QIcon(new TintedIconEngine(QStringLiteral("upstage"), std::nullopt));
}

QIcon iconOf(const ItemKind& kind) {
    const bool isKnown = std::count(kindIcons.begin(), kindIcons.end(), kind.icon) > 0;
    return icon(isKnown ? QString("kind-" + kind.icon) : QStringLiteral("marker-point"),
                QColor(kind.colour));
}

QPixmap thumbnail(const QImage& art, int side, double pixelRatio) {
    Q_ASSERT(side > 0 && pixelRatio > 0);
    const int pixels = qRound(side * pixelRatio);
    const int longest = std::max({art.width(), art.height(), 1});
    // Large art fills the square at any pixel ratio, and small art is enlarged by whole pixels.
    const int factor = longest <= side ? pixels / longest : 0;
    const QImage scaled =
        factor > 0 ? art.scaled(art.size() * factor)
                   : art.scaled(pixels, pixels, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QPixmap square(pixels, pixels);
    square.fill(Qt::transparent);
    QPainter(&square).drawImage((pixels - scaled.width()) / 2, (pixels - scaled.height()) / 2,
                                scaled);
    square.setDevicePixelRatio(pixelRatio);
    return square;
}

} // namespace upstage
