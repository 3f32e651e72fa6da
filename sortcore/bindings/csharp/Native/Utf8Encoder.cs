using System;
using System.Text;

namespace Upstage.Native
{
    /// <summary>Turns names into C strings, in one buffer that it uses again.</summary>
    internal sealed class Utf8Encoder
    {
        private byte[] _bytes = Array.Empty<byte>();

        /// <summary>Returns bytes that last until the next call.</summary>
        public byte[] Encode(string text, string parameter)
        {
            if (text is null)
            {
                throw new ArgumentNullException(parameter);
            }
            // C would stop reading there, and find something else.
            if (text.Contains('\0', StringComparison.Ordinal))
            {
                throw new ArgumentException("A name cannot hold a zero character.", parameter);
            }
            Buffers.Reserve(ref _bytes, Encoding.UTF8.GetMaxByteCount(text.Length) + 1);
            _bytes[Encoding.UTF8.GetBytes(text, 0, text.Length, _bytes, 0)] = 0;
            return _bytes;
        }

        public byte[]? EncodeOptional(string? text, string parameter) =>
            text is null ? null : Encode(text, parameter);
    }
}
