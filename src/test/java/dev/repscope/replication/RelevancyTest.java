package dev.repscope.replication;

import static dev.repscope.replication.Cases.A;
import static dev.repscope.replication.Cases.FAR;
import static dev.repscope.replication.Cases.OTHER;
import static dev.repscope.replication.Cases.PAWN;
import static dev.repscope.replication.Cases.THING;
import static dev.repscope.replication.Cases.oldThing;
import static dev.repscope.replication.Cases.relevant;
import static dev.repscope.replication.Cases.unseen;
import static dev.repscope.replication.Cases.withPawn;
import static dev.repscope.replication.Cases.world;
import static dev.repscope.replication.Entry.Kind.EVALUATED;
import static dev.repscope.replication.Entry.Kind.OPENED;
import static dev.repscope.replication.Entry.Kind.RANKED;
import static dev.repscope.testing.Fields.ALWAYS_RELEVANT;
import static dev.repscope.testing.Fields.HIDDEN;
import static dev.repscope.testing.Fields.NO_COLLISION;
import static dev.repscope.testing.Fields.ON_SKELETAL_MESH;
import static dev.repscope.testing.Fields.OWNER_ONLY;
import static dev.repscope.testing.Fields.OWNER_RELEVANCY;
import static dev.repscope.testing.Fields.attachedTo;
import static dev.repscope.testing.Fields.instigator;
import static dev.repscope.testing.Fields.owner;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.event.ActorFields;
import dev.repscope.event.EventSink;
import dev.repscope.event.GameOverride.Edit;
import dev.repscope.event.LinkFields;
import dev.repscope.event.Spawn;
import dev.repscope.event.Vector;
import dev.repscope.event.View;
import dev.repscope.testing.Match;
import java.util.List;
import org.junit.jupiter.api.Test;

class RelevancyTest {
    @Test
    void theCullDistanceIsStrictAndMeasuredFromTheCamera() {
        Match match = withPawn(world())
                .camera(A, -400, 0)
                .spawn(1, "Thing", 14_600, 0)
                .spawn(2, "Thing", 14_599, 0);

        assertThat(opened(match)).containsExactly(2L);
    }

    @Test
    void aHiddenActorIsRelevantOnlyIfItCollides() {
        Match match = world().spawn(1, "Thing", 100, 0, HIDDEN).spawn(2, "Thing", 100, 0, HIDDEN, NO_COLLISION);

        assertThat(opened(match)).containsExactly(1L);
    }

    @Test
    void whatTheViewTargetInstigatedIsRelevantAnywhere() {
        assertThat(opened(withPawn(world()).spawn(1, "Thing", FAR, 0, HIDDEN, instigator(PAWN))))
                .containsExactly(1L);
    }

    @Test
    void aPawnIgnoresOwnerRelevancy() {
        Match match = oldThing()
                .spawn(1, "Thing", FAR, 0, OWNER_RELEVANCY, owner(THING))
                .spawn(2, "Hero", FAR, 0, OWNER_RELEVANCY, owner(THING));

        assertThat(opened(match)).containsExactly(1L);
    }

    @Test
    void anOwnerOnlyActorNeedsADirectOwner() {
        Match match = withPawn(world())
                .spawn(1, "Thing", 0, 0, OWNER_ONLY, owner(PAWN))
                .spawn(2, "Thing", 0, 0, OWNER_ONLY, owner(1));

        assertThat(opened(match.until(50))).containsExactly(1L);
    }

    @Test
    void aClientCallOpensAChannelThatItsIndirectOwnerCannotKeep() {
        Match match = withPawn(world())
                .spawn(1, "Thing", 0, 0, OWNER_ONLY, owner(PAWN))
                .spawn(2, "Thing", 0, 0, OWNER_ONLY, owner(1))
                .rpc(2, "Notify");
        Outcome ammo = Outcome.of(match.until(170)).about(2);

        assertThat(ammo.deliveries()).containsExactly("Notify at 0");
        assertThat(ammo.ticks(EVALUATED)).isEmpty();
        assertThat(ammo.closes()).containsExactly("relevancy at 160");
    }

    @Test
    void anAttachedActorTakesItsParentsResultOnlyFromItsOwnerOrASkeletalMesh() {
        Match match = world().spawn(THING, "Thing", FAR, 0, ALWAYS_RELEVANT)
                .spawn(1, "Thing", 0, 0, attachedTo(THING), owner(THING))
                .spawn(2, "Thing", 0, 0, attachedTo(THING), ON_SKELETAL_MESH)
                .spawn(3, "Thing", 0, 0, attachedTo(THING));

        assertThat(opened(match)).containsExactly(1L, 2L, THING);
    }

