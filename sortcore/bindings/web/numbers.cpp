#include <sortcore.h>

/// JavaScript passes a 64-bit integer as a BigInt, and making one in each frame would be garbage.
/// The caller has checked that `time` is a whole number that fits.
extern "C" sortcore_result setTimeFromNumber(sortcore_world* world, sortcore_object object,
                                             double time) {
    return sortcore_set_time(world, object, static_cast<int64_t>(time));
}
