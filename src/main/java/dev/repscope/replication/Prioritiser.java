package dev.repscope.replication;

import dev.repscope.world.Viewer;

/** Gives each entry of one connection's list its priority, and adds the destruction infos (P1, P5, X2). */
final class Prioritiser {
    private final Connection connection;
    private final ChannelTable channels;
    private final DestructionInfos destructionInfos;
    private final Seats seats;
    private final Clock clock;
    private final double spawnPrioritySeconds;

    Prioritiser(ConnectionDriver driver, Model model) {
        this.connection = driver.connection;
        this.channels = driver.channels;
        this.destructionInfos = driver.destructionInfos;
        this.seats = model.seats();
        this.clock = model.clock();
        this.spawnPrioritySeconds = model.settings().spawnPrioritySeconds();
    }

    void prioritise(PriorityList list) {
        Selection others = scoreLoners(list, connection.primaryViewer());
        for (int number = 0; number < others.size(); number++) {
            int entry = others.get(number);
            double weight = Priority.bestWeight(seats.actor(list.seatOf(entry)), connection);
            list.setPriority(entry, Priority.of(weight, ageSeconds(channels.at(list.rowOf(entry)))));
        }
        if (!destructionInfos.isEmpty()) {
            destructionInfos.forEach(destroyed -> addDestructionInfo(destroyed, list));
        }
    }

    /** Scores most entries, in a loop that calls nothing, and returns the others. */
    private Selection scoreLoners(PriorityList list, Viewer viewer) {
        Selection others = list.selection();
        boolean splitScreen = connection.viewerArray().length > 1;
        // A view of our own never leaves this method, so the compiler keeps it in registers.
        Channel view = connection.newView();
        for (int entry = 0; entry < list.size(); entry++) {
            int seat = list.seatOf(entry);
            if (splitScreen || !seats.isLoner(seat)) {
                others.add(entry);
                continue;
            }
            double factor = Priority.factorAt(seats.x(seat), seats.y(seat), seats.z(seat), viewer, true);
            double weight = seats.traits(seat).netPriority() * factor;
            list.setPriority(entry, Priority.of(weight, ageSeconds(view.moveTo(list.rowOf(entry)))));
        }
        return others;
    }

    private double ageSeconds(Channel channel) {
        return channel.isOpen() ? clock.since(channel.lastUpdateSeconds()) : spawnPrioritySeconds;
    }

    private void addDestructionInfo(NetActor destroyed, PriorityList list) {
        int entry = list.size();
        list.resize(entry + 1);
        list.set(entry, destroyed.seat, ChannelRows.NONE);
        list.setPriority(entry, Priority.ofDestruction(destroyed.actor(), connection, spawnPrioritySeconds));
    }
}
