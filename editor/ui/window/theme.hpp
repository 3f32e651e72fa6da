#pragma once

#include <QPalette>

namespace upstage {

/// Switches the application between the system's own look and a light or a dark one.
class Themes {
public:
    Themes();

    /// "light" or "dark"; anything else is the look that the application started with.
    void apply(const QString& theme);

private:
    QString systemStyle_;
    QPalette systemPalette_;
};

} // namespace upstage
