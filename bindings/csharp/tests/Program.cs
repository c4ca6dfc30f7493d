// Runs every public method of the classes named *Tests. With `layouts` it describes the structs
// instead, and with `api` it lists what is public.

global using Sudokit;
global using static Checks;

using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.Json;

if (args is ["api"])
{
    foreach (string line in ListApi.Lines(typeof(Game).Assembly))
        Console.WriteLine(line);
    return 0;
}

if (args is ["layouts"])
{
    const BindingFlags Fields = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;
    // The engine never sees Settings, which wraps its struct.
    var structs = typeof(Game).Assembly.GetTypes()
        .Where(type => type.IsLayoutSequential && !type.IsNested && type != typeof(Settings));
    Console.WriteLine(JsonSerializer.Serialize(structs.ToDictionary(
        type => type.Name,
        type => type.GetFields(Fields)
            .Select(field => (int)Marshal.OffsetOf(type, field.Name))
            .Prepend(Marshal.SizeOf(type)))));
    return 0;
}

MethodInfo[] tests = typeof(Checks).Assembly.GetTypes()
    .Where(type => type.Name.EndsWith("Tests"))
    .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))
    .ToArray();
int failed = 0;
foreach (MethodInfo test in tests)
{
    try
    {
        test.CreateDelegate<Action>()();
    }
    catch (Exception error)
    {
        Console.Error.WriteLine($"{test.Name}: {error}");
        failed++;
    }
}
Console.WriteLine($"{tests.Length - failed} of {tests.Length} passed");
return failed == 0 && tests.Length > 0 ? 0 : 1;
