using System;
using static Upstage.Native.Functions;

namespace Upstage
{
    public sealed unsafe partial class World
    {
        private Sprite[] _sprites = Array.Empty<Sprite>();
        private Vec2[] _drawSizes = Array.Empty<Vec2>();
        private DrawIndex[] _drawIndices = Array.Empty<DrawIndex>();

        /// <summary>Lists the sprites that reach into the viewport, back to front.</summary>
        public ReadOnlySpan<Sprite> DrawList(Rect viewport)
        {
            Check(sortcore_draw_list(_world, viewport, out Sprite* sprites, out nuint count));
            return CopyList(sprites, count, ref _sprites);
        }

        /// <summary>
        /// Returns the size on screen of each sprite of the last draw list. It differs from that of
        /// the source only for a scaled object.
        /// </summary>
        public ReadOnlySpan<Vec2> GetDrawSizes()
        {
            Check(sortcore_get_draw_sizes(_world, out Vec2* sizes, out nuint count));
            return CopyList(sizes, count, ref _drawSizes);
        }

        /// <summary>
        /// Gives each sprite in the viewport an index below the limit, and lists those whose index
        /// differs from that of the last call. No sprite is cut, and the camera is ignored.
        /// </summary>
        public ReadOnlySpan<DrawIndex> UpdateIndices(Rect viewport, int limit)
        {
            Check(sortcore_update_indices(_world, viewport, limit, out var changes, out var count));
            return CopyList(changes, count, ref _drawIndices);
        }

        /// <summary>
        /// Sets the point of the screen that is in the middle of the view. Draw lists then move and
        /// repeat each layer as the level says. With null, layers stay where they are stored.
        /// </summary>
        public void SetCamera(Vec2? centre)
        {
            Vec2 value = centre.GetValueOrDefault();
            Check(sortcore_set_camera(_world, centre.HasValue ? &value : null));
        }

        /// <summary>Returns how a layer repeats, and how far the camera has moved it.</summary>
        public Scrolling GetScrolling(int layer)
        {
            Check(sortcore_get_scrolling(_world, layer, out Scrolling scrolling));
            return scrolling;
        }

        /// <summary>
        /// Lets draw lists cut a sprite where no order of whole sprites is right. Until this is
        /// called, a world cuts while any loaded level says so.
        /// </summary>
        public void SetCutting(bool cutting) => Check(sortcore_set_cutting(_world, cutting));

        /// <summary>Says that an object must not be cut. Its neighbours are cut instead.</summary>
        public void KeepWhole(ObjectHandle obj, bool whole) =>
            Check(sortcore_keep_whole(_world, obj, whole));
    }
}
