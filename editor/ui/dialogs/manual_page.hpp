#pragma once

#include <QTextBrowser>

namespace upstage {

/// Shows a page of Markdown and follows its links. It starts no other program: a link to anything
/// else shows where that is, and the text of a file.
class ManualPage : public QTextBrowser {
public:
    ManualPage();

    /// From the last match on, and then from the top.
    void findNext(const QString& text);
    QVariant loadResource(int type, const QUrl& name) override;

protected:
    /// Links take their colour from the palette as a page is read.
    void changeEvent(QEvent* event) override;
    /// Pictures shrink to fit.
    void resizeEvent(QResizeEvent* event) override;

private:
    QImage pictureAt(const QString& path) const;
    /// Gives headings the anchors that links expect, and them and tables some room.
    void applyFormatting();
};

} // namespace upstage
