using System.Reflection;
using System.Reflection.Metadata;
using System.Reflection.Metadata.Ecma335;
using System.Reflection.PortableExecutable;
using System.Runtime.InteropServices;
using System.Runtime.Loader;
using System.Text.RegularExpressions;
using Upstage;
using static System.Reflection.BindingFlags;

// Describes the compiled binding, in the lines that header.py gives for sortcore.h.
internal static class Declarations
{
    private static Assembly Binding => typeof(World).Assembly;

    public static IEnumerable<string> Functions() =>
        from method in Binding.GetType("Upstage.Native.Functions")!.GetMethods(Public | Static)
        let kinds = method.GetParameters().Prepend(method.ReturnParameter).Select(KindOf)
        select string.Join(' ', kinds.Prepend(method.Name));

    public static IEnumerable<string> Values() =>
        from type in Binding.GetExportedTypes()
        where type.IsEnum
        from field in type.GetFields(Public | Static)
        let prefix = type == typeof(Result) ? "" : type.Name.Replace("Type", "")
        select $"{Plain(prefix + field.Name)} {field.GetRawConstantValue()}";

    public static IEnumerable<string> Layout()
    {
        // In C, a handle is a number and a tint is an array. The others are managed copies.
        Type[] absent =
            [typeof(ObjectHandle), typeof(Tint), typeof(Property), typeof(State), typeof(Socket)];
        foreach (Type type in Binding.GetTypes().Except(absent).Where(IsStruct))
        {
            yield return $"{Plain(type.Name)} {Marshal.SizeOf(type)}";
            foreach (FieldInfo field in type.GetFields(Public | NonPublic | Instance))
            {
                string name = $"{Plain(type.Name)}.{Plain(field.Name)}";
                yield return $"{name} {Marshal.OffsetOf(type, field.Name)} {SizeOf(field)}";
            }
        }
    }

    // Lists the public members that none of the programs refers to.
    public static IEnumerable<string> UnusedBy(string[] programs)
    {
        HashSet<int> used = programs.SelectMany(ReferencesOf)
            .Where(member => member.Module == typeof(World).Module)
            .Select(member => member.MetadataToken).ToHashSet();
        return
            from type in Binding.GetExportedTypes()
            from member in type.GetMembers(Public | Static | Instance | DeclaredOnly)
            where NeedsUse(member) && !used.Contains(member.MetadataToken)
            select $"{type.Name}.{member.Name}";
    }

    // A property counts by its accessors, and an override is called through its base.
    private static bool NeedsUse(MemberInfo member) => member switch
    {
        MethodInfo method => method.GetBaseDefinition() == method,
        FieldInfo field => !field.IsSpecialName,
        _ => member is ConstructorInfo,
    };

    private static MemberInfo[] ReferencesOf(string program)
    {
        using var file = new PEReader(File.OpenRead(program));
        MetadataReader metadata = file.GetMetadataReader();
        Module module = new AssemblyLoadContext(null).LoadFromAssemblyPath(program).ManifestModule;
        return metadata.MemberReferences
            .Where(one => metadata.GetMemberReference(one).Parent.Kind == HandleKind.TypeReference)
            .Select(one => module.ResolveMember(MetadataTokens.GetToken(one))!).ToArray();
    }

    private static bool IsStruct(Type type) =>
        type is { IsValueType: true, IsEnum: false, IsNested: false };

    private static string Plain(string name) =>
        Regex.Replace(name, "^Native|^<|>.*|_", "").ToLowerInvariant();

    // A bool has four bytes here, so a struct that is not blittable differs from that of C.
    private static int SizeOf(FieldInfo field) =>
        Marshal.SizeOf(field.FieldType.IsEnum ? typeof(int) : field.FieldType);

    private static string KindOf(ParameterInfo parameter)
    {
        Type type = parameter.ParameterType;
        if ((type.GetElementType() ?? type) == typeof(bool) &&
            parameter.GetCustomAttribute<MarshalAsAttribute>()?.Value != UnmanagedType.U1)
        {
            return "a bool of four bytes";
        }
        bool isPointer = type.HasElementType || type == typeof(IntPtr) ||
                         type.IsSubclassOf(typeof(SafeHandle));
        return isPointer ? "pointer" : type.IsEnum ? type.GetEnumUnderlyingType().Name : type.Name;
    }
}
