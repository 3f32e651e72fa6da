#include "model/names.hpp"

#include "model/object_transform.hpp"

#include <QRandomGenerator>

namespace upstage {

QString IdMaker::idFor(const QString& propReference) {
    // There are no vowels, so no ending spells a word, and no letters that look like digits.
    constexpr QStringView letters = u"23456789bcdfghjkmnpqrstvwxz";
    QString id;
    do {
        id = propNameOf(baseOf(propReference)) + u'-';
        for (int i = 0; i < 6; ++i) {
            id += letters[QRandomGenerator::global()->bounded(static_cast<int>(letters.size()))];
        }
    } while (document_.hasId(id) || given_.contains(id));
    given_.insert(id);
    return id;
}

} // namespace upstage
