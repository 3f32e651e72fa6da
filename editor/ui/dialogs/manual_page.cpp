#include "ui/dialogs/manual_page.hpp"

#include <QDir>
#include <QImageReader>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

namespace upstage {
namespace {

QString anchorOfHeading(const QString& heading) {
    return heading.toLower().remove(QRegularExpression(R"([^\w\- ])")).replace(u' ', u'-');
}

} // namespace

ManualPage::ManualPage() {
    setAccessibleName(tr("Page"));
    setOpenLinks(false);
    QFont larger = font();
    larger.setPointSizeF(larger.pointSizeF() * 1.12);
    setFont(larger);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        setSource(source().resolved(link), QTextDocument::MarkdownResource);
    });
    connect(this, &QTextBrowser::sourceChanged, this, [this](const QUrl& shown) {
        applyFormatting();
        scrollToAnchor(shown.fragment());
    });
}

void ManualPage::findNext(const QString& text) {
    QTextCursor found = document()->find(text, textCursor());
    found = found.isNull() ? document()->find(text) : found;
    if (!found.isNull()) {
        setTextCursor(found);
    }
}

QVariant ManualPage::loadResource(int type, const QUrl& name) {
    const QUrl url = source().resolved(name);
    const QString path = url.toLocalFile();
    if (type == QTextDocument::ImageResource) {
        return pictureAt(path);
    }
    QFile file(path);
    const bool readable = QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly);
    const QString text = readable ? QString::fromUtf8(file.readAll()) : QString();
    if (readable && path.endsWith(u".md")) {
        return text;
    }
    const QString place = url.isLocalFile() ? QDir::toNativeSeparators(path) : url.toString();
    return tr("This link points to `` %1 ``").arg(place) +
           (readable ? QStringLiteral("\n\n~~~~~\n%1\n~~~~~\n").arg(text) : QString());
}

void ManualPage::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && !source().isEmpty()) {
        reload();
    }
}

void ManualPage::resizeEvent(QResizeEvent* event) {
    for (const QTextFormat& format : document()->allFormats()) {
        if (format.isImageFormat()) {
            const QUrl url = source().resolved(format.toImageFormat().name());
            document()->addResource(QTextDocument::ImageResource, url,
                                    pictureAt(url.toLocalFile()));
        }
    }
    QTextBrowser::resizeEvent(event);
}

QImage ManualPage::pictureAt(const QString& path) const {
    // Scale the picture here, because the document would scale it without smoothing.
    QImageReader reader(path);
    // Always leave room for a scroll bar, so that it does not keep appearing and disappearing.
    const int room =
        std::max(width() - verticalScrollBar()->sizeHint().width() - 3 * fontMetrics().height(), 1);
    const QSize shown = reader.size().scaled(room, reader.size().height(), Qt::KeepAspectRatio);
    reader.setScaledSize(shown * devicePixelRatio());
    QImage picture = reader.read();
    picture.setDevicePixelRatio(devicePixelRatio());
    return picture;
}

void ManualPage::applyFormatting() {
    const int line = fontMetrics().height();
    document()->setDocumentMargin(line);
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0) {
            QTextCursor cursor(block);
            QTextBlockFormat room;
            room.setTopMargin(block == document()->begin() ? 0 : line);
            room.setBottomMargin(line / 3.0);
            cursor.mergeBlockFormat(room);
            QTextCharFormat anchor;
            anchor.setAnchor(true);
            anchor.setAnchorNames({anchorOfHeading(block.text())});
            cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(anchor);
        }
    }
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorder(1);
            format.setBorderCollapse(true);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderBrush(QColor(Qt::gray));
            format.setCellPadding(line / 4.0);
            format.setTopMargin(line / 2.0);
            format.setBottomMargin(line / 2.0);
            table->setFormat(format);
        }
    }
}

} // namespace upstage
