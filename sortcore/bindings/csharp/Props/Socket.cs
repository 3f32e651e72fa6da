namespace Upstage
{
    /// <summary>A place where a prop holds another object.</summary>
    public readonly struct Socket
    {
        /// <summary>Makes a socket for <see cref="World.Define"/>.</summary>
        public Socket(string name, Vec3 at, int part = 0) => (Name, At, Part) = (name, at, part);

        /// <summary>The name that <see cref="World.Attach"/> takes.</summary>
        public string Name { get; }

        /// <summary>Its offset from the unflipped object.</summary>
        public Vec3 At { get; }

        /// <summary>The index of the part whose place in the order a held object shares.</summary>
        public int Part { get; }
    }
}
