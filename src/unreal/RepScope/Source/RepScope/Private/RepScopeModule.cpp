#include "Engine/World.h"
#include "HAL/FileManager.h"
#include "HAL/IConsoleManager.h"
#include "Misc/CommandLine.h"
#include "Misc/Parse.h"
#include "Misc/Paths.h"
#include "Modules/ModuleManager.h"
#include "RepScopeCapture.h"
#include "RepScopeSession.h"

DEFINE_LOG_CATEGORY_STATIC(LogRepScope, Log, All);

namespace {

TAutoConsoleVariable<int32> CVarBufferMegabytes(TEXT("RepScope.BufferMegabytes"), 512,
                                                TEXT("What the game may get ahead of the output by, from 1 to 4096."));

/// A relative path is under Saved/RepScope.
std::unique_ptr<repscope::Output> OutputFor(const FString& Destination) {
    if (repscope::isAddress(repscope::ToUtf8(Destination))) {
        return repscope::outputFor(repscope::ToUtf8(Destination));
    }
    const FString Path =
        FPaths::IsRelative(Destination) ? FPaths::ProjectSavedDir() / TEXT("RepScope") / Destination : Destination;
    IFileManager::Get().MakeDirectory(*FPaths::GetPath(Path), true);
    return repscope::fileOutput(
        repscope::ToUtf8(IFileManager::Get().ConvertToAbsolutePathForExternalAppForWrite(*Path)));
}

} // namespace

/// While it has a destination, makes one capture of each world that this process serves.
class FRepScopeModule final : public IModuleInterface {
public:
    void StartupModule() override {
        FParse::Value(FCommandLine::Get(), TEXT("-RepScope="), Destination);
        FWorldDelegates::OnWorldTickStart.AddRaw(this, &FRepScopeModule::OnTickStart);
        FWorldDelegates::OnWorldPostActorTick.AddRaw(this, &FRepScopeModule::OnPostActorTick);
        FWorldDelegates::LevelAddedToWorld.AddRaw(this, &FRepScopeModule::OnLevelChanged);
        FWorldDelegates::LevelRemovedFromWorld.AddRaw(this, &FRepScopeModule::OnLevelChanged);
        FWorldDelegates::OnWorldCleanup.AddRaw(this, &FRepScopeModule::OnWorldCleanup);
        AddCommand(TEXT("RepScope.Start"), TEXT("Records to FILE or HOST:PORT."), &FRepScopeModule::Start);
        AddCommand(TEXT("RepScope.Stop"), TEXT("Stops recording."), &FRepScopeModule::Stop);
        AddCommand(TEXT("RepScope.Mark"), TEXT("Bookmarks this moment with a label."), &FRepScopeModule::Mark);
    }

    void ShutdownModule() override {
        FWorldDelegates::OnWorldTickStart.RemoveAll(this);
        FWorldDelegates::OnWorldPostActorTick.RemoveAll(this);
        FWorldDelegates::LevelAddedToWorld.RemoveAll(this);
        FWorldDelegates::LevelRemovedFromWorld.RemoveAll(this);
        FWorldDelegates::OnWorldCleanup.RemoveAll(this);
        for (IConsoleObject* Command : Commands) {
            IConsoleManager::Get().UnregisterConsoleObject(Command);
        }
        EndCapture();
        for (const std::unique_ptr<repscope::Writer>& Last : Closing) {
            if (!Last->awaitOutcome(std::chrono::seconds(2))) {
                UE_LOG(LogRepScope, Warning, TEXT("Capture cut short: its output did not take the rest in time."));
            }
        }
        ReportClosed();
        Closing.clear();
    }

private:
    void AddCommand(const TCHAR* Name, const TCHAR* Help, void (FRepScopeModule::*Run)(const TArray<FString>&)) {
        Commands.Add(IConsoleManager::Get().RegisterConsoleCommand(
            Name, Help, FConsoleCommandWithArgsDelegate::CreateRaw(this, Run), ECVF_Default));
    }

