package dev.repscope.replication;

import dev.repscope.settings.Settings;

/** What every part of one run shares. */
record Model(
        Settings settings,
        Clock clock,
        Draws draws,
        Relevancy relevancy,
        Seats seats,
        PropertyTable properties,
        Comparisons comparisons,
        UpdateSchedule schedule,
        Exemptions exemptions) {
    static Model of(Settings settings, long seed, int threads) {
        Clock clock = new Clock();
        Draws draws = new Draws(seed, settings.fixedJitter());
        Relevancy relevancy = new Relevancy(settings.distanceBasedRelevancy());
        Seats seats = new Seats(relevancy);
        UpdateSchedule schedule = new UpdateSchedule(settings, clock, draws, seats);
        PropertyTable properties = new PropertyTable();
        Comparisons comparisons = new Comparisons(properties, threads);
        return new Model(settings, clock, draws, relevancy, seats, properties, comparisons, schedule, new Exemptions());
    }
}
