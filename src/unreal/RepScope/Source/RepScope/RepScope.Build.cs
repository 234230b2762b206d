using UnrealBuildTool;

public class RepScope : ModuleRules
{
    public RepScope(ReadOnlyTargetRules Target) : base(Target)
    {
        // The writer includes system headers directly, so it must not share a translation unit with the engine's.
        bUseUnity = false;
        PCHUsage = PCHUsageMode.NoPCHs;
        CppStandard = CppStandardVersion.Cpp20;

        PrivateDependencyModuleNames.AddRange(new[] { "Core", "CoreUObject", "Engine", "GameplayTags", "NetCore" });

        if (Target.Platform == UnrealTargetPlatform.Win64)
        {
            PublicSystemLibraries.Add("ws2_32.lib");
        }
    }
}