    void Start(const TArray<FString>& Words) {
        EndCapture();
        Destination = Words.IsEmpty() ? FString(TEXT("capture.jsonl")) : FString::Join(Words, TEXT(" ")).TrimQuotes();
        LastWorld.Reset();
        UE_LOG(LogRepScope, Display, TEXT("Will record to %s from this process's next tick as a server."),
               *Destination);
    }

    void Stop(const TArray<FString>&) {
        EndCapture();
        Destination.Reset();
    }

    void Mark(const TArray<FString>& Words) {
        if (Out) {
            Out->mark(Words.IsEmpty() ? "mark" : repscope::ToUtf8(FString::Join(Words, TEXT(" "))));
        }
    }

    void OnTickStart(UWorld* World, ELevelTick, float) {
        if (Capture && !(Capture->IsLive() && Out->recording())) {
            EndCapture();
        }
        ReportClosed();
        UNetDriver* Driver = World->GetNetDriver();
        // A capture that failed is not tried again in the same world.
        if (!Capture && !Destination.IsEmpty() && Driver && Driver->IsServer() && World != LastWorld.Get()) {
            BeginCapture(*Driver);
            LastWorld = World;
        }
        if (Captures(World)) {
            Capture->OnTickStart();
        }
    }

    void OnPostActorTick(UWorld* World, ELevelTick, float) {
        if (Captures(World)) {
            Capture->OnPostActorTick();
        }
    }

    void OnLevelChanged(ULevel* Level, UWorld* World) {
        if (Level && Captures(World)) { // No level means all of them, as the world ends.
            Capture->OnLevelChanged(*Level);
        }
    }

    void OnWorldCleanup(UWorld* World, bool, bool) {
        if (Capture && Capture->GetWorld() == World) {
            EndCapture();
        }
    }

    bool Captures(const UWorld* World) const { return Capture && Capture->IsLive() && Capture->GetWorld() == World; }

    void BeginCapture(UNetDriver& Driver) {
        repscope::WriterOptions Options;
        Options.bufferBytes =
            static_cast<std::size_t>(FMath::Clamp(CVarBufferMegabytes.GetValueOnGameThread(), 1, 4096)) << 20;
        Options.closeTimeout = {}; // ShutdownModule does the waiting, so that it can log the outcome.
        Out = std::make_unique<repscope::Writer>(OutputFor(Destination), repscope::SessionOf(Driver), Options);
        Capture = std::make_unique<repscope::FCapture>(*Out, Driver);
        UE_LOG(LogRepScope, Display, TEXT("Recording %s to %s."), *Driver.GetWorld()->GetMapName(), *Destination);
    }

    void EndCapture() {
        Capture.reset();
        if (Out) {
            Out->finish();
            Closing.push_back(std::move(Out));
        }
    }

    void ReportClosed() {
        Closing.remove_if([](const std::unique_ptr<repscope::Writer>& Closed) {
            const repscope::Outcome* Outcome = Closed->outcome();
            if (Outcome && Outcome->problem.empty()) {
                UE_LOG(LogRepScope, Display, TEXT("Wrote %s."), UTF8_TO_TCHAR(Outcome->destination.c_str()));
            } else if (Outcome) {
                UE_LOG(LogRepScope, Warning, TEXT("Capture cut short: %s"), UTF8_TO_TCHAR(Outcome->problem.c_str()));
            }
            return Outcome != nullptr;
        });
    }

    FString Destination;
    TWeakObjectPtr<UWorld> LastWorld;
    TArray<IConsoleObject*> Commands;
    std::unique_ptr<repscope::Writer> Out;
    std::unique_ptr<repscope::FCapture> Capture;
    std::list<std::unique_ptr<repscope::Writer>> Closing;
};

IMPLEMENT_MODULE(FRepScopeModule, RepScope)
