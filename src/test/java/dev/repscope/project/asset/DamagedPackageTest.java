package dev.repscope.project.asset;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.repscope.testing.Needs;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DamagedPackageTest {
    private static final int MUTATIONS = 400;
    private static final int[] AWKWARD = {0, 1, -1, 2, -2, 1 << 20, Integer.MAX_VALUE, Integer.MIN_VALUE};

    @TempDir
    Path folder;

    @Test
    void aMutatedBlueprintOrMapIsReadOrRefused() throws IOException {
        mutate(door());
        mutate(PackageWriter.map()
                .actorAt("Door_1", "/Game/Door.Door_C", 1, 2)
                .streaming("/Game/Cellar.Cellar", true)
                .bytes());
        mutate(PackageWriter.redirector("Door_C", "/Game/Gate.Gate_C").bytes());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "spatialos_UnrealGDKTestGyms/Content/Benchmark/Disco387PlayerState.uasset",
                "Narxim_Narxim-GAS-Example/Content/Maps/Map_Example.umap",
                "Sixze_ALS-Refactored/Content/ALSExtras/Levels/L_Als_Playground.umap"
            })
    void soIsARealOne(String file) throws IOException {
        mutate(Files.readAllBytes(Needs.realFile("project-assets", file)));
    }

    @ParameterizedTest
    @CsvSource({
        "0, 7, not a package",
        "4, -2, older than Unreal 4.0",
        "12, 300, older than Unreal 4.0",
        "12, 0, is cooked",
        "37, -2147483648, is cooked",
        "41, 2147483647, is damaged",
        "12, 504, is damaged"
    })
    void aHeaderThatCannotBeReadSaysWhy(int offset, int value, String reason) {
        byte[] bytes = door();
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(offset, value);

        assertThatThrownBy(() -> readAll(bytes)).hasMessageContaining(reason);
    }

    @Test
    void aPointerAnEmptyFileAndACutOneSayWhatTheyAre() {
        assertThatThrownBy(() -> readAll("version https://git-lfs.github.com/spec/v1\n".getBytes(US_ASCII)))
                .hasMessageContaining("git lfs pull");
        assertThatThrownBy(() -> readAll(new byte[0])).hasMessageContaining("not a package");
        assertThatThrownBy(() -> readAll(Arrays.copyOf(door(), 200))).hasMessageContaining("cut short");
    }

    @Test
    void aComponentThatHangsFromItselfIsRefused() {
        PackageWriter map = PackageWriter.map();
        map.actor("Door_1", "/Game/Door.Door_C", map.component(root -> root.integer("AttachParent", 2)), tags -> {});

        assertThatThrownBy(() -> readAll(map.bytes())).hasMessageContaining("chain of attachments");
    }

    private static byte[] door() {
        return PackageWriter.blueprint("Door", "/Script/Engine.Actor", tags -> tags.number("NetPriority", 2))
                .variable("Lock", "COND_OwnerOnly", "/Script/Game.Lock")
                .event("Slam", 0x40C0)
                .calling("SetNetDormancy")
                .bytes();
    }

    /** Any exception but the reader's own fails the test. */
    private void mutate(byte[] whole) throws IOException {
        readAll(whole);
        Random random = new Random(1);
        int refused = 0;
        for (int i = 0; i < MUTATIONS; i++) {
            byte[] bytes = i % 10 == 0 ? Arrays.copyOf(whole, 4 + random.nextInt(whole.length - 4)) : whole.clone();
            for (int edits = 1 + random.nextInt(6); edits > 0; edits--) {
                int value = random.nextBoolean() ? AWKWARD[random.nextInt(AWKWARD.length)] : random.nextInt(64) - 16;
                ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(random.nextInt(bytes.length - 3), value);
            }
            try {
                readAll(bytes);
            } catch (UnreadablePackageException expected) {
                refused++;
            }
        }
        assertThat(refused).isStrictlyBetween(MUTATIONS / 10, MUTATIONS);
    }

    private void readAll(byte[] bytes) throws IOException {
        PackageFile.read(
                Files.write(folder.resolve("Door.uasset"), bytes),
                "/Game/Door",
                file -> List.of(
                        BlueprintAsset.in(file),
                        BlueprintAsset.structMembersIn(file),
                        LevelAsset.in(file, Set.of("door_1", "brush_0")),
                        file.redirect("Door_C")));
    }
}
