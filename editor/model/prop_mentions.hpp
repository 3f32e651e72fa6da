#pragma once

#include "model/document.hpp"

/// Edits that update this level's objects when an animation or a socket of a prop is renamed.
namespace upstage {

Edits followAnimationName(const Document& document, const QString& reference, const QString& before,
                          const QString& after);
Edits followSocketName(const Document& document, const QString& reference, const QString& before,
                       const QString& after);

} // namespace upstage
