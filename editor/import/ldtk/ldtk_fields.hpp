#pragma once

#include "formats/field.hpp"

#include <QHash>

namespace upstage::ldtk {

/// Maps the iid of each entity of one level to the id that it gets in Upstage.
using EntityIds = QHash<QString, QString>;

/// Returns the "fieldInstances" of an entity or a level as custom properties. Unset fields are left
/// out.
Json::Members readFields(Record& owner, const EntityIds& ids);

} // namespace upstage::ldtk
