#pragma once

#include "import/imported.hpp"
#include "import/tiled/tiled_property_values.hpp"

#include <map>

namespace upstage::tiled {

/// The classes of a Tiled project. A map stores only the members that differ from their defaults.
/// Its functions throw FileError.
class Classes {
public:
    /// Reads the nearest project at or above the folder of `source`, if there is one.
    Classes(const QString& source, Imported& imported);

    /// Returns the properties that an item of this class states, with all their members.
    Json::Members statedProperties(Record& record, const QString& className);
    /// Returns the properties that an item of this class has if it states none.
    const Json::Members& defaultsOf(const QString& className, const Field& item);
    /// Returns both, and the class itself as the property `classKey`.
    Json::Members allProperties(Record& record, const QString& className,
                                const QString& classKey = QStringLiteral("class"));

private:
    const std::vector<PropertyValue>& membersOf(const QString& className) const;
    void inherit(std::vector<PropertyValue>& values, const std::vector<PropertyValue>& defaults,
                 bool addsMissing);
    void complete(std::vector<PropertyValue>& values, const Field& item, int depth);

    Imported& imported_;
    QString path_;
    std::map<QString, std::vector<PropertyValue>> members_;
    std::map<std::pair<QString, QString>, Json::Members> defaults_;
    /// Classes within classes multiply, so the copies of their members are counted.
    qint64 copies_ = 0;
};

} // namespace upstage::tiled
