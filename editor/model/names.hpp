#pragma once

#include "model/document.hpp"

#include <QSet>

/// Splits prop references, and makes unused names and ids.
namespace upstage {

/// These return the two halves of "set/name".
inline QString setKeyOf(const QString& reference) {
    return reference.section(u'/', 0, 0);
}
inline QString propNameOf(const QString& reference) {
    return reference.section(u'/', 1);
}

/// Returns `wanted`, or appends the lowest number for which `taken` is false.
template <typename Taken>
QString unusedName(const QString& wanted, Taken taken, QChar separator = u'-') {
    QString name = wanted;
    for (int number = 2; taken(name); ++number) {
        name = wanted + separator + QString::number(number);
    }
    return name;
}

/// Makes ids such as "crate-k3f9qz". The ending is random, so that objects which two people add on
/// two branches do not collide when the files are merged.
class IdMaker {
public:
    explicit IdMaker(const Document& document) : document_(document) {}

    QString idFor(const QString& propReference);
    /// Makes an id for a marker or a group.
    QString idLike(const QString& word) { return idFor(u'/' + word); }

private:
    const Document& document_;
    QSet<QString> given_;
};

} // namespace upstage
