using Upstage.Native;

namespace Upstage
{
    /// <summary>A copy of an object's state. See also <see cref="World.GetProperties"/>.</summary>
    public readonly struct State
    {
        internal State(in NativeState state, Utf8Decoder decoder)
        {
            Id = decoder.Decode(state.Id);
            Prop = decoder.Decode(state.Prop);
            Animation = decoder.Decode(state.Animation);
            (Holder, Time, Duration) = (state.Holder, state.Time, state.Duration);
            (Position, Solid) = (state.Position, state.Solid);
            (Layer, FlipX) = (state.Layer, state.FlipX != 0);
        }

        /// <summary>It is empty for tiles and objects from <see cref="World.Add"/>.</summary>
        public string Id { get; }

        /// <summary>It has the form "set/name".</summary>
        public string Prop { get; }

        /// <summary>It is empty for a prop at rest.</summary>
        public string Animation { get; }

        /// <summary>It is <see cref="ObjectHandle.None"/> if the object is not held.</summary>
        public ObjectHandle Holder { get; }

        /// <summary>The milliseconds since its animation began.</summary>
        public long Time { get; }

        /// <summary>The milliseconds in one loop of its animation.</summary>
        public long Duration { get; }

        /// <summary>Where it is, held or not. A shadow is drawn below this.</summary>
        public Vec3 Position { get; }

        /// <summary>The box around the shapes it sorts by, in the world.</summary>
        public Box Solid { get; }

        /// <summary>The index of its layer.</summary>
        public int Layer { get; }

        /// <summary>Whether it is drawn flipped, held or not.</summary>
        public bool FlipX { get; }
    }
}
