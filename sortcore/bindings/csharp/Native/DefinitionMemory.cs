using System;
using System.Buffers;
using System.Collections.Generic;

namespace Upstage.Native
{
    /// <summary>Lays out parts and sockets for C. They last until it is disposed.</summary>
    internal sealed unsafe class DefinitionMemory : IDisposable
    {
        private readonly List<MemoryHandle> _handles = new();

        public NativePart* LayOut(ReadOnlySpan<Part> parts)
        {
            Part[] all = parts.ToArray();
            NativePart* native = Fix<NativePart>(new NativePart[all.Length]);
            for (int i = 0; i < all.Length; ++i)
            {
                Part part = all[i] ?? throw new ArgumentException("A part is null.", nameof(parts));
                // C takes the lengths of both arrays on trust.
                if (!Covers(part.Heights, part.Solid.Size.X, part.Solid.Size.Z) ||
                    !Covers(part.Alpha, part.Art.Width, part.Art.Height))
                {
                    throw new ArgumentException(
                        $"Part {i} needs one height for each column and one alpha for each pixel.",
                        nameof(parts));
                }
                int followed = part.Follows is null ? -1 : Array.IndexOf(all, part.Follows);
                if (part.Follows is not null && followed < 0)
                {
                    throw new ArgumentException(
                        $"Part {i} follows a part of another prop.", nameof(parts));
                }
                native[i] = new NativePart
                {
                    Solid = part.Solid,
                    Heights = part.Heights.IsEmpty ? null : Fix(part.Heights),
                    Art = part.Art,
                    Alpha = part.Alpha.IsEmpty ? null : Fix(part.Alpha),
                    Page = part.Page,
                    Source = part.Source,
                    Reference = part.Reference,
                    Follows = followed < 0 ? null : native + followed,
                };
            }
            return native;
        }

        public NativeSocket* LayOut(ReadOnlySpan<Socket> sockets)
        {
            NativeSocket* native = Fix<NativeSocket>(new NativeSocket[sockets.Length]);
            for (int i = 0; i < sockets.Length; ++i)
            {
                Socket socket = sockets[i];
                byte* name = Fix<byte>(new Utf8Encoder().Encode(socket.Name, nameof(sockets)));
                native[i] = new NativeSocket { Name = name, At = socket.At, Part = socket.Part };
            }
            return native;
        }

        public void Dispose() => _handles.ForEach(handle => handle.Dispose());

        private static bool Covers<T>(ReadOnlyMemory<T> cells, long columns, long rows) =>
            cells.IsEmpty || cells.Length == columns * rows;

        private T* Fix<T>(ReadOnlyMemory<T> items) where T : unmanaged
        {
            MemoryHandle handle = items.Pin();
            _handles.Add(handle);
            return (T*)handle.Pointer;
        }
    }
}
