package dev.repscope.project.source;

import static dev.repscope.event.ActorField.ALWAYS_RELEVANT;
import static dev.repscope.event.ActorField.MIN_NET_UPDATE_FREQUENCY;
import static dev.repscope.event.ActorField.NET_DORMANCY;
import static dev.repscope.event.ActorField.NET_PRIORITY;
import static dev.repscope.event.ActorField.NET_UPDATE_FREQUENCY;
import static dev.repscope.event.ActorField.REMOTE_ROLE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.event.ActorField;
import dev.repscope.event.Condition;
import dev.repscope.event.Dormancy;
import dev.repscope.event.Role;
import dev.repscope.project.source.NativeClass.Stated;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NativeClassTest {
    private static final String HEADER = """
            #ifndef DOOR_H
            #define DOOR_H
            #include "Net/Tuning.h"
            DECLARE_MULTICAST_DELEGATE_OneParam(FOnOpen, class ADoor*)
            UCLASS(meta = (DisplayName = "A; door {"))
            class GAME_API ADoor final : public AActor, public IUsable
            {
                GENERATED_BODY()
            public:
                ADoor();
                static constexpr float Own = 7.f;
                UPROPERTY(EditAnywhere, replicatedUsing = OnRep_Open) uint8 bOpen : 1;
                UPROPERTY(Replicated) FLock Lock{};
                UPROPERTY(meta = (Replicated)) float Speed = 2.f;
                UFUNCTION(reliable, client) void Creak(int32 Loudness = 3);
                UFUNCTION(NetMulticast, Unreliable)
                void Slam();
                UFUNCTION(Server, Reliable, WithValidation) void Push();
                bool operator==(const ADoor& Other) const { return true; }
                virtual bool IsNetRelevantFor(const AActor* Viewer, const AActor* Target, const FVector& From) const override;
            };
            #endif
            """;

    @TempDir
    Path folder;

    private String engine = "5.5";

    @BeforeEach
    void writeHeaders() throws IOException {
        Files.writeString(folder.resolve("Door.h"), HEADER);
        Files.writeString(Files.createDirectory(folder.resolve("Net")).resolve("Tuning.h"), """
                #define SUM 100 + 50
                namespace Near { constexpr float Range = 30.f; inline constexpr auto Twice{Range * 2}; }
                namespace Far { const int32 Range = 901; }
                extern const float Shared;
                const float Circle = Circle + 1;
                static float Tweakable = 4.f;
                """);
        Files.writeString(folder.resolve("Net/Tuning.cpp"), "#define Own 99\nconst float Shared = 12.5f;");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "66.f | 66",
                "1'000.5e-1F | 100.05",
                "0x10 + 010 | 24",
                "7 / 2 | 3",
                "1 + 2 * -(3 - 5.f) | 5",
                "FMath::Square(30.f) / 1.5f | 600",
                "FMath::Square<float>(50000) | 2500000000",
                "static_cast<float>(1) / (float)4 + float(1) | 1.25",
                "Own + ThisClass::Own + ADoor::Own | 21",
                "Near::Twice + Far::Range / 2 | 510",
                "SUM * 2 | 200",
                "Shared | 12.5",
                "GetNetUpdateFrequency() / 4 + NetUpdateFrequency | 125",
                "true ? 1 : 2.f | 1"
            })
    void constantExpressionsFollowTheRulesOfCpp(String expression, double value) throws IOException {
        Stated priority = constructing("NetPriority = " + expression + ";").get(NET_PRIORITY);

        assertThat(priority).isEqualTo(new Stated(value, folder.resolve("Door.cpp") + ":3", ""));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "NetPriority = Range;",
                "NetPriority = Tweakable;",
                "NetPriority = Circle;",
                "NetPriority = Speed;",
                "NetPriority = 50000 * 50000;",
                "NetPriority = 1 / 0;",
                "NetPriority = 1 << 2;",
                "NetPriority = GetDefault<USettings>()->Priority;",
                "NetPriority *= 2;",
                "float Own = 1; Own++; NetPriority = Own;",
                "if (IsRunningDedicatedServer()) NetPriority = 2;",
                "if (A) { B(); } else { { NetPriority = 2; } }",
                "if (A) return; NetPriority = 2;",
                "OnHit.AddLambda([this] { NetPriority = 2; });",
                "\n#if MY_FLAG\nNetPriority = 2;\n#endif\n",
                "\n#if MY_FLAG\nNetPriority = 2;\n#else\nNetPriority = 3;\n#endif\n"
            })
    void anythingElseIsNamedAndNotGuessed(String statements) throws IOException {
        Stated priority = constructing(statements).get(NET_PRIORITY);

        assertThat(priority.value()).isNull();
        assertThat(priority.whyUnknown()).contains("NetPriority");
    }

    @Test
    void everySpellingOfAWriteCountsAndNothingThatOnlyLooksLikeOne() throws IOException {
        Map<ActorField, Object> values = new HashMap<>();
        constructing("""
                        UE_LOG(LogNet, Log, TEXT("NetPriority = 9; }"))
                        this->bReplicates = bAlwaysRelevant = true; AActor::SetNetUpdateFrequency(20);
                        const float Half = NetUpdateFrequency / 2; // NetPriority = 9;
                        MinNetUpdateFrequency = Half; MinNetUpdateFrequency *= 0.5f;
                        /* NetPriority = 9; */ Info.NetPriority = 9; Other->NetPriority = 9;
                        if (A) { B(R"x(" NetPriority = 9;)x"); }
                        NetDormancy = ENetDormancy::DORM_Initial;
                        #if 0
                        it's off: NetPriority = 9;
                        #elif WITH_EDITOR
                        NetPriority = 9;
                        #endif
                        """).forEach((field, stated) -> values.put(field, stated.value()));

        assertThat(values)
                .isEqualTo(Map.of(
                        REMOTE_ROLE,
                        Role.SIMULATED_PROXY,
                        ALWAYS_RELEVANT,
                        true,
                        NET_UPDATE_FREQUENCY,
                        20.0,
                        MIN_NET_UPDATE_FREQUENCY,
                        5.0,
                        NET_DORMANCY,
                        Dormancy.INITIAL));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "5.5; ENGINE_MAJOR_VERSION >= 5 && ENGINE_MINOR_VERSION >= 5; 2; 2",
                "4.27; ENGINE_MAJOR_VERSION >= 5 && ENGINE_MINOR_VERSION >= 5; 2; 3",
                "5.4; !UE_VERSION_OLDER_THAN(5, 5, 0); 2; 3",
                "5.5; UE_VERSION_NEWER_THAN_OR_EQUAL(5, 5, 0) || defined(OTHER); 2; 2",
                "5.5; UE_VERSION_NEWER_THAN(5, 5, 1); 2; ",
                "''; ENGINE_MINOR_VERSION >= 5; 2; ",
                "''; ENGINE_MINOR_VERSION >= 5; 3; 3"
            })
    void theEngineVersionChoosesABranchUnlessAllAgree(String version, String test, int first, Double value)
            throws IOException {
        engine = version;
        String code = "\n#if " + test + "\nSetNetPriority(" + first + ");\n#else\nNetPriority = 3;\n#endif\n";

        assertThat(constructing(code).get(NET_PRIORITY).value()).isEqualTo(value);
    }

    @Test
    void conditionsAreReadInOrder() throws IOException {
        Map<String, Object> conditions = new HashMap<>();
        read("""
                        void ADoor::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const {
                            DOREPLIFETIME(ADoor, A)
                            DOREPLIFETIME_CONDITION_NOTIFY(ThisClass, B, COND_SkipOwner, REPNOTIFY_Always);
                            FDoRepLifetimeParams Params, Owner{COND_OwnerOnly, REPNOTIFY_OnChanged, true};
                            DOREPLIFETIME_WITH_PARAMS_FAST(ThisClass, C, Params);
                            Params.Condition = ELifetimeCondition::COND_InitialOnly;
                            DOREPLIFETIME_WITH_PARAMS_FAST(ThisClass, D, Params);
                            DOREPLIFETIME_WITH_PARAMS(ThisClass, E, Owner);
                            const FDoRepLifetimeParams Named = {.Condition = COND_Custom, .bIsPushBased = true};
                            DOREPLIFETIME_WITH_PARAMS(ThisClass, F, Named);
                            DISABLE_REPLICATED_PRIVATE_PROPERTY(AActor, G);
                            RESET_REPLIFETIME_CONDITION(ThisClass, A, COND_SimulatedOnly);
                            DOREPLIFETIME_ACTIVE_OVERRIDE(ThisClass, B, bOpen);
                            if (bShared) { Params.Condition = COND_None; }
                            DOREPLIFETIME_WITH_PARAMS(ThisClass, H, Params);
                            DOREPLIFETIME_CONDITION(ThisClass, I, COND_ServerOnly);
                        }
                        """).conditions().forEach((name, stated) -> conditions.put(name, stated.isKnown() ? stated.value() : "?"));

        assertThat(conditions)
                .isEqualTo(Map.of(
                        "A", Condition.SIMULATED_ONLY,
                        "B", Condition.SKIP_OWNER,
                        "C", Condition.NONE,
                        "D", Condition.INITIAL_ONLY,
                        "E", Condition.OWNER_ONLY,
                        "F", Condition.CUSTOM,
                        "G", Condition.NEVER,
                        "H", "?",
                        "I", "?"));
    }

    @Test
    void theHeaderGivesTheParentThePropertiesAndTheCallsThatAServerMakes() throws IOException {
        NativeType door = tree().find("ADoor").orElseThrow();

        assertThat(door.parent()).contains("AActor");
        assertThat(door.replicatedProperties().stream().map(each -> each.type() + " " + each.name()))
                .containsExactly("uint8 bOpen", "FLock Lock");
        assertThat(read("").functions().stream().map(each -> each.name() + " " + each.kind() + " " + each.reliable()))
                .containsExactly("Creak CLIENT true", "Slam NET_MULTICAST false");
    }

    @Test
    void writesAtRunTimeAndOverridesAreNamedWithTheirPlaces() throws IOException {
        NativeClass door = read("""
                template <typename T = int> void Helper() { }
                ADoor::ADoor() : Size{1}, Speed(2) { }
                void ADoor::BeginPlay() { SetNetUpdateFrequency(5); Key->SetReplicates(true); SetHidden(true); }
                """);

        assertThat(door.fields()).isEmpty();
        assertThat(door.setAtRunTime())
                .contains(NET_UPDATE_FREQUENCY, ALWAYS_RELEVANT)
                .doesNotContain(REMOTE_ROLE, NET_PRIORITY);
        assertThat(door.notes().stream()
                        .map(note -> note.substring(folder.toString().length() + 1)))
                .containsExactly(
                        "Door.cpp:3: SetNetUpdateFrequency(5) is set at run time, in BeginPlay, so it is not applied",
                        "Door.cpp:3: Key->SetReplicates(true) is set at run time, in BeginPlay, so it is not applied",
                        "Door.h:20: ADoor overrides IsNetRelevantFor, which is not applied");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "windows-1252"})
    void filesMayHaveAnyNameEncodingAndLineEnding(String charset) throws IOException {
        Files.move(folder.resolve("Door.h"), folder.resolve("Props.h"));
        Path other = folder.resolve("Other.cpp");
        Files.writeString(other, "// Tür\r\nADoor::ADoor()\r\n{\r\nNetPriority = 4;\r\n}", Charset.forName(charset));

        assertThat(read("").fields()).containsExactly(Map.entry(NET_PRIORITY, new Stated(4.0, other + ":4", "")));
    }

    @Test
    void withoutItsConstructorNoFieldIsKnown() throws IOException {
        assertThat(read("").fields().get(NET_PRIORITY).whyUnknown()).contains("no file defines the constructor");
    }

    @Test
    void mutatedSourceNeverStopsTheReader() throws IOException {
        String source = HEADER + """
                ADoor::ADoor() : Size{1} { const int N = SUM; if (N) { NetPriority = FMath::Square(Near::Range) * N; }
                    Key = CreateDefaultSubobject<UKey>(TEXT("Key")); SetNetDormancy(DORM_Awake); }
                void ADoor::GetLifetimeReplicatedProps() const { FDoRepLifetimeParams P{COND_None};
                    DOREPLIFETIME_WITH_PARAMS(ADoor, bOpen, P); }
                """;
        String[] pieces = "{ } ( ) [ ; , : :: = \" ' \\ /* R\"( . #if\tX\n #else\n #endif\n #define\n \0 class UCLASS()"
                .split(" ", -1);
        Random random = new Random(1);
        int found = 0;
        for (int i = 0; i < 500; i++) {
            StringBuilder text = new StringBuilder(source);
            for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
                int at = random.nextInt(text.length());
                text.replace(at, at + random.nextInt(12), pieces[random.nextInt(pieces.length)]);
            }
            Files.writeString(
                    folder.resolve("Door.h"), i % 10 == 0 ? text.substring(0, random.nextInt(text.length())) : text);
            found += tree().find("ADoor")
                            .map(door -> door.read(List.of(), Map.of()))
                            .isPresent()
                    ? 1
                    : 0;
        }
        assertThat(found).isStrictlyBetween(100, 500);
    }

    private Map<ActorField, Stated> constructing(String statements) throws IOException {
        return read("#include \"Door.h\"\nADoor::ADoor() {\n" + statements + "\n}")
                .fields();
    }

    private NativeClass read(String source) throws IOException {
        Files.writeString(folder.resolve("Door.cpp"), source);
        return tree().find("ADoor").orElseThrow().read(List.of("AActor"), Map.of(NET_UPDATE_FREQUENCY, 100.0));
    }

    private SourceTree tree() throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return new SourceTree(files.toList(), engine);
        }
    }
}
