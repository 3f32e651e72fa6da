#include "ui/prop_editor/prop_editor_widget.hpp"

#include "ui/kit/icons.hpp"
#include "ui/prop_editor/animation_panel.hpp"
#include "ui/prop_editor/character_panel.hpp"
#include "ui/prop_editor/height_panel.hpp"
#include "ui/prop_editor/origin_panel.hpp"
#include "ui/prop_editor/part_panel.hpp"
#include "ui/prop_editor/shape_panel.hpp"
#include "ui/prop_editor/slice_slider.hpp"
#include "ui/prop_editor/socket_panel.hpp"

#include <QActionGroup>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QSpinBox>
#include <QStackedWidget>
#include <QToolBar>
#include <QToolButton>

namespace upstage::prop_editor {

PropEditorWidget::PropEditorWidget(PropSession& session, PreviewLevel& preview, QUndoStack& history)
    : session_(session), preview_(preview), bar_(new QToolBar), modes_(new QActionGroup(this)),
      view_(new ArtView(session, preview)), timeline_(new Timeline(session)),
      pages_(new QStackedWidget), warning_(new QLabel), message_(new QLabel) {
    buildLayout();
    addMode("shapeMode", tr("Shape"), "shapes", new ShapePanel(session, preview));
    addMode("heightsMode", tr("Heights"), "prop-set", new HeightPanel(session, preview));
    addMode("originMode", tr("Origin"), "prop-origin", new OriginPanel(session, preview));
    addMode("partsMode", tr("Parts"), "prop-parts", new PartPanel(session, preview));
    addMode("socketsMode", tr("Sockets"), "prop-socket", new SocketPanel(session, preview));
    addMode("animationMode", tr("Animation"), "prop-frames", new AnimationPanel(session, preview));
    addMode("testMode", tr("Test"), "prop-figure", new CharacterPanel(session, preview));
    addCommands(history);
    for (QSpinBox* box : findChildren<QSpinBox*>()) {
        box->installEventFilter(this);
    }
    for (QLineEdit* line : findChildren<QLineEdit*>()) {
        line->installEventFilter(this);
    }

    connect(&session, &PropSession::propChanged, this, [this] { refusalMessage_.clear(); });
    connect(&session, &PropSession::changed, this, &PropEditorWidget::showHint);
    connect(&session, &PropSession::refused, this, [this](const QString& cause) {
        refusalMessage_ = cause;
        showHint();
    });
    connect(view_, &ArtView::toolUsed, this, &PropEditorWidget::showHint);
    connect(view_, &ArtView::aboutToPress, this, [this] {
        refusalMessage_.clear();
        if (tool().extras() != PreviewLevel::Extras::TestCharacter) {
            timeline_->setPlaying(false);
        }
    });
    modes_->actions().constFirst()->trigger();
}

void PropEditorWidget::resetForNewProp() {
    stopActivity();
    preview_.resetCharacter();
    view_->zoomToFit();
    view_->setFocus();
}

void PropEditorWidget::stopActivity() {
    tool().cancel();
    view_->setKeyboardPointing(false);
    timeline_->setPlaying(false);
}

bool PropEditorWidget::eventFilter(QObject* watched, QEvent* event) {
    // A field would use Undo for its own text, but its value is already in the level's history.
    if (event->type() != QEvent::ShortcutOverride) {
        return false;
    }
    const auto* key = static_cast<QKeyEvent*>(event);
    const auto* line = qobject_cast<QLineEdit*>(watched);
    return (line == nullptr || !line->isModified()) &&
           (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
}

void PropEditorWidget::buildLayout() {
    auto* slider = new SliceSlider(session_);
    connect(slider, &SliceSlider::picked, view_, &ArtView::setSlice);
    bar_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar_->setIconSize({20, 20});
    pages_->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 36);
    warning_->setPixmap(icon("warning", overlay_colour::cycle).pixmap(18));
    message_->setObjectName("message");
    message_->setTextFormat(Qt::PlainText);
    message_->setWordWrap(true);
    // The height is fixed so that a new hint does not resize the picture.
    message_->setFixedHeight(fontMetrics().lineSpacing() * 2);

    auto* status = new QHBoxLayout;
    status->addWidget(warning_);
    status->addWidget(message_, 1);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(6, 2, 6, 2);
    grid->addWidget(bar_, 0, 0, 1, 3);
    grid->addWidget(slider, 1, 0);
    grid->addWidget(view_, 1, 1);
    grid->addWidget(timeline_, 2, 1);
    grid->addWidget(pages_, 1, 2, 2, 1);
    grid->addLayout(status, 3, 0, 1, 3);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(1, 1);
}

void PropEditorWidget::addMode(const char* name, const QString& text, const QString& iconName,
                               ModePanel* panel) {
    const int mode = pages_->count();
    auto* page = new QScrollArea;
    page->setFrameShape(QFrame::NoFrame);
    page->setWidgetResizable(true);
    page->setWidget(panel);
    pages_->addWidget(page);
    panels_.push_back(panel);

    QAction* action = bar_->addAction(icon(iconName), text);
    action->setCheckable(true);
    action->setShortcut(QKeySequence(QString::number(mode + 1)));
    action->setToolTip(tr("%1 (%2)").arg(text).arg(mode + 1));
    modes_->addAction(action);
    bar_->widgetForAction(action)->setObjectName(name);
    connect(action, &QAction::triggered, this, [this, mode] { enterMode(mode); });
}

void PropEditorWidget::addCommands(QUndoStack& history) {
    auto* spacer = new QWidget;
    spacer->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar_->addWidget(spacer);
    const auto add = [this](const QString& iconName, const QString& text,
                            const QList<QKeySequence>& keys, const std::function<void()>& run) {
        auto* action = new QAction(text, this);
        action->setShortcuts(keys);
        action->setToolTip(tr("%1 (%2)").arg(text, keys[0].toString(QKeySequence::NativeText)));
        connect(action, &QAction::triggered, this, run);
        addAction(action);
        if (!iconName.isEmpty()) {
            action->setIcon(icon(iconName));
            action->setPriority(QAction::LowPriority); // The toolbar then shows only the icon.
            bar_->addAction(action);
        }
        return action;
    };
    const auto cancelOrRun = [this, &history](void (QUndoStack::*undoOrRedo)()) {
        return [this, &history, undoOrRedo] {
            if (!tool().cancel()) {
                (history.*undoOrRedo)();
            }
            view_->update();
        };
    };
    QAction* undo = add("undo", tr("Undo"), {Qt::CTRL | Qt::Key_Z}, cancelOrRun(&QUndoStack::undo));
    QAction* redo =
        add("redo", tr("Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
            cancelOrRun(&QUndoStack::redo));
    undo->setEnabled(history.canUndo());
    redo->setEnabled(history.canRedo());
    connect(&history, &QUndoStack::canUndoChanged, undo, &QAction::setEnabled);
    connect(&history, &QUndoStack::canRedoChanged, redo, &QAction::setEnabled);
    add("key-pointer", tr("Point with the Keys"), {Qt::Key_K},
        [this] { view_->setKeyboardPointing(!view_->isKeyboardPointing()); });
    add({}, tr("Zoom In"), {Qt::Key_Plus, Qt::Key_Equal}, [this] { view_->zoomBySteps(1); });
    add({}, tr("Zoom Out"), {Qt::Key_Minus}, [this] { view_->zoomBySteps(-1); });
    add("zoom-fit", tr("Zoom to Fit"), {Qt::CTRL | Qt::Key_0}, [this] { view_->zoomToFit(); });
    add({}, tr("Previous Frame"), {Qt::Key_Comma}, [this] { timeline_->step(-1); });
    add({}, tr("Next Frame"), {Qt::Key_Period}, [this] { timeline_->step(1); });
}

void PropEditorWidget::enterMode(int mode) {
    Q_ASSERT(mode >= 0 && mode < std::ssize(panels_));
    refusalMessage_.clear();
    view_->setTool(panels_[mode]->tool());
    pages_->setCurrentIndex(mode);
    session_.setFlipped(false); // Only the sockets are edited on flipped art.
    view_->setFocus();
    showHint();
}

PropTool& PropEditorWidget::tool() const {
    return panels_[pages_->currentIndex()]->tool();
}

void PropEditorWidget::showHint() {
    const std::vector<ArtError>& artErrors = session_.appearance().artErrors;
    const QString warning = refusalMessage_.isEmpty() && !artErrors.empty()
                                ? artErrors.front().message
                                : refusalMessage_;
    warning_->setVisible(!warning.isEmpty());
    message_->setText(warning.isEmpty() ? tool().hint() : warning);
}

} // namespace upstage::prop_editor
