#pragma once

#include "ui/session/open_level.hpp"

#include <QFutureWatcher>
#include <QLockFile>
#include <QTimer>

/// Protects unsaved edits from a crash.
namespace upstage {

/// Keeps a copy of a level's unsaved edits in the editor's own folder, never over the designer's
/// files. The copy is removed when the level is saved or closed. So a copy without a running owner
/// was left by a crash.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(OpenLevel& level, const QString& folder);
    ~Autosave() override;

    /// Writes the copy now, and returns whether it exists.
    bool flush();

signals:
    void failed(const QString& message);

private:
    void write();
    void discard();

    OpenLevel& level_;
    QString path_;
    QLockFile lock_;
    QTimer due_;
    /// The running write. Its result is an error message, or empty text on success.
    QFutureWatcher<QString> writing_;
};

/// Returns the copies in `folder` that no running editor owns.
QStringList abandonedAutosaves(const QString& folder);

/// Opens the level of such a copy. If its file still opens, the edits are one step on top of that
/// file, and can be undone. Throws FileError.
std::unique_ptr<OpenLevel> recoverAutosave(const QString& path);

} // namespace upstage
