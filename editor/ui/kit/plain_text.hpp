#pragma once

#include <QLabel>

/// Ways to show a designer's own text, so that none of it is taken for markup or a mnemonic.
namespace upstage {

inline QString asToolTip(const QString& text) {
    return "<qt><p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p></qt>";
}

/// For a menu item, a button or a tab.
inline QString asCaption(QString text) {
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
