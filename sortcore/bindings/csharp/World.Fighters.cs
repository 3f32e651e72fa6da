using System;
using static Upstage.Native.Functions;

namespace Upstage
{
    public sealed unsafe partial class World
    {
        private ObjectHandle[] _ended = Array.Empty<ObjectHandle>();
        private Side[] _sides = Array.Empty<Side>();

        /// <summary>Returns an object's role, scale and level, and whether it has ended.</summary>
        public Traits GetTraits(ObjectHandle obj)
        {
            Check(sortcore_get_traits(_world, obj, out Traits traits));
            return traits;
        }

        /// <summary>
        /// Plays an action in the direction of a step. For "walk" it takes the nearest animation
        /// such as "walk-left" or "walk-ne", or else "walk", and flips the object where only the
        /// other side is drawn. A step of 0, 0 keeps the last direction.
        /// </summary>
        public void Face(ObjectHandle obj, string action, int x, int z) =>
            Check(sortcore_face(_world, obj, _encoder.Encode(action, nameof(action)), x, z));

        /// <summary>Is <see cref="Face"/>, but returns false if there is no such action.</summary>
        public bool TryFace(ObjectHandle obj, string action, int x, int z) =>
            CheckFound(sortcore_face(_world, obj, _encoder.Encode(action, nameof(action)), x, z));

        /// <summary>Lists the objects whose animations the last Advance ended.</summary>
        public ReadOnlySpan<ObjectHandle> GetEnded()
        {
            Check(sortcore_get_ended(_world, out ObjectHandle* objects, out nuint count));
            return CopyList(objects, count, ref _ended);
        }

        /// <summary>
        /// Scales art, shapes and sockets about the object's position, to from 1 to 1,600 percent.
        /// Draw with the sizes from <see cref="GetDrawSizes"/>.
        /// </summary>
        public void Scale(ObjectHandle obj, int percent) =>
            Check(sortcore_scale(_world, obj, percent));

        /// <summary>Lists the sides that characters keep, to save them with a tick.</summary>
        public ReadOnlySpan<Side> GetSides()
        {
            Check(sortcore_get_sides(_world, out Side* sides, out nuint count));
            return CopyList(sides, count, ref _sides);
        }

        /// <summary>Replaces the sides. To roll back, put the objects back first.</summary>
        public void SetSides(ReadOnlySpan<Side> sides)
        {
            fixed (Side* first = sides)
            {
                Check(sortcore_set_sides(_world, first, (nuint)sides.Length));
            }
        }

        /// <summary>Moves an object, and forgets its sides.</summary>
        public void Teleport(ObjectHandle obj, int x, int y, int z) =>
            Check(sortcore_teleport(_world, obj, x, y, z));
    }
}
