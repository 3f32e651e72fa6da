using System;
using System.Collections.Generic;
using System.Text;

namespace Upstage.Native
{
    /// <summary>Turns a world's C strings into strings, and allocates each only once.</summary>
    internal sealed class Utf8Decoder
    {
        private readonly Dictionary<IntPtr, string> _known = new();
        private char[] _characters = Array.Empty<char>();

        public unsafe string Decode(IntPtr text)
        {
            byte* bytes = (byte*)text;
            int size = 0;
            while (bytes[size] != 0)
            {
                ++size;
            }
            Buffers.Reserve(ref _characters, size);
            int length = Encoding.UTF8.GetChars(new ReadOnlySpan<byte>(bytes, size), _characters);
            var characters = new ReadOnlySpan<char>(_characters, 0, length);

            // The library may have freed the address, and put another text there.
            if (!_known.TryGetValue(text, out string known) || !characters.SequenceEqual(known))
            {
                _known[text] = known = characters.ToString();
            }
            return known;
        }

        /// <summary>Lets go of the strings, so that levels that are gone leave none.</summary>
        public void Forget() => _known.Clear();
    }
}
