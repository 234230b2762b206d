package dev.repscope.replication.plain;

import dev.repscope.event.ActorField;
import dev.repscope.event.Dormancy;
import dev.repscope.replication.Entry.Kind;
import dev.repscope.replication.plain.Connection.DestructionInfo;
import dev.repscope.traffic.CloseReason;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** One connection's part of phase (c): gather (G), sort (P), process and mark (X). */
record Turn(Run run, Pass pass, Connection connection) {
    /** An actor with the channel that it had when gathered, or a destruction info. */
    private record Item(Actor actor, Channel channel, DestructionInfo info, long priority) {}

    private static final Comparator<Item> ORDER = Comparator.comparingLong(Item::priority)
            .reversed()
            .thenComparing(item -> item.info() != null)
            .thenComparingLong(item -> item.actor().id);

    void take(List<Actor> considered) {
        List<Item> items = new ArrayList<>();
        for (Actor actor : considered) {
            if (gather(actor)) {
                items.add(ranked(actor));
            }
        }
        connection.destructionInfos.forEach(info -> items.add(ranked(info)));
        items.sort(ORDER);
        if (!connection.socket.isNetReady()) {
            saturate(items);
            return;
        }
        for (int i = 0; i < items.size() && !connection.closed; i++) {
            Item item = items.get(i);
            if (item.info() != null) {
                send(item.info());
            } else if (!process(item.actor())) {
                markForRetry(item);
                saturate(items.subList(i + 1, items.size()));
                return;
            }
        }
    }

    /** G1 to G5. */
    private boolean gather(Actor actor) {
        Channel channel = connection.channels.get(actor);
        if (channel == null && !(connection.hasLevelOf(actor) && connection.findsRelevant(actor))) {
            return false;
        }
        if (actor.is(ActorField.ONLY_RELEVANT_TO_OWNER)) {
            if (connection.sights().stream().noneMatch(sight -> sight.isNetOwnerOf(actor))) {
                if (channel != null && hasTimedOut(channel)) {
                    channel.close(CloseReason.RELEVANCY);
                }
                return false;
            }
        } else if (run.settings.dormancyEnabled()) {
            if (connection.dormant.contains(actor)) {
                return false;
            }
            if (channel != null && wantsToSleep(actor)) {
                channel.pendingDormancy = true;
            }
        }
        return !(actor.is(ActorField.NET_TEMPORARY) && connection.sentTemporaries.contains(actor));
    }

    private boolean wantsToSleep(Actor actor) {
        return actor.dormancy == Dormancy.DORMANT_PARTIAL
                ? connection.dormantOverrides.getOrDefault(actor, false)
                : actor.dormancy.isDormantState();
    }

    /** P1. */
    private Item ranked(Actor actor) {
        Channel channel = connection.channels.get(actor);
        double age = channel == null ? run.settings.spawnPrioritySeconds() : run.now - channel.lastUpdateTime;
        long priority = Math.round(65_536 * age * best(sight -> sight.weight(actor)));
        connection.log(Kind.RANKED, actor, "", priority);
        return new Item(actor, channel, null, priority);
    }

    /** P5. */
    private Item ranked(DestructionInfo info) {
        double factor = best(sight -> sight.factorAt(info.place(), false));
        return new Item(info.actor(), null, info, (long) (65_536 * run.settings.spawnPrioritySeconds() * factor));
    }

    private double best(ToDoubleFunction<Sight> score) {
        return connection.sights().stream().mapToDouble(score).max().orElseThrow();
    }

    private void send(DestructionInfo info) {
        if (connection.sendDestructionInfo(info.actor())) {
            connection.destructionInfos.remove(info);
        }
    }

    /** X3 to X8. Returns false when the budget has run out. */
    private boolean process(Actor actor) {
        Channel channel = connection.channels.get(actor);
        boolean passed = connection.hasLevelOf(actor)
                && !actor.tornOff
                && (channel == null || isTestDue(channel))
                && connection.findsRelevant(actor);
        boolean recentlyRelevant = passed || (channel != null && !hasTimedOut(channel));
        if (recentlyRelevant) {
            if (channel == null) {
                channel = connection.open(actor, false);
            } else if (passed) {
                noteNearMiss(channel);
            }
            if (channel != null) {
                channel.relevantTime = passed ? freshRelevantTime(actor) : channel.relevantTime;
                update(channel);
            }
            if (!connection.closed && !connection.socket.isNetReady()) {
                return false;
            }
        }
        if (channel != null && channel.isOpen() && (!recentlyRelevant || actor.tornOff)) {
            closeUnlessPlaced(channel);
        }
        return true;
    }

    /** X6. */
    private void update(Channel channel) {
        Actor actor = channel.actor;
        if (!connection.socket.isNetReady() || channel.isBufferFull()) {
            pass.afterAllTurns.add(actor::forceNetUpdate);
        } else if (!channel.isPaused()) {
            boolean sent = channel.evaluate(pass.comparisons);
            connection.log(Kind.EVALUATED, actor, sent ? "sent" : "empty", 0);
            if (sent) {
                pass.afterAllTurns.add(actor.schedule::sentOnOneConnection);
            }
        }
    }

    /** X8, Z20. */
    private void closeUnlessPlaced(Channel channel) {
        boolean loaded = connection.hasLevelOf(channel.actor);
        if (channel.actor.placed && loaded) {
            return;
        }
        CloseReason otherwise = loaded ? CloseReason.RELEVANCY : CloseReason.LEVEL_UNLOADED;
        channel.close(channel.actor.tornOff ? CloseReason.TEAR_OFF : otherwise);
    }

    /** X10, X14. */
    private void saturate(List<Item> unprocessed) {
        int deferred = 0;
        for (Item item : unprocessed) {
            deferred += markForRetry(item) ? 1 : 0;
        }
        connection.log(Kind.SATURATED, null, "", deferred);
    }

    private boolean markForRetry(Item item) {
        boolean retried = item.info() == null && isRetried(item.actor(), item.channel());
        if (retried) {
            pass.afterAllTurns.add(() -> item.actor().schedule.pending = true);
        }
        return retried;
    }

    private boolean isRetried(Actor actor, Channel channel) {
        if (channel != null && !run.moreThan(1, channel.relevantTime)) {
            return true;
        }
        boolean relevant = connection.findsRelevant(actor);
        if (relevant && channel != null) {
            noteNearMiss(channel);
            channel.relevantTime = freshRelevantTime(actor);
        }
        return relevant;
    }

    private boolean isTestDue(Channel channel) {
        return run.settings.legacyRules()
                ? run.moreThan(1, channel.relevantTime)
                : run.atLeast(Math.min(run.settings.relevantTimeoutSeconds(), 1), channel.relevantTime);
    }

    private boolean hasTimedOut(Channel channel) {
        return run.atLeast(run.settings.relevantTimeoutSeconds(), channel.relevantTime);
    }

    /** X15, Z24. */
    private void noteNearMiss(Channel channel) {
        if (run.atLeast(0.8 * run.settings.relevantTimeoutSeconds(), channel.relevantTime)) {
            connection.log(Kind.NEAR_MISS, channel.actor, "", 0);
        }
    }

    private double freshRelevantTime(Actor actor) {
        return run.now + 0.5 * run.dice.forRelevantTime(actor.id, connection.id, run.tick);
    }
}
