#pragma once

#include "formats/field.hpp"

#include <QHash>

namespace upstage::ldtk {

/// The ids that the entities of one level get, by their iids.
using EntityIds = QHash<QString, QString>;

/// The "fieldInstances" of an entity or a level as custom properties. Unset fields give none.
Json::Members readFields(Record& owner, const EntityIds& ids);

} // namespace upstage::ldtk
