#pragma once

#include <QTextBrowser>

namespace upstage {

/// Shows a Markdown page and follows its links. It never starts another program. For any other link
/// it shows the address, and also the text if the link is to a file.
class ManualPage : public QTextBrowser {
public:
    ManualPage();

    /// Selects the next match. At the end of the page, the search continues from the top.
    void findNext(const QString& text);
    QVariant loadResource(int type, const QUrl& name) override;

protected:
    /// Reloads the page when the palette changes, because links get their colour during loading.
    void changeEvent(QEvent* event) override;
    /// Shrinks the pictures to fit the width.
    void resizeEvent(QResizeEvent* event) override;

private:
    QImage pictureAt(const QString& path) const;
    /// Adds link anchors to the headings, and adds space around headings and tables.
    void applyFormatting();
};

} // namespace upstage
