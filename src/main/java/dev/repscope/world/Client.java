package dev.repscope.world;

import dev.repscope.event.LinkFields;
import dev.repscope.event.Names;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One client machine as the recording describes it: its link, its cameras and its loaded levels. */
public final class Client {
    private final long id;
    private final @Nullable String name;

    private final Set<String> loadedLevels = new HashSet<>();
    private List<Viewer> viewers = List.of(new Viewer(this, 0));
    private boolean hasNamesake;
    private boolean hasView;
    private @Nullable Integer recordedNetSpeed;
    private double recordedRttMs;
    private double recordedLoss;
    private double recordedJitterMs;
    private @Nullable String disconnectReason;
    private boolean silent;
    private boolean replay;
    private Set<String> groups = Set.of();

    Client(long id, @Nullable String name) {
        this.id = id;
        this.name = name;
    }

    public long id() {
        return id;
    }

    public @Nullable String name() {
        return name;
    }

    /** The primary viewer first, then the split-screen children (V3). */
    public List<Viewer> viewers() {
        return viewers;
    }

    public boolean views(Actor actor) {
        for (int number = 0; number < viewers.size(); number++) {
            if (viewers.get(number).views(actor)) {
                return true;
            }
        }
        return false;
    }

    public boolean hasView() {
        return hasView;
    }

    /** In bytes a second. */
    public @Nullable Integer recordedNetSpeed() {
        return recordedNetSpeed;
    }

    public double recordedRttMs() {
        return recordedRttMs;
    }

    /** The share of packets lost, from 0 to 1, each way. */
    public double recordedLoss() {
        return recordedLoss;
    }

    public double recordedJitterMs() {
        return recordedJitterMs;
    }

    /** Why it left, if it has and the recording says. */
    public @Nullable String disconnectReason() {
        return disconnectReason;
    }

    public void setDisconnectReason(@Nullable String reason) {
        disconnectReason = reason;
    }

    /** Whether nothing has been received from it for 1.5 s (V1). */
    public boolean isSilent() {
        return silent;
    }

    public boolean isReplay() {
        return replay;
    }

    public boolean isInAnyOf(List<String> netGroups) {
        return netGroups.stream().anyMatch(group -> groups.contains(Names.fold(group)));
    }

    /** IsLevelInitializedForActor: a client's own controllers are exempt (G1). */
    public boolean hasLevelOf(Actor actor) {
        String level = actor.levelKey();
        return level == null
                || loadedLevels.contains(level)
                || viewers.stream().anyMatch(viewer -> viewer.controller() == actor);
    }

    /** False if it was so already. */
    public boolean setLevelLoaded(String level, boolean loaded) {
        return loaded ? loadedLevels.add(Names.fold(level)) : loadedLevels.remove(Names.fold(level));
    }

    public void update(LinkFields link) {
        recordedNetSpeed = link.netSpeedBytesPerSecond() != null ? link.netSpeedBytesPerSecond() : recordedNetSpeed;
        recordedRttMs = Objects.requireNonNullElse(link.rttMs(), recordedRttMs);
        recordedLoss = Objects.requireNonNullElse(link.loss(), recordedLoss);
        recordedJitterMs = Objects.requireNonNullElse(link.jitterMs(), recordedJitterMs);
        silent = Objects.requireNonNullElse(link.silent(), silent);
        replay = Objects.requireNonNullElse(link.replay(), replay);
        if (link.groups() != null) {
            groups = link.groups().stream().map(Names::fold).collect(Collectors.toUnmodifiableSet());
        }
    }

    /** The camera that a {@code view} event is about, added if it is new. */
    Viewer view(int player) {
        hasView = true;
        for (Viewer viewer : viewers) {
            if (viewer.player() == player) {
                return viewer;
            }
        }
        Viewer child = new Viewer(this, player);
        viewers = Stream.concat(viewers.stream(), Stream.of(child)).toList();
        return child;
    }

    void forget(Actor actor) {
        viewers.forEach(viewer -> viewer.forget(actor));
    }

    /** Such as "Raven (connection 3)", which tells two players of one name apart. */
    public String nameAndId() {
        return name == null ? toString() : name + " (connection " + id + ")";
    }

    void markNamesake() {
        hasNamesake = true;
    }

    /** With its id if another connection so far has had the same name. */
    @Override
    public String toString() {
        if (hasNamesake) {
            return nameAndId();
        }
        return name != null ? name : "connection " + id;
    }
}