    @Test
    void anAttachedActorFollowsItsParentUntilItMovesOrIsOrphaned() {
        Match match = world().spawn(THING, "Thing", FAR, 0)
                .spawn(1, "Thing", FAR, 0, attachedTo(THING))
                .spawn(2, "Thing", FAR, 0, attachedTo(THING))
                .move(2, FAR, 0)
                .move(THING, 1000, 0)
                .destroy(THING);

        assertThat(opened(match)).containsExactly(1L);
    }

    @Test
    void aPawnThatTheViewTargetStandsOnIsRelevant() {
        Match match = withPawn(world())
                .spawn(1, "Hero", FAR, 0)
                .spawn(2, "Hero", FAR, 0)
                .set(PAWN, attachedTo(1));

        assertThat(opened(match)).containsExactly(1L);
    }

    @Test
    void withNoRootAnActorIsIrrelevantAndAPawnIsAtTheOrigin() {
        Match match = world().spawn(Spawn.of(1, "Thing", null, ActorFields.NONE))
                .spawn(Spawn.of(2, "Hero", null, ActorFields.NONE));

        assertThat(opened(match)).containsExactly(2L);
    }

    @Test
    void anUnseenActorIsWithItsOwnerOrElsePassesEveryDistanceTest() {
        Match match = world().spawn(THING, "Thing", FAR, 0).spawn(unseen(1)).spawn(unseen(2, owner(THING)));
        Outcome outcome = Outcome.of(match.at(1).move(1, FAR, 0).until(160));

        assertThat(outcome.actors(OPENED)).containsExactly(1L);
        assertThat(outcome.at(0).amounts(RANKED)).containsExactly(65_536L);
        assertThat(outcome.closes()).containsExactly("relevancy at 160");
    }

    @Test
    void whatIsAttachedToAnUnseenActorIsUnseenTooAndStaysSoWhenOrphaned() {
        Match match = world().spawn(unseen(THING)).spawn(Spawn.of(1, "Thing", null, attachedTo(THING)));

        assertThat(opened(match)).containsExactly(1L, THING);
        assertThat(opened(match.destroy(THING))).containsExactly(1L);
    }

    @Test
    void anUnseenActorWhoseParentHasNoPositionIsWithItsOwner() {
        Match match =
                world().spawn(THING, "Thing", FAR, 0).spawn(unseen(1)).spawn(unseen(2, attachedTo(1), owner(THING)));

        assertThat(opened(match)).containsExactly(1L);
    }

    @Test
    void actorsThatTakeEachOthersResultAreIrrelevant() {
        Match match = world().spawn(1, "Thing", 0, 0)
                .spawn(2, "Thing", 0, 0, OWNER_RELEVANCY, owner(1))
                .set(1, attachedTo(2), ON_SKELETAL_MESH);

        assertThat(opened(match)).isEmpty();
    }

    @Test
    void distanceCanBeTurnedOff() {
        assertThat(opened(world().with("bUseDistanceBasedRelevancy=false").spawn(1, "Thing", FAR, 0)))
                .containsExactly(1L);
    }

    @Test
    void aCameraWithNoPositionFollowsItsTargetAndStaysWhereThatWasDestroyed() {
        Match match = Match.exact()
                .spawn(PAWN, "Pawn", 0, 0)
                .spawn(1, "Actor", FAR, 0)
                .event(sink -> sink.connect(A, null, EventSink.NONE, LinkFields.UNCHANGED))
                .view(A, View.of(PAWN))
                .at(5)
                .move(PAWN, FAR, 0)
                .destroy(PAWN);

        assertThat(Outcome.of(match).about(1).ticks(OPENED)).containsExactly(5L);
    }

    @Test
    void theGamesOwnAnswerHoldsUntilClearedAndPassesToFollowers() {
        Match match = world().spawn(THING, "Thing", FAR, 0)
                .spawn(OTHER, "Thing", FAR, 0, OWNER_RELEVANCY, owner(THING))
                .event(sink -> sink.override(THING, A, relevant(Edit.to(true))))
                .at(40)
                .event(sink -> sink.override(THING, A, relevant(Edit.clear())));
        Outcome outcome = Outcome.of(match.until(200));

        assertThat(outcome.actors(OPENED)).containsExactly(THING, OTHER);
        assertThat(outcome.closes()).containsExactly("relevancy at 192", "relevancy at 192");
    }

    @Test
    void aSplitScreenChildAddsItsSurroundingsAndItsPriorities() {
        Match match = world().view(A, new View(1, new Vector(FAR, 0, 0), null, null, null))
                .spawn(1, "Thing", FAR + 1000, 0);

        assertThat(Outcome.of(match).amounts(RANKED)).containsExactly(131_072L);
    }

    private static List<Long> opened(Match match) {
        return Outcome.of(match).actors(OPENED).stream().sorted().toList();
    }
}
