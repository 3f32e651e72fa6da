using System.Runtime.InteropServices;

namespace Upstage
{
    /// <summary>The side that a character keeps while it is inside a piece of scenery.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Side
    {
        /// <summary>Makes a side again, for example from a replay file.</summary>
        public Side(ObjectHandle character, ObjectHandle scenery, int characterPart,
                    int sceneryPart, bool inFront)
        {
            (Character, Scenery) = (character, scenery);
            (CharacterPart, SceneryPart) = (characterPart, sceneryPart);
            _inFront = inFront ? (byte)1 : (byte)0;
        }

        /// <summary>The object that entered.</summary>
        public ObjectHandle Character { get; }

        /// <summary>The object whose solid it entered.</summary>
        public ObjectHandle Scenery { get; }

        /// <summary>The index of the character's part.</summary>
        public int CharacterPart { get; }

        /// <summary>The index of the scenery's part.</summary>
        public int SceneryPart { get; }

        private readonly byte _inFront;

        /// <summary>Whether the character is in front.</summary>
        public bool InFront => _inFront != 0;
    }
}
