#pragma once

#include <QDialog>
#include <QDir>

namespace upstage {

class ManualPage;

/// A window on the manual: the list of its pages, and one of them.
class Manual : public QDialog {
    Q_OBJECT

public:
    /// `folder` holds the pages, in Markdown. Throws FileError.
    Manual(QWidget* parent, const QString& folder);

    void showPage(const QString& fileName);

private:
    QDir folder_;
    /// The file of each row of the list.
    QStringList files_;
    ManualPage* page_ = nullptr;
};

} // namespace upstage
