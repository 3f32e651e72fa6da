using System;
using static Upstage.Native.Functions;

namespace Upstage
{
    public sealed unsafe partial class World
    {
        private ObjectHandle[] _overlaps = Array.Empty<ObjectHandle>();

        /// <summary>
        /// Finds the highest top at x and z, among the solids that begin at or below y. Ask at the
        /// height of a character's head, and pass that character as the one to ignore.
        /// </summary>
        public Ground GetGround(int x, int y, int z, ObjectHandle ignored = default)
        {
            Check(sortcore_get_ground(_world, x, y, z, ignored, out Ground ground));
            return ground;
        }

        /// <summary>
        /// Moves an object by at most 1,024 pixels along each axis, by the rule of walk mode. It
        /// climbs steps, follows ramps and slides along walls. Gravity is the game's.
        /// </summary>
        public Motion MoveBody(ObjectHandle obj, int x, int y, int z)
        {
            Check(sortcore_move_body(_world, obj, x, y, z, out Motion motion));
            return motion;
        }

        /// <summary>Overrides the levels' walk settings. With null, the levels decide.</summary>
        /// <param name="step">The highest ledge that a body walks up.</param>
        /// <param name="area">The ground that it stays on, as it appears on screen.</param>
        public void SetWalk(int? step, Rect? area)
        {
            Rect value = area.GetValueOrDefault();
            Check(sortcore_set_walk(_world, step ?? -1, area.HasValue ? &value : null));
        }

        /// <summary>Detaches an object at the first free place beside its holder.</summary>
        /// <returns>Whether there was room. If not, the object stays held.</returns>
        public bool PutDown(ObjectHandle held)
        {
            Check(sortcore_put_down(_world, held, out bool done));
            return done;
        }

        /// <summary>
        /// Lists the objects and tiles whose shapes reach into a box, solid or not. Shadows and
        /// hidden layers are left out.
        /// </summary>
        public ReadOnlySpan<ObjectHandle> FindOverlaps(Box box)
        {
            Check(sortcore_find_overlaps(_world, box, out ObjectHandle* objects, out nuint count));
            return CopyList(objects, count, ref _overlaps);
        }
    }
}
