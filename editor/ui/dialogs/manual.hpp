#pragma once

#include <QDialog>
#include <QDir>

namespace upstage {

class ManualPage;

/// A window that lists the pages of the manual and shows one of them.
class Manual : public QDialog {
    Q_OBJECT

public:
    /// `folder` contains the pages as Markdown files. Throws FileError.
    Manual(QWidget* parent, const QString& folder);

    void showPage(const QString& fileName);

private:
    QDir folder_;
    /// The file of each row of the list.
    QStringList files_;
    ManualPage* page_ = nullptr;
};

} // namespace upstage
