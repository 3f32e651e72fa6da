#pragma once

#include <QPalette>

/// The light and dark themes.
namespace upstage {

/// Switches the application between the system's own look and a light or a dark one.
class Themes {
public:
    Themes();

    /// Applies "light" or "dark". Any other name restores the look that the application started
    /// with.
    void apply(const QString& theme);

private:
    QString systemStyle_;
    QPalette systemPalette_;
};

} // namespace upstage
