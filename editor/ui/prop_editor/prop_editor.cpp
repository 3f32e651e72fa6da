#include "ui/prop_editor/prop_editor.hpp"

#include "ui/prop_editor/prop_editor_widget.hpp"

#include <QBoxLayout>
#include <QScreen>

namespace upstage {

/// The widget is declared last, so that it is destroyed before the objects that it uses.
struct PropEditor::Contents {
    explicit Contents(LiveLevel& level)
        : session(level), widget(session, preview, level.document.history()) {}

    prop_editor::PropSession session;
    prop_editor::PreviewLevel preview{session};
    prop_editor::PropEditorWidget widget;
};

PropEditor::PropEditor(LiveLevel& level, const QString& reference, QWidget* parent)
    : QDialog(parent), contents_(std::make_unique<Contents>(level)) {
    setWindowFlag(Qt::WindowMaximizeButtonHint);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(&contents_->widget);
    resize(QSize(980, 640).boundedTo(screen()->availableSize() * 0.94));
    connect(&contents_->session, &prop_editor::PropSession::propRemoved, this, &QWidget::close);
    showProp(reference);
}

PropEditor::~PropEditor() {
    hide(); // A field commits when it loses the focus, and it needs the session for that.
}

void PropEditor::showProp(const QString& reference) {
    if (contents_->session.open(reference)) {
        setWindowTitle(tr("%1 – Prop Editor").arg(reference).replace("[*]", "[*][*]"));
        contents_->widget.resetForNewProp();
    }
}

void PropEditor::hideEvent(QHideEvent* event) {
    contents_->widget.stopActivity();
    QDialog::hideEvent(event);
}

} // namespace upstage
