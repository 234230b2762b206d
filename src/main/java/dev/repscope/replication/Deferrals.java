package dev.repscope.replication;

/** What saturation does to the actors that a turn did not reach: those still wanted are retried next tick (X10). */
final class Deferrals {
    private final Connection connection;
    private final ChannelTable channels;
    private final RelevantTime relevantTime;
    private final UpdateSchedule schedule;
    private final Seats seats;
    private final Clock clock;
    private final Trace trace;

    Deferrals(ConnectionDriver driver, Model model) {
        this.connection = driver.connection;
        this.channels = driver.channels;
        this.relevantTime = driver.relevantTime;
        this.schedule = model.schedule();
        this.seats = model.seats();
        this.clock = model.clock();
        this.trace = driver.trace;
    }

    /** Returns how many actors it put off. */
    int markUnreached(PriorityList list, int actorEntries) {
        Selection others = list.selection();
        int deferred = deferUsual(list, actorEntries, others);
        for (int number = 0; number < others.size(); number++) {
            int entry = others.get(number);
            Channel channel = channels.at(list.rowOf(entry));
            boolean wanted = retry(channel, channel.isOpen());
            if (wanted) {
                if (!channel.wasDeferredBefore(clock.tick())) {
                    channels.endWait(channel, false);
                }
                channel.defer(clock, list.priorityOf(entry));
                deferred++;
            }
            trace.decided(channel.seat(), wanted ? Decision.DEFERRED : Decision.UNREACHED_AND_IRRELEVANT);
        }
        return deferred;
    }

    /** False if the actor is no longer wanted. */
    boolean retry(Channel channel, boolean hadChannel) {
        boolean wanted = !hadChannel || relevantTime.isFresh(channel) || relevantTime.test(channel);
        if (wanted) {
            schedule.retryNextTick(channel.seat());
        }
        return wanted;
    }

    /** Puts off those that need no test and of which no observer need hear, in a loop that calls nothing. */
    private int deferUsual(PriorityList list, int actorEntries, Selection others) {
        Channel view = connection.newView();
        boolean tracing = seats.anyTraced();
        int deferred = 0;
        for (int entry = 0; entry < actorEntries; entry++) {
            if (list.wasReached(entry)) {
                continue;
            }
            view.moveTo(list.rowOf(entry));
            if (!tracing
                    && (relevantTime.isFresh(view) || !view.isOpen())
                    && (view.wasDeferredBefore(clock.tick()) || !view.is(Flag.WAITING))) {
                schedule.retryNextTick(view.seat());
                view.defer(clock, list.priorityOf(entry));
                deferred++;
            } else {
                others.add(entry);
            }
        }
        return deferred;
    }
}
