#pragma once

#include "model/document.hpp"

/// Edits that keep this level's objects right when something in a prop gets another name.
namespace upstage {

Edits followAnimationName(const Document& document, const QString& reference, const QString& before,
                          const QString& after);
Edits followSocketName(const Document& document, const QString& reference, const QString& before,
                       const QString& after);

} // namespace upstage
