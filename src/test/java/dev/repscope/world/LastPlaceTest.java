package dev.repscope.world;

import static dev.repscope.testing.Fields.all;
import static dev.repscope.testing.Fields.attachedTo;
import static dev.repscope.testing.Fields.owner;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.event.ActorFields;
import dev.repscope.event.Spawn;
import dev.repscope.event.Vector;
import dev.repscope.testing.Match;
import org.junit.jupiter.api.Test;

/** A destruction info is scored where its actor was in life (P5). */
class LastPlaceTest {
    private static final long OWNER = 1;
    private static final long PARENT = 2;

    private final Match match = Match.exact();
    private final World world = new World(match.layers().resolve(match.session()));

    @Test
    void anActorOnAnUnseenParentDoesNotMoveToItsOwnerAsItIsDestroyed() {
        Actor actor = destroyedOn(new Spawn(PARENT, "Actor", null, null, true, false, null, ActorFields.NONE));

        assertThat(actor.isPositionUnknown()).isTrue();
    }

    @Test
    void oneOnASeenParentStaysWhereThatWas() {
        Actor actor = destroyedOn(at(PARENT, 700));
        world.actor(PARENT).move(900, 0, 0);

        assertThat(actor.positionOrOrigin().x()).isEqualTo(700);
    }

    private Actor destroyedOn(Spawn parent) {
        world.spawn(at(OWNER, 5000));
        world.spawn(parent);
        Actor actor = world.spawn(
                new Spawn(3, "Actor", null, null, false, false, null, all(owner(OWNER), attachedTo(PARENT))));
        world.destroy(actor);
        return actor;
    }

    private static Spawn at(long id, double x) {
        return new Spawn(id, "Actor", null, new Vector(x, 0, 0), false, false, null, ActorFields.NONE);
    }
}
