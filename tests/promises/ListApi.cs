// Lists the C# API. It is part of the binding's test program, which prints it when given `api`.

using System.Reflection;
using System.Runtime.CompilerServices;

static class ListApi
{
    private const BindingFlags Declared =
        BindingFlags.Public | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly;

    private static readonly NullabilityInfoContext Nullability = new();

    public static IEnumerable<string> Lines(Assembly assembly) =>
        from type in assembly.GetExportedTypes()
        // A fixed buffer has a type that no program can name.
        where !type.IsDefined(typeof(CompilerGeneratedAttribute))
        from fact in type.IsEnum ? EnumFacts(type) : TypeFacts(type)
        select $"{type.FullName}: {fact}";

    private static IEnumerable<string> EnumFacts(Type type) =>
        type.GetFields(BindingFlags.Public | BindingFlags.Static)
            .Select(Field)
            .Append($"enum of {Name(type.GetEnumUnderlyingType())}")
            .Concat(type.IsDefined(typeof(FlagsAttribute)) ? ["flags"] : []);

    private static IEnumerable<string> TypeFacts(Type type)
    {
        yield return $"extends {Name(type.BaseType)}";
        if (type.IsValueType && !HasReferences(type))
            yield return "unmanaged";
        foreach (Type face in type.GetInterfaces().Except(type.BaseType.GetInterfaces()))
            yield return $"implements {Name(face)}";
        foreach (FieldInfo field in type.GetFields(Declared))
            yield return Field(field);
        foreach (ConstructorInfo constructor in type.GetConstructors())
            yield return $"new({Parameters(constructor)})";
        // Properties and operators are among the methods.
        foreach (MethodInfo method in type.GetMethods(Declared))
        {
            string modifier = method.IsStatic ? "static " : "";
            yield return $"{modifier}{method.Name}({Parameters(method)}) -> {TypeOf(method.ReturnParameter)}";
        }
    }

    private static bool HasReferences(Type type) =>
        (bool)typeof(RuntimeHelpers).GetMethod(nameof(RuntimeHelpers.IsReferenceOrContainsReferences))
            .MakeGenericMethod(type).Invoke(null, null);

    private static string Field(FieldInfo field) =>
        field.IsLiteral ? $"{field.Name} = {field.GetRawConstantValue()}" : $"{Name(field.FieldType)} {field.Name}";

    private static string Parameters(MethodBase method) =>
        string.Join(", ", method.GetParameters().Select(it =>
            $"{(it.IsOut ? "out " : "")}{TypeOf(it)} {it.Name}{(it.HasDefaultValue ? $" = {Default(it)}" : "")}"));

    private static object Default(ParameterInfo parameter) =>
        parameter.DefaultValue is string text ? $"\"{text}\"" : parameter.DefaultValue ?? "default";

    private static string TypeOf(ParameterInfo parameter)
    {
        Type type = parameter.ParameterType;
        bool isNullable = !type.IsValueType && Nullability.Create(parameter).ReadState == NullabilityState.Nullable;
        return Name(type) + (isNullable ? "?" : "");
    }

    private static string Name(Type type) =>
        type.IsGenericType
            ? $"{type.Name.Split('`')[0]}<{string.Join(", ", type.GetGenericArguments().Select(Name))}>"
            : type.Name;
}
