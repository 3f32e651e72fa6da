#include "ui/dialogs/messages.hpp"

#include "formats/file_error.hpp"

#include <QMessageBox>
#include <QPushButton>

namespace upstage {
namespace {

int runBox(QWidget* parent, QMessageBox::Icon icon, const QString& text, const QString& detail,
           const QStringList& answers) {
    Q_ASSERT(!answers.isEmpty());
    // The informative text of a message box cannot be set to plain text, so both texts go in the
    // main text.
    QMessageBox box(icon, QObject::tr("Upstage"), {}, QMessageBox::NoButton, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(text + "\n\n" + detail);
    QList<QAbstractButton*> buttons;
    for (const QString& answer : answers) {
        const auto role = buttons.isEmpty()                      ? QMessageBox::AcceptRole
                          : buttons.size() + 1 == answers.size() ? QMessageBox::RejectRole
                                                                 : QMessageBox::DestructiveRole;
        QPushButton* button = box.addButton(answer, role);
        if (buttons.isEmpty()) {
            box.setDefaultButton(button);
        }
        buttons << button;
    }
    box.setEscapeButton(buttons.back());
    box.exec();
    const qsizetype clicked = buttons.indexOf(box.clickedButton());
    return static_cast<int>(clicked < 0 ? answers.size() - 1 : clicked);
}

} // namespace

void showError(QWidget* parent, const QString& what, const QString& detail) {
    runBox(parent, QMessageBox::Critical, what, detail, {QObject::tr("OK")});
}

bool attempt(QWidget* parent, const QString& what, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const FileError& error) {
        showError(parent, what, error.message());
    } catch (const std::bad_alloc&) {
        showError(parent, what, QObject::tr("There is not enough memory."));
    }
    return false;
}

int ask(QWidget* parent, const QString& question, const QString& detail,
        const QStringList& answers) {
    return runBox(parent, QMessageBox::Warning, question, detail, answers);
}

} // namespace upstage
