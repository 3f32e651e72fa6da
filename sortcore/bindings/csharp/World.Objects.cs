using System;
using System.Collections.Generic;
using Upstage.Native;
using static Upstage.Native.Functions;

namespace Upstage
{
    public sealed unsafe partial class World
    {
        private ObjectHandle[] _objects = Array.Empty<ObjectHandle>();

        /// <summary>Finds the object that has this id in the editor.</summary>
        public ObjectHandle Find(string id)
        {
            Check(sortcore_find(_world, _encoder.Encode(id, nameof(id)), out ObjectHandle found));
            return found;
        }

        /// <summary>Is <see cref="Find"/>, but returns false if no object has the id.</summary>
        public bool TryFind(string id, out ObjectHandle found) =>
            CheckFound(sortcore_find(_world, _encoder.Encode(id, nameof(id)), out found));

        /// <summary>Finds the object that has this id in one level.</summary>
        public ObjectHandle FindIn(int level, string id)
        {
            Check(sortcore_find_in(_world, level, _encoder.Encode(id, nameof(id)), out var found));
            return found;
        }

        /// <summary>Lists all objects except the tiles.</summary>
        public ReadOnlySpan<ObjectHandle> GetObjects()
        {
            Check(sortcore_get_objects(_world, out ObjectHandle* objects, out nuint count));
            return CopyList(objects, count, ref _objects);
        }

        /// <summary>Returns an object's state. Only a name's first use allocates.</summary>
        public State GetState(ObjectHandle obj)
        {
            Check(sortcore_get_state(_world, obj, out NativeState state));
            return Copied(new State(state, _decoder));
        }

        /// <summary>Returns a new copy of an object's properties, with its prop's.</summary>
        public IReadOnlyDictionary<string, Property> GetProperties(ObjectHandle obj)
        {
            Check(sortcore_get_state(_world, obj, out NativeState state));
            return Copied(state.Properties.ToDictionary(_decoder));
        }

        /// <summary>Returns one of those properties, or null, without copying the rest.</summary>
        public Property? FindProperty(ObjectHandle obj, string name)
        {
            Check(sortcore_get_state(_world, obj, out NativeState state));
            NativeProperty* found =
                sortcore_find_property(state.Properties, _encoder.Encode(name, nameof(name)));
            return Copied<Property?>(found == null ? null : new Property(*found, _decoder));
        }

        /// <summary>Makes an object from a prop, "set/name", and lists it last.</summary>
        public ObjectHandle Add(string prop, int layer, int x, int y, int z)
        {
            byte[] name = _encoder.Encode(prop, nameof(prop));
            Check(sortcore_add(_world, name, layer, x, y, z, out ObjectHandle added));
            return added;
        }

        /// <summary>Removes an object and its pins, and detaches what it holds.</summary>
        public void Remove(ObjectHandle obj) => Check(sortcore_remove(_world, obj));

        /// <summary>Moves an object to a position. It has no effect on a held object.</summary>
        public void Move(ObjectHandle obj, int x, int y, int z) =>
            Check(sortcore_move(_world, obj, x, y, z));

        /// <summary>Mirrors art and shape. A held object flips relative to its holder.</summary>
        public void Flip(ObjectHandle obj, bool flipped) =>
            Check(sortcore_flip(_world, obj, flipped));

        /// <summary>Starts an animation, unless it plays already. Null is the default.</summary>
        public void Animate(ObjectHandle obj, string? animation)
        {
            byte[]? name = _encoder.EncodeOptional(animation, nameof(animation));
            Check(sortcore_animate(_world, obj, name));
        }

        /// <summary>Puts an object's animation at this many milliseconds from its start.</summary>
        public void SetTime(ObjectHandle obj, long time) =>
            Check(sortcore_set_time(_world, obj, time));

        /// <summary>Advances every animation. Call it once in a tick, after the moves.</summary>
        public void Advance(int milliseconds) => Check(sortcore_advance(_world, milliseconds));

        /// <summary>Overrules the shapes of two objects, whose layers must sort together.</summary>
        public void Pin(ObjectHandle behind, ObjectHandle front) =>
            Check(sortcore_pin(_world, behind, front));

        /// <summary>Removes a pin.</summary>
        public void Unpin(ObjectHandle behind, ObjectHandle front) =>
            Check(sortcore_unpin(_world, behind, front));

        /// <summary>
        /// Puts an object in a socket of another. It follows the socket from frame to frame, and
        /// nothing is drawn between the two. Their layers must sort together.
        /// </summary>
        public void Attach(ObjectHandle held, ObjectHandle holder, string socket) =>
            Check(sortcore_attach(_world, held, holder, _encoder.Encode(socket, nameof(socket))));

        /// <summary>Leaves an object where it was held.</summary>
        public void Detach(ObjectHandle held) => Check(sortcore_detach(_world, held));

        /// <summary>Returns where a socket is now.</summary>
        public Vec3 GetSocket(ObjectHandle obj, string socket)
        {
            byte[] name = _encoder.Encode(socket, nameof(socket));
            Check(sortcore_get_socket(_world, obj, name, out Vec3 position));
            return position;
        }
    }
}
