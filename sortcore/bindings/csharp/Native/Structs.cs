using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Upstage.Native
{
    // These are the structs of sortcore.h that hold pointers. The others are public as they are.
    // A C bool is a byte here, because the runtime would marshal a C# bool as four.

    [StructLayout(LayoutKind.Sequential)]
    internal struct NativeProperty
    {
        public IntPtr Name, Text;
        public long Integer;
        public double Number;
        public PropertyType Type;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct NativeProperties
    {
        public NativeProperty* Items;
        public nuint Count;

        public readonly Dictionary<string, Property> ToDictionary(Utf8Decoder decoder)
        {
            var properties = new Dictionary<string, Property>((int)Count);
            for (nuint i = 0; i < Count; ++i)
            {
                var property = new Property(Items[i], decoder);
                properties.TryAdd(property.Name, property);
            }
            return properties;
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct NativePage
    {
        public IntPtr File;
        public int Width, Height;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct NativeLayer
    {
        public IntPtr Name;
        public NativeProperties Properties;
        public Sort Sort;
        public float Opacity;
        public byte Visible;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct NativeMarker
    {
        public IntPtr Id, Shape;
        public double* Points;
        public nuint PointCount;
        public NativeProperties Properties;
        public int Layer;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct NativeLevel
    {
        public Rect Bounds;
        public NativePage* Pages;
        public nuint PageCount;
        public NativeLayer* Layers;
        public nuint LayerCount;
        public NativeMarker* Markers;
        public nuint MarkerCount;
        public NativeProperties Properties;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct NativeState
    {
        public IntPtr Id, Prop, Animation;
        public NativeProperties Properties;
        public ObjectHandle Holder;
        public long Time, Duration;
        public Vec3 Position;
        public Box Solid;
        public int Layer;
        public byte FlipX;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct NativePart
    {
        public Box Solid;
        public ushort* Heights;
        public Rect Art;
        public byte* Alpha;
        public int Page;
        public Vec2 Source;
        public Vec3 Reference;
        public NativePart* Follows;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct NativeSocket
    {
        public byte* Name;
        public Vec3 At;
        public int Part;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct NativeDefinition
    {
        public NativePart* Parts;
        public nuint PartCount;
        public NativeSocket* Sockets;
        public nuint SocketCount;
        public Role Role;
        public byte NotSolid;
    }
}
