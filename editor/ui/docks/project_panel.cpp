#include "ui/docks/project_panel.hpp"

#include "ui/kit/icons.hpp"
#include "ui/kit/plain_text.hpp"

#include <QDir>
#include <QLineEdit>
#include <QListView>
#include <QVBoxLayout>

#include <algorithm>

namespace upstage {
namespace {

bool isLevelFile(const QString& path) {
    return path.endsWith(levelEnding, Qt::CaseInsensitive);
}

/// The list has rows of one size, so a row that waits for its picture keeps room for it.
QPixmap pixmapOf(const FileSummary* summary) {
    QPixmap pixmap(2 * ProjectSession::thumbnailSize);
    pixmap.fill(Qt::transparent);
    if (summary != nullptr) {
        pixmap = QPixmap::fromImage(summary->thumbnail);
    }
    return pixmap;
}

} // namespace

ProjectPanel::ProjectPanel(Workspace& workspace)
    : workspace_(workspace),
      model_({tr("File")}, [this](int row, int, int role) { return cell(row, role); }),
      title_(wrappingLabel()), search_(new QLineEdit), view_(new QListView) {
    search_->setPlaceholderText(tr("Search levels and prop sets"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setClearButtonEnabled(true);
    search_->addAction(icon("search"), QLineEdit::LeadingPosition);

    view_->setAccessibleName(tr("Project files"));
    view_->setModel(&model_);
    // Without this, the view would ask for every row, and every level would be read.
    view_->setUniformItemSizes(true);
    view_->setIconSize(ProjectSession::thumbnailSize);
    view_->setSpacing(1);
    view_->setTextElideMode(Qt::ElideMiddle);
    view_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view_->setContextMenuPolicy(Qt::ActionsContextMenu);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 4);
    column->setSpacing(4);
    column->addWidget(title_);
    column->addWidget(search_);
    column->addWidget(view_, 1);
    setFocusProxy(search_);

    const auto open = [this](const QString& path) {
        if (!path.isEmpty()) {
            emit fileOpened(path);
        }
    };
    connect(search_, &QLineEdit::textChanged, this, &ProjectPanel::listFiles);
    connect(search_, &QLineEdit::returnPressed, this, [=, this] { open(paths_.value(0)); });
    connect(view_, &QListView::activated, this, [=, this] { open(picked()); });
    connect(&workspace.project(), &ProjectSession::changed, this, &ProjectPanel::listFiles);
    connect(&workspace.project(), &ProjectSession::summariesChanged, this,
            [this] { view_->viewport()->update(); });
    connect(&workspace, &Workspace::currentChanged, this, &ProjectPanel::pickCurrentLevel);
    listFiles();
}

QString ProjectPanel::picked() const {
    return paths_.value(view_->currentIndex().row());
}

void ProjectPanel::addFileActions(const QList<QAction*>& actions) {
    view_->addActions(actions);
}

void ProjectPanel::listFiles() {
    const ProjectSession& session = workspace_.project();
    const QDir folder(session.project().folder());
    const QStringList words = search_->text().split(u' ', Qt::SkipEmptyParts);
    const QString before = picked();
    paths_ = session.files().levels + session.files().sets;
    paths_.removeIf([&](const QString& path) {
        const QString name = folder.relativeFilePath(path);
        return !std::ranges::all_of(
            words, [&](const QString& word) { return name.contains(word, Qt::CaseInsensitive); });
    });
    model_.reset(paths_.size());
    title_->setText(session.isOpen() ? tr("%1 · Levels: %2 · Prop sets: %3")
                                           .arg(stemOf(session.project().path),
                                                QString::number(session.files().levels.size()),
                                                QString::number(session.files().sets.size()))
                                     : tr("No project is open. Project > New Project makes one."));
    if (paths_.contains(before)) {
        view_->setCurrentIndex(model_.index(static_cast<int>(paths_.indexOf(before)), 0));
    } else {
        pickCurrentLevel();
    }
}

void ProjectPanel::pickCurrentLevel() {
    if (const OpenLevel* level = workspace_.current();
        level != nullptr && paths_.contains(level->path())) {
        view_->setCurrentIndex(model_.index(static_cast<int>(paths_.indexOf(level->path())), 0));
    }
}

QString ProjectPanel::captionOf(const QString& path, const FileSummary* summary) const {
    if (summary == nullptr) {
        return QStringLiteral("…");
    }
    if (!summary->error.isEmpty()) {
        return tr("Cannot be read");
    }
    if (!isLevelFile(path)) {
        return summary->count == 1 ? tr("Set of 1 prop")
                                   : tr("Set of %1 props").arg(summary->count);
    }
    return summary->count == 0   ? tr("No problems")
           : summary->count == 1 ? tr("⚠ 1 problem")
                                 : tr("⚠ %1 problems").arg(summary->count);
}

QVariant ProjectPanel::cell(int row, int role) {
    const QString& path = paths_[row];
    ProjectSession& session = workspace_.project();
    const auto summary = [&] { return isVisible() ? session.summaryOf(path) : nullptr; };
    switch (role) {
    case Qt::DisplayRole:
        return QString(stemOf(path) + u'\n' + captionOf(path, summary()));
    case Qt::DecorationRole:
        return QIcon(pixmapOf(summary()));
    case Qt::ToolTipRole:
        return plainToolTip(summary() != nullptr && !summary()->error.isEmpty()
                                ? summary()->error
                                : QDir(session.project().folder()).relativeFilePath(path));
    default:
        return {};
    }
}

} // namespace upstage
