using System;
using System.Runtime.InteropServices;
using Upstage.Native;
using static Upstage.Native.Functions;

namespace Upstage
{
    /// <summary>
    /// A level, or several: the layers, the objects on them, and the props that objects are made
    /// from. Load an export, move things, and draw <see cref="DrawList"/>.
    /// </summary>
    /// <remarks>
    /// A call that fails throws <see cref="SortcoreException"/>, and changes nothing. A span that a
    /// method returns is overwritten by the next call of that method. One world is for one thread
    /// at a time, queries included.
    /// </remarks>
    public sealed unsafe partial class World : IDisposable
    {
        private readonly WorldHandle _world = sortcore_create();
        private readonly Utf8Encoder _encoder = new();
        private readonly Utf8Decoder _decoder = new();

        /// <summary>Makes an empty world without layers.</summary>
        public World()
        {
            if (_world.IsInvalid)
            {
                throw new SortcoreException(Result.OutOfMemory, "there is no memory for a world");
            }
        }

        /// <summary>Frees the world. Other calls then throw ObjectDisposedException.</summary>
        public void Dispose() => _world.Dispose();

        private void Check(Result result)
        {
            if (result != Result.Ok)
            {
                string message = Copied(Marshal.PtrToStringUTF8(sortcore_error(_world)));
                throw new SortcoreException(result, message);
            }
        }

        private bool CheckFound(Result result)
        {
            if (result == Result.NotFound)
            {
                return false;
            }
            Check(result);
            return true;
        }

        // The collector must not free the world while its memory is being copied.
        private T Copied<T>(T copy)
        {
            GC.KeepAlive(_world);
            return copy;
        }

        // A span of the library's own memory could outlive that memory.
        private ReadOnlySpan<T> CopyList<T>(T* items, nuint count, ref T[] buffer)
            where T : unmanaged
        {
            int length = checked((int)count);
            Buffers.Reserve(ref buffer, length);
            new ReadOnlySpan<T>(items, length).CopyTo(buffer);
            return Copied(buffer).AsSpan(0, length);
        }
    }
}
