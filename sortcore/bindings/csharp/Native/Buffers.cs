using System;

namespace Upstage.Native
{
    /// <summary>Grows the arrays that a world uses again from call to call.</summary>
    internal static class Buffers
    {
        /// <summary>Makes room for a number of items. It does not keep those that it had.</summary>
        public static void Reserve<T>(ref T[] buffer, int count)
        {
            if (buffer.Length < count)
            {
                buffer = new T[Math.Max(count, 2 * buffer.Length)];
            }
        }
    }
}
