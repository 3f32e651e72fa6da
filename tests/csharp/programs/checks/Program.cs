// Prints what the binding declares, or checks one of its promises on the export of the alley.
using System.Reflection;

const BindingFlags Own = BindingFlags.Public | BindingFlags.Instance | BindingFlags.DeclaredOnly;

if (args is ["promise", string name, string export])
{
    using var world = new Upstage.World();
    byte[] json = File.ReadAllBytes(export);
    world.Load(json);
    typeof(Promises).GetMethod(name)!.Invoke(new Promises(world, json), null);
    return;
}

IEnumerable<string> lines = args[0] switch
{
    "promises" => typeof(Promises).GetMethods(Own).Select(method => method.Name),
    "functions" => Declarations.Functions(),
    "values" => Declarations.Values(),
    "layout" => Declarations.Layout(),
    "unused" => Declarations.UnusedBy(args[1..]),
    _ => throw new ArgumentException($"There is no command {args[0]}."),
};
Console.WriteLine(string.Join('\n', lines));
