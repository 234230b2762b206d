package dev.repscope.scenario;

import dev.repscope.event.ActorField;
import dev.repscope.event.ActorFields;
import dev.repscope.event.EventSink;
import dev.repscope.event.LinkFields;
import dev.repscope.event.Vector;
import dev.repscope.event.View;

/** A connection with its controller, player state and current pawn. The camera follows the pawn. */
final class Player {
    private final Stage stage;
    private final String name;
    private final long connection;
    private final long controller;
    private final long state;
    private long pawn;
    private Vector position;

    Player(Stage stage, String name, Vector start, LinkFields link) {
        this.stage = stage;
        this.name = name;
        this.position = start;
        connection = stage.nextConnection();
        controller = stage.spawn(Framework.CONTROLLER, name + "_Controller", start, ActorFields.NONE);
        state = stage.spawn(Framework.PLAYER_STATE, name + "_State", null, ownedBy(controller));
        stage.sink().connect(connection, name, controller, link);
        possessNewPawn(start);
    }

    static LinkFields linkWithRtt(double rttMs) {
        return new LinkFields(null, rttMs, null, null, null);
    }

    static ActorFields ownedBy(long owner) {
        return ActorFields.NONE.withActor(ActorField.OWNER, owner);
    }

    long controller() {
        return controller;
    }

    long state() {
        return state;
    }

    long pawn() {
        return pawn;
    }

    Vector position() {
        return position;
    }

    /** The fields of something that this player's pawn set off. */
    ActorFields asInstigator() {
        return ActorFields.NONE.withActor(ActorField.INSTIGATOR, pawn);
    }

    void possessNewPawn(Vector start) {
        position = start;
        pawn = stage.spawn(Framework.CHARACTER, start, ownedBy(controller));
        stage.sink().view(connection, View.of(pawn));
    }

    void unpossess() {
        stage.sink().set(pawn, ownedBy(EventSink.NONE));
    }

    /** Spawns a weapon in the pawn's hands. */
    long arm() {
        ActorFields held = ownedBy(pawn)
                .withActor(ActorField.ATTACHED_TO, pawn)
                .withFlag(ActorField.ATTACHED_TO_SKELETAL_MESH, true);
        return stage.spawn(Framework.WEAPON, position, held);
    }

    /** Takes one tick's step, and says whether that reached the goal. */
    boolean walkTowards(Vector goal, double metresPerSecond) {
        moveTo(Geometry.towards(position, goal, Geometry.metres(metresPerSecond) * stage.deltaSeconds()));
        return position.equals(goal);
    }

    void moveTo(Vector destination) {
        position = destination;
        stage.move(pawn, position);
    }

    void lookAt(Vector point) {
        if (Geometry.distance(point, position) >= 1) {
            stage.sink().view(connection, new View(0, null, Geometry.difference(point, position), null, null));
        }
    }

    /** What the engine sends for any player: movement acknowledgements and the ping. */
    void tick() {
        if (stage.every(0.1, connection)) {
            stage.call(controller, "ClientMoveResponsePacked");
        }
        if (stage.every(1, connection)) {
            stage.change(state, "CompressedPing");
        }
    }

    void leave() {
        stage.sink().mark(name + " drops out");
        stage.sink().disconnect(connection, null);
        stage.sink().destroy(pawn);
        stage.sink().destroy(state);
        stage.sink().destroy(controller);
    }
}
