# The C# binding. docs/csharp.md has the usage.

CSHARP := bindings/csharp
# MSBuild reads properties from the environment too. Nothing is downloaded or sent, and no server
# is left running.
DOTNET_ENV = SudokitNative="$(NATIVE)" RestoreSources="$(CURDIR)/$(CSHARP)" NuGetAudit=false \
	UseSharedCompilation=false MSBUILDDISABLENODEREUSE=1 DOTNET_NOLOGO=1 \
	DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=true \
	DOTNET_GENERATE_ASPNET_CERTIFICATE=false DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 DOTNET_TieredPGO=0

.PHONY: csharp-abi test-csharp parity-csharp

# Rewrites the binding's raw layer from the header. Needs Node.
csharp-abi:
	node $(CSHARP)/generator/generate.mjs

# Needs Node and the .NET 8 SDK.
test-csharp: library
	$(DOTNET_ENV) node --test $(CSHARP)/tests/main.mjs

# Needs the .NET 8 SDK. Standard output has the scripted game alone.
parity-csharp: library
	$(DOTNET_ENV) dotnet build tests/parity/csharp -v quiet --artifacts-path build/csharp >&2
	$(DOTNET_ENV) dotnet build/csharp/bin/Play/debug/Play.dll
