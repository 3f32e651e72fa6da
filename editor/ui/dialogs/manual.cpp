#include "ui/dialogs/manual.hpp"

#include "formats/files.hpp"
#include "ui/dialogs/manual_page.hpp"
#include "ui/kit/icons.hpp"

#include <QAction>
#include <QBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QScreen>
#include <QShortcut>
#include <QToolBar>

namespace upstage {

Manual::Manual(QWidget* parent, const QString& folder)
    : QDialog(parent), folder_(QFileInfo(resolvedPath(folder + "/editor.md")).dir()),
      // The pages for new users come first.
      files_(QStringList{"tutorial.md", "editor.md", "stages.md", "prop-editor.md"} +
             folder_.entryList({"*.md"}, QDir::Files)) {
    files_.removeDuplicates();
    QStringList titles;
    for (const QString& file : std::as_const(files_)) {
        titles << QString::fromUtf8(readFile(folder_.filePath(file)))
                      .section(u'\n', 0, 0)
                      .remove(u'#')
                      .trimmed();
    }
    setWindowTitle(tr("Upstage Manual"));
    setWindowFlag(Qt::WindowMaximizeButtonHint);
    page_ = new ManualPage;
    auto* list = new QListWidget;
    list->setAccessibleName(tr("Pages"));
    list->addItems(titles);
    list->setFixedWidth(list->sizeHintForColumn(0) + 24);
    connect(list, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0) {
            page_->setSource(QUrl::fromLocalFile(folder_.filePath(files_[row])));
        }
    });
    connect(page_, &QTextBrowser::sourceChanged, list, [this, list](const QUrl& source) {
        const QSignalBlocker blocker(list);
        list->setCurrentRow(static_cast<int>(files_.indexOf(source.fileName())));
    });

    auto* bar = new QToolBar;
    QAction* back = bar->addAction(tr("Back"), QKeySequence::Back, page_, &QTextBrowser::backward);
    back->setEnabled(false);
    connect(page_, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Find in this page"));
    search->setAccessibleName(search->placeholderText());
    search->addAction(icon("search"), QLineEdit::LeadingPosition);
    bar->addWidget(search);
    connect(search, &QLineEdit::returnPressed, this,
            [this, search] { page_->findNext(search->text()); });
    new QShortcut(QKeySequence::Find, this, [search] {
        search->setFocus();
        search->selectAll();
    });

    auto* grid = new QGridLayout(this);
    grid->addWidget(list, 0, 0, 2, 1);
    grid->addWidget(bar, 0, 1);
    grid->addWidget(page_, 1, 1);
    resize(QSize(920, 760).boundedTo(screen()->availableSize() * 0.9));
}

void Manual::showPage(const QString& fileName) {
    page_->setSource(QUrl::fromLocalFile(folder_.filePath(fileName)));
    page_->setFocus();
}

} // namespace upstage
