using Microsoft.Win32.SafeHandles;

namespace Upstage.Native
{
    /// <summary>Owns a sortcore_world. The runtime refuses to pass it once it is closed.</summary>
    internal sealed class WorldHandle : SafeHandleZeroOrMinusOneIsInvalid
    {
        public WorldHandle() : base(ownsHandle: true)
        {
        }

        protected override bool ReleaseHandle()
        {
            Functions.sortcore_destroy(handle);
            return true;
        }
    }
}
