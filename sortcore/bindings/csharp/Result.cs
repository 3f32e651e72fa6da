namespace Upstage
{
    /// <summary>Why a call failed. Later versions may add values.</summary>
    public enum Result
    {
        /// <summary>The call did not fail.</summary>
        Ok = 0,

        /// <summary>A value is past a limit, or the request is impossible.</summary>
        BadArgument = 1,

        /// <summary>The object was removed, or belongs to another world or load.</summary>
        BadHandle = 2,

        /// <summary>The bytes are not an export that this version can read.</summary>
        BadExport = 3,

        /// <summary>No object, prop, animation or socket has that name.</summary>
        NotFound = 4,

        /// <summary>The world may refuse all else until it is loaded again.</summary>
        OutOfMemory = 5,
    }
}
