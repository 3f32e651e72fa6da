#pragma once

#include "export/export.hpp"

class QSettings;

namespace upstage {

/// Says how one level is exported. It is stored in the editor's settings, not in the level, because
/// the folder is valid only on this machine.
struct ExportChoice {
    /// The target is a row of the table, and is never null.
    const ExportTarget* target = &defaultExportTarget();
    /// The folder is an absolute path.
    QString folder;
    bool onSave = false;
    bool strict = false;

    /// Returns the stored choice, or nothing if the level is untitled or was never exported.
    static std::optional<ExportChoice> recall(const QSettings& settings, const QString& levelPath);
    void remember(QSettings& settings, const QString& levelPath) const;
};

/// Returns the name that the files of the level's export start with.
QString exportNameOf(const QString& levelPath);

} // namespace upstage
