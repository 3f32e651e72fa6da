using System;
using Upstage.Native;
using static Upstage.Native.Functions;

namespace Upstage
{
    public sealed unsafe partial class World
    {
        /// <summary>
        /// Gives a prop a new animation of one frame. The first one makes the prop and is its
        /// default. Later ones must name the same sockets in the same order.
        /// </summary>
        public void Define(string prop, string animation, ReadOnlySpan<Part> parts,
                           ReadOnlySpan<Socket> sockets = default)
        {
            using var memory = new DefinitionMemory();
            Check(sortcore_define(_world, _encoder.Encode(prop, nameof(prop)),
                                  new Utf8Encoder().Encode(animation, nameof(animation)),
                                  memory.LayOut(parts), (nuint)parts.Length,
                                  memory.LayOut(sockets), (nuint)sockets.Length));
        }

        /// <summary>
        /// Is <see cref="Define"/> with a role, and replaces the animation if the prop has it. A
        /// prop that is not solid sorts by its shapes, but blocks nobody and is no ground.
        /// </summary>
        public void Redefine(string prop, string animation, ReadOnlySpan<Part> parts,
                             ReadOnlySpan<Socket> sockets = default, Role role = Role.Scenery,
                             bool solid = true)
        {
            using var memory = new DefinitionMemory();
            var definition = new NativeDefinition
            {
                Parts = memory.LayOut(parts),
                PartCount = (nuint)parts.Length,
                Sockets = memory.LayOut(sockets),
                SocketCount = (nuint)sockets.Length,
                Role = role,
                NotSolid = solid ? (byte)0 : (byte)1,
            };
            Check(sortcore_redefine(_world, _encoder.Encode(prop, nameof(prop)),
                                    new Utf8Encoder().Encode(animation, nameof(animation)),
                                    definition));
        }

        /// <summary>Frees a prop. It fails while any object or tile uses it.</summary>
        public void FreeProp(string prop) =>
            Check(sortcore_free_prop(_world, _encoder.Encode(prop, nameof(prop))));
    }
}
