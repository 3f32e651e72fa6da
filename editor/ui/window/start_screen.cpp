#include "ui/window/start_screen.hpp"

#include "import/sources.hpp"
#include "scene/painting.hpp"
#include "ui/dialogs/messages.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/plain_text.hpp"

#include <QAction>
#include <QBoxLayout>
#include <QListView>
#include <QPushButton>
#include <QToolButton>

namespace upstage {
namespace {

constexpr QSize examplePicture(208, 130);

QLabel* heading(const QString& text, double size) {
    QLabel* label = wrappingLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * size);
    font.setBold(true);
    label->setFont(font);
    return label;
}

/// Throws FileError.
Level flatLevelOf(const QString& map) {
    Imported imported = readSource(map);
    Level level = std::move(imported.levels.at(0).level);
    level.propSets = std::move(imported.sets);
    return level;
}

QPixmap pictureOfLevel(Level source, double pixelRatio) {
    LiveLevel level(std::move(source));
    level.scene.setCamera(extentOf(level.scene).center());
    const QSize size = examplePicture * pixelRatio;
    const QImage whole =
        renderLevel(level.scene, extentOf(level.scene))
            .scaled(size, Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
    QPixmap picture = QPixmap::fromImage(whole.copy(
        {QPoint(whole.width() - size.width(), whole.height() - size.height()) / 2, size}));
    picture.setDevicePixelRatio(pixelRatio);
    return picture;
}

} // namespace

StartScreen::StartScreen(Workspace& workspace, const QList<QAction*>& actions)
    : workspace_(workspace), examples_(new QHBoxLayout),
      recentModel_({tr("File")},
                   [this](int row, int, int role) {
                       return role == Qt::DisplayRole ? QDir::toNativeSeparators(recent_[row])
                                                      : QVariant();
                   }),
      recentBox_(new QWidget) {
    auto* logo = new QLabel;
    logo->setPixmap(applicationIcon().pixmap(QSize(64, 64), devicePixelRatio()));
    auto* words = new QVBoxLayout;
    words->addWidget(heading(tr("Upstage"), 2));
    words->addWidget(wrappingLabel(
        tr("A level editor for 2.5D sprite games, with a live, correct draw order.")));
    auto* title = new QHBoxLayout;
    title->addWidget(logo);
    title->addLayout(words, 1);

    auto* buttons = new QHBoxLayout;
    for (QAction* action : actions) {
        // Drop the action's mnemonic, because the menu bar may use the same one.
        auto* button = new QPushButton(action->icon().isNull() ? icon("new") : action->icon(),
                                       action->text().remove(u'&'));
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        buttons->addWidget(button);
    }

    auto* recent = new QListView;
    recent->setAccessibleName(tr("Recent files"));
    recent->setModel(&recentModel_);
    recent->setTextElideMode(Qt::ElideLeft);
    recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    recent->setMaximumHeight(130);
    connect(recent, &QListView::activated, this,
            [this](const QModelIndex& at) { emit levelChosen(QString(recent_[at.row()])); });
    auto* recentColumn = new QVBoxLayout(recentBox_);
    recentColumn->setContentsMargins({});
    recentColumn->addWidget(heading(tr("Recent"), 1.15));
    recentColumn->addWidget(recent);

    auto* column = new QVBoxLayout;
    column->setSpacing(10);
    column->addStretch(2);
    column->addLayout(title);
    column->addSpacing(8);
    column->addWidget(heading(tr("Examples"), 1.15));
    column->addLayout(examples_);
    column->addWidget(heading(tr("Start"), 1.15));
    column->addLayout(buttons);
    column->addWidget(recentBox_);
    column->addStretch(3);
    auto* centred = new QHBoxLayout(this);
    centred->addStretch();
    centred->addLayout(column);
    centred->addStretch();
    // The window may be smaller than this while it shows a level.
    centred->setSizeConstraint(QLayout::SetNoConstraint);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void StartScreen::showEvent(QShowEvent* event) {
    recent_ = workspace_.recentFiles();
    recentModel_.reset(recent_.size());
    recentBox_->setVisible(!recent_.isEmpty());
    if (examples_->isEmpty()) {
        addExamples();
    }
    QWidget::showEvent(event);
}

void StartScreen::addExamples() {
    if (const QString map = workspace_.exampleMap(); QFileInfo::exists(map)) {
        const QToolButton* button =
            addExample(tr("Import a Painted Map"), [&] { return flatLevelOf(map); });
        connect(button, &QToolButton::clicked, this, [this, map] {
            attempt(this, tr("The example could not be copied for editing."),
                    [&] { emit mapChosen(workspace_.editable(map)); });
        });
    }
    for (const QString& path : workspace_.examples()) {
        const QString name = stemOf(path);
        const QToolButton* button = addExample(name.left(1).toUpper() + name.mid(1),
                                               [&] { return LevelFiles().load(path); });
        connect(button, &QToolButton::clicked, this, [this, path] { emit levelChosen(path); });
    }
}

QToolButton* StartScreen::addExample(const QString& name, const std::function<Level()>& load) {
    auto* button = new QToolButton;
    button->setText(escapeMnemonics(name));
    button->setAccessibleName(button->text());
    button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    button->setIconSize(examplePicture);
    try {
        button->setIcon(pictureOfLevel(load(), devicePixelRatio()));
    } catch (const FileError& error) {
        button->setToolTip(plainToolTip(error.message()));
    }
    examples_->addWidget(button);
    return button;
}

} // namespace upstage
