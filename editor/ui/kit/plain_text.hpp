#pragma once

// These functions show a user's own text so that Qt does not read it as markup or a mnemonic.

#include <QLabel>

/// Returns a tooltip that shows `text` as it is.
namespace upstage {

inline QString plainToolTip(const QString& text) {
    return "<qt><p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p></qt>";
}

/// Escapes ampersands for the text of a menu item, a button or a tab.
inline QString escapeMnemonics(QString text) {
    return text.replace(u'&', "&&");
}

inline QLabel* wrappingLabel(const QString& text = {}) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

} // namespace upstage
