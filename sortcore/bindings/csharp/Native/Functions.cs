using System;
using System.Runtime.InteropServices;
using static System.Runtime.InteropServices.CallingConvention;

namespace Upstage.Native
{
    /// <summary>The functions of sortcore.h, in its order.</summary>
    internal static unsafe class Functions
    {
        public const string Library = "sortcore";

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern WorldHandle sortcore_create();

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void sortcore_destroy(IntPtr world);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr sortcore_error(WorldHandle world);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern NativeProperty* sortcore_find_property(
            in NativeProperties properties, byte[] name);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result sortcore_load(WorldHandle world, byte* json, nuint size);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result sortcore_get_level(WorldHandle world, out NativeLevel level);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result sortcore_add_layer(WorldHandle world, Sort sort, out int layer);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result sortcore_show_layer(
            WorldHandle world, int layer, [MarshalAs(UnmanagedType.U1)] bool visible,
            float opacity);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result sortcore_find(
            WorldHandle world, byte[] id, out ObjectHandle obj);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result sortcore_get_objects(
            WorldHandle world, out ObjectHandle* objects, out nuint count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result sortcore_get_state(
            WorldHandle world, ObjectHandle obj, out NativeState state);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result sortcore_add(
            WorldHandle world, byte[] prop, int layer, int x, int y, int z, out ObjectHandle obj);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result sortcore_remove(WorldHandle world, ObjectHandle obj);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result sortcore_move(
            WorldHandle world, ObjectHandle obj, int x, int y, int z);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result sortcore_flip(
            WorldHandle world, ObjectHandle obj, [MarshalAs(UnmanagedType.U1)] bool flipped);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result sortcore_animate(
            WorldHandle world, ObjectHandle obj, byte[]? animation);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result sortcore_set_time(
            WorldHandle world, ObjectHandle obj, long time);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result sortcore_advance(WorldHandle world, int milliseconds);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result sortcore_pin(
            WorldHandle world, ObjectHandle behind, ObjectHandle front);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result sortcore_unpin(
            WorldHandle world, ObjectHandle behind, ObjectHandle front);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result sortcore_attach(
            WorldHandle world, ObjectHandle held, ObjectHandle holder, byte[] socket);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result sortcore_detach(WorldHandle world, ObjectHandle held);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result sortcore_get_socket(
            WorldHandle world, ObjectHandle obj, byte[] socket, out Vec3 position);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result sortcore_draw_list(
            WorldHandle world, in Rect viewport, out Sprite* sprites, out nuint count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result sortcore_get_ground(
            WorldHandle world, int x, int y, int z, ObjectHandle ignored, out Ground ground);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result sortcore_define(
            WorldHandle world, byte[] prop, byte[] animation, NativePart* parts, nuint partCount,
            NativeSocket* sockets, nuint socketCount);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result sortcore_redefine(
            WorldHandle world, byte[] prop, byte[] animation, in NativeDefinition definition);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result sortcore_free_prop(WorldHandle world, byte[] prop);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result sortcore_get_traits(
            WorldHandle world, ObjectHandle obj, out Traits traits);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result sortcore_face(
            WorldHandle world, ObjectHandle obj, byte[] action, int x, int z);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result sortcore_get_ended(
            WorldHandle world, out ObjectHandle* objects, out nuint count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result sortcore_scale(
            WorldHandle world, ObjectHandle obj, int percent);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result sortcore_get_draw_sizes(
            WorldHandle world, out Vec2* sizes, out nuint count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result sortcore_get_sides(
            WorldHandle world, out Side* sides, out nuint count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result sortcore_set_sides(WorldHandle world, Side* sides, nuint count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result sortcore_teleport(
            WorldHandle world, ObjectHandle obj, int x, int y, int z);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result sortcore_move_body(
            WorldHandle world, ObjectHandle obj, int x, int y, int z, out Motion motion);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result sortcore_set_walk(WorldHandle world, int step, Rect* area);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result sortcore_put_down(
            WorldHandle world, ObjectHandle held, [MarshalAs(UnmanagedType.U1)] out bool done);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result sortcore_find_overlaps(
            WorldHandle world, in Box box, out ObjectHandle* objects, out nuint count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result sortcore_load_at(
            WorldHandle world, byte* json, nuint size, int x, int y, int z, out int level);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result sortcore_unload(WorldHandle world, int level);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result sortcore_find_in(
            WorldHandle world, int level, byte[] id, out ObjectHandle obj);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result sortcore_get_cell(
            WorldHandle world, int level, int layer, int x, int z, out Vec2 cell);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result sortcore_get_tile(
            WorldHandle world, int level, int layer, int column, int row, out ObjectHandle tile);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result sortcore_set_tile(
            WorldHandle world, int level, int layer, int column, int row, byte[]? prop,
            [MarshalAs(UnmanagedType.U1)] bool flipped, out ObjectHandle tile);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result sortcore_set_camera(WorldHandle world, Vec2* centre);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result sortcore_get_scrolling(
            WorldHandle world, int layer, out Scrolling scrolling);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result sortcore_set_cutting(
            WorldHandle world, [MarshalAs(UnmanagedType.U1)] bool cutting);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result sortcore_keep_whole(
            WorldHandle world, ObjectHandle obj, [MarshalAs(UnmanagedType.U1)] bool whole);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result sortcore_update_indices(
            WorldHandle world, in Rect viewport, int limit, out DrawIndex* changes,
            out nuint count);
    }
}
