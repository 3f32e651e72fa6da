#include "ui/window/theme.hpp"

#include "formats/files.hpp"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace upstage {
namespace {

/// Adds contrast to Fusion. It shows states by darker shades, which vanish on a dark palette.
class ContrastStyle : public QProxyStyle {
public:
    ContrastStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        const bool box = element == PE_IndicatorCheckBox;
        const bool pressed = element == PE_PanelButtonTool && option->state.testFlag(State_On) &&
                             option->state.testFlag(State_Enabled);
        if (!box && !pressed) {
            return;
        }
        const QColor line = option->palette.color(box ? QPalette::Text : QPalette::Highlight);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setOpacity(0.55);
        painter->setPen(line);
        painter->setBrush(box ? QBrush() : line);
        painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), 1, 1);
        painter->restore();
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* returned) const override {
        // Fusion's icons for OK and Close are dark whatever the palette.
        return hint == SH_DialogButtonBox_ButtonsHaveIcons
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, returned);
    }
};

bool hasContrast() {
    return dynamic_cast<ContrastStyle*>(QApplication::style()) != nullptr;
}

QPalette paletteOf(const QColor& window, const QColor& button, const QColor& base,
                   const QColor& text) {
    QPalette palette(button, window);
    const QColor faint = QColor(text.red(), text.green(), text.blue(), 150);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role,
                         QColor(text.red(), text.green(), text.blue(), 90));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::PlaceholderText, faint);
    palette.setColor(QPalette::Highlight, QColor(0x3D, 0x72, 0xD0));
    palette.setColor(QPalette::Link,
                     base.lightness() < 128 ? QColor(0x8A, 0xB4, 0xF8) : QColor(0x1F, 0x55, 0xB5));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Disabled, QPalette::Light, Qt::transparent);
    return palette;
}

/// Windows makes a selection pale when its list loses the focus, and white icons would vanish on
/// it.
QPalette withLastingSelection(QPalette palette) {
    for (const QPalette::ColorRole role : {QPalette::Highlight, QPalette::HighlightedText}) {
        palette.setColor(QPalette::Inactive, role, palette.color(QPalette::Active, role));
    }
    return palette;
}

} // namespace

// The native style of Windows draws every selection pale, so Fusion takes its place.
Themes::Themes()
    : systemStyle_(onWindows || hasContrast() ? QStringLiteral("fusion")
                                              : QApplication::style()->name()),
      systemPalette_(onWindows ? withLastingSelection(QApplication::palette())
                               : QApplication::palette()) {}

void Themes::apply(const QString& theme) {
    const bool own = theme == u"light" || theme == u"dark";
    // Native styles may ignore a palette, but Fusion always follows it. If Fusion is the system's
    // style, the system's palette can be dark, or turn dark at any time.
    const bool contrast = own || systemStyle_.compare(u"fusion", Qt::CaseInsensitive) == 0;
    if (contrast && !hasContrast()) {
        QApplication::setStyle(new ContrastStyle);
    } else if (!contrast && hasContrast()) {
        QApplication::setStyle(systemStyle_);
    }
    QApplication::setPalette(!own               ? systemPalette_
                             : theme == u"dark" ? paletteOf({0x34, 0x35, 0x3C}, {0x42, 0x44, 0x4D},
                                                            {0x26, 0x27, 0x2D}, {0xE6, 0xE6, 0xEA})
                                                : paletteOf({0xEF, 0xEF, 0xF1}, {0xEF, 0xEF, 0xF1},
                                                            Qt::white, {0x1C, 0x1C, 0x22}));
}

} // namespace upstage
