#include "ui/kit/view_names.hpp"

#include <QObject>

namespace upstage {

QStringList viewNames() {
    return {QObject::tr("Head-on"), QObject::tr("Oblique"), QObject::tr("Isometric"),
            QObject::tr("Top-down")};
}

} // namespace upstage
