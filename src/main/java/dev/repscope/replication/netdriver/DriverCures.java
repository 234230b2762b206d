package dev.repscope.replication.netdriver;

import dev.repscope.settings.Settings;
import dev.repscope.text.Units;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Cures;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import java.util.ArrayList;
import java.util.List;

/** Which of the default driver's settings would end a harm. */
record DriverCures(UpdateSchedule schedule, Settings settings) implements Cures {
    @Override
    public SlowTurn forSlowTurn(Channel channel, double waitedSeconds, long wantedHz) {
        double frequencyHz = channel.traits().updateFrequencyHz();
        boolean adaptive = settings.adaptiveFrequency();
        List<String> assignments = new ArrayList<>();
        if (wantedHz > frequencyHz) {
            assignments.add(channel.type() + ":NetUpdateFrequency=" + wantedHz);
        }
        if (wantedHz > 0 && adaptive) {
            assignments.add(channel.type() + ":MinNetUpdateFrequency=" + wantedHz);
        }
        String cause = adaptive && waitedSeconds > schedule.longestPeriodSeconds(1 / frequencyHz)
                ? "adaptive frequency had slowed the actor down"
                : "NetUpdateFrequency is " + Units.number(frequencyHz);
        return new SlowTurn(cause, true, assignments);
    }

    /** Tests come up to a second apart, so another run may see an absence as that much longer. */
    @Override
    public List<String> forAbsence(Actor actor, double absenceSeconds) {
        return List.of("RelevantTimeout=" + ((long) Math.ceil(absenceSeconds) + 1));
    }

    @Override
    public List<String> forCullingByDistance(ActorType type) {
        return settings.distanceBasedRelevancy() ? List.of() : List.of("bUseDistanceBasedRelevancy=true");
    }
}
