package dev.repscope.replayfile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.event.ClassDeclaration;
import dev.repscope.event.RpcKind;
import dev.repscope.event.Vector;
import dev.repscope.replayfile.format.ChannelCloseReason;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayerImportTest {
    private static final Vector HERE = new Vector(100, 200, 300);
    private static final ReplayImporter.Options ALL_PLAYERS = new ReplayImporter.Options(true, false, true, 30);

    @TempDir
    Path folder;

    private static ChannelWriter pawn(ReplayWriter replay, long netGuid, long playerState) {
        return replay.spawn(netGuid, "Hero", HERE).set("RemoteViewPitch", 0).refer("PlayerState", playerState);
    }

    /** The recorder (1), two people (2 and 3), a bot (4), and a person with no pawn (5). Only 2 has a Controller. */
    private static byte[] lobby(int flags) {
        ReplayWriter replay = new ReplayWriter(Layout.UE_5_2.withFlags(flags));
        replay.spawn(100, "Spectator", HERE).asPlayerController().send();
        SampleMatch.playerState(replay, 2, 1, "Recorder").refer("Owner", 100).send();
        SampleMatch.playerState(replay, 4, 2, "지민").send();
        SampleMatch.playerState(replay, 6, 3, "Bo").send();
        SampleMatch.playerState(replay, 8, 4, "Bot").set("bIsABot", true).send();
        SampleMatch.playerState(replay, 10, 5, "").send();
        pawn(replay, 24, 4).refer("Controller", 104).send();
        pawn(replay, 26, 6).send();
        pawn(replay, 28, 8).send();
        return replay.toBytes();
    }

    @Test
    void withAuthorityEveryPersonButTheRecorderIsConnected() {
        Imported match = Imported.from(folder, lobby(0), ReplayImporter.Options.DEFAULT);

        assertThat(match.events("connect"))
                .containsExactly("0 connect Player 2", "0 connect Player 3", "0 connect Player 5");
        assertThat(match.assumptions()).contains("never have a pawn, and whose camera is put at the world's origin: 1");
    }

    @Test
    void onAClientOnlyThePlayerWhosePawnHasAControllerIsConnected() {
        Imported match = Imported.from(folder, lobby(Layout.ON_CLIENT), ReplayImporter.Options.DEFAULT);

        assertThat(match.events("connect")).containsExactly("0 connect Player 2");
        assertThat(match.assumptions()).contains("recorded on a client");
    }

    @Test
    void allPlayersIsEveryoneWithAPawnBotsIncluded() {
        assertThat(Imported.from(folder, lobby(Layout.ON_CLIENT), ALL_PLAYERS).events("connect"))
                .containsExactly("0 connect Player 2", "0 connect Player 3", "0 connect Player 4");
    }

    @Test
    void namesAreShownOnlyWhenAskedFor() {
        assertThat(Imported.from(folder, lobby(0), new ReplayImporter.Options(false, true, true, 30))
                        .events("connect"))
                .containsExactly("0 connect 지민", "0 connect Bo", "0 connect Player 5");
    }

    @Test
    void theViewFollowsEachPawnInTurnUntilThePlayerLeaves() {
        ReplayWriter replay = new ReplayWriter();
        ChannelWriter first = pawn(replay, 4, 2).send();
        ChannelWriter state = SampleMatch.playerState(replay, 2, 7, "Ada").send();
        replay.at(1);
        first.refer("PlayerState", 0).close(ChannelCloseReason.DESTROYED);
        pawn(replay.at(2), 6, 2).move(HERE, HERE).send();
        replay.at(3);
        state.close(ChannelCloseReason.DESTROYED);
        Imported match = Imported.from(folder, replay);

        assertThat(match.events("connect", "view", "set", "disconnect"))
                .containsExactly(
                        "0 connect Player 7",
                        "0 set 2 {OWNER=7}",
                        "0 set 4 {OWNER=7}",
                        "0 view 1 4",
                        "30 set 4 {OWNER=-1}",
                        "60 set 6 {OWNER=7}",
                        "60 view 1 6",
                        "90 disconnect 1");
        assertThat(match.spawns.get(7L).position()).isEqualTo(HERE);
        assertThat(match.viewDirections).last().extracting(Vector::y).isEqualTo(1.0);
    }

    @Test
    void clientCallsGoToTheOwnerOrAreLeftOutAndCounted() {
        ReplayWriter replay = new ReplayWriter();
        SampleMatch.playerState(replay, 2, 7, "Ada").refer("Owner", 100).send();
        replay.spawn(4, "Wallet", null)
                .refer("Owner", 100)
                .call("ClientPaid", 32)
                .send();
        replay.spawn(6, "Wallet", null)
                .refer("Owner", 102)
                .call("ClientPaid", 32)
                .send();
        Imported match = Imported.from(folder, replay);

        assertThat(match.events("rpc")).containsExactly("0 rpc 4 ClientPaid 33");
        assertThat(match.classes.get("Wallet").rpcs())
                .extracting(ClassDeclaration.Rpc::kind)
                .containsExactly(RpcKind.CLIENT);
        assertThat(match.assumptions()).contains("were left out: 1.");
    }

    @Test
    void aMatchOfBotsPointsToAllPlayers() {
        ReplayWriter replay = new ReplayWriter();
        SampleMatch.playerState(replay, 2, 7, "Bot").set("bIsABot", true).send();

        assertThat(Imported.from(folder, replay).warnings)
                .singleElement()
                .asString()
                .contains("--all-players");
    }
}
