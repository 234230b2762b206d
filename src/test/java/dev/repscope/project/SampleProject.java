package dev.repscope.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.repscope.project.asset.PackageWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A small game on disk: the C++ classes AWeapon and ARifle, and the Blueprint BP_Rifle, each derived from the last. */
public record SampleProject(Path folder) {
    public static final String RIFLE = "/Game/Guns/BP_Rifle.BP_Rifle_C";

    public static SampleProject in(Path folder) throws IOException {
        return new SampleProject(folder)
                .with("Game.uproject", "{\"EngineAssociation\": \"5.4\"}")
                .with("Source/Game/Game.Build.cs", "")
                .with("Source/Game/Types.h", """
                        USTRUCT() struct FShot { GENERATED_BODY()
                            UPROPERTY() FVector Origin; UPROPERTY() AActor* Instigator; UPROPERTY() FDamageEvent Damage; };
                        USTRUCT() struct FAim { GENERATED_BODY() UPROPERTY() FVector Origin; UPROPERTY() float Spread; };
                        UCLASS() class UMagazine : public UActorComponent { GENERATED_BODY()
                            UPROPERTY(Replicated) int32 Rounds;
                            void GetLifetimeReplicatedProps() const { DOREPLIFETIME_CONDITION(UMagazine, Rounds, COND_OwnerOnly); } };
                        """)
                .with("Source/Game/Weapon.h", """
                        UCLASS() class AWeapon : public AActor { GENERATED_UCLASS_BODY()
                            UPROPERTY(Replicated) int32 Ammo;
                            UPROPERTY(Replicated) FShot LastShot;
                            UPROPERTY(Replicated) bool bJammed;
                            UPROPERTY(Replicated) FAim Aim;
                            UFUNCTION(Client, Reliable) void ShowHit(); };
                        """)
                .weaponConstructor("NetUpdateFrequency = 10.f;")
                .with("Source/Game/Rifle.h", """
                        UCLASS() class ARifle : public AWeapon { GENERATED_BODY()
                            void GetLifetimeReplicatedProps() const { DISABLE_REPLICATED_PROPERTY(AWeapon, bJammed); } };
                        """)
                .with(
                        "Content/Guns/BP_Rifle.uasset",
                        PackageWriter.blueprint(
                                "BP_Rifle", "/Script/Game.Rifle", tags -> tags.number("NetPriority", 2.7f)));
    }

    /** The statements are on line 3 of Weapon.cpp. */
    public SampleProject weaponConstructor(String statements) throws IOException {
        return with("Source/Game/Weapon.cpp", """
                AWeapon::AWeapon(const FObjectInitializer& Initializer) : Super(Initializer) {
                    bReplicates = true; Magazine = CreateDefaultSubobject<UMagazine>(TEXT("Mag"));
                    %s
                }
                void AWeapon::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const {
                    DOREPLIFETIME(AWeapon, Ammo);
                    DOREPLIFETIME_CONDITION(AWeapon, LastShot, COND_SkipOwner);
                    DOREPLIFETIME(AWeapon, bJammed);
                    DOREPLIFETIME_CONDITION(AWeapon, Aim, COND_OwnerOnly);
                }
                """.formatted(statements));
    }

    public SampleProject with(String file, String text) throws IOException {
        return with(file, text.getBytes(UTF_8));
    }

    public SampleProject with(String file, PackageWriter asset) throws IOException {
        return with(file, asset.bytes());
    }

    public SampleProject with(String file, byte[] bytes) throws IOException {
        Files.createDirectories(folder.resolve(file).getParent());
        Files.write(folder.resolve(file), bytes);
        return this;
    }
}
