#pragma once

#include "model/document.hpp"

#include <QSet>

namespace upstage {

/// The two halves of "set/name".
inline QString setKeyOf(const QString& reference) {
    return reference.section(u'/', 0, 0);
}
inline QString propNameOf(const QString& reference) {
    return reference.section(u'/', 1);
}

/// `wanted`, or that with the lowest number after it for which `taken` is false.
template <typename Taken>
QString unusedName(const QString& wanted, Taken taken, QChar separator = u'-') {
    QString name = wanted;
    for (int number = 2; taken(name); ++number) {
        name = wanted + separator + QString::number(number);
    }
    return name;
}

/// Hands out ids such as "crate-k3f9qz". The ending is random, so that objects which two people add
/// on two branches do not collide when the files are merged.
class IdMaker {
public:
    explicit IdMaker(const Document& document) : document_(document) {}

    QString idFor(const QString& propReference);

private:
    const Document& document_;
    QSet<QString> given_;
};

} // namespace upstage
