#include "ui/kit/field_keys.hpp"

#include <QAbstractSlider>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QKeyEvent>

namespace upstage {
namespace {

constexpr const char* keepsEnterProperty = "keepsEnterInFields";

/// A line of text claims its keys by itself.
bool isValueField(const QObject* widget) {
    return qobject_cast<const QComboBox*>(widget) != nullptr ||
           qobject_cast<const QAbstractSpinBox*>(widget) != nullptr ||
           qobject_cast<const QAbstractSlider*>(widget) != nullptr;
}

} // namespace

FieldKeys::FieldKeys(QObject* parent) : QObject(parent) {
    QCoreApplication::instance()->installEventFilter(this);
}

bool FieldKeys::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) {
        return false;
    }
    const bool isEnter = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    if (event->type() == QEvent::KeyPress) {
        // The field has had the key, and passes it on to its dialog.
        const auto* dialog = qobject_cast<QDialog*>(watched);
        return isEnter && dialog != nullptr &&
               (isValueField(dialog->focusWidget()) ||
                dialog->property(keepsEnterProperty).toBool());
    }
    // The codes of all keys that type a character are below that of Escape.
    const bool isClaimed = isValueField(watched) && (isEnter || key.key() < Qt::Key_Escape);
    if (isClaimed) {
        event->accept();
    }
    return isClaimed;
}

void keepEnterInFields(QDialog& dialog) {
    dialog.setProperty(keepsEnterProperty, true);
}

} // namespace upstage
