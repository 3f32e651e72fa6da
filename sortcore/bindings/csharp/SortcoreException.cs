using System;

namespace Upstage
{
    /// <summary>A call failed, and changed nothing in the world. The message says why.</summary>
    public sealed class SortcoreException : Exception
    {
        internal SortcoreException(Result result, string message) : base(message) =>
            Result = result;

        /// <summary>The code that the call returned.</summary>
        public Result Result { get; }
    }
}
