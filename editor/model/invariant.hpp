#pragma once

#include <QString>

#include <stdexcept>
#include <string>

/// The check that all validators use. Unlike an assertion, it is part of every build.
namespace upstage {

/// Throws std::logic_error unless `holds`. The message names the invariant and what breaks it.
inline void checkInvariant(bool holds, const char* invariant, const QString& subject = {}) {
    if (!holds) {
        throw std::logic_error(std::string("Broken invariant: ") + invariant +
                               (subject.isEmpty() ? "" : " (" + subject.toStdString() + ")"));
    }
}

} // namespace upstage
